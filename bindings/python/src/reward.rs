//! What an agent is paid for.

use battleship_rules::{Outcome, Rules};
use pyo3::prelude::*;

use crate::position::points;

/// The weight of each term of the reward.
#[derive(Clone, Copy, Debug, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Reward {
    hit: f64,
    miss: f64,
    sink: f64,
    win: f64,
}

impl Reward {
    /// A weapon is charged once, as a [wasted](Self::of_waste) shot is, and then each of its hits
    /// saves a shot.
    pub fn of_shot(self, outcome: Outcome, is_of_weapon: bool, rules: &Rules) -> f64 {
        let paid = match outcome {
            Outcome::Miss | Outcome::Repeat => -self.miss,
            _ => self.hit + self.sink * f64::from(points(outcome, rules)),
        };
        if is_of_weapon { paid + self.miss } else { paid }
    }

    /// A shot that falls nowhere is no better than a miss.
    pub fn of_waste(self) -> f64 {
        -self.miss
    }

    /// `result` is 1 for a win, 0 for a draw and -1 for a loss.
    pub fn of_result(self, result: i8) -> f64 {
        self.win * f64::from(result)
    }
}
