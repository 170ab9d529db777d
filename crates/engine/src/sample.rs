//! Estimates a [`Tally`] where counting would cost too much.
//!
//! Each draw explains the hits and then lays the free ships, one at a time among the places still
//! open. Its weight is the inverse of its chance, so the estimate has no bias from that order.
//! Each free ship is then credited to every place that the others leave it, which removes most
//! of the noise.

mod bits;

use battleship_rules::{Dice, Placement};

use self::bits::Bits;
use crate::evidence::{Evidence, Pinned, Tally, swaps};
use crate::lanes;
use crate::lattice::{Lattice, ORIENTATIONS};

/// How much likelier a placement is guessed to be for each hit that it covers.
const HIT_BOOST: f64 = 4.0;
/// The work of one step on one word of a bitboard, in the units of [`count`](crate::count).
const WORD_WORK: f64 = 150.0;

/// Its total is 0 if no draw within `work` gave a layout.
pub(crate) fn sample(evidence: &Evidence<'_>, work: f64, dice: &mut Dice) -> Tally {
    if evidence.lattice.plane <= Bits::<2>::CAPACITY {
        Sampler::<2>::new(evidence).run(work, dice)
    } else if evidence.lattice.plane <= Bits::<4>::CAPACITY {
        Sampler::<4>::new(evidence).run(work, dice)
    } else {
        Sampler::<12>::new(evidence).run(work, dice)
    }
}

/// A last resort where no layout can be found: each hit and each ship is weighed on its own.
pub(crate) fn guess(evidence: &Evidence<'_>) -> Tally {
    let mut tally = Tally { total: 1.0, ..Tally::new(evidence) };
    let appeal = appeal(evidence);
    let mut left: Vec<f64> =
        evidence.by_kind(&evidence.fleet()).into_iter().map(f64::from).collect();
    for hit in &evidence.hits {
        let all: f64 = hit.explanations.iter().map(|&index| appeal[index]).sum();
        for &index in &hit.explanations {
            let ship = &evidence.pinned[index];
            let share = appeal[index] / all / f64::from(ship.hits);
            tally.pinned[index] += share;
            left[evidence.kind_of(ship.class)] -= share;
        }
    }
    for (kind, left) in left.into_iter().enumerate() {
        let range = evidence.lattice.sheet_of(kind);
        let sheet = &evidence.free[range.clone()];
        lanes::add_scaled(
            &mut tally.free[range],
            left.max(0.0) / lanes::sum(sheet).max(1.0),
            sheet,
        );
    }
    tally
}

/// How often to try each pinned placement. A ship that is pinned gives up its free placements.
fn appeal(evidence: &Evidence<'_>) -> Vec<f64> {
    let room: Vec<f64> = evidence.free.chunks(evidence.lattice.sheet()).map(lanes::sum).collect();
    let appeal = |ship: &Pinned| {
        let boost: f64 = std::iter::repeat_n(HIT_BOOST, ship.hits.into()).product();
        ship.weight * boost / room[evidence.kind_of(ship.class)].max(0.1)
    };
    evidence.pinned.iter().map(appeal).collect()
}

/// Ships take up footprints, grown right and down where they lie apart, which never overlap.
struct Sampler<'a, const WORDS: usize> {
    evidence: &'a Evidence<'a>,
    lattice: &'a Lattice,
    appeal: Vec<f64>,
    /// Of each pinned placement.
    footprints: Vec<Bits<WORDS>>,
    /// For each kind and orientation, the start cells of the free placements.
    starts: Vec<[Bits<WORDS>; 2]>,
    /// The footprint of each free placement, as in [`Evidence::free`].
    free_footprints: Vec<Bits<WORDS>>,
    /// The draw in hand.
    taken: Bits<WORDS>,
    left: Vec<u8>,
    pinned: Vec<usize>,
    free: Vec<(usize, usize)>,
    steps: u32,
}

impl<'a, const WORDS: usize> Sampler<'a, WORDS> {
    fn new(evidence: &'a Evidence<'a>) -> Self {
        let lattice = evidence.lattice;
        let footprint = |placement: Placement| {
            let growth = [0, 1, lattice.stride, lattice.stride + 1];
            let growth = &growth[..if evidence.apart { 4 } else { 1 }];
            let cells = placement.cells().map(|cell| lattice.index(cell));
            cells
                .flat_map(|bit| growth.iter().map(move |by| bit + by))
                .fold(Bits::EMPTY, Bits::with)
        };
        let mut starts = vec![[Bits::EMPTY; 2]; lattice.sizes.len()];
        let mut free_footprints = vec![Bits::EMPTY; evidence.free.len()];
        for position in (0..evidence.free.len()).filter(|&position| evidence.free[position] > 0.0) {
            let (kind, slot) = (position / lattice.sheet(), position % lattice.sheet());
            let starts = &mut starts[kind][slot / lattice.plane];
            *starts = starts.with(slot % lattice.plane);
            free_footprints[position] = footprint(lattice.placement(kind, slot));
        }
        Self {
            evidence,
            lattice,
            appeal: appeal(evidence),
            footprints: evidence.pinned.iter().map(|ship| footprint(ship.placement)).collect(),
            starts,
            free_footprints,
            taken: Bits::EMPTY,
            left: Vec::new(),
            pinned: Vec::new(),
            free: Vec::new(),
            steps: 0,
        }
    }

