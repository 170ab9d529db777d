//! What the weapons that are kept will save, by dynamic programming over the shots to come.
//!
//! The hunt is taken to go on at its usual pace, and the strongest weapon to be used first. Each turn
//! brings a better or worse chance to use it, which is what makes waiting worth something.

use battleship_rules::{Arsenal, Rules};

use super::Tactics;
use crate::number::real;
use crate::order::sort_by_score;

/// A weapon's *edge* is what it gains beyond an ordinary turn. It falls as the board fills, and a
/// large one falls most: `1 / edge` rises by this much as `1 / shots to come` does by 1.
const CROWDING: f64 = 4.0;
/// How far a turn's chance may be from the usual, in shots. Both were set by games of `arsenal`.
const SPREAD: f64 = 0.5;

#[derive(Debug)]
pub(super) struct Reserve {
    /// For each whole number of shots to come, what is saved once a weapon is ready.
    saved: Vec<f64>,
    /// The shots that come before that.
    delay: f64,
}

impl Reserve {
    /// For up to a shot more than `to_come`, where an ordinary turn gains a `step`.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "shots are few")]
    pub(super) fn new(
        tactics: &Tactics,
        rules: &Rules,
        arsenal: Arsenal,
        to_come: f64,
        step: f64,
    ) -> Self {
        let mut gains = Vec::new();
        for (weapon, &gain) in rules.weapons().iter().zip(&tactics.first_gains) {
            gains.extend(std::iter::repeat_n(gain, arsenal.left(weapon.id()).into()));
        }
        sort_by_score(&mut gains, |&gain| -gain);
        let (charge, length) = (f64::from(rules.charge()) * step, to_come as usize + 3);
        let mut later = Self { saved: vec![0.0; length], delay: charge };
        for first_gain in gains {
            let mut now = Self { saved: vec![0.0; length], delay: 0.0 };
            for shots in 1..length {
                let (left, first_edge) = (real(shots), (first_gain - step).max(1e-9));
                let crowding = CROWDING * (1.0 / left - 1.0 / tactics.whole).max(0.0);
                let edge = (1.0 / (1.0 / first_edge + crowding)).min((left - step).max(0.0));
                let (fire, wait) = (edge + later.at(left - step - edge), now.at(left - step));
                now.saved[shots] = best_of(fire, wait, edge.min(SPREAD));
            }
            later = Self { delay: charge, ..now };
        }
        Self { delay: f64::from(arsenal.wait()) * step, ..later }
    }

    /// With so many shots `to_come`.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "shots are few")]
    pub(super) fn at(&self, to_come: f64) -> f64 {
        let left = (to_come - self.delay).clamp(0.0, real(self.saved.len() - 1));
        let below = (left as usize).min(self.saved.len() - 2);
        self.saved[below] + (left - real(below)) * (self.saved[below + 1] - self.saved[below])
    }
}

/// The mean of the greater of the two, where one may turn out anywhere within `spread` of itself.
fn best_of(a: f64, b: f64, spread: f64) -> f64 {
    let overlap = spread - (a - b).abs();
    a.max(b) + if overlap > 0.0 { overlap * overlap / (4.0 * spread) } else { 0.0 }
}
