use battleship_rules::{Cell, Chart, Dice, Placement, Rules};

use crate::inference::{Method, Posterior};
use crate::opponent::Belief;
use crate::strategy::Strategist;
use crate::strategy::hunt::Survey;

/// A sample of a smaller effective size than this errs one way more than the other.
const FAIR_SAMPLE: f64 = 100.0;

/// `hard`, with its workings laid open.
#[derive(Debug)]
pub struct HuntProbe(Strategist);

impl HuntProbe {
    pub fn new(rules: &Rules) -> Self {
        Self(Strategist::hard(rules))
    }

    /// For fleets that are dealt by the `weight` of each placement.
    pub fn told(rules: &Rules, weight: &dyn Fn(Placement) -> f64) -> Self {
        Self(Strategist::hard(rules).believing(|solver| Belief::told(solver, weight)))
    }

    pub fn survey(&mut self, chart: &Chart, with_plans: bool, dice: &mut Dice) -> Option<Survey> {
        let posterior = self.0.posterior(chart, dice)?;
        Some(self.measure(&posterior, chart, with_plans))
    }

    /// A survey with no plans, and whether its odds are right on average.
    pub fn rated_survey(&mut self, chart: &Chart, dice: &mut Dice) -> Option<(Survey, bool)> {
        let posterior = self.0.posterior(chart, dice)?;
        let is_fair = matches!(
            posterior.method,
            Method::Counted | Method::Sampled { effective_size: FAIR_SAMPLE.. }
        );
        Some((self.measure(&posterior, chart, false), is_fair))
    }

    fn measure(&mut self, posterior: &Posterior, chart: &Chart, with_plans: bool) -> Survey {
        let mut survey = Survey::without_features(&mut self.0.solver, posterior, chart.open());
        survey.find_features(&mut self.0.solver, posterior, with_plans);
        survey
    }

    /// Where `cell` is in the planes of a [`Survey`].
    pub fn index(&self, cell: Cell) -> usize {
        self.0.solver.lattice.index(cell)
    }
}
