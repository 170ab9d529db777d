//! What every method of counting or sampling gives.

use super::evidence::Evidence;
use crate::lanes;

/// For each placement, the total weight of the layouts that use it.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    /// The weight of all layouts.
    pub(crate) total: f64,
    /// As [`Evidence::free`].
    pub(crate) free: Vec<f64>,
    /// As [`Evidence::pinned`].
    pub(crate) pinned: Vec<f64>,
}

impl Tally {
    pub(crate) fn new(evidence: &Evidence<'_>) -> Self {
        let (free, pinned) = (evidence.lattice.blank_sheets(), vec![0.0; evidence.pinned.len()]);
        Self { total: 0.0, free, pinned }
    }

    pub(crate) fn scale(&mut self, factor: f64) {
        self.total *= factor;
        self.free.iter_mut().chain(&mut self.pinned).for_each(|weight| *weight *= factor);
    }

    /// Takes this `share` of its chances from `other`, and keeps its total.
    pub(crate) fn mix(&mut self, other: &Self, share: f64) {
        let total = self.total;
        self.scale(1.0 - share);
        self.total = total;
        lanes::add_scaled(&mut self.free, share * total / other.total, &other.free);
        lanes::add_scaled(&mut self.pinned, share * total / other.total, &other.pinned);
    }
}
