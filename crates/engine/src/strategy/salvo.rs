//! Aims the shots of a volley, whose results come only after the last.
//!
//! Each ship afloat gives the opponent a shot a turn, so what counts is the sum of the turns in
//! which the ships sink. Cells are chosen one by one, each for what it adds to those before it.

use battleship_rules::{Cell, CellSet, Dice, Placement};

use super::hunt::{Feature, Survey, best_cells};
use crate::geometry::{Extent, Lattice};
use crate::inference::{Posterior, Solver};
use crate::lanes;

/// What each merit of a cell counts for, beside 1 for the chance of finding a ship that no other
/// shot of the volley looks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VolleyWeights {
    /// The chance to hit a ship that another shot of the volley finds.
    pub second_hit: f64,
    /// The chance to hit a wounded ship that the other shots miss.
    pub wounded: f64,
    /// The chance to hit one that they hit too.
    pub wounded_again: f64,
    /// The chance that this completes a sinking.
    pub sinking: f64,
    /// The chance that it leaves a ship one hit from sinking.
    pub nearly_sinking: f64,
    /// As [`Feature::SmallestWorth`].
    pub smallest_worth: f64,
    /// As [`Feature::Cover`].
    pub cover: f64,
    /// As [`Feature::Crossing`].
    pub crossing: f64,
}

impl VolleyWeights {
    /// From `tune-salvo`.
    pub const EXPERT: Self = include!("../tuned/salvo.in");

    pub(crate) fn volley(
        &self,
        solver: &mut Solver,
        mut posterior: Posterior,
        mut open: CellSet,
        shots: usize,
        dice: &mut Dice,
    ) -> Vec<Cell> {
        let wounded = std::mem::take(&mut posterior.wounded);
        let (unfound, mut volley) = (solver.cells(&posterior), Vec::new());
        while volley.len() < shots {
            let mut scores = self.hunting(solver, &posterior, &open, &unfound);
            let lattice = &solver.lattice;
            self.add_wounded(&mut scores, lattice, &wounded, &open, &volley);
            let best = best_cells(&open, |cell| scores[lattice.index(cell)]);
            let Some(cell) = best.choose(dice) else { break };
            volley.push(cell);
            open.remove(cell);
            for (kind, sheet) in posterior.free.chunks_mut(lattice.sheet()).enumerate() {
                lattice.strike_out(sheet, kind, Extent::of_cell(cell));
            }
        }
        volley
    }

    /// `unsought` has only the placements that the volley does not look for yet, and `unfound` is
    /// the plane of the chances before any was taken out.
    fn hunting(
        &self,
        solver: &mut Solver,
        unsought: &Posterior,
        open: &CellSet,
        unfound: &[f64],
    ) -> Vec<f64> {
        let mut survey = Survey::without_features(solver, unsought, open);
        survey.find_features(solver, unsought, false);
        let mut scores = vec![0.0; unfound.len()];
        for (weight, plane) in [
            (self.second_hit, unfound),
            (1.0 - self.second_hit, &survey.chances),
            (self.smallest_worth, survey.feature(Feature::SmallestWorth)),
            (self.cover, survey.feature(Feature::Cover)),
            (self.crossing, survey.feature(Feature::Crossing)),
        ] {
            lanes::add_scaled(&mut scores, weight, plane);
        }
        scores
    }

    fn add_wounded(
        &self,
        scores: &mut [f64],
        lattice: &Lattice,
        wounded: &[(Placement, f64)],
        open: &CellSet,
        volley: &[Cell],
    ) {
        for &(placement, chance) in wounded {
            let unhit = placement.cells().filter(|&cell| open.contains(cell));
            let is_sought = volley.iter().any(|&cell| placement.covers(cell));
            let for_hitting = if is_sought { self.wounded_again } else { self.wounded };
            let for_sinking = match unhit.clone().count() {
                1 => self.sinking,
                2 => self.nearly_sinking,
                _ => 0.0,
            };
            for cell in unhit {
                scores[lattice.index(cell)] += chance * (for_hitting + for_sinking);
            }
        }
    }
}
