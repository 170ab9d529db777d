//! Draws one layout, by sequential importance sampling.
//!
//! A draw explains the hits and then lays the free ships, one at a time among the places still
//! open. Its weight is the inverse of its chance, so an estimate has no bias from that order.
//! Each free ship is then credited in part to every place that the others leave it, which removes
//! most of the noise (Rao-Blackwellisation).

use battleship_rules::{Dice, ShipClass};

use super::bits::Bits;
use super::proposal;
use crate::geometry::{Lattice, MOST_SIDES, ORIENTATIONS};
use crate::inference::evidence::{Evidence, Place, permutations};
use crate::inference::tally::Tally;
use crate::number::real;
use crate::order::sort_by_rank;

/// The work of one step on one word of a bitboard, in the units of [`count`](mod@crate::inference::count).
const WORD_WORK: f64 = 150.0;

/// One ship of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlacedShip {
    pub(super) class: usize,
    pub(super) place: Place,
}

/// Where the choices of a draw come from.
pub(super) enum Choices<'a> {
    Random(&'a mut Dice),
    /// Lays these ships again where they were, to find the weight that such a draw has.
    Retrace(&'a [PlacedShip]),
}

/// Lays ships so that their [footprints](Lattice::footprints) never overlap.
pub(super) struct Sampler<'a, const WORDS: usize> {
    pub(super) evidence: &'a Evidence<'a>,
    lattice: &'a Lattice,
    proposal: Vec<f64>,
    /// Of each pinned placement.
    footprints: Vec<Bits<WORDS>>,
    /// For each kind and side, the start cells of the free placements.
    starts: Vec<[Bits<WORDS>; MOST_SIDES]>,
    /// Those of one kind that [`Self::find_open_starts`] last left open.
    pub(super) open: [Bits<WORDS>; MOST_SIDES],
    /// The footprint of each free placement, as in [`Evidence::free`].
    free_footprints: Vec<Bits<WORDS>>,
    /// Whether those all weigh 1, so that a count is their sum.
    is_even: bool,
    /// The share of a free ship's credit that stays with its own place.
    pub(super) own_share: f64,
    /// Each class with its kind, largest first.
    classes: Vec<(usize, usize)>,
    /// The layout in hand, the cells that it takes, and how many ships of each class it lacks.
    pub(super) ships: Vec<PlacedShip>,
    pub(super) taken: Bits<WORDS>,
    left: Vec<u8>,
    pub(super) steps: usize,
}

impl<'a, const WORDS: usize> Sampler<'a, WORDS> {
    pub(super) fn new(evidence: &'a Evidence<'a>) -> Self {
        let lattice = evidence.lattice;
        let offsets = lattice.footprints(evidence.apart);
        let footprint = |position: usize| {
            let (kind, side, start) = lattice.split(position);
            offsets[kind][side].iter().fold(Bits::EMPTY, |all, offset| all.with(start + offset))
        };
        let mut starts = vec![[Bits::EMPTY; MOST_SIDES]; lattice.kinds.len()];
        let mut free_footprints = vec![Bits::EMPTY; evidence.free.len()];
        for position in (0..evidence.free.len()).filter(|&position| evidence.free[position] > 0.0) {
            let (kind, side, start) = lattice.split(position);
            starts[kind][side] = starts[kind][side].with(start);
            free_footprints[position] = footprint(position);
        }
        let mut classes: Vec<_> =
            (0..evidence.classes.len()).map(|class| (class, evidence.kind_of(class))).collect();
        sort_by_rank(&mut classes, |&(_, kind)| kind);
        let footprints: Vec<_> = evidence
            .pinned
            .iter()
            .map(|ship| footprint(lattice.position(ship.placement)))
            .collect();
        let room = footprints.iter().chain(&free_footprints).fold(Bits::EMPTY, |all, &it| all | it);
        Self {
            evidence,
            lattice,
            proposal: proposal(evidence),
            footprints,
            own_share: own_share(evidence, room.count()),
            starts,
            open: [Bits::EMPTY; MOST_SIDES],
            free_footprints,
            is_even: evidence.free.iter().all(|weight| [0.0, 1.0].contains(weight)),
            classes,
            ships: Vec::new(),
            taken: Bits::EMPTY,
            left: evidence.fleet(),
            steps: 0,
        }
    }