    #[expect(clippy::cast_precision_loss, reason = "a bitboard has few words")]
    fn run(mut self, work: f64, dice: &mut Dice) -> Tally {
        let (mut tally, mut draws) = (Tally::new(self.evidence), 0.0);
        let fleet = self.evidence.fleet();
        while f64::from(self.steps) * WORD_WORK * (WORDS as f64) < work {
            (self.taken, draws) = (Bits::EMPTY, draws + 1.0);
            self.left.clone_from(&fleet);
            self.steps += 1;
            let weight =
                self.pin_ships(dice).and_then(|weight| Some(weight * self.lay_free_ships(dice)?));
            if let Some(weight) = weight {
                self.credit(weight, &mut tally);
            }
        }
        tally.total /= draws;
        tally.free.iter_mut().chain(&mut tally.pinned).for_each(|weight| *weight /= draws);
        tally
    }

    fn pin_ships(&mut self, dice: &mut Dice) -> Option<f64> {
        let Evidence { hits, pinned, .. } = self.evidence;
        self.pinned.clear();
        let mut weight = 1.0;
        for hit in hits {
            if self.taken.has(self.lattice.index(hit.cell)) {
                continue;
            }
            let appeal = |index: usize| {
                let fits = !self.footprints[index].meets(self.taken);
                if fits {
                    self.appeal[index] * f64::from(self.left[pinned[index].class])
                } else {
                    0.0
                }
            };
            let all: f64 = hit.explanations.iter().map(|&index| appeal(index)).sum();
            let mut mark = dice.fraction() * all;
            self.steps += 1 + u32::try_from(hit.explanations.len() / 8).unwrap_or(0);
            let index = hit.explanations.iter().copied().find(|&index| {
                mark -= appeal(index);
                mark < 0.0
            })?;
            weight *= pinned[index].weight * all / appeal(index);
            self.left[pinned[index].class] -= 1;
            self.taken = self.taken | self.footprints[index];
            self.pinned.push(index);
        }
        Some(weight / swaps(&self.left))
    }

    fn lay_free_ships(&mut self, dice: &mut Dice) -> Option<f64> {
        self.free.clear();
        let mut weight = 1.0;
        for (kind, count) in self.evidence.by_kind(&self.left).into_iter().enumerate() {
            for _ in 0..count {
                let [first, second] = self.open_starts(kind, self.taken);
                let choices = first.count() + second.count();
                let slot = first.nth(dice.below(choices as usize));
                let slot = slot
                    .or_else(|skip| second.nth(skip).map(|bit| self.lattice.plane + bit))
                    .ok()?;
                let position = kind * self.lattice.sheet() + slot;
                weight *= f64::from(choices) * self.evidence.free[position];
                self.taken = self.taken | self.free_footprints[position];
                self.free.push((kind, position));
            }
        }
        Some(weight)
    }

    fn credit(&mut self, weight: f64, tally: &mut Tally) {
        tally.total += weight;
        self.pinned.iter().for_each(|&index| tally.pinned[index] += weight);
        let weights = &self.evidence.free;
        for ship in 0..self.free.len() {
            let (kind, position) = self.free[ship];
            let starts = self.open_starts(kind, self.taken - self.free_footprints[position]);
            let (first, second) =
                (kind * self.lattice.sheet(), kind * self.lattice.sheet() + self.lattice.plane);
            let places = [(starts[0], first), (starts[1], second)];
            let mut all = 0.0;
            for (starts, base) in places {
                starts.for_each(|bit| all += weights[base + bit]);
            }
            let share = weight / all;
            for (starts, base) in places {
                starts.for_each(|bit| tally.free[base + bit] += share * weights[base + bit]);
            }
            self.steps += (starts[0].count() + starts[1].count()) / 32;
        }
    }

    /// For each orientation, where a ship of `kind` could start.
    #[inline]
    fn open_starts(&mut self, kind: usize, taken: Bits<WORDS>) -> [Bits<WORDS>; 2] {
        let (margin, size) = (usize::from(self.evidence.apart), self.lattice.sizes[kind]);
        let taken = taken.smeared(1, margin).smeared(self.lattice.stride, margin);
        self.steps += 1 + u32::from(size) / 8;
        [0, 1].map(|side| {
            let step = self.lattice.step(ORIENTATIONS[side]);
            self.starts[kind][side] - taken.smeared(step, usize::from(size) - 1)
        })
    }
}
