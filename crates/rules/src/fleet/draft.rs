use crate::deal::{Dealer, Waters};
use crate::text::excerpt;
use crate::{Cell, ClassId, Dice, Fleet, Grid, Orientation, Placement, Rules, Ship, ShipClass};

/// A fleet being placed, ship by ship. The ships placed so far are always legal.
///
/// ```
/// use battleship_rules::{Cell, FleetDraft, Orientation, Preset, Seed};
///
/// let rules = Preset::named("duel").unwrap().rules();
/// let carrier = rules.class_named("carrier").unwrap().id();
/// let mut draft = FleetDraft::new(rules);
/// assert!(draft.place(carrier, Cell::new(6, 6), Orientation::Horizontal).is_err());
/// draft.place(carrier, Cell::new(5, 6), Orientation::Horizontal)?;
/// draft.fill_at_random(&mut Seed::from(1).dice())?;
/// assert_eq!(draft.finish()?.ships().len(), 4);
/// # Ok::<(), battleship_rules::FleetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FleetDraft {
    rules: Rules,
    ships: Vec<Ship>,
}

/// Why a ship or a fleet was refused. Its strings are in the rules' notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message shows what its fields are")]
pub enum FleetError {
    /// No class has that name.
    #[error("there is no ship called \"{name}\"; {hint}")]
    #[non_exhaustive]
    UnknownShip { name: String, nearest: Option<String>, ships: Vec<String>, hint: String },
    /// Every ship of that class is placed already.
    #[error("the fleet has only {count} {ship}, already placed")]
    #[non_exhaustive]
    TooMany { ship: String, count: u8 },
    /// Part of the ship would lie off the board.
    #[error("the {ship} would run off the board: it is {size} long, and {range}")]
    #[non_exhaustive]
    OffBoard { ship: String, size: u8, grid: Grid, range: String },
    /// Part of a ship that is not straight would lie off the board.
    #[error("part of the {ship} would be off the board: {range}")]
    #[non_exhaustive]
    PartlyOffBoard { ship: String, grid: Grid, range: String },
    /// Part of the ship would lie on an island.
    #[error("the {ship} would lie on the island at {at}")]
    #[non_exhaustive]
    OnIsland { ship: String, cell: Cell, at: String },
    /// The cells given for a ship do not have its shape.
    #[error("those cells do not have the shape of the {ship}")]
    #[non_exhaustive]
    WrongShape { ship: String },
    /// The ship would share a cell with another.
    #[error("the {ship} crosses the {other} at {at}")]
    #[non_exhaustive]
    Overlap { ship: String, other: String, cell: Cell, at: String },
    /// The ship would touch another, under rules that forbid it.
    #[error("the {ship} touches the {other} at {at}, and ships may not touch, even at corners")]
    #[non_exhaustive]
    Touch { ship: String, other: String, cell: Cell, at: String },
    /// Some ships have not been placed.
    #[error("the fleet lacks: {}", .ships.join(", "))]
    #[non_exhaustive]
    Missing { ships: Vec<String> },
    /// A [`ClassId`] came from rules with more classes.
    #[error("that class of ship belongs to other rules")]
    OtherRules,
    /// The ships placed leave no room for the rest.
    #[error("the ships placed so far leave no room for the rest")]
    DeadEnd,
}

impl FleetError {
    /// The error for a `name` that `rules` do not know, with the nearest name or else all of them.
    #[must_use]
    pub fn unknown_ship(rules: &Rules, name: &str) -> Self {
        let nearest = rules.class_nearest(name).map(|class| class.name().to_owned());
        let ships: Vec<_> = rules.classes().iter().map(|class| class.name().to_owned()).collect();
        let hint = match &nearest {
            Some(ship) => format!("did you mean {ship}?"),
            None => format!("the ships are {}", ships.join(", ")),
        };
        Self::UnknownShip { name: excerpt(name), nearest, ships, hint }
    }
}

