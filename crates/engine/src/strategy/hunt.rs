//! Chooses shots that sink a fleet soon.
//!
//! The likeliest cell is not the best one. A game lasts until the last ship is found, so a shot
//! is worth most where it looks for the ship that hides best, and where it fits a pattern of
//! shots that will cover that ship's places without waste. Each cell gets some features that
//! measure this, and a table tuned by self-play weighs them.

mod cover;
mod plan;
mod unfound;

use battleship_rules::{Cell, CellSet, Dice};

pub use self::unfound::Unfound;
use crate::geometry::Extent;
use crate::inference::{Posterior, Solver};
use crate::lanes;

/// How many features a cell has.
pub const FEATURES: usize = 14;
/// How many kinds of position have weights of their own.
pub const PHASES: usize = 12;
/// For each phase, the weight of each feature.
pub type Policy = [[f64; FEATURES]; PHASES];

/// From `tune-hunt hard`.
pub(crate) static HARD: Policy = include!("../tuned/hard.in");
/// From `tune-hunt expert`.
pub(crate) static EXPERT: Policy = include!("../tuned/expert.in");

/// The features from here on come from plans, which cost the most. A policy may leave them at 0.
pub const FIRST_PLANNED: usize = 8;
/// For each plan, how many of the smallest unfound ships it covers, and the price of a shot as a share
/// of the best cell's worth.
const PLANS: [(usize, f64); 3] = [(1, 0.2), (1, 0.45), (2, 0.3)];
/// A shot this likely to hit needs no second thought.
const NEARLY_SURE: f64 = 0.9;
/// Scores this close are a tie.
const TIE: f64 = 1e-9;

/// What a position looks like to a [`Policy`].
#[derive(Debug)]
pub struct Survey {
    /// A plane of the chance to hit.
    pub chances: Vec<f64>,
    /// The ships still to be found, smallest first.
    pub unfound: Vec<Unfound>,
    /// The row of the policy that applies, or `None` where the likeliest cell is the choice.
    pub phase: Option<usize>,
    /// A plane for each feature.
    pub features: Vec<Vec<f64>>,
}

impl Survey {
    pub(crate) fn new(
        solver: &mut Solver,
        posterior: &Posterior,
        open: &CellSet,
        with_plans: bool,
    ) -> Self {
        let mut wounded = vec![0.0; solver.lattice.plane];
        let all_wounded = solver.wounded_cells(posterior);
        for index in open.iter().map(|cell| solver.lattice.index(cell)) {
            wounded[index] = all_wounded[index];
        }
        let unfound = unfound::unfound(solver, posterior);
        let mut chances = wounded.clone();
        for group in &unfound {
            lanes::add_scaled(&mut chances, 1.0, &group.cells);
        }

        let mut survey = Self { chances, unfound, phase: None, features: Vec::new() };
        // A ship of one cell leaves no pattern to plan: every cell has to be tried.
        if let Some(smallest) = survey.unfound.first().filter(|smallest| smallest.size > 1)
            && lanes::peak(&survey.chances) < NEARLY_SURE
        {
            let size = usize::from(smallest.size.min(4) - 2);
            let (is_alone, is_wounded) = (survey.unfound.len() == 1, lanes::peak(&wounded) > 0.0);
            survey.phase = Some(4 * size + 2 * usize::from(is_wounded) + usize::from(is_alone));
            survey.features = survey.find_features(solver, posterior, wounded, with_plans);
        }
        survey
    }

    fn find_features(
        &self,
        solver: &mut Solver,
        posterior: &Posterior,
        wounded: Vec<f64>,
        with_plans: bool,
    ) -> Vec<Vec<f64>> {
        let (unfound, plane) = (&self.unfound, solver.lattice.plane);
        let worth = |unfound: &[Unfound]| {
            let mut cells = vec![0.0; plane];
            for group in unfound {
                lanes::add_scaled(&mut cells, group.shots_saved, &group.cells);
            }
            cells
        };
        let squared = |cells: &[f64]| cells.iter().map(|value| value * value).collect::<Vec<f64>>();
        let (smallest, two) = (&unfound[0], unfound.len().min(2));
        let cover = if smallest.size == 2 {
            cover::essential_cells(
                &solver.lattice,
                &posterior.free[solver.lattice.sheet_of(smallest.kind)],
            )
        } else {
            vec![0.0; plane]
        };
        let mut features = vec![
            self.chances.clone(),
            squared(&wounded),
            wounded,
            worth(&unfound[..1]),
            worth(&unfound[1..two]),
            worth(&unfound[two..]),
            squared(&worth(unfound)),
            cover,
        ];
        if with_plans {
            for (ranks, price) in PLANS {
                let unfound = &unfound[..ranks.min(unfound.len())];
                features.extend(plan::plan(
                    solver,
                    posterior,
                    unfound,
                    price * lanes::peak(&worth(unfound)),
                ));
            }
        }
        features
    }

    /// A plane of how good a shot is.
    #[must_use]
    pub fn scores(&self, policy: &Policy) -> Vec<f64> {
        let Some(phase) = self.phase else { return self.chances.clone() };
        let mut scores = vec![0.0; self.chances.len()];
        for (feature, &weight) in self.features.iter().zip(&policy[phase]) {
            lanes::add_scaled(&mut scores, weight, feature);
        }
        // However well it suits a pattern, a shot that cannot hit finds nothing.
        for (score, &chance) in scores.iter_mut().zip(&self.chances) {
            *score = if chance > 0.0 { *score } else { f64::MIN };
        }
        scores
    }
}

/// The cells of `open` with the highest score.
pub(crate) fn best_cells(open: &CellSet, score: impl Fn(Cell) -> f64) -> CellSet {
    let highest = open.iter().map(&score).fold(f64::MIN, f64::max);
    open.iter().filter(|&cell| score(cell) >= highest - TIE).collect()
}

/// How one level hunts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hunt<'a> {
    /// `None` fires at the likeliest cell.
    pub(crate) policy: Option<&'a Policy>,
    /// Whether the shots of a volley avoid looking for the same ship in the same place.
    pub(crate) spreads_volleys: bool,
}

impl Hunt<'_> {
    pub(crate) fn volley(
        self,
        solver: &mut Solver,
        mut posterior: Posterior,
        mut open: CellSet,
        shots: usize,
        dice: &mut Dice,
    ) -> Vec<Cell> {
        let mut volley = Vec::new();
        let mut scores = self.scores(solver, &posterior, &open);
        while let Some(cell) =
            best_cells(&open, |cell| scores[solver.lattice.index(cell)]).choose(dice)
        {
            volley.push(cell);
            open.remove(cell);
            if volley.len() >= shots {
                break;
            }
            if self.spreads_volleys {
                let lattice = &solver.lattice;
                for (kind, sheet) in posterior.free.chunks_mut(lattice.sheet()).enumerate() {
                    lattice.strike_out(sheet, kind, Extent::of_cell(cell));
                }
                scores = self.scores(solver, &posterior, &open);
            }
        }
        volley
    }

    pub(crate) fn scores(
        self,
        solver: &mut Solver,
        posterior: &Posterior,
        open: &CellSet,
    ) -> Vec<f64> {
        let Some(policy) = self.policy else { return solver.cells(posterior) };
        let with_plans =
            policy.iter().flat_map(|row| &row[FIRST_PLANNED..]).any(|&weight| weight != 0.0);
        Survey::new(solver, posterior, open, with_plans).scores(policy)
    }
}
