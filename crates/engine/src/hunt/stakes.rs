//! How many shots it would save to find each ship now.
//!
//! The model is rough: each ship turns up at a steady rate, independently of the others, and the
//! hunt ends with the last. It need only rank the ships, since tuning sets the scale.

use crate::lanes;
use crate::solver::{Posterior, Solver};

/// A kind with fewer free ships than this, on average, is taken to have none.
const NEGLIGIBLE: f64 = 0.02;
/// Moments at which the model is evaluated.
const MOMENTS: u8 = 16;

/// The ships of one size that have not been hit.
#[derive(Debug)]
pub struct Quarry {
    pub(crate) kind: usize,
    /// Their size.
    pub size: u8,
    /// How many there are, on average.
    pub ships: f64,
    /// A plane of the chance that one of them lies on each cell.
    pub cells: Vec<f64>,
    /// About how many shots are sure to find one.
    pub span: f64,
    /// The shots saved by finding one now.
    pub stake: f64,
}

/// Smallest first.
pub(super) fn quarries(solver: &mut Solver, posterior: &Posterior) -> Vec<Quarry> {
    let Solver { lattice, hulls, .. } = solver;
    let quarry = |(kind, sheet): (usize, &[f64])| {
        let ships = Some(lanes::sum(sheet)).filter(|&ships| ships > 0.0)?;
        let mut cells = vec![0.0; lattice.plane];
        hulls[kind].spread(&mut cells, sheet);
        let span = ships / lanes::peak(&cells);
        Some(Quarry { kind, size: lattice.sizes[kind], ships, cells, span, stake: 0.0 })
    };
    let mut quarries: Vec<Quarry> =
        posterior.free.chunks(lattice.sheet()).enumerate().rev().filter_map(quarry).collect();
    if quarries.iter().any(|quarry| quarry.ships > NEGLIGIBLE) {
        quarries.retain(|quarry| quarry.ships > NEGLIGIBLE);
    }
    for index in 0..quarries.len() {
        quarries[index].stake = stake(&quarries, index);
    }
    quarries
}

/// The time for which one ship of `quarries[index]` would be the only one left to find.
fn stake(quarries: &[Quarry], index: usize) -> f64 {
    let span = quarries[index].span;
    let is_last = |moment: u8| {
        let passed = (f64::from(moment) + 0.5) / f64::from(MOMENTS);
        let others_are_found = quarries.iter().enumerate().map(|(other, quarry)| {
            let ships = quarry.ships - f64::from(other == index);
            all_found((passed * span / quarry.span).min(1.0), ships)
        });
        (1.0 - passed) * others_are_found.product::<f64>()
    };
    (0..MOMENTS).map(is_last).sum::<f64>() * span / f64::from(MOMENTS)
}

/// The chance that all of `ships` are found, where a fraction is a ship that may not exist.
fn all_found(each: f64, mut ships: f64) -> f64 {
    let mut chance = 1.0;
    while ships > 0.0 {
        chance *= 1.0 - ships.min(1.0) * (1.0 - each);
        ships -= 1.0;
    }
    chance
}
