//! Aims the shots of a volley, whose results come only after the last.
//!
//! Each ship afloat gives the opponent a shot a turn, so an early sinking counts for more than a
//! short hunt. Cells are chosen one by one, each the likeliest to hit a wounded ship or to find one
//! that no earlier cell looks for.

use battleship_rules::{Cell, CellSet, Chart, Dice};

use super::hunt::best_cells;
use crate::geometry::Extent;
use crate::inference::{Posterior, Solver};

/// Under salvo rules each sinking counts, so until the last ship even one shot is a volley.
pub(crate) fn applies(chart: &Chart, shots: usize) -> bool {
    shots > 1 || chart.rules().salvo() && chart.ships_left() > 1
}

pub(crate) fn volley(
    solver: &mut Solver,
    posterior: &Posterior,
    mut open: CellSet,
    shots: usize,
    dice: &mut Dice,
) -> Vec<Cell> {
    let mut volley = Vec::new();
    while volley.len() < shots {
        let scores = scores(solver, posterior, &volley);
        let best = best_cells(&open, |cell| scores[solver.lattice.index(cell)]);
        let Some(cell) = best.choose(dice) else { break };
        volley.push(cell);
        open.remove(cell);
    }
    volley
}

/// A plane of what each open cell would add to a `volley`.
pub(crate) fn scores(solver: &mut Solver, posterior: &Posterior, volley: &[Cell]) -> Vec<f64> {
    let (mut unsought, lattice) = (posterior.clone(), &solver.lattice);
    for (kind, sheet) in unsought.free.chunks_mut(lattice.sheet()).enumerate() {
        for &cell in volley {
            lattice.strike_out(sheet, kind, Extent::of_cell(cell));
        }
    }
    solver.cells(&unsought)
}
