//! What is believed about a fleet before the first shot.

use battleship_rules::{Cell, Grid, Placement};

use crate::lattice::Lattice;
use crate::tuned::PEOPLE;

/// A liking for some cells. A layout weighs the product of the weights of its ships' cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Taste {
    /// Every cell weighs the same.
    Even,
    /// Cells weigh as a table says, by their distances from the two nearest edges.
    Folded([[f64; 5]; 5]),
    /// Rim cells weigh this much, and the rest 1.
    Rim(f64),
}

impl Taste {
    /// How people place ships.
    pub const PEOPLE: Self = Self::Folded(PEOPLE);

    /// How `expert` hides ships: the taste of people to the power 1.5. Less is easy for a plain
    /// shooter to find, and more is easy for one that has noticed.
    #[must_use]
    pub fn hiding() -> Self {
        Self::Folded(PEOPLE.map(|row| row.map(|weight| weight * weight.sqrt())))
    }

    /// The distances of `cell` from the nearest edges, as a row and column of a folded table.
    #[must_use]
    pub fn fold(cell: Cell, grid: Grid) -> (usize, usize) {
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

/// A weight for each layout: the product of its placements' weights, or 0 if its ships clash.
#[derive(Clone, Debug)]
pub(crate) struct Prior {
    /// A sheet for each kind.
    pub(crate) weights: Vec<f64>,
    /// Whether ships that touch clash, as ships that overlap do.
    pub(crate) apart: bool,
}

impl Prior {
    pub(crate) fn new(lattice: &Lattice, taste: &Taste, apart: bool) -> Self {
        let grid = lattice.grid;
        let mut weights = lattice.blank_sheets();
        for placement in lattice.sizes.iter().flat_map(|&size| grid.placements(size)) {
            weights[lattice.position(placement)] =
                if *taste == Taste::Even { 1.0 } else { taste.of_placement(placement, grid) };
        }
        Self { weights, apart }
    }
}
