use crate::text::compact;
use crate::{Cell, Grid, Orientation, Shape};

/// Names one of the [`Weapon`]s of some [`Rules`](crate::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WeaponId(pub(crate) u8);

impl WeaponId {
    /// The position of the weapon in [`Rules::weapons`](crate::Rules::weapons).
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
        compact(&self.name)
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
