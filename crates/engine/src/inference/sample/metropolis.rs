//! Wanders from layout to layout, visiting each in proportion to its weight.
//!
//! It has three moves. A *shift* lays one ship anew among all the places that the others leave it.
//! A *swap* has two ships trade places, which is how a long ship gets about on a crowded board.
//! A *redraw* lifts a few and draws them anew, which can part or join the ships under some hits.
//! The last two are kept or undone by the Metropolis rule.

use battleship_rules::Dice;

use super::bits::Bits;
use super::importance::{Choices, PlacedShip, Sampler};
use super::neighbourhood::Neighbourhood;
use crate::inference::evidence::Place;
use crate::inference::tally::Tally;
use crate::number::real;

/// The swaps that follow each shift. They cost one step together.
const SWAPS: usize = 3;
/// A sweep has a redraw for so many ships, and one for so many links.
const SHIPS_PER_REDRAW: usize = 8;
const LINKS_PER_REDRAW: usize = 2;
/// Three ships can make one of two. More make bolder moves, which seldom fit.
const MOST_LIFTED: usize = 3;

pub(super) struct Walker<'a, 'e, const WORDS: usize> {
    sampler: &'a mut Sampler<'e, WORDS>,
    near: &'a Neighbourhood<'e>,
    /// So many of the sampler's ships come first, and never move.
    settled: usize,
    hits: Bits<WORDS>,
    /// Working memory.
    open: Vec<usize>,
    lifted: Vec<PlacedShip>,
}

impl<'a, 'e, const WORDS: usize> Walker<'a, 'e, WORDS> {
    pub(super) fn new(
        sampler: &'a mut Sampler<'e, WORDS>,
        near: &'a Neighbourhood<'e>,
        start: &[PlacedShip],
    ) -> Self {
        let (settled, loose) = near.settled_and_loose(start);
        sampler.lift_all_but(0);
        sampler.lay_all(&settled);
        sampler.lay_all(&loose);
        let hits = sampler.evidence.hits.iter().map(|hit| sampler.evidence.lattice.index(hit.cell));
        let hits = hits.fold(Bits::EMPTY, Bits::with);
        Self { sampler, near, settled: settled.len(), hits, open: Vec::new(), lifted: Vec::new() }
    }

    /// Sweeps the fleet `until` the sampler has done so much work. Each sweep adds 1 to `tally`.
    pub(super) fn walk(mut self, until: f64, tally: &mut Tally, dice: &mut Dice) {
        let (lattice, links) = (self.sampler.evidence.lattice, &self.near.links);
        let (settled, loose) = (self.settled, self.sampler.ships.len() - self.settled);
        while self.sampler.work() < until {
            self.sampler.steps += 1;
            tally.total += 1.0;
            // Redraws leave the ships in an order that goes by where they lie.
            dice.shuffle(&mut self.sampler.ships[settled..]);
            for nth in 0..settled + loose {
                self.shift(nth, tally, dice);
                if nth >= settled {
                    (0..SWAPS).for_each(|_| self.swap(nth, dice));
                    self.sampler.steps += 1;
                }
            }
            for _ in 0..loose.div_ceil(SHIPS_PER_REDRAW) {
                let first = dice.below(lattice.plane);
                let gap = [1, 2, lattice.stride, 2 * lattice.stride][dice.below(4)];
                self.redraw([first, (first + gap) % lattice.plane], dice);
            }
            for _ in 0..links.len().div_ceil(LINKS_PER_REDRAW) {
                self.redraw(links[dice.below(links.len())], dice);
            }
        }
    }

    /// The ship is credited to every place that it might take (Rao-Blackwellisation).
    fn shift(&mut self, nth: usize, tally: &mut Tally, dice: &mut Dice) {
        let Self { sampler, near, open, .. } = self;
        let (ship, evidence) = (sampler.ships[nth], sampler.evidence);
        let others = sampler.taken - sampler.footprint(ship);
        open.clear();
        let place = match ship.place {
            Place::Free(position) => {
                let (kind, lattice) = (near.kinds[ship.class], evidence.lattice);
                for side in 0..sampler.find_open_starts(kind, others).0 {
                    sampler.open[side].list(kind * lattice.sheet + side * lattice.plane, open);
                }
                sampler.steps += open.len() / (16 * WORDS);
                tally.free[position] += sampler.own_share;
                let credit = 1.0 - sampler.own_share;
                Place::Free(credit_and_choose(open, &evidence.free, credit, &mut tally.free, dice))
            }
            Place::Pinned(index) => {
                // The others cover every other hit, so as many hits are the same hits.
                let fits = |&&rival: &&usize| {
                    let (it, place) = (&evidence.pinned[rival], Place::Pinned(rival));
                    (it.class, it.hits) == (ship.class, evidence.pinned[index].hits)
                        && !sampler.footprint(PlacedShip { place, ..ship }).meets(others)
                };
                open.extend(near.rivals(index).iter().filter(fits));
                sampler.steps += usize::from(near.rivals(index).len() > 1);
                Place::Pinned(credit_and_choose(open, &near.weights, 1.0, &mut tally.pinned, dice))
            }
        };
        sampler.ships[nth].place = place;
        sampler.taken = others | sampler.footprint(sampler.ships[nth]);
    }