    /// All the work done so far.
    pub(super) fn work(&self) -> f64 {
        real(self.steps * WORDS) * WORD_WORK
    }

    /// Draws a whole layout, and gives its weight.
    pub(super) fn draw(&mut self, dice: &mut Dice) -> Option<f64> {
        self.lift_all_but(0);
        self.complete(&mut Choices::Random(dice))
    }

    /// Takes back the ships after the first `kept`.
    pub(super) fn lift_all_but(&mut self, kept: usize) {
        while self.ships.len() > kept
            && let Some(ship) = self.ships.pop()
        {
            self.taken = self.taken - self.footprint(ship);
            self.left[ship.class] += 1;
        }
    }

    pub(super) fn lay_all(&mut self, ships: &[PlacedShip]) {
        for &ship in ships {
            self.lay(ship);
        }
    }

    fn lay(&mut self, ship: PlacedShip) {
        self.taken = self.taken | self.footprint(ship);
        self.left[ship.class] -= 1;
        self.ships.push(ship);
    }

    /// Lays the ships that the layout lacks, and gives the weight of doing so.
    pub(super) fn complete(&mut self, choices: &mut Choices<'_>) -> Option<f64> {
        self.steps += 1 + self.evidence.hits.len() / 32;
        Some(self.pin_ships(choices)? * self.lay_free_ships(choices)?)
    }

    #[inline]
    pub(super) fn footprint(&self, ship: PlacedShip) -> Bits<WORDS> {
        match ship.place {
            Place::Pinned(index) => self.footprints[index],
            Place::Free(position) => self.free_footprints[position],
        }
    }

    fn pin_ships(&mut self, choices: &mut Choices<'_>) -> Option<f64> {
        let Evidence { hits, pinned, .. } = self.evidence;
        let mut weight = 1.0;
        for hit in hits {
            if self.taken.has(self.lattice.index(hit.cell)) {
                continue;
            }
            self.steps += 1 + hit.explanations.len() / 8;
            let proposal = |index: usize| {
                let fits = !self.footprints[index].meets(self.taken);
                if fits {
                    self.proposal[index] * f64::from(self.left[pinned[index].class])
                } else {
                    0.0
                }
            };
            let mut explanations = hit.explanations.iter().copied();
            let all: f64 = explanations.clone().map(proposal).sum();
            let index = match choices {
                Choices::Random(dice) => {
                    let mut mark = dice.fraction() * all;
                    explanations.find(|&index| {
                        mark -= proposal(index);
                        mark < 0.0
                    })
                }
                Choices::Retrace(ships) => explanations
                    .find(|&index| ships.iter().any(|ship| ship.place == Place::Pinned(index))),
            }?;
            weight *= pinned[index].weight * all / proposal(index);
            self.lay(PlacedShip { class: pinned[index].class, place: Place::Pinned(index) });
        }
        Some(weight / permutations(&self.left))
    }

    fn lay_free_ships(&mut self, choices: &mut Choices<'_>) -> Option<f64> {
        let mut weight = 1.0;
        for nth_class in 0..self.classes.len() {
            let (class, kind) = self.classes[nth_class];
            for nth_ship in 0..self.left[class].into() {
                let (sides, places) = self.find_open_starts(kind, self.taken);
                let position = match choices {
                    Choices::Random(dice) => {
                        let mut skip = dice.below(places as usize);
                        (0..sides).find_map(|side| {
                            let start =
                                self.open[side].nth(skip).map_err(|rest| skip = rest).ok()?;
                            Some(kind * self.lattice.sheet + side * self.lattice.plane + start)
                        })
                    }
                    Choices::Retrace(ships) => (ships.iter().filter(|ship| ship.class == class))
                        .filter_map(|ship| ship.free_position())
                        .nth(nth_ship),
                }?;
                weight *= f64::from(places) * self.evidence.free[position];
                self.lay(PlacedShip { class, place: Place::Free(position) });
            }
        }
        Some(weight)
    }

