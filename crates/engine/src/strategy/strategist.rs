//! The levels that work from the odds: what each believes, spends, and plays for.

use battleship_rules::{Boards, Cell, Chart, Dice, Rules};

use super::hunt::{self, Hunt, best_cells};
use super::race;
use crate::inference::{Budget, CellWeights, Posterior, Precision, Solver};
use crate::opponent::{Belief, Habits};

const HARD_BUDGET: Budget =
    Budget { precision: Precision::Approximate, counting: 5e6, sweeping: 0.0, sampling: 2e6 };
/// On a small board where ships may touch, draws are cheap and nearly all give a layout.
const HARD_SMALL_BUDGET: Budget = Budget { counting: 1.2e6, sampling: 4e5, ..HARD_BUDGET };
const EXPERT_BUDGET: Budget =
    Budget { precision: Precision::Approximate, counting: 2e7, sweeping: 0.0, sampling: 1e7 };

#[derive(Debug)]
pub(crate) struct Strategist {
    pub(crate) solver: Solver,
    belief: Belief,
    budget: Budget,
    goal: Goal,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    SinkAll(Hunt<'static>),
    MostPoints,
}

impl Strategist {
    pub(crate) fn hard(rules: &Rules) -> Self {
        Self::hard_knowing(rules, &CellWeights::Even)
    }

    pub(crate) fn hard_knowing(rules: &Rules, cell_weights: &CellWeights) -> Self {
        let solver = Solver::new(rules, false);
        let policy = (rules.boards() == Boards::Own && rules.touching()).then_some(&hunt::HARD);
        let goal = Goal::SinkAll(Hunt { policy, spreads_volleys: false });
        let is_small = rules.touching() && rules.grid().area() <= 128;
        let budget = if is_small { HARD_SMALL_BUDGET } else { HARD_BUDGET };
        Self { belief: Belief::certain(&solver, cell_weights), solver, budget, goal }
    }

    pub(crate) fn expert(rules: &Rules, habits: &Habits) -> Self {
        let (solver, belief, goal) = if rules.boards() == Boards::Shared {
            // Nobody placed this fleet, so there are no habits to expect.
            let solver = Solver::new(rules, false);
            let belief = Belief::certain(&solver, &CellWeights::Even);
            (solver, belief, Goal::MostPoints)
        } else {
            let (solver, belief) = Belief::learned(rules, habits);
            // Under salvo rules the first sinkings matter more than the last: each costs the
            // opponent a shot a turn. The likeliest cells bring those soonest.
            // Where ships may not touch, no tuned table has beaten them.
            let policy = (rules.touching() && !rules.salvo()).then_some(&hunt::EXPERT);
            let hunt = Hunt { policy, spreads_volleys: true };
            (solver, belief, Goal::SinkAll(hunt))
        };
        Self { solver, belief, budget: EXPERT_BUDGET, goal }
    }

    /// `None` if no fleet fits the chart, or the chart is of another game.
    pub(crate) fn posterior(&mut self, chart: &Chart, dice: &mut Dice) -> Option<Posterior> {
        let is_this_game = chart.rules().plays_like(&self.solver.rules);
        is_this_game.then(|| self.belief.posterior(&mut self.solver, chart, self.budget, dice))?
    }

    pub(crate) fn volley(
        &mut self,
        chart: &Chart,
        shots: usize,
        dice: &mut Dice,
    ) -> Option<Vec<Cell>> {
        let posterior = self.posterior(chart, dice).filter(|_| shots > 0)?;
        Some(match self.goal {
            Goal::SinkAll(hunt) => {
                hunt.volley(&mut self.solver, posterior, *chart.open(), shots, dice)
            }
            Goal::MostPoints => {
                let values = race::values(&self.solver, &posterior, chart);
                let value = |cell| values[self.solver.lattice.index(cell)];
                best_cells(chart.open(), value).choose(dice).into_iter().collect()
            }
        })
    }
}
