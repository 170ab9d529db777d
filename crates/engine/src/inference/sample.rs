//! Estimates a [`Tally`] where counting would cost too much.
//!
//! Layouts come from sequential [`importance`] sampling. Among many or crowded ships a few draws
//! get nearly all the weight, and then [`metropolis`] [`walks`] go on from them. Where no draw
//! gives a layout at all, walks can start from those that a [`repair`] search finds.

mod bits;
mod importance;
mod layouts;
mod metropolis;
mod neighbourhood;
mod repair;
mod walks;

use battleship_rules::Dice;

use self::bits::Bits;
use self::importance::{PlacedShip, Sampler};
pub(crate) use self::layouts::fair_layouts;
use self::walks::{WALKS, Walks};
use crate::inference::evidence::{Evidence, Pinned};
use crate::inference::tally::Tally;
use crate::lanes;

/// How much likelier a placement is guessed to be for each hit that it covers.
const HIT_BOOST: f64 = 4.0;
/// Draws are too uneven if their effective sample size is below this, and below this share of them.
const TOO_UNEVEN: (f64, f64) = (100.0, 0.1);
/// The words of a bitboard that holds the largest board.
const MOST_WORDS: usize = 12;
/// The effective sample size at which sampling stops.
const ENOUGH: f64 = 16_000.0;
/// The error is looked at after each such part of the work.
const ROUNDS: f64 = 3.0;

/// A tally and its effective sample size. Its total is 0 if no draw within `work` gave a layout.
pub(crate) fn sample(
    evidence: &Evidence<'_>,
    work: f64,
    patience: f64,
    dice: &mut Dice,
) -> (Tally, f64) {
    match evidence.lattice.plane {
        plane if plane <= Bits::<2>::CAPACITY => sample_with::<2>(evidence, work, patience, dice),
        plane if plane <= Bits::<4>::CAPACITY => sample_with::<4>(evidence, work, patience, dice),
        _ => sample_with::<MOST_WORDS>(evidence, work, patience, dice),
    }
}

fn sample_with<const WORDS: usize>(
    evidence: &Evidence<'_>,
    work: f64,
    patience: f64,
    dice: &mut Dice,
) -> (Tally, f64) {
    let (is_careful, round) = (patience > 1.0, work / ROUNDS);
    let (mut sampler, mut draws) = (Sampler::<WORDS>::new(evidence), Draws::new(evidence));
    let should_walk = |draws: &Draws| {
        if is_careful { draws.heaviest.len() == WALKS } else { draws.are_too_uneven() }
    };
    while sampler.work() < work && !(sampler.work() > round && should_walk(&draws)) {
        draws.add(&mut sampler, dice);
    }
    let (most, mut by_walks) = (patience * work, Yield::default());
    let mut by_draws = Yield { size: draws.effective_size(), work: sampler.work() };
    if sampler.work() < most && by_draws.size < ENOUGH && !draws.heaviest.is_empty() {
        let starts = draws.heaviest.iter().map(|(_, ships)| ships.clone()).collect();
        let mut walks = Walks::new(&mut sampler, starts, round / 2.0, dice);
        while sampler.work() < most && by_draws.size + by_walks.size < ENOUGH {
            let until = most.min(sampler.work() + round);
            if is_careful && by_draws.is_richer_than(by_walks) {
                while sampler.work() < until {
                    draws.add(&mut sampler, dice);
                }
                by_draws = Yield { size: draws.effective_size(), work: by_draws.work + round };
            } else {
                walks.go_on(&mut sampler, until, dice);
                by_walks = Yield { size: walks.effective_size(), work: by_walks.work + round };
            }
        }
        if by_walks.size > 0.0 {
            draws.tally.mix(&walks.tally(), by_walks.size / (by_draws.size + by_walks.size));
        }
    }
    draws.tally.scale(1.0 / draws.count);
    (draws.tally, by_draws.size + by_walks.size)
}

