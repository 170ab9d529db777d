//! Aims the shots of a volley, while the layouts are too many to search.
//!
//! Cells are chosen one by one, each for a wounded ship or for one that no earlier cell looks for.
//! Under salvo rules each ship afloat gives the opponent a shot a turn, so an early sinking counts
//! for more than a short hunt, and the likeliest cell is taken. A fixed volley follows the policy.

use battleship_rules::{Cell, CellSet, Chart, Dice, Placement};

use super::hunt::{Policy, Survey, best_cells};
use crate::geometry::Extent;
use crate::inference::{Posterior, Solver};

/// A lower chance than this is rounding.
const NO_CHANCE: f64 = 1e-12;
/// A volley with this chance of a hit counts on it.
const NEARLY_SURE: f64 = 0.9;

/// Under salvo rules each sinking counts, so until the last ship even one shot is a volley.
pub(crate) fn applies(chart: &Chart, shots: usize) -> bool {
    shots > 1 || chart.rules().salvo() && chart.ships_left() > 1
}

/// The `open` cells that a ship lies on in some layout of `posterior`.
pub(super) fn possible(solver: &mut Solver, posterior: &Posterior, open: &CellSet) -> CellSet {
    let chances = solver.cells(posterior);
    open.iter().filter(|&cell| chances[solver.lattice.index(cell)] > NO_CHANCE).collect()
}

/// So many of the cells that may hit, or all of them.
pub(super) fn volley(
    solver: &mut Solver,
    posterior: &Posterior,
    policy: Option<Policy<'_>>,
    mut open: CellSet,
    shots: usize,
    dice: &mut Dice,
) -> Vec<Cell> {
    let is_fixed = solver.rules.has_volleys() && !solver.rules.salvo();
    let (chances, possible) = (solver.cells(posterior), possible(solver, posterior, &open));
    let mut volley = Vec::new();
    while volley.len() < shots {
        let scores = if is_fixed {
            Survey::new(policy, solver, &unsought(solver, posterior, &volley), &open).scores(policy)
        } else {
            scores(solver, posterior, &volley)
        };
        // Once every ship is looked for, the rest go where they are likeliest to hit it again.
        let best = [&scores, &chances].into_iter().fold(open & possible, |cells, plane| {
            best_cells(&cells, |cell| plane[solver.lattice.index(cell)])
        });
        let Some(cell) = best.choose(dice) else { break };
        volley.push(cell);
        open.remove(cell);
    }
    volley
}

/// A plane of what each open cell would add to a `volley`.
pub(crate) fn scores(solver: &mut Solver, posterior: &Posterior, volley: &[Cell]) -> Vec<f64> {
    solver.cells(&unsought(solver, posterior, volley))
}

/// `posterior`, less the unfound ships that `volley` looks for. Where a hit earns another volley
/// and this one is nearly sure of a wounded ship, it is less those too: each of their cells is
/// worth a turn of its own.
pub(crate) fn unsought(solver: &Solver, posterior: &Posterior, volley: &[Cell]) -> Posterior {
    let (mut unsought, lattice) = (posterior.clone(), &solver.lattice);
    for (kind, sheet) in unsought.free.chunks_mut(lattice.sheet).enumerate() {
        for &cell in volley {
            lattice.strike_out(sheet, kind, Extent::of_cell(cell));
        }
    }
    let is_sought = |ship: &&(Placement, f64)| volley.iter().any(|&cell| ship.0.covers(cell));
    let hits: f64 = posterior.wounded.iter().filter(is_sought).map(|&(_, chance)| chance).sum();
    if solver.rules.again_on_hit() && hits > NEARLY_SURE {
        unsought.wounded.clear();
    }
    unsought
}
