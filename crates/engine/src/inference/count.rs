//! Counts the layouts that agree with the evidence, and how many use each placement.
//!
//! A search explains every hit by pinning ships to them. The ships left over are free. It loops
//! over as many of those as it must, and [`inclusion_exclusion`] counts the rest in closed form.

mod groups;
mod inclusion_exclusion;
mod pairs;
mod rings;
mod shortcut;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

pub(crate) use self::inclusion_exclusion::InclusionExclusion;
use self::shortcut::Shortcut;
use crate::geometry::Extent;
use crate::inference::evidence::{Evidence, permutations};
use crate::inference::tally::Tally;
use crate::inference::work::{TooCostly, spend};
use crate::lanes;
use crate::number::{EXACT_BELOW, real};

/// The work of looking at one explanation of a hit, for each ship that is pinned already.
const STEP_WORK: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Precision {
    /// Every layout counts once.
    Exact,
    /// Neglects ships that overlap in a ring, which saves the loops, and takes the
    /// [`shortcut`] past wounded ships.
    Approximate,
}

type Progress = Result<(), TooCostly>;

/// Whether [`count`] is sure to need no more than `work`. Far quicker than counting.
pub(crate) fn is_affordable(
    evidence: &Evidence<'_>,
    closed_form: &InclusionExclusion,
    precision: Precision,
    work: f64,
) -> bool {
    let sheets = evidence.lattice.sheets(&evidence.free);
    let choices: Vec<f64> = sheets.map(|sheet| lanes::positives(sheet).into()).collect();
    let mut shortcuts = BTreeSet::new();
    let mut estimate = |pins: &mut Pins<'_>| {
        let (mut counts, mut loops, mut nth) = (evidence.by_kind(&pins.left), 1.0, 0.0);
        if Shortcut::serves(closed_form, &counts, precision) && !shortcuts.insert(counts.clone()) {
            return spend(&mut pins.work, closed_form.work(&[], precision));
        }
        while let Some(kind) = kind_to_loop(&counts, closed_form, precision) {
            nth += 1.0;
            loops *= choices[kind] / nth;
            counts[kind] -= 1;
            if counts[kind] == 0 {
                nth = 0.0;
            }
        }
        spend(&mut pins.work, loops * closed_form.work(&counts, precision))
    };
    Pins::new(evidence, work).search(0, &mut estimate).is_ok()
}

pub(crate) fn count(
    evidence: &Evidence<'_>,
    closed_form: &mut InclusionExclusion,
    precision: Precision,
    work: f64,
) -> Result<Tally, TooCostly> {
    let mut counter = Counter {
        evidence,
        closed_form,
        precision,
        tally: Tally::new(evidence),
        shortcuts: BTreeMap::new(),
    };
    Pins::new(evidence, work).search(0, &mut |pins| counter.add_layouts(pins))?;
    let is_sound = precision == Precision::Approximate || counter.tally.total < EXACT_BELOW;
    if is_sound { Ok(counter.tally) } else { Err(TooCostly) }
}

/// Bent ships are counted at most two at once. Of straight ones, the largest has the fewest placements to loop over.
fn kind_to_loop(
    counts: &[u8],
    closed_form: &InclusionExclusion,
    precision: Precision,
) -> Option<usize> {
    let first = || closed_form.first_bent(counts).or(counts.iter().position(|&count| count > 0));
    (!closed_form.can_count(counts, precision)).then(first)?
}

/// Visits each way to explain all the hits.
struct Pins<'a> {
    evidence: &'a Evidence<'a>,
    /// Indices into [`Evidence::pinned`].
    chosen: Vec<usize>,
    /// How many ships of each class are not pinned.
    left: Vec<u8>,
    work: f64,
}

impl<'a> Pins<'a> {
    fn new(evidence: &'a Evidence<'a>, work: f64) -> Self {
        Self { evidence, chosen: Vec::new(), left: evidence.fleet(), work }
    }

    fn search(&mut self, from: usize, visit: &mut impl FnMut(&mut Self) -> Progress) -> Progress {
        let Evidence { hits, pinned, .. } = self.evidence;
        let is_explained =
            |hit: usize| self.chosen.iter().any(|&c| pinned[c].body.contains(hits[hit].cell));
        let Some(next) = (from..hits.len()).find(|&hit| !is_explained(hit)) else {
            return visit(self);
        };
        for &index in &hits[next].explanations {
            spend(&mut self.work, STEP_WORK * real(2 + self.chosen.len()))?;
            let ship = &pinned[index];
            if self.left[ship.class] > 0
                && !self.chosen.iter().any(|&c| pinned[c].exclusion.meets(&ship.body))
            {
                self.chosen.push(index);
                self.left[ship.class] -= 1;
                self.search(next + 1, visit)?;
                self.left[ship.class] += 1;
                self.chosen.pop();
            }
        }
        Ok(())
    }
}

