//! What a shot wins or wastes where ships may not touch.
//!
//! The cells around a ship, its *halo*, are known to be water once it is found. So a miss there is
//! a shot that a hunt in another order would have saved, while most other water must be fired at
//! sooner or later.

use battleship_rules::Placement;

use crate::geometry::{Extent, Lattice};
use crate::inference::Posterior;

/// About the halo of a small ship, which keeps the features near the size of a chance.
const TYPICAL_HALO: f64 = 8.0;

/// A plane for each of the features of these names, and for [`Survey::near`](super::Survey::near).
pub(super) struct Halos {
    pub(super) near: Vec<f64>,
    pub(super) halo: Vec<f64>,
    pub(super) clearing: Vec<f64>,
    pub(super) smallest_clearing: Vec<f64>,
}

impl Halos {
    /// `chances` is the plane of the chance to hit, and `smallest` the size of the smallest ships.
    pub(super) fn new(
        lattice: &Lattice,
        posterior: &Posterior,
        chances: &[f64],
        smallest: u8,
    ) -> Self {
        let [mut near, mut clearing, mut smallest_clearing] =
            [(); 3].map(|()| vec![0.0; lattice.plane]);
        let mut add = |placement: Placement, chance: f64, is_unfound: bool| {
            let mut in_doubt = -f64::from(placement.size());
            for index in Extent::of(placement, true).cells(lattice.grid).map(|it| lattice.index(it))
            {
                near[index] += chance;
                in_doubt += f64::from(chances[index] > 0.0);
            }
            let cleared = f64::from(is_unfound) * chance * in_doubt / TYPICAL_HALO;
            for index in placement.cells().map(|cell| lattice.index(cell)) {
                clearing[index] += cleared;
                smallest_clearing[index] += f64::from(placement.size() == smallest) * cleared;
            }
        };
        for (kind, sheet) in lattice.sheets(&posterior.free).enumerate() {
            for (slot, &chance) in sheet.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
                add(lattice.placement(kind, slot), chance, true);
            }
        }
        posterior.wounded.iter().for_each(|&(placement, chance)| add(placement, chance, false));
        let halo = near.iter().zip(chances).map(|(near, &hit)| halo_chance(near - hit, hit));
        Self { halo: halo.collect(), near, clearing, smallest_clearing }
    }
}

/// From the mean number of ships `beside` a cell, as if it had three sides for them to lie on.
fn halo_chance(beside: f64, hit: f64) -> f64 {
    let miss = (1.0 - hit).max(f64::EPSILON);
    let side_is_clear = (1.0 - beside / miss / 3.0).max(0.0);
    miss * (1.0 - side_is_clear * side_is_clear * side_is_clear)
}
