//! Lays cells and placements out in flat planes, so that moving a ship is an offset.

use std::ops::Range;

use battleship_rules::{Cell, Grid, Orientation, Placement, Rules, Shape};

use super::{Extent, Kind, offsets_in};
use crate::lanes::LANES;

/// The geometry of one set of rules.
///
/// A *plane* has a number for each cell. A *sheet* has one for each placement of one [`Kind`]: a
/// plane of start cells for each of its sides. A position in a sheet is a *slot*.
#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    pub(crate) rules: Rules,
    pub(crate) grid: Grid,
    /// The offset from one row to the next.
    pub(crate) stride: usize,
    /// The length of a plane.
    pub(crate) plane: usize,
    /// The room that each kind has for its sheet, which is the length of the longest.
    pub(crate) sheet: usize,
    pub(crate) kinds: Vec<Kind>,
    /// More than the offset between any two cells of a ship and its margin.
    pub(crate) reach: usize,
}

impl Lattice {
    /// With a `margin`, there is a spare row and column, which ships that lie apart need.
    pub(crate) fn new(rules: &Rules, margin: bool) -> Self {
        let grid = rules.grid();
        let stride = usize::from(grid.columns()) + usize::from(margin);
        let rows = usize::from(grid.rows()) + usize::from(margin);
        let (kinds, plane) = (Kind::all(rules, stride), (stride * rows).next_multiple_of(LANES));
        let sheet = plane * kinds.iter().map(|kind| kind.sides.len()).fold(0, usize::max);
        let reach = ((usize::from(kinds[0].size()) + 1) * stride).next_multiple_of(LANES);
        Self { rules: rules.clone(), grid, stride, plane, sheet, kinds, reach }
    }

    /// A sheet of zeros for each kind, end to end.
    pub(crate) fn blank_sheets(&self) -> Vec<f64> {
        vec![0.0; self.kinds.len() * self.sheet]
    }

    /// Where the sheet of `kind` lies among a sheet for each kind.
    #[inline]
    pub(crate) fn sheet_of(&self, kind: usize) -> Range<usize> {
        kind * self.sheet..kind * self.sheet + self.kinds[kind].sides.len() * self.plane
    }

    /// Each of `all`, which are a sheet for each kind.
    pub(crate) fn sheets<'a>(
        &self,
        all: &'a [f64],
    ) -> impl DoubleEndedIterator<Item = &'a [f64]> + ExactSizeIterator {
        (0..self.kinds.len()).map(|kind| &all[self.sheet_of(kind)])
    }

    /// Where the `nth` of some planes lies.
    pub(crate) const fn plane_of(&self, nth: usize) -> Range<usize> {
        nth * self.plane..(nth + 1) * self.plane
    }

    /// That of a ship of the fleet, however it is turned.
    #[inline]
    pub(crate) fn kind(&self, shape: Shape) -> usize {
        let first = self.kinds.partition_point(|larger| larger.size() > shape.size());
        if shape.is_straight() { first } else { self.bent_kind(first, shape) }
    }

    fn bent_kind(&self, first: usize, shape: Shape) -> usize {
        let kinds = || self.kinds[first..].iter();
        let by_side = kinds().position(|kind| kind.sides.iter().any(|side| side.shape == shape));
        // A class may be drawn in a turn that does not fit the board, and so is no side.
        first + by_side.unwrap_or_else(|| kinds().take_while(|it| !it.shape.is_like(shape)).count())
    }

    /// Every place for a ship of `kind`.
    pub(crate) fn placements(&self, kind: usize) -> impl Iterator<Item = Placement> {
        self.rules.placements(self.kinds[kind].shape)
    }

    /// The same for each kind in turn.
    pub(crate) fn all_placements(&self) -> impl Iterator<Item = Placement> {
        (0..self.kinds.len()).flat_map(|kind| self.placements(kind))
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.stride + usize::from(cell.column)
    }

    /// The offset from one cell of a straight ship to its next.
    pub(crate) fn step(&self, orientation: Orientation) -> usize {
        if orientation.is_sideways() { self.stride } else { 1 }
    }

    /// Where `placement` lies among a sheet for each kind.
    #[inline]
    pub(crate) fn position(&self, placement: Placement) -> usize {
        let (shape, kind) = (placement.shape(), self.kind(placement.shape()));
        let side = if shape.is_straight() {
            usize::from(shape.height() == 1)
        } else {
            self.kinds[kind].sides.iter().take_while(|side| side.shape != shape).count()
        };
        kind * self.sheet + side * self.plane + self.index(placement.start())
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "rows and columns are few")]
    pub(crate) fn placement(&self, kind: usize, slot: usize) -> Placement {
        let (side, index) = (slot / self.plane, slot % self.plane);
        let start = Cell::new((index % self.stride) as u8, (index / self.stride) as u8);
        Placement::at(start, self.kinds[kind].sides[side].shape)
    }

    /// For each kind and side, its [footprint](super::Side::footprint) as offsets from its start.
    pub(crate) fn footprints(&self, apart: bool) -> Vec<Vec<Vec<usize>>> {
        let of_side = |side: &super::Side| {
            side.footprint(apart).into_iter().map(offsets_in(side.shape, self.stride)).collect()
        };
        self.kinds.iter().map(|kind| kind.sides.iter().map(of_side).collect()).collect()
    }

    /// The kind, the side and the start in a plane, of a position among a sheet for each kind.
    #[inline]
    pub(crate) const fn split(&self, position: usize) -> (usize, usize, usize) {
        let slot = position % self.sheet;
        (position / self.sheet, slot / self.plane, slot % self.plane)
    }

    /// The slots of `kind` that would cover `cell`, the last side first. Some may hold no placement.
    #[inline]
    pub(crate) fn slots_over(&self, kind: usize, cell: Cell) -> impl Iterator<Item = usize> {
        let (index, plane) = (self.index(cell), self.plane);
        self.kinds[kind].sides.iter().enumerate().rev().flat_map(move |(nth, side)| {
            side.body
                .iter()
                .map_while(move |&offset| Some(nth * plane + index.checked_sub(offset)?))
        })
    }

    /// Zeroes the placements in `sheet` that clash with a ship that takes up `taken`.
    pub(crate) fn strike_out(&self, sheet: &mut [f64], kind: usize, taken: Extent) {
        if self.kinds[kind].is_bent() || !taken.is_rectangle() {
            for cell in taken.cells(self.grid) {
                self.slots_over(kind, cell).for_each(|slot| sheet[slot] = 0.0);
            }
            return;
        }
        let back = usize::from(self.kinds[kind].size()) - 1;
        let [top, left] = [taken.top, taken.left].map(usize::from);
        let bottom = usize::from(taken.bottom.min(self.grid.rows() - 1));
        let right = usize::from(taken.right.min(self.grid.columns() - 1));
        for (plane, (up, before)) in sheet.chunks_mut(self.plane).zip([(back, 0), (0, back)]) {
            for row in top.saturating_sub(up)..=bottom {
                plane[row * self.stride..][left.saturating_sub(before)..=right].fill(0.0);
            }
        }
    }
}
