//! Aims the shots of a volley, whose results come only after the last.

use battleship_rules::{Cell, CellSet, Dice};

use super::hunt::best_cells;
use crate::geometry::Extent;
use crate::inference::{Posterior, Solver};

/// The likeliest cells, spread so that no two look for the same unhit ship in the same place.
pub(super) fn volley(
    solver: &mut Solver,
    mut posterior: Posterior,
    mut open: CellSet,
    shots: usize,
    dice: &mut Dice,
) -> Vec<Cell> {
    let mut volley = Vec::new();
    while volley.len() < shots {
        let scores = solver.cells(&posterior);
        let lattice = &solver.lattice;
        let Some(cell) = best_cells(&open, |cell| scores[lattice.index(cell)]).choose(dice) else {
            break;
        };
        volley.push(cell);
        open.remove(cell);
        for (kind, sheet) in posterior.free.chunks_mut(lattice.sheet()).enumerate() {
            lattice.strike_out(sheet, kind, Extent::of_cell(cell));
        }
    }
    volley
}
