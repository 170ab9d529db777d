//! Likings for some cells over others.

use battleship_rules::{Cell, Grid, Placement};

/// From `fit-people`: cell weights under which ships use each cell as often as people's do.
const PEOPLE: [[f64; 5]; 5] = include!("../tuned/people.in");

/// A liking for some cells. A layout weighs the product of the weights of its ships' cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CellWeights {
    /// Every cell weighs the same.
    Even,
    /// Cells weigh as a table says, by their distances from the two nearest edges.
    Folded([[f64; 5]; 5]),
    /// Rim cells weigh this much, and the rest 1.
    Rim(f64),
}

impl CellWeights {
    /// How people place ships.
    pub(crate) const PEOPLE: Self = Self::Folded(PEOPLE);

    /// The distances of `cell` from the nearest edges, as a row and column of a folded table.
    pub(crate) fn fold(cell: Cell, grid: Grid) -> (usize, usize) {
        let inward = |at: u8, length: u8| usize::from(at.min(length - 1 - at).min(4));
        (inward(cell.row, grid.rows()), inward(cell.column, grid.columns()))
    }

    pub(crate) fn of_cell(&self, cell: Cell, grid: Grid) -> f64 {
        match (self, Self::fold(cell, grid)) {
            (Self::Folded(table), (row, column)) => table[row][column],
            (Self::Rim(weight), (0, _) | (_, 0)) => *weight,
            (Self::Even | Self::Rim(_), _) => 1.0,
        }
    }

    pub(crate) fn of_placement(&self, placement: Placement, grid: Grid) -> f64 {
        placement.cells().map(|cell| self.of_cell(cell, grid)).product()
    }
}
