//! What an agent is paid for.

use battleship_rules::Outcome;
use pyo3::prelude::*;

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
    pub fn of_shot(self, outcome: Outcome) -> f64 {
        match outcome {
            Outcome::Miss | Outcome::Repeat => -self.miss,
            Outcome::Hit(_) => self.hit,
            Outcome::Sunk(_) => self.hit + self.sink,
        }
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
