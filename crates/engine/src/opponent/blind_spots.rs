//! Where an opponent's hunts keep coming late, and how far to hide there.
//!
//! Any one hunt comes late somewhere, and a hider who chases that is easy to predict. So only a
//! pattern that hunt after hunt repeats is trusted. A hunt near the equilibrium has little of one,
//! and a hunter who answers the hider undoes its own. Against both, the hider stays as it was.

use battleship_rules::{Cell, Placement, Rules};

use super::adaptation::lateness;
use crate::geometry::{Lattice, Mirror};
use crate::lanes;
use crate::number::{real, roughly_exp};

/// So much of the correlation between hunts is not believed: `expert`'s own come near it.
const DOUBT: f64 = 0.45;
/// The logarithm of the factor for a placement that is found a whole board's shots late.
const KEENNESS: f64 = 20.0;
/// No placement is ruled out.
const LEAST_FACTOR: f64 = 0.01;

/// The factor on the weight of each placement, after the opponent's `hunts`.
pub(super) fn factors(rules: &Rules, hunts: &[Vec<Cell>]) -> impl Fn(Placement) -> f64 + use<> {
    let (grid, lattice) = (rules.grid(), Lattice::new(rules, false));
    let hunts: Vec<_> = hunts.iter().map(|hunt| lateness(&lattice, hunt)).collect();
    let mut delays = lattice.blank_sheets();
    let mirrors: Vec<_> = Mirror::symmetries(rules).collect();
    for kind in 0..lattice.kinds.len() {
        // A hunt that is mirrored at random still repeats the part that mirror images share.
        let (mut shared, mut rest) = (Pattern::new(&lattice), Pattern::new(&lattice));
        for hunt in &hunts {
            let late = |at: Placement| hunt[lattice.position(at)];
            let usual = mean(lattice.placements(kind).map(late));
            for at in lattice.placements(kind) {
                let alike = mean(mirrors.iter().map(|mirror| late(mirror.placement(at, grid))));
                shared.add(lattice.position(at), alike - usual);
                rest.add(lattice.position(at), late(at) - alike);
            }
        }
        for pattern in [shared, rest] {
            lanes::add_scaled(&mut delays, pattern.trust(real(hunts.len())), &pattern.sums);
        }
    }
    move |at| {
        roughly_exp(KEENNESS * delays[lattice.position(at)] / real(grid.area())).max(LEAST_FACTOR)
    }
}

/// By how many shots each placement was late, over all hunts.
struct Pattern {
    sums: Vec<f64>,
    squares: f64,
}

impl Pattern {
    fn new(lattice: &Lattice) -> Self {
        Self { sums: lattice.blank_sheets(), squares: 0.0 }
    }

    fn add(&mut self, position: usize, delay: f64) {
        self.sums[position] += delay;
        self.squares += delay * delay;
    }

    /// The share of the sums to expect in the next hunt: the best linear predictor, given the mean
    /// correlation between two of the `hunts` so far.
    fn trust(&self, hunts: f64) -> f64 {
        let pairs = (hunts - 1.0) * self.squares;
        if pairs <= 0.0 {
            return 0.0;
        }
        let correlation = (lanes::dot(&self.sums, &self.sums) - self.squares) / pairs;
        let believed = (correlation - DOUBT).max(0.0);
        believed / (1.0 + (hunts - 1.0) * believed)
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    sum / count
}
