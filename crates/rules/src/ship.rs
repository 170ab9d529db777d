use serde::{Deserialize, Serialize};

use crate::text::compact;
use crate::{Cell, Orientation, Placement, Shape};

/// Names one of the [`ShipClass`]es of some [`Rules`](crate::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassId(pub(crate) u8);

impl ClassId {
    /// The position of the class in [`Rules::classes`](crate::Rules::classes).
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A kind of ship, and how many of them a fleet has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShipClass {
    pub(crate) id: ClassId,
    pub(crate) name: String,
    /// The name as the rules give it, which is what is stored.
    pub(crate) written_name: String,
    /// What names are matched by.
    pub(crate) key: String,
    pub(crate) shape: Shape,
    pub(crate) count: u8,
    pub(crate) points: u8,
    pub(crate) symbol: char,
}

impl ShipClass {
    /// What ships and shots refer to it by.
    #[must_use]
    pub const fn id(&self) -> ClassId {
        self.id
    }

    /// The name for people, safe to print: `Patrol Boat`. Whole words that the rules run
    /// together are parted, so `SmallBattleship` reads `Small Battleship`.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name for JSON and for bots, without spaces: `PatrolBoat`.
    #[must_use]
    pub fn compact_name(&self) -> String {
        compact(&self.name)
    }

    /// How many cells one ship covers.
    #[must_use]
    pub const fn size(&self) -> u8 {
        self.shape.size()
    }

    /// As it lies for [`Orientation::Horizontal`].
    #[must_use]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Where one ship would lie, with its first cell at `start`.
    #[must_use]
    pub fn placement(&self, start: Cell, orientation: Orientation) -> Placement {
        Placement::new(start, orientation, self.shape)
    }

    /// How one ship is turned if it lies `at` some cells, unless those have another shape.
    #[must_use]
    pub fn orientation_at(&self, at: Placement) -> Option<Orientation> {
        self.shape.orientation_of(at.shape())
    }

    /// A ship of this class `at` some cells of its shape, as records and bots give it.
    #[must_use]
    pub fn position(&self, at: Placement) -> ShipPosition {
        let orientation = self.orientation_at(at).unwrap_or(at.orientation());
        ShipPosition { name: self.compact_name(), start: at.start(), orientation }
    }

    /// What sinking one scores. It is 1 unless a shared board says otherwise.
    #[must_use]
    pub const fn points(&self) -> u8 {
        self.points
    }

    /// How many of these ships a fleet has.
    #[must_use]
    pub const fn count(&self) -> u8 {
        self.count
    }

    /// The character that draws it: one column wide, and unique within its rules.
    #[must_use]
    pub const fn symbol(&self) -> char {
        self.symbol
    }
}

/// One ship, lying on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    class: ClassId,
    placement: Placement,
    health: u8,
}

impl Ship {
    pub(crate) const fn new(class: ClassId, placement: Placement) -> Self {
        Self { class, placement, health: placement.size() }
    }

    /// Its kind.
    #[must_use]
    pub const fn class(self) -> ClassId {
        self.class
    }

    /// Where it lies.
    #[must_use]
    pub const fn placement(self) -> Placement {
        self.placement
    }

    /// How many cells it covers.
    #[must_use]
    pub const fn size(self) -> u8 {
        self.placement.size()
    }

    /// How many of its cells have not been hit.
    #[must_use]
    pub const fn health(self) -> u8 {
        self.health
    }

    /// Whether all of its cells have been hit.
    #[must_use]
    pub const fn is_sunk(self) -> bool {
        self.health == 0
    }

    pub(crate) fn take_fresh_hit(&mut self) {
        self.health -= 1;
    }
}

/// Where one ship lies, unchecked, as records and bots give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipPosition {
    /// The name of its class.
    pub name: String,
    /// Its first cell: the leftmost of its top row.
    pub start: Cell,
    /// How it is turned. A straight ship runs right or down from there.
    pub orientation: Orientation,
}
