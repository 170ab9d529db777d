//! The chance of each placement, given a history.

use battleship_rules::Placement;

use super::LaidShip;
use super::evidence::Evidence;
use super::tally::Tally;
use crate::geometry::{Incidence, Lattice};
use crate::lanes;

/// How a [`Posterior`] was found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    Counted,
    /// From draws that tell as much as this many independent ones.
    Sampled {
        effective_size: f64,
    },
    /// No layout was found, nor shown not to exist. The weight means nothing.
    Guessed,
}

/// The chance that some ship lies at each placement.
#[derive(Clone, Debug)]
pub(crate) struct Posterior {
    pub(crate) method: Method,
    /// The weight of all layouts that agree with the history.
    pub(crate) weight: f64,
    /// About how many layouts that is, if a typical one weighs 1.
    pub(crate) layouts: f64,
    /// A sheet for each kind, of the placements that cover no hit.
    pub(crate) free: Vec<f64>,
    /// The placements that cover a hit and are not sunk.
    pub(crate) wounded: Vec<(Placement, f64)>,
    /// The ships that may have sunk. A blend keeps those of its first hypothesis.
    pub(crate) sunk: Vec<(LaidShip, f64)>,
}

impl Posterior {
    pub(super) fn new(evidence: &Evidence<'_>, mut tally: Tally, method: Method) -> Option<Self> {
        let total = Some(tally.total).filter(|&total| total > 0.0)?;
        let chance = |weight: f64| (weight / total).max(0.0);
        tally.free.iter_mut().for_each(|weight| *weight = chance(*weight));
        let (mut wounded, mut sunk) = (Vec::new(), Vec::new());
        for (ship, weight) in evidence.pinned.iter().zip(tally.pinned).filter(|it| it.1 > 0.0) {
            if ship.is_sunk() {
                let ship = LaidShip { class: ship.class, placement: ship.placement };
                sunk.push((ship, chance(weight)));
            } else {
                wounded.push((ship.placement, chance(weight)));
            }
        }
        Some(Self { method, weight: total, layouts: total, free: tally.free, wounded, sunk })
    }

    /// A plane of the chance that a ship afloat lies on each cell.
    pub(super) fn cells(&self, lattice: &Lattice, incidences: &mut [Incidence]) -> Vec<f64> {
        let mut cells = vec![0.0; lattice.plane];
        for &(placement, chance) in &self.wounded {
            placement.cells().for_each(|cell| cells[lattice.index(cell)] += chance);
        }
        for (incidence, sheet) in incidences.iter_mut().zip(lattice.sheets(&self.free)) {
            incidence.spread(&mut cells, sheet);
        }
        cells
    }

    /// Takes in another hypothesis, in proportion to the two weights.
    pub(crate) fn blend(&mut self, other: &Self) {
        self.weight += other.weight;
        let share = other.weight / self.weight;
        let own = self.free.iter_mut().chain(self.wounded.iter_mut().map(|(_, chance)| chance));
        own.for_each(|chance| *chance *= 1.0 - share);
        lanes::add_scaled(&mut self.free, share, &other.free);
        self.wounded.extend(other.wounded.iter().map(|&(ship, chance)| (ship, share * chance)));
    }
}
