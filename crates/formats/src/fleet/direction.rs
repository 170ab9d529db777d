use battleship_rules::{Orientation, Placement};

use crate::point::Point;

/// One of the four ways that a ship can run from its start cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction {
    pub(super) orientation: Orientation,
    backward: bool,
}

impl Direction {
    pub(super) const RIGHT: Self = Self { orientation: Orientation::Horizontal, backward: false };

    pub(super) fn read(word: &str) -> Option<Self> {
        let (orientation, backward) = match word.to_ascii_lowercase().as_str() {
            "hr" | "right" => (Orientation::Horizontal, false),
            "hl" | "left" => (Orientation::Horizontal, true),
            "vd" => (Orientation::Vertical, false),
            "vu" | "up" => (Orientation::Vertical, true),
            word => (Orientation::parse(word)?, false),
        };
        Some(Self { orientation, backward })
    }

    /// Where a ship of `size` lies, unless that is past the top or the left edge.
    pub(super) fn lay(self, start: Point, size: u8) -> Option<Placement> {
        let first = if self.backward { self.advance(start, i32::from(size) - 1) } else { start };
        Some(Placement::new(first.cell()?, self.orientation, size))
    }

    /// The point that is so many `cells` on from `point`.
    pub(super) const fn advance(self, mut point: Point, cells: i32) -> Point {
        let cells = if self.backward { -cells } else { cells };
        if self.orientation.is_sideways() {
            point.row += cells;
        } else {
            point.column += cells;
        }
        point
    }
}