/// The effective sample size that one method has given, and for what work.
#[derive(Clone, Copy, Default)]
struct Yield {
    size: f64,
    work: f64,
}

impl Yield {
    /// Never, if the `other` is untried.
    fn is_richer_than(self, other: Self) -> bool {
        self.size * other.work > other.size * self.work
    }
}

struct Draws {
    tally: Tally,
    /// Those that found no layout too.
    count: f64,
    /// The sum of the squares of their weights.
    squares: f64,
    heaviest: Vec<(f64, Vec<PlacedShip>)>,
}

impl Draws {
    fn new(evidence: &Evidence<'_>) -> Self {
        Self { tally: Tally::new(evidence), count: 0.0, squares: 0.0, heaviest: Vec::new() }
    }

    fn add<const WORDS: usize>(&mut self, sampler: &mut Sampler<'_, WORDS>, dice: &mut Dice) {
        self.count += 1.0;
        if let Some(weight) = sampler.draw(dice) {
            sampler.credit(weight, &mut self.tally);
            self.note(weight, &sampler.ships);
        }
    }

    fn note(&mut self, weight: f64, ships: &[PlacedShip]) {
        self.squares += weight * weight;
        let rank = self.heaviest.partition_point(|&(other, _)| other >= weight);
        if rank < WALKS {
            self.heaviest.insert(rank, (weight, ships.to_vec()));
            self.heaviest.truncate(WALKS);
        }
    }

    /// How many draws of one weight would tell as much.
    fn effective_size(&self) -> f64 {
        if self.squares > 0.0 { self.tally.total * self.tally.total / self.squares } else { 0.0 }
    }

    fn are_too_uneven(&self) -> bool {
        self.squares > 0.0 && self.effective_size() < TOO_UNEVEN.0.min(TOO_UNEVEN.1 * self.count)
    }
}

/// As [`sample`], where that found no layout. The total means nothing.
pub(crate) fn search_and_walk(
    evidence: &Evidence<'_>,
    work: f64,
    patience: f64,
    dice: &mut Dice,
) -> Option<(Tally, f64)> {
    let mut searching = 4.0 * work;
    let found = std::iter::from_fn(|| repair::find_layout(evidence, &mut searching, dice));
    let starts = Some(found.take(WALKS).collect::<Vec<_>>()).filter(|it| !it.is_empty())?;
    let mut sampler = Sampler::<MOST_WORDS>::new(evidence);
    let mut walks = Walks::new(&mut sampler, starts, work, dice);
    walks.go_on(&mut sampler, (1.0 + patience) * work, dice);
    Some((walks.tally(), walks.effective_size()))
}

/// A last resort where no layout can be found: each hit and each ship is weighed on its own.
pub(crate) fn guess(evidence: &Evidence<'_>) -> Tally {
    let mut tally = Tally { total: 1.0, ..Tally::new(evidence) };
    let proposal = proposal(evidence);
    let mut left: Vec<f64> =
        evidence.by_kind(&evidence.fleet()).into_iter().map(f64::from).collect();
    for hit in &evidence.hits {
        let all: f64 = hit.explanations.iter().map(|&index| proposal[index]).sum();
        for &index in &hit.explanations {
            let ship = &evidence.pinned[index];
            let share = proposal[index] / all / f64::from(ship.hits);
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

/// The proposal distribution: how often to try each pinned placement.
/// A ship that is pinned gives up its free placements.
fn proposal(evidence: &Evidence<'_>) -> Vec<f64> {
    let room: Vec<f64> = evidence.lattice.sheets(&evidence.free).map(lanes::sum).collect();
    let proposal = |ship: &Pinned| {
        let boost: f64 = std::iter::repeat_n(HIT_BOOST, ship.hits.into()).product();
        ship.weight * boost / room[evidence.kind_of(ship.class)].max(0.1)
    };
    evidence.pinned.iter().map(proposal).collect()
}
