//! Settles on a set of future shots that covers the placements of some ships with little overlap.
//!
//! Each cell is in the plan to a degree. It joins as far as the placements that it alone would
//! cover are worth the price of a shot. Repeating that lets a pattern grow out of the edges and
//! the shots already fired.

use super::Unfound;
use crate::inference::{Posterior, Solver};
use crate::lanes;

const ROUNDS: usize = 16;

/// Two planes: the worth that each cell adds to the plan, and how far it is in the plan.
pub(super) fn plan(
    solver: &mut Solver,
    posterior: &Posterior,
    unfound: &[Unfound],
    price: f64,
) -> [Vec<f64>; 2] {
    let Solver { lattice, incidences, .. } = solver;
    let mut left_out = vec![1.0; lattice.plane + lattice.reach];
    let mut gain = vec![0.0; lattice.plane];
    for _ in 0..ROUNDS {
        gain.fill(0.0);
        for &Unfound { kind, shots_saved, .. } in unfound {
            incidences[kind].weigh(&posterior.free[lattice.sheet_of(kind)], &left_out);
            incidences[kind].spread_weighed(&mut gain, shots_saved);
        }
        lanes::settle(&mut left_out, &mut gain, price.max(f64::MIN_POSITIVE));
    }
    [gain, left_out[..lattice.plane].iter().map(|out| 1.0 - out).collect()]
}
