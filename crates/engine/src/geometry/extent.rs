//! The cells that a ship takes up, kept so that most questions are about rectangles.

use battleship_rules::{Cell, Grid, Orientation, Placement};

/// A rectangle of cells, with its last row and column, or a part of one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub(super) top: u8,
    pub(super) bottom: u8,
    pub(super) left: u8,
    pub(super) right: u8,
    /// A ship that does not fill the rectangle, and whether the cells around it count.
    part: Option<(Placement, bool)>,
}

impl Extent {
    /// The cells that no other ship may use: the ship's own, and if ships lie `apart`, those
    /// around them.
    #[inline]
    pub(crate) fn of(placement: Placement, apart: bool) -> Self {
        let (corner, shape, margin) = (placement.corner(), placement.shape(), u8::from(apart));
        Self {
            top: corner.row.saturating_sub(margin),
            bottom: corner.row + shape.height() - 1 + margin,
            left: corner.column.saturating_sub(margin),
            right: corner.column + shape.width() - 1 + margin,
            part: (!shape.is_rectangle()).then_some((placement, apart)),
        }
    }

    pub(crate) fn of_cell(cell: Cell) -> Self {
        Self::of(Placement::new(cell, Orientation::Horizontal, 1), false)
    }

    pub(super) const fn is_rectangle(&self) -> bool {
        self.part.is_none()
    }

    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.top <= other.bottom
            && other.top <= self.bottom
            && self.left <= other.right
            && other.left <= self.right
            && (self.is_rectangle() && other.is_rectangle() || self.shares_a_cell(other))
    }

    #[inline(never)]
    fn shares_a_cell(&self, other: &Self) -> bool {
        let columns = self.left.max(other.left)..=self.right.min(other.right);
        (self.top.max(other.top)..=self.bottom.min(other.bottom)).any(|row| {
            let mut cells = columns.clone().map(|column| Cell::new(column, row));
            cells.any(|cell| self.fills(cell) && other.fills(cell))
        })
    }

    /// Those that are on `grid`.
    #[inline]
    pub(crate) fn cells(self, grid: Grid) -> impl Iterator<Item = Cell> {
        let columns = self.left..(self.right + 1).min(grid.columns());
        let row = move |row| columns.clone().map(move |column| Cell::new(column, row));
        (self.top..(self.bottom + 1).min(grid.rows()))
            .flat_map(row)
            .filter(move |&it| self.fills(it))
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        (self.top..=self.bottom).contains(&cell.row)
            && (self.left..=self.right).contains(&cell.column)
            && self.fills(cell)
    }

    /// Whether it has this `cell` of its rectangle.
    #[inline]
    fn fills(&self, cell: Cell) -> bool {
        self.part.is_none_or(|(ship, apart)| is_near(ship, apart, cell))
    }
}

#[inline(never)]
fn is_near(ship: Placement, apart: bool, cell: Cell) -> bool {
    if apart { ship.reaches(cell) } else { ship.covers(cell) }
}

/// Whether no two of `placements` touch, even at corners.
pub(crate) fn lie_apart(mut placements: impl Iterator<Item = Placement> + Clone) -> bool {
    while let Some(exclusion) = placements.next().map(|first| Extent::of(first, true)) {
        if placements.clone().any(|other| exclusion.meets(&Extent::of(other, false))) {
            return false;
        }
    }
    true
}
