//! What an agent is paid for.

use battleship_rules::{Rules, Shot};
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
    /// For the `shots` of one turn.
    pub fn of_turn(self, shots: &[Shot], rules: &Rules) -> f64 {
        let of_shot = |shot: &Shot| match (shot.outcome.is_hit(), shot.strike) {
            (false, None) => -self.miss,
            (false, Some(_)) => 0.0,
            (true, strike) => {
                let saved = if strike.is_some() { self.miss } else { 0.0 };
                self.hit + self.sink * f64::from(points(shot.outcome, rules)) + saved
            }
        };
        // A weapon is one shot, and each of its hits saves one.
        let spent =
            if shots.first().is_some_and(|it| it.strike.is_some()) { self.miss } else { 0.0 };
        shots.iter().map(of_shot).fold(0.0, |sum, it| sum + it) - spent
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
