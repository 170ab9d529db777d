//! Turns what a player was told into the placements that remain possible.
//!
//! Whether one placement agrees with the history does not depend on the other ships. So a layout
//! agrees exactly when each ship does, no two clash, and every hit is covered.

use battleship_rules::{Announce, Cell, Clue, Outcome, Placement, Rules, ShipClass};

use crate::geometry::{Extent, Incidence, Lattice};
use crate::inference::{History, Prior};
use crate::order::sort_by_rank;

/// A placement of some class that covers a hit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pinned {
    pub(crate) class: usize,
    pub(crate) placement: Placement,
    pub(crate) weight: f64,
    pub(crate) hits: u8,
    pub(crate) body: Extent,
    /// Where it keeps other ships from lying.
    pub(crate) exclusion: Extent,
}

impl Pinned {
    pub(crate) fn is_sunk(&self) -> bool {
        self.hits == self.placement.size()
    }
}

/// Where a ship may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// An index into [`Evidence::pinned`].
    Pinned(usize),
    /// An index into [`Evidence::free`].
    Free(usize),
}

/// A hit, and the indices of the [`Pinned`] placements that could explain it.
#[derive(Clone, Debug)]
pub(crate) struct Hit {
    pub(crate) cell: Cell,
    pub(crate) explanations: Vec<usize>,
}

#[derive(Debug)]
pub(crate) struct Evidence<'a> {
    pub(crate) lattice: &'a Lattice,
    pub(crate) classes: &'a [ShipClass],
    pub(crate) apart: bool,
    /// A sheet for each kind: the weights of the placements that cover no hit.
    pub(crate) free: Vec<f64>,
    pub(crate) pinned: Vec<Pinned>,
    /// Those with the fewest explanations first, which keeps searches narrow.
    pub(crate) hits: Vec<Hit>,
}

/// What was told of one cell.
#[derive(Clone, Copy)]
struct Told {
    time: usize,
    outcome: Outcome,
    /// Whether a sinking would have been told here.
    tells_sinkings: bool,
}

