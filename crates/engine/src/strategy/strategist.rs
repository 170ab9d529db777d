//! The levels that work from the odds: what each believes, spends, and plays for.

use battleship_rules::{Boards, Cell, CellSet, Chart, Dice, Rules, Strike, WeaponId};

use super::hunt::{Policy, Survey, best_cells};
use super::race::{Races, Sight};
use super::{endgame, salvo, strikes};
use crate::inference::{Budget, Method, Posterior, Precision, Solver};
use crate::opponent::{Belief, Equilibrium, Habits};

const HARD_BUDGET: Budget = Budget {
    precision: Precision::Approximate,
    counting: 5e6,
    sweeping: 0.0,
    sampling: 2e6,
    patience: 1.0,
};
/// On a small board where ships may touch, draws are cheap and nearly all give a layout.
const HARD_SMALL_BUDGET: Budget = Budget { counting: 1.2e6, sampling: 4e5, ..HARD_BUDGET };
const EXPERT_BUDGET: Budget = Budget { counting: 2e7, sampling: 1e7, ..HARD_BUDGET };
const EXPERT_APART_BUDGET: Budget = Budget { sweeping: 4e6, ..EXPERT_BUDGET };
const CAREFUL_SWEEP: f64 = 6e7;
/// A sample whose effective size is below this says little of any one cell.
const POOR_SAMPLE: f64 = 20.0;
/// The most cells of a board that counts as small.
const SMALL_BOARD: usize = 128;
/// An opening lasts for a shot to every this many cells.
const CELLS_PER_OPENING_SHOT: usize = 12;
/// Enough that the hunts take many patterns, so no fleet is lucky in all of them.
const MANY_HUNTS_VARIETY: f64 = 0.03;