struct Counter<'a> {
    evidence: &'a Evidence<'a>,
    closed_form: &'a mut InclusionExclusion,
    precision: Precision,
    tally: Tally,
    /// By how many ships of each kind are free.
    shortcuts: BTreeMap<Vec<u8>, Shortcut>,
}

impl Counter<'_> {
    /// Adds every layout that has exactly these pinned ships.
    fn add_layouts(&mut self, pins: &mut Pins<'_>) -> Progress {
        let evidence = self.evidence;
        let ships = pins.chosen.iter().map(|&index| &evidence.pinned[index]);
        let mut counts = evidence.by_kind(&pins.left);
        // Free placements already keep clear of hits, and so of wrecks.
        let exclusions = ships.clone().filter(|ship| !ship.is_sunk()).map(|ship| ship.exclusion);
        let (weight, permutations) =
            (ships.map(|ship| ship.weight).product::<f64>(), permutations(&pins.left));
        let numbered = if Shortcut::serves(self.closed_form, &counts, self.precision) {
            spend(&mut pins.work, self.closed_form.work(&[], self.precision))?;
            let shortcut = match self.shortcuts.entry(counts) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let shortcut = Shortcut::new(evidence, self.closed_form, new.key())?;
                    new.insert(shortcut)
                }
            };
            shortcut.count(
                evidence.lattice,
                &exclusions,
                weight / permutations,
                &mut self.tally.free,
            )
        } else {
            let mut sheets =
                if counts.iter().any(|&n| n > 0) { evidence.free.clone() } else { Vec::new() };
            exclusions.for_each(|exclusion| self.strike_out(&mut sheets, &counts, exclusion));
            self.add_free(&mut sheets, &mut counts, weight / permutations, &mut pins.work)?
        };
        if self.precision == Precision::Exact && numbered >= EXACT_BELOW {
            return Err(TooCostly);
        }
        let layouts = weight * (numbered / permutations);
        self.tally.total += layouts;
        pins.chosen.iter().for_each(|&index| self.tally.pinned[index] += layouts);
        Ok(())
    }

    /// The weight of the ways to lay out the free ships, each ship counted as distinct. Their
    /// placements go into the tally, times `scale`.
    fn add_free(
        &mut self,
        sheets: &mut [f64],
        counts: &mut [u8],
        scale: f64,
        work: &mut f64,
    ) -> Result<f64, TooCostly> {
        let lattice = self.evidence.lattice;
        let room = |kind: usize| lanes::sum(&sheets[lattice.sheet_of(kind)]);
        let bound: f64 = (0..counts.len())
            .filter(|&kind| counts[kind] > 0)
            .flat_map(|kind| std::iter::repeat_n(room(kind), counts[kind].into()))
            .product();
        spend(work, self.closed_form.work(&[], self.precision))?;
        if bound == 0.0 || counts.iter().all(|&count| count == 0) {
            return Ok(bound);
        }
        let Some(kind) = kind_to_loop(counts, self.closed_form, self.precision) else {
            // The terms of the series cancel, and are larger than their sum.
            if self.precision == Precision::Exact
                && bound * permutations(&[counts.iter().sum()]) >= EXACT_BELOW
            {
                return Err(TooCostly);
            }
            spend(work, self.closed_form.work(counts, self.precision))?;
            return self.closed_form.count(
                sheets,
                counts,
                self.precision,
                scale,
                &mut self.tally.free,
            );
        };

        // Any ship of the kind may be the one in the earliest slot, and the others come later.
        let which = f64::from(counts[kind]);
        counts[kind] -= 1;
        let (mut total, mut rest) = (0.0, sheets.to_vec());
        for (slot, position) in lattice.sheet_of(kind).enumerate() {
            let weight = which * std::mem::take(&mut sheets[position]);
            if weight > 0.0 {
                rest.copy_from_slice(sheets);
                self.strike_out(
                    &mut rest,
                    counts,
                    Extent::of(lattice.placement(kind, slot), self.evidence.apart),
                );
                let layouts = weight * self.add_free(&mut rest, counts, scale * weight, work)?;
                self.tally.free[position] += scale * layouts;
                total += layouts;
            }
        }
        counts[kind] += 1;
        Ok(total)
    }

    fn strike_out(&self, sheets: &mut [f64], counts: &[u8], exclusion: Extent) {
        let lattice = self.evidence.lattice;
        for kind in (0..counts.len()).filter(|&kind| counts[kind] > 0) {
            lattice.strike_out(&mut sheets[lattice.sheet_of(kind)], kind, exclusion);
        }
    }
}
