//! What the tuning programs and benchmarks need. **Nothing here is stable.**

use battleship_rules::{Cell, Chart, Dice, Rules};

pub use crate::hunt::{FEATURES, FIRST_PLANNED, PHASES, Policy, Quarry, Survey};
pub use crate::prior::Taste;
use crate::strategist::Strategist;
use crate::{Impossible, Odds, Situation};

/// `hard`, told the taste of the fleets that it will meet, with its workings laid open.
#[derive(Debug)]
pub struct Insider(Strategist);

impl Insider {
    #[must_use]
    pub fn new(rules: &Rules, taste: &Taste) -> Self {
        Self(Strategist::hard_knowing(rules, taste))
    }

    pub fn aim(&mut self, chart: &Chart, dice: &mut Dice) -> Option<Vec<Cell>> {
        self.0.volley(Situation::new(chart, 1), dice)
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

/// The odds when layouts are weighed by `taste`.
///
/// # Errors
/// As [`Odds::of`].
pub fn odds_given(chart: &Chart, taste: &Taste) -> Result<Odds, Impossible> {
    Odds::given(chart, taste)
}
