use battleship_rules::{Cell, Chart, Dice, Rules};

use crate::Habits;
use crate::opponent::{Belief, Equilibrium};
use crate::strategy::Strategist;

/// `expert` in a first game against an opponent, at a fraction of the cost: it searches no endgame.
pub struct QuickHunter(Strategist);

impl QuickHunter {
    pub fn new(equilibrium: &Equilibrium, rules: &Rules, dice: &mut Dice) -> Self {
        let (solver, belief) =
            Belief::against(rules, &Habits::default(), equilibrium.clone(), dice);
        Self(Strategist::expert_believing(solver, belief).without_search())
    }

    /// One shot.
    pub fn aim(&mut self, chart: &Chart, dice: &mut Dice) -> Vec<Cell> {
        self.0.volley(chart, 1, dice).unwrap_or_else(|| chart.open().iter().take(1).collect())
    }
}