    fn swap(&mut self, nth: usize, dice: &mut Dice) {
        let Self { sampler, near, settled, hits, .. } = self;
        let choice = dice.below((sampler.ships.len() - *settled) << 4);
        let other = *settled + (choice >> 4);
        let (a, b) = (sampler.ships[nth], sampler.ships[other]);
        if a.class != b.class
            && let Some(new_a) = near.in_place_of(b, a.class, choice)
            && let Some(new_b) = near.in_place_of(a, b.class, choice >> 2)
        {
            let others = sampler.taken - sampler.footprint(a) - sampler.footprint(b);
            let (on_a, on_b) = (sampler.footprint(new_a), sampler.footprint(new_b));
            let taken = others | on_a | on_b;
            if on_a.meets(others) || on_b.meets(others | on_a) || *hits - taken != Bits::EMPTY {
                return;
            }
            let (old, new) =
                (near.weight(a) * near.weight(b), near.weight(new_a) * near.weight(new_b));
            if new >= old || new >= old * dice.fraction() {
                (sampler.ships[nth], sampler.ships[other], sampler.taken) = (new_a, new_b, taken);
            }
        }
    }

    /// Lifts the ships on two cells of a plane, the `anchors`, and others at random.
    fn redraw(&mut self, anchors: [usize; 2], dice: &mut Dice) {
        let Self { sampler, lifted, settled, .. } = self;
        let (all, loose) = (sampler.ships.len(), sampler.ships.len() - *settled);
        let count = (2 + dice.below(MOST_LIFTED - 1)).min(loose);
        let is_anchored = |sampler: &Sampler<'_, WORDS>, nth: usize| {
            anchors.iter().any(|&cell| sampler.footprint(sampler.ships[nth]).has(cell))
        };
        let (kept, mut unanchored) = (all - count, all);
        for nth in (*settled..all).rev() {
            if is_anchored(sampler, nth) {
                unanchored -= 1;
                sampler.ships.swap(nth, unanchored);
            }
        }
        for last in (kept..unanchored).rev() {
            sampler.ships.swap(last, *settled + dice.below(last + 1 - *settled));
        }
        dice.shuffle(&mut sampler.ships[kept..]);
        sampler.ships[kept..].clone_into(lifted);

        // The chance of lifting just these ships, when so many of them are on the anchors.
        let chance_of_lifting = |anchored: usize| -> f64 {
            (anchored..count).map(|n| real(count - n) / real(loose - n)).product()
        };
        sampler.steps += 1;
        sampler.lift_all_but(kept);
        let is_kept = sampler.complete(&mut Choices::Retrace(lifted)).is_some_and(|old| {
            sampler.lift_all_but(kept);
            sampler.complete(&mut Choices::Random(dice)).is_some_and(|new| {
                let anchored = (kept..all).filter(|&nth| is_anchored(sampler, nth)).count();
                let old = old * chance_of_lifting(all - unanchored);
                new * chance_of_lifting(anchored) >= old * dice.fraction()
            })
        });
        if !is_kept {
            sampler.lift_all_but(kept);
            sampler.lay_all(lifted);
        }
    }
}

/// Shares `credit` among the `open` places by their `weights`, and draws one likewise.
#[inline(never)]
fn credit_and_choose(
    open: &[usize],
    weights: &[f64],
    credit: f64,
    tally: &mut [f64],
    dice: &mut Dice,
) -> usize {
    let per_weight = 1.0 / open.iter().map(|&place| weights[place]).sum::<f64>();
    let (mut mark, mut passed) = (dice.fraction(), 0);
    for &place in open {
        let share = weights[place] * per_weight;
        tally[place] += credit * share;
        mark -= share;
        passed += usize::from(mark >= 0.0);
    }
    open[passed.min(open.len() - 1)]
}

#[cfg(test)]
mod tests {
    use battleship_rules::{Cell, Outcome, Rules, Seed};

    use super::*;
    use crate::geometry::{Incidence, Lattice};
    use crate::inference::count::{self, InclusionExclusion, Precision};
    use crate::inference::evidence::Evidence;
    use crate::inference::{CellWeights, History, Prior};

    #[test]
    fn a_long_walk_agrees_with_the_count() {
        let ships = "[{ name = 'Cutter', size = 3 }, { name = 'Ketch', size = 3 }, { name = 'Raft', size = 2, count = 2 }, { name = 'Buoy', size = 1 }]";
        let history = [(1, 1), (3, 1), (4, 3)].map(|(x, y)| (Cell::new(x, y), Outcome::Hit(None)));
        for touching in [true, false] {
            let rules = format!("width = 7\nheight = 7\ntouching = {touching}\nships = {ships}");
            let rules = Rules::from_toml(&rules).unwrap();
            let lattice = Lattice::new(&rules, !touching);
            let prior = Prior::new(&lattice, &CellWeights::Rim(1.5), !touching);
            let evidence = Evidence::new(
                &rules,
                History { results: &history, ..History::default() },
                &lattice,
                &mut Incidence::each_kind(&lattice),
                &prior,
            );
            let closed_form = &mut InclusionExclusion::new(&lattice, !touching);
            let exact =
                count::count(&evidence, closed_form, Precision::Exact, f64::INFINITY).unwrap();

            let (mut sampler, mut dice) = (Sampler::<2>::new(&evidence), Seed::from(1).dice());
            while sampler.draw(&mut dice).is_none() {}
            let (start, near) = (sampler.ships.clone(), Neighbourhood::new(&evidence));
            let mut walked = Tally::new(&evidence);
            Walker::new(&mut sampler, &near, &start).walk(1e9, &mut walked, &mut dice);
            let pairs =
                walked.free.iter().zip(&exact.free).chain(walked.pinned.iter().zip(&exact.pinned));
            for (a, b) in pairs.map(|(a, b)| (a / walked.total, b / exact.total)) {
                assert!((a - b).abs() < 0.01, "{a} against {b}");
            }
        }
    }
}
