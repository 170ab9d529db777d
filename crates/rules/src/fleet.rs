mod draft;

use std::fmt;

pub use self::draft::{FleetDraft, FleetError};
use crate::{Dice, Notation, Rules, Ship, ShipPosition};

/// A whole fleet, legally placed under its rules. Build one by hand with a [`FleetDraft`].
///
/// ```
/// use battleship_rules::{Fleet, Preset, Seed};
///
/// let rules = Preset::named("duel").unwrap().rules();
/// let fleet = Fleet::random(rules, &mut Seed::from(1).dice());
/// assert_eq!(Fleet::from_positions(rules, &fleet.positions()), Ok(fleet));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet {
    rules: Rules,
    ships: Vec<Ship>,
}

impl Ship {
    /// Where it lies, as records and bots give it. `rules` are those of its fleet.
    #[must_use]
    pub fn position(self, rules: &Rules) -> ShipPosition {
        rules.class(self.class()).position(self.placement())
    }
}

impl Fleet {
    /// Sorts ships that are known to be legal, so that equal layouts make equal fleets.
    fn of_checked(rules: &Rules, mut ships: Vec<Ship>) -> Self {
        ships.sort_unstable();
        Self { rules: rules.clone(), ships }
    }

    /// A fleet in which every legal layout is equally likely. A house fleet so crowded that
    /// hardly one blind draw in a million fits is only near uniform.
    #[must_use]
    pub fn random(rules: &Rules, dice: &mut Dice) -> Self {
        Self::of_checked(rules, rules.dealer().deal(dice))
    }

    /// Checks a list of positions, in any order.
    ///
    /// # Errors
    /// At the first ship that is unknown or misplaced, or if any is missing.
    pub fn from_positions(rules: &Rules, positions: &[ShipPosition]) -> Result<Self, FleetError> {
        let mut draft = FleetDraft::new(rules);
        for ShipPosition { name, start, orientation } in positions {
            let class =
                rules.class_named(name).ok_or_else(|| FleetError::unknown_ship(rules, name))?;
            draft.place(class.id(), *start, *orientation)?;
        }
        draft.finish()
    }

    /// The position of each ship, under its name without spaces.
    #[must_use]
    pub fn positions(&self) -> Vec<ShipPosition> {
        self.ships.iter().map(|ship| ship.position(&self.rules)).collect()
    }

    /// The rules that it was checked against.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The ships, unharmed, in the order of [`Rules::ships`].
    #[must_use]
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }
}

/// As a fleet file, with a line such as `PatrolBoat 4 5 V` for each ship.
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.positions().into_iter().try_for_each(|ShipPosition { name, start, orientation }| {
            writeln!(f, "{name} {} {orientation}", Notation::Xy.format(start))
        })
    }
}
