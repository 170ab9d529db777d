//! Settles on a set of future shots that covers the placements of some ships with little overlap.
//!
//! Each cell is in the plan to a degree. It joins as far as the placements that it alone would
//! cover are worth the price of a shot. Repeating that lets a pattern grow out of the edges and
//! the shots already fired.

use super::Quarry;
use crate::lanes;
use crate::solver::{Posterior, Solver};

const ROUNDS: usize = 16;

/// Two planes: the worth that each cell adds to the plan, and how far it is in the plan.
pub(super) fn plan(
    solver: &mut Solver,
    posterior: &Posterior,
    quarries: &[Quarry],
    price: f64,
) -> [Vec<f64>; 2] {
    let Solver { lattice, hulls, .. } = solver;
    let mut left_out = vec![1.0; lattice.plane + lattice.reach];
    let mut gain = vec![0.0; lattice.plane];
    for _ in 0..ROUNDS {
        gain.fill(0.0);
        for &Quarry { kind, stake, .. } in quarries {
            hulls[kind].weigh(&posterior.free[lattice.sheet_of(kind)], &left_out);
            hulls[kind].spread_weighed(&mut gain, stake);
        }
        lanes::settle(&mut left_out, &mut gain, price.max(f64::MIN_POSITIVE));
    }
    [gain, left_out[..lattice.plane].iter().map(|out| 1.0 - out).collect()]
}