impl FleetDraft {
    /// An empty board.
    #[must_use]
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), ships: Vec::new() }
    }

    /// The rules that ships are checked against.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The ships placed, oldest first.
    #[must_use]
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The ship that covers `cell`.
    #[must_use]
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.ships.iter().copied().find(|ship| ship.placement().covers(cell))
    }

    /// The class of each ship still to place.
    pub fn remaining(&self) -> impl Iterator<Item = &ShipClass> {
        self.rules.classes().iter().flat_map(|class| std::iter::repeat_n(class, self.left(class)))
    }

    /// Where a ship would lie, without placing it.
    ///
    /// # Errors
    /// If none of `class` is left, or it would leave the sea, or clash with another ship.
    pub fn preview(
        &self,
        class: ClassId,
        start: Cell,
        orientation: Orientation,
    ) -> Result<Placement, FleetError> {
        let class = self.rules.classes().get(class.index()).ok_or(FleetError::OtherRules)?;
        let (grid, notation) = (self.rules.grid(), self.rules.notation());
        let placement = class.placement(start, orientation);
        let ship = || class.name().to_owned();
        if self.left(class) == 0 {
            return Err(FleetError::TooMany { ship: ship(), count: class.count() });
        }
        if !grid.holds(placement) {
            let range = notation.range(grid);
            return Err(if class.shape().is_straight() {
                FleetError::OffBoard { ship: ship(), size: class.size(), grid, range }
            } else {
                FleetError::PartlyOffBoard { ship: ship(), grid, range }
            });
        }
        if let Some(cell) = placement.cells().find(|&cell| self.rules.islands().contains(cell)) {
            return Err(FleetError::OnIsland { ship: ship(), cell, at: notation.format(cell) });
        }
        let first_met = |meets: fn(Placement, Cell) -> bool| {
            self.ships.iter().find_map(|other| {
                let cell = other.placement().cells().find(|&cell| meets(placement, cell))?;
                Some((self.rules.class(other.class()).name().to_owned(), cell))
            })
        };
        if let Some((other, cell)) = first_met(Placement::covers) {
            return Err(FleetError::Overlap {
                ship: ship(),
                other,
                cell,
                at: notation.format(cell),
            });
        }
        if !self.rules.touching()
            && let Some((other, cell)) = first_met(Placement::reaches)
        {
            return Err(FleetError::Touch { ship: ship(), other, cell, at: notation.format(cell) });
        }
        Ok(placement)
    }

    /// Places a ship.
    ///
    /// # Errors
    /// As [`FleetDraft::preview`]. The ships already placed stay.
    pub fn place(
        &mut self,
        class: ClassId,
        start: Cell,
        orientation: Orientation,
    ) -> Result<(), FleetError> {
        let placement = self.preview(class, start, orientation)?;
        self.ships.push(Ship::new(class, placement));
        Ok(())
    }

    /// Places a ship `at` some cells, however that turns it.
    ///
    /// # Errors
    /// As [`FleetDraft::place`], or if the cells have another shape.
    pub fn place_at(&mut self, class: ClassId, at: Placement) -> Result<(), FleetError> {
        let ship = self.rules.classes().get(class.index()).ok_or(FleetError::OtherRules)?;
        let wrong_shape = || FleetError::WrongShape { ship: ship.name().to_owned() };
        self.place(class, at.start(), ship.orientation_at(at).ok_or_else(wrong_shape)?)
    }

    /// Takes back the ship placed last.
    pub fn undo(&mut self) -> Option<Ship> {
        self.ships.pop()
    }

    /// Takes back the ship that covers `cell`.
    pub fn lift(&mut self, cell: Cell) -> Option<Ship> {
        let index = self.ships.iter().position(|ship| ship.placement().covers(cell))?;
        Some(self.ships.remove(index))
    }

    /// Whether a bounded search finds no room for the remaining ships.
    #[must_use]
    pub fn is_dead_end(&self) -> bool {
        self.dealer().is_err()
    }

    /// Places the remaining ships, every way to do so being equally likely.
    ///
    /// # Errors
    /// At a dead end.
    pub fn fill_at_random(&mut self, dice: &mut Dice) -> Result<(), FleetError> {
        let rest = if self.ships.is_empty() {
            self.rules.dealer().deal(dice)
        } else {
            self.dealer()?.deal(dice)
        };
        self.ships.extend(rest);
        Ok(())
    }

    /// The finished fleet.
    ///
    /// # Errors
    /// If a ship remains to be placed.
    pub fn finish(&self) -> Result<Fleet, FleetError> {
        let ships: Vec<_> = self.remaining().map(|class| class.name().to_owned()).collect();
        if ships.is_empty() {
            Ok(Fleet::of_checked(&self.rules, self.ships.clone()))
        } else {
            Err(FleetError::Missing { ships })
        }
    }

    fn left(&self, class: &ShipClass) -> usize {
        let placed = self.ships.iter().filter(|ship| ship.class() == class.id()).count();
        usize::from(class.count()) - placed
    }

    fn dealer(&self) -> Result<Dealer, FleetError> {
        let (rules, islands) = (&self.rules, *self.rules.islands());
        Dealer::new(
            Waters { grid: rules.grid(), islands, touching: rules.touching() },
            &self.ships,
            self.remaining(),
        )
        .map_err(|_| FleetError::DeadEnd)
    }
}

impl From<&Fleet> for FleetDraft {
    fn from(fleet: &Fleet) -> Self {
        Self { rules: fleet.rules().clone(), ships: fleet.ships().to_vec() }
    }
}
