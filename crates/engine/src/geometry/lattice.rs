//! Lays cells and placements out in flat planes, so that moving a ship is an offset.

use battleship_rules::{Cell, Grid, Orientation, Placement, Rules, ShipClass};

use super::Extent;
use crate::lanes::LANES;
use crate::order::sort_by_rank;

/// The vertical plane comes first. Its last rows hold no placement, so they pad the other.
pub(crate) const ORIENTATIONS: [Orientation; 2] = [Orientation::Vertical, Orientation::Horizontal];

/// The geometry of one set of rules.
///
/// A *plane* has a number for each cell. A *sheet* has one for each placement of one size: a
/// plane of start cells for each orientation. A position in a sheet is a *slot*. Ships of one
/// size that cover no hit have the same choices, so they are one *kind*.
#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    pub(crate) grid: Grid,
    /// The offset from one row to the next.
    pub(crate) stride: usize,
    /// The length of a plane.
    pub(crate) plane: usize,
    /// The size of each kind, largest first.
    pub(crate) sizes: Vec<u8>,
    /// More than the offset between any two cells of a ship and its margin.
    pub(crate) reach: usize,
}

impl Lattice {
    /// With a `margin`, there is a spare row and column, which ships that lie apart need.
    pub(crate) fn new(rules: &Rules, margin: bool) -> Self {
        let grid = rules.grid();
        let stride = usize::from(grid.columns()) + usize::from(margin);
        let rows = usize::from(grid.rows()) + usize::from(margin);
        let mut sizes: Vec<u8> = rules.classes().iter().map(ShipClass::size).collect();
        sort_by_rank(&mut sizes, |&size| (u8::MAX - size).into());
        sizes.dedup();
        let reach = ((usize::from(sizes[0]) + 1) * stride).next_multiple_of(LANES);
        Self { grid, stride, plane: (stride * rows).next_multiple_of(LANES), sizes, reach }
    }

    /// The length of a sheet.
    pub(crate) fn sheet(&self) -> usize {
        2 * self.plane
    }

    /// A sheet of zeros for each kind, end to end.
    pub(crate) fn blank_sheets(&self) -> Vec<f64> {
        vec![0.0; self.sizes.len() * self.sheet()]
    }

    /// Where the sheet of `kind` lies among a sheet for each kind.
    pub(crate) fn sheet_of(&self, kind: usize) -> std::ops::Range<usize> {
        kind * self.sheet()..(kind + 1) * self.sheet()
    }

    /// Where the `nth` of some planes lies.
    pub(crate) const fn plane_of(&self, nth: usize) -> std::ops::Range<usize> {
        nth * self.plane..(nth + 1) * self.plane
    }

    pub(crate) fn kind(&self, size: u8) -> usize {
        self.sizes.partition_point(|&larger| larger > size)
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.stride + usize::from(cell.column)
    }

    /// Where the cells of `extent` that are on the board lie in a plane.
    pub(crate) fn indices(&self, extent: Extent) -> impl Iterator<Item = usize> {
        let (grid, stride) = (self.grid, self.stride);
        let columns = extent.left..(extent.right + 1).min(grid.columns().into());
        let rows = extent.top..(extent.bottom + 1).min(grid.rows().into());
        rows.flat_map(move |row| columns.clone().map(move |column| row * stride + column))
    }

    /// The offset from one cell of a ship to its next.
    pub(crate) fn step(&self, orientation: Orientation) -> usize {
        match orientation {
            Orientation::Vertical => self.stride,
            Orientation::Horizontal => 1,
        }
    }

    /// Where `placement` lies among a sheet for each kind.
    pub(crate) fn position(&self, placement: Placement) -> usize {
        let side = usize::from(placement.orientation() == ORIENTATIONS[1]);
        self.kind(placement.size()) * self.sheet()
            + side * self.plane
            + self.index(placement.start())
    }

    #[expect(clippy::cast_possible_truncation, reason = "rows and columns are few")]
    pub(crate) fn placement(&self, kind: usize, slot: usize) -> Placement {
        let (side, index) = (slot / self.plane, slot % self.plane);
        let start = Cell::new((index % self.stride) as u8, (index / self.stride) as u8);
        Placement::new(start, ORIENTATIONS[side], self.sizes[kind])
    }

    /// The cells of `placement` in a plane, grown by one right and down where ships lie `apart`.
    /// Two ships clash exactly when their footprints overlap.
    #[inline]
    pub(crate) fn footprint(
        &self,
        placement: Placement,
        apart: bool,
    ) -> impl Iterator<Item = usize> {
        let (start, margin) = (self.index(placement.start()), usize::from(apart));
        let [along, across] =
            [placement.orientation(), placement.orientation().turned()].map(|way| self.step(way));
        let line = move |first| {
            (0..usize::from(placement.size()) + margin).map(move |n| first + n * along)
        };
        (0..=margin).flat_map(move |side| line(start + side * across))
    }

    /// Zeroes the placements in `sheet` that clash with a ship that takes up `taken`.
    pub(crate) fn strike_out(&self, sheet: &mut [f64], kind: usize, taken: Extent) {
        let back = usize::from(self.sizes[kind]) - 1;
        let Extent { top, bottom, left, right } = taken;
        let (bottom, right) = (
            bottom.min(usize::from(self.grid.rows()) - 1),
            right.min(usize::from(self.grid.columns()) - 1),
        );
        for (plane, (up, before)) in sheet.chunks_mut(self.plane).zip([(back, 0), (0, back)]) {
            for row in top.saturating_sub(up)..=bottom {
                plane[row * self.stride..][left.saturating_sub(before)..=right].fill(0.0);
            }
        }
    }
}
