//! What the tuning programs and benchmarks need. **Nothing here is stable.**

use battleship_rules::{Cell, Chart, Dice, Rules};

pub use crate::inference::CellWeights;
use crate::strategy::Strategist;
pub use crate::strategy::hunt::{FEATURES, FIRST_PLANNED, PHASES, Policy, Survey, Unfound};
use crate::{Impossible, Odds};

/// `hard`, told the cell weights of the fleets that it will meet, with its workings laid open.
#[derive(Debug)]
pub struct HuntProbe(Strategist);

impl HuntProbe {
    #[must_use]
    pub fn new(rules: &Rules, cell_weights: &CellWeights) -> Self {
        Self(Strategist::hard_knowing(rules, cell_weights))
    }

    pub fn aim(&mut self, chart: &Chart, dice: &mut Dice) -> Option<Vec<Cell>> {
        self.0.volley(chart, 1, dice)
    }

    pub fn survey(&mut self, chart: &Chart, with_plans: bool, dice: &mut Dice) -> Option<Survey> {
        let posterior = self.0.posterior(chart, dice)?;
        Some(Survey::new(&mut self.0.solver, &posterior, chart.open(), with_plans))
    }

    /// Where `cell` is in the planes of a [`Survey`].
    #[must_use]
    pub fn index(&self, cell: Cell) -> usize {
        self.0.solver.lattice.index(cell)
    }
}

/// The odds when layouts are weighed by `cell_weights`.
///
/// # Errors
/// As [`Odds::of`].
pub fn odds_given(chart: &Chart, cell_weights: &CellWeights) -> Result<Odds, Impossible> {
    Odds::given(chart, cell_weights)
}
