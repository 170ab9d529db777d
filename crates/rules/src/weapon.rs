use serde::{Deserialize, Serialize};

use crate::text::excerpt;
use crate::{Cell, Grid, IllegalMove, Orientation, Rules, Shape, Shot};

/// Names one of the [`Weapon`]s of some [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WeaponId(pub(crate) u8);

impl WeaponId {
    /// The position of the weapon in [`Rules::weapons`].
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Something to fire in place of an ordinary turn: a blast, or a torpedo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub(crate) id: WeaponId,
    pub(crate) name: String,
    /// What names are matched by.
    pub(crate) key: String,
    pub(crate) blast: Option<Shape>,
    pub(crate) count: u8,
}

impl Weapon {
    /// What a [`Strike`] refers to it by.
    #[must_use]
    pub const fn id(&self) -> WeaponId {
        self.id
    }

    /// The name for people, safe to print.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name for JSON and for bots, without spaces.
    #[must_use]
    pub fn compact_name(&self) -> String {
        self.name.split_whitespace().collect()
    }

    /// The cells that it fires at together. A torpedo has none: it runs up to its first hit.
    #[must_use]
    pub const fn blast(&self) -> Option<Shape> {
        self.blast
    }

    /// How many each player starts with.
    #[must_use]
    pub const fn count(&self) -> u8 {
        self.count
    }

    /// The different ways to aim it at `cell`. A torpedo has one from an edge, and two from a corner.
    pub fn strikes_at(&self, cell: Cell, grid: Grid) -> impl Iterator<Item = Strike> + use<> {
        let (weapon, runs) = (self.id, self.blast.is_none());
        // A row of two can lie just as a torpedo can run.
        let turns = self.blast.unwrap_or(2.into()).turns();
        (turns.map(move |(orientation, _)| Strike { weapon, cell, orientation }))
            .filter(move |strike| !runs || strike.heading(grid).is_some())
    }
}

/// One use of a weapon.
///
/// ```
/// use battleship_rules::{Cell, Chart, Orientation, Preset, Strike};
///
/// let rules = Preset::named("arsenal").unwrap().rules();
/// let weapon = rules.weapon_named("bomb").unwrap().id();
/// let corner = Strike { weapon, cell: Cell::new(0, 0), orientation: Orientation::Horizontal };
/// assert_eq!(Chart::new(rules).reach(corner)?.len(), 4);
/// # Ok::<(), battleship_rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strike {
    /// Which.
    pub weapon: WeaponId,
    /// The middle of a blast's box, rounded up and left. Or the cell on an edge where a torpedo starts.
    pub cell: Cell,
    /// How a blast is turned. A torpedo runs along its row for `H`, and along its column for `V`.
    pub orientation: Orientation,
}

impl Strike {
    /// Every cell in its way, fired at or not, in the order of its shots. A blast passes over islands
    /// and may hang over the edge. A torpedo stops at an island.
    ///
    /// # Errors
    /// If it is aimed off the board, a torpedo is not on its edge, or the rules lack its weapon.
    pub fn path(self, rules: &Rules) -> Result<Vec<Cell>, IllegalMove> {
        let (grid, is_sea) = (rules.grid(), |cell: &Cell| !rules.islands().contains(*cell));
        let weapon = rules.find_weapon(self.weapon)?;
        rules.check_on_board(self.cell)?;
        let Some(blast) = weapon.blast.map(|it| it.turned(self.orientation)) else {
            let off_the_edge = || IllegalMove::NotFromAnEdge { weapon: weapon.name.clone() };
            let (right, down) = self.heading(grid).ok_or_else(off_the_edge)?;
            let line = std::iter::successors(Some(self.cell), |&it| grid.step(it, right, down));
            return Ok(line.take_while(is_sea).collect());
        };
        let from_middle = |at: u8, length: u8| at.cast_signed() - (length.cast_signed() - 1) / 2;
        let on_board = blast.cells().filter_map(|Cell { row, column }| {
            let right = from_middle(column, blast.width());
            grid.step(self.cell, right, from_middle(row, blast.height()))
        });
        Ok(on_board.filter(is_sea).collect())
    }

    /// A torpedo's step right and down, if it starts on the edge that it must.
    #[must_use]
    pub fn heading(self, grid: Grid) -> Option<(i8, i8)> {
        let inward =
            |at: u8, length: u8| (at == 0).then_some(1).or((at == length - 1).then_some(-1));
        match self.orientation {
            Orientation::Horizontal => Some((inward(self.cell.column, grid.columns())?, 0)),
            Orientation::Vertical => Some((0, inward(self.cell.row, grid.rows())?)),
            _ => None,
        }
    }
}

/// A [`Strike`], unchecked, as records and messages give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StrikeDraft {
    /// The name of the weapon.
    pub weapon: String,
    /// See [`Strike::cell`].
    pub cell: Cell,
    /// See [`Strike::orientation`].
    pub orientation: Orientation,
}

impl StrikeDraft {
    /// `strike`, which is of these `rules`, with its weapon's name without spaces.
    #[must_use]
    pub fn of(Strike { weapon, cell, orientation }: Strike, rules: &Rules) -> Self {
        Self { weapon: rules.weapon(weapon).compact_name(), cell, orientation }
    }

    /// Finds its weapon. Whether it may be fired is for the game to say.
    ///
    /// # Errors
    /// If `rules` have none of that name.
    pub fn check(&self, rules: &Rules) -> Result<Strike, IllegalMove> {
        let unknown = || IllegalMove::NoSuchWeapon { name: excerpt(&self.weapon) };
        let weapon = rules.weapon_named(&self.weapon).ok_or_else(unknown)?.id;
        Ok(Strike { weapon, cell: self.cell, orientation: self.orientation })
    }
}

/// What a player does with a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Ordinary shots: one, or as many as the rules give.
    Volley(Vec<Cell>),
    /// A weapon.
    Strike(Strike),
}

impl Move {
    /// The move that gave the `shots` of one turn.
    #[must_use]
    pub fn of(shots: &[Shot]) -> Self {
        let volley = || Self::Volley(shots.iter().map(|shot| shot.cell).collect());
        shots.first().and_then(|shot| shot.strike).map_or_else(volley, Self::Strike)
    }

    /// The weapon that it uses.
    #[must_use]
    pub const fn weapon(&self) -> Option<WeaponId> {
        match self {
            Self::Volley(_) => None,
            Self::Strike(strike) => Some(strike.weapon),
        }
    }
}