    /// Adds the layout in hand to `tally`.
    pub(super) fn credit(&mut self, weight: f64, tally: &mut Tally) {
        tally.total += weight;
        for ship in 0..self.ships.len() {
            match self.ships[ship].place {
                Place::Pinned(index) => tally.pinned[index] += weight,
                Place::Free(position) => self.credit_free(position, weight, &mut tally.free),
            }
        }
    }

    fn credit_free(&mut self, position: usize, weight: f64, tally: &mut [f64]) {
        let (weights, kind) = (&self.evidence.free, position / self.lattice.sheet);
        let (sides, count) =
            self.find_open_starts(kind, self.taken - self.free_footprints[position]);
        let base = |side| kind * self.lattice.sheet + side * self.lattice.plane;
        let (places, mut all) = (self.open[..sides].iter().zip((0..).map(base)), 0.0);
        if self.is_even {
            all = count.into();
        } else {
            for (starts, base) in places.clone() {
                starts.for_each(|bit| all += weights[base + bit]);
            }
        }
        tally[position] += self.own_share * weight;
        let share = (1.0 - self.own_share) * weight / all;
        for (starts, base) in places {
            starts.for_each(|bit| tally[base + bit] += share * weights[base + bit]);
        }
        self.steps += count as usize / 32;
    }

    /// Sets [`Self::open`] to where a ship of `kind` could start. Gives its sides, and those places.
    #[inline]
    pub(super) fn find_open_starts(&mut self, kind: usize, taken: Bits<WORDS>) -> (usize, u32) {
        let (margin, ship) = (usize::from(self.evidence.apart), &self.lattice.kinds[kind]);
        let taken = taken.smeared(1, margin).smeared(self.lattice.stride, margin);
        if ship.is_bent() {
            return self.find_open_starts_of_bent(kind, taken);
        }
        let size = usize::from(ship.size());
        self.steps += 1 + size / 8;
        let open = |side: usize| {
            self.starts[kind][side] - taken.smeared(self.lattice.step(ORIENTATIONS[side]), size - 1)
        };
        let [down, across] = [open(0), open(1)];
        (self.open[0], self.open[1]) = (down, across);
        (2, down.count() + across.count())
    }

    #[inline(never)]
    fn find_open_starts_of_bent(&mut self, kind: usize, taken: Bits<WORDS>) -> (usize, u32) {
        let (sides, mut places) = (&self.lattice.kinds[kind].sides, 0);
        for ((open, side), &starts) in self.open.iter_mut().zip(sides).zip(&self.starts[kind]) {
            *open = side.body.iter().fold(starts, |open, &offset| open - taken.shifted(offset));
            places += open.count();
        }
        self.steps += sides.len();
        (sides.len(), places)
    }
}

/// A cell that a ship has left gets the credit of all that might move there, which overshoots by
/// as much as the board is full. `room` is the cells that ships may take up.
fn own_share(evidence: &Evidence<'_>, room: u32) -> f64 {
    let cells = |class: &ShipClass| f64::from(class.count()) * f64::from(class.size());
    let (taken, hits) =
        (evidence.classes.iter().map(cells).sum::<f64>(), real(evidence.hits.len()));
    ((taken - hits) / (f64::from(room) - hits).max(1.0)).clamp(0.0, 1.0)
}

impl PlacedShip {
    const fn free_position(self) -> Option<usize> {
        match self.place {
            Place::Free(position) => Some(position),
            Place::Pinned(_) => None,
        }
    }
}