impl<'a> Evidence<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        history: History<'_>,
        lattice: &'a Lattice,
        incidences: &mut [Incidence],
        prior: &Prior,
    ) -> Self {
        let apart = prior.apart;
        let mut told = vec![None; lattice.plane];
        let mut usable = vec![1.0; lattice.plane + lattice.reach];
        let mut hits = Vec::new();
        // To a ship, an island is as good as a miss.
        for index in rules.islands().iter().map(|cell| lattice.index(cell)) {
            told[index] = Some(Told { time: 0, outcome: Outcome::Miss, tells_sinkings: false });
            usable[index] = 0.0;
        }
        for (index, &(cell, outcome)) in history.results.iter().enumerate() {
            let tells_sinkings = rules.announce() != Announce::None
                && !history.clues.contains(&(cell, Clue::MayHaveSunk));
            told[lattice.index(cell)] =
                Some(Told { time: history.time_of(index), outcome, tells_sinkings });
            usable[lattice.index(cell)] = 0.0;
            if outcome.is_hit() {
                hits.push(Hit { cell, explanations: Vec::new() });
                if apart {
                    lattice.grid.around(cell).for_each(|near| usable[lattice.index(near)] = 0.0);
                }
            }
        }
        let mut free = Vec::with_capacity(prior.weights.len());
        for (incidence, weights) in incidences.iter_mut().zip(lattice.sheets(&prior.weights)) {
            free.extend_from_slice(incidence.weigh(weights, &usable));
            free.resize(free.len().next_multiple_of(lattice.sheet), 0.0);
        }
        let mut evidence =
            Self { lattice, classes: rules.classes(), apart, free, pinned: Vec::new(), hits };
        evidence.explain_hits(&told, history.clues, prior);
        evidence
    }

    fn explain_hits(&mut self, told: &[Option<Told>], clues: &[(Cell, Clue)], prior: &Prior) {
        let (lattice, classes) = (self.lattice, self.classes);
        let mut left: Vec<u8> = classes.iter().map(ShipClass::count).collect();
        let heeds_clues = |placement: Placement| {
            let is_about = |cell| placement.covers(cell) && told[lattice.index(cell)].is_some();
            clues.iter().all(|&(cell, clue)| !is_about(cell) || clue.admits(placement))
        };
        let mut is_done = vec![false; self.hits.len()];
        // A sinking comes after the other hits on its ship, so going backward meets it first.
        for hit in (0..self.hits.len()).rev() {
            if is_done[hit] {
                continue;
            }
            let first_new = self.pinned.len();
            for class in classes.iter().filter(|class| left[class.id().index()] > 0) {
                for placement in lattice.grid.placements_through(self.hits[hit].cell, class.shape())
                {
                    if let Some(hits) = hits_if_possible(lattice, told, placement, class)
                        && heeds_clues(placement)
                    {
                        let (body, exclusion) =
                            (Extent::of(placement, false), Extent::of(placement, self.apart));
                        let weight = prior.weights[lattice.position(placement)];
                        let class = class.id().index();
                        self.add(
                            Pinned { class, placement, weight, hits, body, exclusion },
                            &is_done,
                        );
                    }
                }
            }
            is_done[hit] = true;
            // A ship that is certain explains its other hits, and needs no further place.
            if let ([only], [_]) = (&self.pinned[first_new..], &*self.hits[hit].explanations) {
                left[only.class] -= 1;
                for (done, other) in is_done.iter_mut().zip(&self.hits) {
                    *done |= only.body.contains(other.cell);
                }
            }
        }
        sort_by_rank(&mut self.hits, |hit| hit.explanations.len());
    }

    /// Keeps `pinned` unless it touches a hit that it may not, or covers one that is done.
    fn add(&mut self, pinned: Pinned, is_done: &[bool]) {
        let rules_out = |(hit, &done): (&Hit, &bool)| {
            pinned.exclusion.contains(hit.cell) && (done || !pinned.body.contains(hit.cell))
        };
        if !self.hits.iter().zip(is_done).any(rules_out) {
            for hit in self.hits.iter_mut().filter(|hit| pinned.body.contains(hit.cell)) {
                hit.explanations.push(self.pinned.len());
            }
            self.pinned.push(pinned);
        }
    }

    /// Every place for a ship of `class`, with its placement and weight.
    pub(crate) fn places(&self, class: usize) -> impl Iterator<Item = (Place, Placement, f64)> {
        let kind = self.kind_of(class);
        let free = self.lattice.sheet_of(kind).enumerate().filter(|&(_, at)| self.free[at] > 0.0);
        let pinned = self.pinned.iter().enumerate().filter(move |(_, ship)| ship.class == class);
        (pinned.map(|(index, ship)| (Place::Pinned(index), ship.placement, ship.weight))).chain(
            free.map(move |(slot, at)| {
                (Place::Free(at), self.lattice.placement(kind, slot), self.free[at])
            }),
        )
    }

    pub(crate) fn kind_of(&self, class: usize) -> usize {
        self.lattice.kind(self.classes[class].shape())
    }

    /// How many ships each class has.
    pub(crate) fn fleet(&self) -> Vec<u8> {
        self.classes.iter().map(ShipClass::count).collect()
    }

    /// A count for each class, as a count for each kind.
    pub(crate) fn by_kind(&self, by_class: &[u8]) -> Vec<u8> {
        let mut counts = vec![0; self.lattice.kinds.len()];
        for (class, count) in by_class.iter().enumerate() {
            counts[self.kind_of(class)] += count;
        }
        counts
    }
}

/// How many hits a ship of `class` would have taken at `placement`, if it agrees with all that
/// was told about those cells. It sank exactly at its last hit, and only if every cell was hit.
/// Where no order was told, any one of its cells may be marked as sunk, or all of them.
fn hits_if_possible(
    lattice: &Lattice,
    told: &[Option<Told>],
    placement: Placement,
    class: &ShipClass,
) -> Option<u8> {
    let (mut hits, mut last_hit, mut sinkings, mut sank_at) = (0, 0, 0, usize::MAX);
    let cells = placement.cells().filter_map(|cell| told[lattice.index(cell)].as_ref());
    let mut sinkings_are_told = false;
    for &Told { time, outcome, tells_sinkings } in cells {
        if !outcome.is_hit() || outcome.class().is_some_and(|named| named != class.id()) {
            return None;
        }
        (hits, last_hit) = (hits + 1, last_hit.max(time));
        sinkings_are_told |= tells_sinkings;
        if matches!(outcome, Outcome::Sunk(_)) {
            (sinkings, sank_at) = (sinkings + 1, sank_at.min(time));
        }
    }
    let is_sunk = hits == class.size();
    let agrees = match sinkings {
        0 => !(is_sunk && sinkings_are_told),
        _ => is_sunk && sank_at == last_hit && (sinkings == 1 || sinkings == hits),
    };
    agrees.then_some(hits)
}

/// The orders in which ships of one class can be swapped, given a count for each class.
pub(crate) fn permutations(counts: &[u8]) -> f64 {
    counts.iter().flat_map(|&count| 1..=count).map(f64::from).product()
}
