//! Several [walks](super::metropolis) from different layouts. How far they disagree gives the error.

use battleship_rules::Dice;

use super::importance::{PlacedShip, Sampler};
use super::metropolis::Walker;
use super::neighbourhood::Neighbourhood;
use crate::geometry::Incidence;
use crate::inference::evidence::Evidence;
use crate::inference::tally::Tally;
use crate::inference::{Method, Posterior};
use crate::lanes;
use crate::number::real;

/// How many there are at most.
pub(super) const WALKS: usize = 16;
/// Fewer than this may agree by chance, so each is then worth one draw.
const FEWEST_TO_COMPARE: usize = 4;
/// Walks that agree closely may all be stuck. No sweep is taken to be worth more draws than this.
const MOST_PER_SWEEP: f64 = 30.0;

pub(super) struct Walks<'a> {
    evidence: &'a Evidence<'a>,
    neighbourhood: Neighbourhood<'a>,
    /// Where it has got to, and what it has seen.
    each: Vec<(Vec<PlacedShip>, Tally)>,
}

impl<'a> Walks<'a> {
    /// The starts are no fair sample, so what the first `work` sees is not kept.
    pub(super) fn new<const WORDS: usize>(
        sampler: &mut Sampler<'a, WORDS>,
        starts: Vec<Vec<PlacedShip>>,
        work: f64,
        dice: &mut Dice,
    ) -> Self {
        let evidence = sampler.evidence;
        let each = starts.into_iter().map(|ships| (ships, Tally::new(evidence))).collect();
        let mut this = Self { evidence, neighbourhood: Neighbourhood::new(evidence), each };
        this.go_on(sampler, sampler.work() + work, dice);
        this.each.iter_mut().for_each(|(_, tally)| tally.scale(0.0));
        this
    }

    /// Each in turn, `until` the sampler has done so much work in all.
    pub(super) fn go_on<const WORDS: usize>(
        &mut self,
        sampler: &mut Sampler<'a, WORDS>,
        until: f64,
        dice: &mut Dice,
    ) {
        for (left, (ships, tally)) in (1..=self.each.len()).rev().zip(&mut self.each) {
            if sampler.work() < until {
                let until = sampler.work() + (until - sampler.work()) / real(left);
                Walker::new(sampler, &self.neighbourhood, ships).walk(until, tally, dice);
                ships.clone_from(&sampler.ships);
            }
        }
    }

    /// Of them all.
    pub(super) fn tally(&self) -> Tally {
        let mut all = Tally::new(self.evidence);
        for (_, tally) in &self.each {
            all.total += tally.total;
            lanes::add_scaled(&mut all.free, 1.0, &tally.free);
            lanes::add_scaled(&mut all.pinned, 1.0, &tally.pinned);
        }
        all
    }

    /// How many independent draws would tell an even chance as well as these tell their worst cell.
    pub(super) fn effective_size(&self) -> f64 {
        let lattice = self.evidence.lattice;
        let mut incidences = Incidence::each_kind(lattice);
        let [mut sums, mut squares] = [(); 2].map(|()| vec![0.0; lattice.plane]);
        let (mut walks, mut sweeps) = (0, 0.0);
        for (_, tally) in &self.each {
            if let Some(posterior) = Posterior::new(self.evidence, tally.clone(), Method::Guessed) {
                let cells = posterior.cells(lattice, &mut incidences);
                lanes::add_scaled(&mut sums, 1.0, &cells);
                lanes::add_product(&mut squares, 1.0, &cells, &cells);
                (walks, sweeps) = (walks + 1, sweeps + tally.total);
            }
        }
        if walks < FEWEST_TO_COMPARE {
            return real(walks);
        }
        lanes::add_product(&mut squares, -1.0 / real(walks), &sums, &sums);
        let variance = lanes::peak(&squares) / real(walks * (walks - 1));
        (0.25 / variance).min(MOST_PER_SWEEP * sweeps)
    }
}
