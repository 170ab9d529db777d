//! What is believed about a fleet before the first shot.

use super::CellWeights;
use crate::geometry::Lattice;

/// A weight for each layout: the product of its placements' weights, or 0 if its ships clash.
#[derive(Clone, Debug)]
pub(crate) struct Prior {
    /// A sheet for each kind.
    pub(crate) weights: Vec<f64>,
    /// Whether ships that touch clash, as ships that overlap do.
    pub(crate) apart: bool,
}

impl Prior {
    pub(crate) fn new(lattice: &Lattice, cell_weights: &CellWeights, apart: bool) -> Self {
        let grid = lattice.grid;
        let mut weights = lattice.blank_sheets();
        for placement in lattice.all_placements() {
            weights[lattice.position(placement)] = if *cell_weights == CellWeights::Even {
                1.0
            } else {
                cell_weights.of_placement(placement, grid)
            };
        }
        Self { weights, apart }
    }
}
