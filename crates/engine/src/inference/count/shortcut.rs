//! Counts the free ships once for all the places where the wounded ships could lie.
//!
//! Each such place rules out only a few placements. So the free ships are counted without it, and
//! each of them is then taken to keep clear of it independently of the others.

use super::{InclusionExclusion, Precision};
use crate::geometry::{Extent, Lattice};
use crate::inference::evidence::Evidence;
use crate::inference::work::TooCostly;
use crate::lanes;

/// Fewer free ships than this are quick to count in full, and may be too cramped to be independent.
const FEWEST_SHIPS: u8 = 3;

#[derive(Debug)]
pub(super) struct Shortcut {
    counts: Vec<u8>,
    /// The weight of all layouts of the free ships, and for each placement of those that use it.
    layouts: f64,
    tally: Vec<f64>,
    /// The part of `tally` that keeps clear of the wounded ships in hand.
    kept: Vec<f64>,
}

impl Shortcut {
    pub(super) fn serves(
        closed_form: &InclusionExclusion,
        counts: &[u8],
        precision: Precision,
    ) -> bool {
        precision == Precision::Approximate
            && counts.iter().sum::<u8>() >= FEWEST_SHIPS
            && closed_form.can_count(counts, precision)
    }

    pub(super) fn new(
        evidence: &Evidence<'_>,
        closed_form: &mut InclusionExclusion,
        counts: &[u8],
    ) -> Result<Self, TooCostly> {
        let mut tally = evidence.lattice.blank_sheets();
        let layouts =
            closed_form.count(&evidence.free, counts, Precision::Approximate, 1.0, &mut tally)?;
        Ok(Self { counts: counts.to_vec(), layouts, kept: tally.clone(), tally })
    }

    /// As [`InclusionExclusion::count`], for the layouts that keep clear of `exclusions`.
    pub(super) fn count(
        &mut self,
        lattice: &Lattice,
        exclusions: &(impl Iterator<Item = Extent> + Clone),
        scale: f64,
        tally: &mut [f64],
    ) -> f64 {
        let kinds = || self.counts.iter().copied().enumerate().filter(|&(_, count)| count > 0);
        self.kept.copy_from_slice(&self.tally);
        let mut layouts = self.layouts;
        for (kind, count) in kinds() {
            let sheet = &mut self.kept[lattice.sheet_of(kind)];
            exclusions.clone().for_each(|exclusion| lattice.strike_out(sheet, kind, exclusion));
            let each = lanes::sum(sheet) / f64::from(count);
            if each <= 0.0 || self.layouts <= 0.0 {
                return 0.0;
            }
            (0..count).for_each(|_| layouts *= each / self.layouts);
        }
        for (kind, count) in kinds() {
            let sheet = &self.kept[lattice.sheet_of(kind)];
            let share = scale * layouts * f64::from(count) / lanes::sum(sheet);
            lanes::add_scaled(&mut tally[lattice.sheet_of(kind)], share, sheet);
        }
        layouts
    }
}
