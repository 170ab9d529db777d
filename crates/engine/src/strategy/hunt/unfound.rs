//! How many shots it would save to find each ship now.
//!
//! The model is rough: each ship turns up at a steady rate, independently of the others, and the
//! hunt ends with the last. It need only rank the ships, since tuning sets the scale.

use crate::inference::{Posterior, Solver};
use crate::lanes;

/// A kind with fewer free ships than this, on average, is taken to have none.
const NEGLIGIBLE: f64 = 0.02;
/// Moments at which the model is evaluated.
const MOMENTS: u8 = 16;

/// The ships of one kind that have not been hit.
#[derive(Debug)]
pub(crate) struct Unfound {
    pub(crate) kind: usize,
    /// Their size.
    pub(crate) size: u8,
    pub(crate) is_bent: bool,
    /// How many there are, on average.
    pub(crate) ships: f64,
    /// A plane of the chance that one of them lies on each cell.
    pub(crate) cells: Vec<f64>,
    /// The part of that in which it lies vertically or, if bent, in one of its ways.
    pub(crate) vertical: Vec<f64>,
    /// About how many shots are sure to find one.
    pub(crate) shots_to_find: f64,
    /// The shots saved by finding one now.
    pub(crate) shots_saved: f64,
}

/// Smallest first.
pub(super) fn unfound(solver: &mut Solver, posterior: &Posterior) -> Vec<Unfound> {
    let Solver { lattice, incidences, .. } = solver;
    let group = |(kind, sheet): (usize, &[f64])| {
        let ships = Some(lanes::sum(sheet)).filter(|&ships| ships > 0.0)?;
        let mut cells = vec![0.0; lattice.plane];
        incidences[kind].spread(&mut cells, sheet);
        let vertical = incidences[kind].vertical_part();
        let shots_to_find = ships / lanes::peak(&cells);
        Some(Unfound {
            kind,
            size: lattice.kinds[kind].size(),
            is_bent: lattice.kinds[kind].is_bent(),
            ships,
            cells,
            vertical,
            shots_to_find,
            shots_saved: 0.0,
        })
    };
    let mut unfound: Vec<Unfound> =
        lattice.sheets(&posterior.free).enumerate().rev().filter_map(group).collect();
    if unfound.iter().any(|group| group.ships > NEGLIGIBLE) {
        unfound.retain(|group| group.ships > NEGLIGIBLE);
    }
    for index in 0..unfound.len() {
        unfound[index].shots_saved = shots_saved(&unfound, index);
    }
    unfound
}

/// The time for which one ship of `unfound[index]` would be the only one left to find.
fn shots_saved(unfound: &[Unfound], index: usize) -> f64 {
    let shots_to_find = unfound[index].shots_to_find;
    let is_last = |moment: u8| {
        let passed = (f64::from(moment) + 0.5) / f64::from(MOMENTS);
        let others_are_found = unfound.iter().enumerate().map(|(other, group)| {
            let ships = group.ships - f64::from(other == index);
            all_found((passed * shots_to_find / group.shots_to_find).min(1.0), ships)
        });
        (1.0 - passed) * others_are_found.product::<f64>()
    };
    (0..MOMENTS).map(is_last).sum::<f64>() * shots_to_find / f64::from(MOMENTS)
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