#[derive(Debug)]
pub(crate) struct Strategist {
    pub(crate) solver: Solver,
    belief: Belief,
    pub(crate) budget: Budget,
    goal: Goal,
    /// How much worse than the best a shot of the opening may score.
    variety: f64,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    /// To sink the fleet in few shots, by a policy or else by the likeliest cell.
    Hunt(Option<Policy<'static>>),
    /// The same, with a search of the endgame, and with volleys spread.
    SearchedHunt(Option<Policy<'static>>),
    /// To fire the sinking shots on a shared board.
    MostPoints(Sight),
}

impl Strategist {
    pub(crate) fn hard(rules: &Rules) -> Self {
        let solver = Solver::new(rules, false);
        let goal = match rules.boards() {
            Boards::Shared => Goal::MostPoints(Sight::OwnTurn),
            Boards::Own => Goal::Hunt(policy_for(rules, Policy::HARD)),
        };
        let is_small = rules.touching() && rules.grid().area() <= SMALL_BOARD;
        let budget = if is_small { HARD_SMALL_BUDGET } else { HARD_BUDGET };
        Self { belief: Belief::uniform(&solver), solver, budget, goal, variety: 0.0 }
    }

    /// For a fleet that was dealt at random.
    pub(crate) fn expert(rules: &Rules) -> Self {
        let solver = Solver::new(rules, false);
        let belief = Belief::uniform(&solver);
        Self::expert_believing(solver, belief)
    }

    /// For one game, whose hunt `dice` make unlike any other.
    pub(crate) fn expert_against(rules: &Rules, habits: &Habits, dice: &mut Dice) -> Self {
        // Nobody places the fleet of a shared board.
        if habits.is_random() || rules.boards() == Boards::Shared {
            return Self::expert(rules);
        }
        let (solver, belief) = Belief::against(rules, habits, Equilibrium::of(rules), dice);
        Self::expert_believing(solver, belief)
    }

    pub(crate) fn expert_believing(solver: Solver, belief: Belief) -> Self {
        let rules = &solver.rules;
        let goal = match rules.boards() {
            Boards::Shared => Goal::MostPoints(Sight::BothSides),
            Boards::Own => Goal::SearchedHunt(policy_for(rules, Policy::EXPERT)),
        };
        let budget = if rules.touching() { EXPERT_BUDGET } else { EXPERT_APART_BUDGET };
        Self { solver, belief, budget, goal, variety: 0.0 }
    }

    /// The same player with another belief.
    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn believing(self, belief: impl FnOnce(&Solver) -> Belief) -> Self {
        Self { belief: belief(&self.solver), ..self }
    }

    /// The same hunt at a fraction of the cost: no search, and the odds as `hard` finds them.
    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn without_search(self) -> Self {
        let budget = Self::hard(&self.solver.rules).budget;
        Self { goal: Goal::Hunt(self.policy()), budget, ..self }
    }

    /// For many hunts of one fleet: each opens in its own way, and samples less.
    pub(crate) fn for_many_hunts(self) -> Self {
        let budget = Budget { sampling: self.budget.sampling / 2.0, ..self.budget };
        Self { variety: MANY_HUNTS_VARIETY, budget, ..self }
    }

    /// `None` if no fleet fits the chart, or the chart is of another game.
    pub(crate) fn posterior(&mut self, chart: &Chart, dice: &mut Dice) -> Option<Posterior> {
        let is_this_game = chart.rules().plays_like(&self.solver.rules);
        is_this_game.then(|| self.belief.posterior(&mut self.solver, chart, self.budget, dice))?
    }

    /// The same, for judging others. A crowded board gives a poor sample but a short sweep.
    pub(crate) fn careful_posterior(
        &mut self,
        chart: &Chart,
        dice: &mut Dice,
    ) -> Option<Posterior> {
        let (posterior, rules) = (self.posterior(chart, dice)?, chart.rules());
        let is_poor = match posterior.method {
            Method::Counted => false,
            Method::Sampled { effective_size } => effective_size < POOR_SAMPLE,
            Method::Guessed => true,
        };
        if !is_poor || rules.touching() || rules.grid().area() > SMALL_BOARD {
            return Some(posterior);
        }
        let budget = Budget { sweeping: CAREFUL_SWEEP, ..self.budget };
        self.belief.posterior(&mut self.solver, chart, budget, dice)
    }

    pub(crate) fn volley(
        &mut self,
        chart: &Chart,
        shots: usize,
        dice: &mut Dice,
    ) -> Option<Vec<Cell>> {
        let posterior = self.posterior(chart, dice).filter(|_| shots > 0)?;
        if self.aims_a_volley(chart, shots) {
            return Some(self.whole_volley(chart, &posterior, shots, dice));
        }
        let (solver, open) = (&mut self.solver, chart.open());
        let mut scores = match self.goal {
            Goal::Hunt(None) => solver.cells(&posterior),
            Goal::Hunt(policy) => Survey::new(policy, solver, &posterior, open).scores(policy),
            Goal::SearchedHunt(policy) => {
                let survey = Survey::new(policy, solver, &posterior, open);
                self.searched_scores(&survey, chart, &posterior)
            }
            Goal::MostPoints(sight) => Races::new(solver, &posterior, chart, sight).values(&[]),
        };
        let opening = chart.rules().grid().area().div_ceil(CELLS_PER_OPENING_SHOT);
        if self.variety > 0.0 && chart.history().len() < opening {
            for score in &mut scores {
                *score += self.variety * dice.fraction();
            }
        }
        Some(highest(*open, shots, |cell| scores[self.solver.lattice.index(cell)], dice))
    }

    /// The aim of `weapon` at the cells that are likeliest to hit.
    pub(crate) fn likeliest_strike(
        &mut self,
        chart: &Chart,
        weapon: WeaponId,
        dice: &mut Dice,
    ) -> Option<Strike> {
        let posterior = self.posterior(chart, dice)?;
        let (chances, lattice) = (self.solver.cells(&posterior), &self.solver.lattice);
        let hits = |reach: &[Cell]| reach.iter().map(|&cell| chances[lattice.index(cell)]).sum();
        strikes::highest(chart, weapon, &hits, dice)
    }

    /// With all the features that its policy could weigh.
    pub(crate) fn survey(&mut self, chart: &Chart, posterior: &Posterior) -> Survey {
        let uses_plans = self.policy().is_some_and(Policy::uses_plans);
        let mut survey = Survey::without_features(&mut self.solver, posterior, chart.open());
        survey.find_features(&mut self.solver, posterior, uses_plans);
        survey
    }

    /// Whether the `shots` of this turn are chosen together.
    pub(crate) fn aims_a_volley(&self, chart: &Chart, shots: usize) -> bool {
        match self.goal {
            // The best cells of a large volley would all look for the same few ships.
            Goal::Hunt(_) => shots > 1 && (!chart.rules().salvo() || chart.rules().again_on_hit()),
            Goal::SearchedHunt(_) | Goal::MostPoints(_) => salvo::applies(chart, shots),
        }
    }

    /// By a search where one is affordable, and else by rule.
    pub(crate) fn whole_volley(
        &mut self,
        chart: &Chart,
        posterior: &Posterior,
        shots: usize,
        dice: &mut Dice,
    ) -> Vec<Cell> {
        let (policy, open) = (self.policy(), *chart.open());
        let Self { solver, belief, goal, .. } = self;
        if matches!(goal, Goal::SearchedHunt(_) | Goal::MostPoints(Sight::BothSides))
            && let Some((best, water)) =
                endgame::best_volley(posterior, solver, belief, chart, shots)
        {
            return best.iter().chain(water.iter()).take(shots).collect();
        }
        // On a shared board too, nothing beats a volley that sinks all that is left.
        if let Goal::MostPoints(sight) = *goal
            && salvo::possible(solver, posterior, &open).len() > shots
        {
            return Races::new(solver, posterior, chart, sight).volley(shots, dice).0;
        }
        let mut volley = salvo::volley(solver, posterior, policy, open, shots, dice);
        if volley.len() < shots {
            // A sample may have missed a layout.
            let rest = open - volley.iter().copied().collect();
            let deduced = solver.deduce(chart.into(), belief.general());
            let doubtful = deduced.map_or(rest, |deduced| rest & deduced.possible);
            volley.extend(doubtful.iter().chain((rest - doubtful).iter()));
            volley.truncate(shots);
        }
        volley
    }

    /// As [`endgame::every_volley`].
    pub(crate) fn every_volley(
        &mut self,
        chart: &Chart,
        posterior: &Posterior,
        shots: usize,
    ) -> Option<Vec<endgame::Volley>> {
        endgame::every_volley(posterior, &mut self.solver, &self.belief, chart, shots)
    }

    pub(crate) const fn policy(&self) -> Option<Policy<'static>> {
        match self.goal {
            Goal::Hunt(policy) | Goal::SearchedHunt(policy) => policy,
            Goal::MostPoints(_) => None,
        }
    }

    /// A plane of the policy's scores, amended by a search where one is affordable.
    pub(crate) fn searched_scores(
        &mut self,
        survey: &Survey,
        chart: &Chart,
        posterior: &Posterior,
    ) -> Vec<f64> {
        let mut scores = survey.scores(self.policy());
        endgame::amend(&mut scores, survey, posterior, &mut self.solver, &self.belief, chart);
        scores
    }

    /// As [`endgame::exact_misses`].
    pub(crate) fn exact_misses(
        &mut self,
        chart: &Chart,
        posterior: &Posterior,
    ) -> Option<Vec<(Cell, f64)>> {
        endgame::exact_misses(posterior, &mut self.solver, &self.belief, chart)
    }
}

/// A shared board is not won by hunting well, so it has none.
fn policy_for(rules: &Rules, if_touching: Policy<'static>) -> Option<Policy<'static>> {
    let policy = if rules.touching() { if_touching } else { Policy::APART };
    (rules.boards() == Boards::Own).then_some(policy)
}

/// The `shots` cells of `open` with the highest scores, ties going by chance.
fn highest(
    mut open: CellSet,
    shots: usize,
    score: impl Fn(Cell) -> f64,
    dice: &mut Dice,
) -> Vec<Cell> {
    let next = || best_cells(&open, &score).choose(dice).inspect(|&cell| open.remove(cell));
    std::iter::from_fn(next).take(shots).collect()
}
