//! Chooses shots that sink a fleet soon.
//!
//! The likeliest cell is not the best one. A game lasts until the last ship is found, so a shot
//! is worth most where it looks for the ship that hides best, and where it fits a pattern of
//! shots that will cover that ship's places without waste. Each cell gets some features that
//! measure this, and a table tuned by self-play weighs them.

mod cover;
mod plan;
mod stakes;

use battleship_rules::{Cell, CellSet, Dice};

pub use self::stakes::Quarry;
use crate::lanes;
use crate::lattice::Extent;
use crate::solver::{Posterior, Solver};

/// How many features a cell has.
pub const FEATURES: usize = 14;
/// How many kinds of position have weights of their own.
pub const PHASES: usize = 12;
/// For each phase, the weight of each feature.
pub type Policy = [[f64; FEATURES]; PHASES];

/// The features from here on come from plans, which cost the most. A policy may leave them at 0.
pub const FIRST_PLANNED: usize = 8;
/// For each plan, how many of the smallest quarries it covers, and the price of a shot as a share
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
    pub quarries: Vec<Quarry>,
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
        let quarries = stakes::quarries(solver, posterior);
        let mut chances = wounded.clone();
        for quarry in &quarries {
            lanes::add_scaled(&mut chances, 1.0, &quarry.cells);
        }

        let mut survey = Self { chances, quarries, phase: None, features: Vec::new() };
        // A ship of one cell leaves no pattern to plan: every cell has to be tried.
        if let Some(smallest) = survey.quarries.first().filter(|smallest| smallest.size > 1)
            && lanes::peak(&survey.chances) < NEARLY_SURE
        {
            let size = usize::from(smallest.size.min(4) - 2);
            let (is_alone, is_wounded) = (survey.quarries.len() == 1, lanes::peak(&wounded) > 0.0);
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
        let (quarries, plane) = (&self.quarries, solver.lattice.plane);
        let worth = |quarries: &[Quarry]| {
            let mut cells = vec![0.0; plane];
            for quarry in quarries {
                lanes::add_scaled(&mut cells, quarry.stake, &quarry.cells);
            }
            cells
        };
        let squared = |cells: &[f64]| cells.iter().map(|value| value * value).collect::<Vec<f64>>();
        let (smallest, two) = (&quarries[0], quarries.len().min(2));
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
            worth(&quarries[..1]),
            worth(&quarries[1..two]),
            worth(&quarries[two..]),
            squared(&worth(quarries)),
            cover,
        ];
        if with_plans {
            for (ranks, price) in PLANS {
                let quarries = &quarries[..ranks.min(quarries.len())];
                features.extend(plan::plan(
                    solver,
                    posterior,
                    quarries,
                    price * lanes::peak(&worth(quarries)),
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
