//! Wald's sequential probability ratio test of whether one bot is stronger than another.
//!
//! An observation is a pair of matches with the same luck and the bots changed over. The ratio is
//! that of two normal distributions, with the variance that the pairs have shown so far.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use super::score::Score;
use crate::contest::MatchTotals;

/// The chance of each kind of wrong verdict.
const RISK: f64 = 0.05;

/// The first bot's lead in Elo if a change does not help, and if it does.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hypotheses {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Better,
    NotBetter,
}

#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    hypotheses: Hypotheses,
    /// Each pair counts as one game, with the first bot's share of its points.
    pairs: MatchTotals,
}

impl Sprt {
    pub fn new(hypotheses: Hypotheses) -> Self {
        Self { hypotheses, pairs: MatchTotals::default() }
    }

    pub fn add(&mut self, pair: Score) {
        if pair.games() > 0 {
            self.pairs.add(1, pair.points() / f64::from(pair.games()));
        }
    }

    pub fn verdict(self) -> Option<Verdict> {
        let ratio = self.log_ratio();
        (ratio.abs() >= bound()).then_some(if ratio > 0.0 {
            Verdict::Better
        } else {
            Verdict::NotBetter
        })
    }

    /// What it says of the bots with those names.
    pub fn sentence(self, [new, old]: [&str; 2]) -> String {
        let Hypotheses { elo0, elo1 } = self.hypotheses;
        match self.verdict() {
            Some(Verdict::Better) => format!("Passed: {new} is more than {elo0} Elo above {old}."),
            Some(Verdict::NotBetter) => {
                format!("Failed: {new} is less than {elo1} Elo above {old}.")
            }
            None => "No verdict: the test ended before it could tell.".into(),
        }
    }

    pub fn to_json(self) -> Value {
        let Hypotheses { elo0, elo1 } = self.hypotheses;
        json!({
            "elo0": elo0,
            "elo1": elo1,
            "pairs": self.pairs.matches(),
            "llr": self.log_ratio(),
            "bound": bound(),
            "verdict": self.verdict(),
        })
    }

    fn log_ratio(self) -> f64 {
        /// The scatter of one pair that is wholly won or lost. Granting it keeps a few pairs that
        /// happen to agree, or two bots that play alike, from seeming to have no variance.
        const GRANTED: f64 = 0.25;
        let Some(mean) = self.pairs.mean_value() else { return 0.0 };
        let Hypotheses { elo0, elo1 } = self.hypotheses;
        let [low, high] = [elo0, elo1].map(expected_share);
        let pairs = f64::from(self.pairs.matches());
        let variance = (self.pairs.scatter() + GRANTED) / pairs;
        pairs * (high - low) * (mean - low.midpoint(high)) / variance
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ratio, bound) = (self.log_ratio(), bound());
        write!(f, "log-likelihood ratio {ratio:+.2} (fails at -{bound:.2}, passes at +{bound:.2})")
    }
}

fn bound() -> f64 {
    ((1.0 - RISK) / RISK).ln()
}

fn expected_share(lead: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-lead / 400.0))
}

#[cfg(test)]
mod tests {
    use battleship_rules::Seed;

    use super::*;

    const HYPOTHESES: Hypotheses = Hypotheses { elo0: 0.0, elo1: 30.0 };

    fn decide(mut pair: impl FnMut() -> Score) -> (Verdict, u32) {
        let mut test = Sprt::new(HYPOTHESES);
        loop {
            test.add(pair());
            if let Some(verdict) = test.verdict() {
                return (verdict, test.pairs.matches());
            }
        }
    }

    #[test]
    fn wrong_verdicts_are_within_the_risk_however_alike_a_matchs_games_are() {
        const RUNS: usize = 1000;
        let mut dice = Seed::from(1).dice();
        // A pair of 40 games in which each result comes this many times.
        for repeats in [1, 5, 20, 40] {
            for (lead, wrong) in [(0.0, Verdict::Better), (30.0, Verdict::NotBetter)] {
                let chance = expected_share(lead);
                let mut pair = || {
                    let wins = (0..40 / repeats)
                        .map(|_| repeats * u32::from(dice.fraction() < chance))
                        .sum();
                    Score { wins, draws: 0, losses: 40 - wins }
                };
                let errors = (0..RUNS).filter(|_| decide(&mut pair).0 == wrong).count();
                // Two standard errors of this count over the risk.
                assert!((1..=64).contains(&errors), "{repeats} repeats, {lead} Elo: {errors}");
            }
        }
    }

    #[test]
    fn bots_that_play_alike_fail_and_a_sweep_passes_but_neither_at_once() {
        // The ratio is 4 * pairs^2 * 0.0431 * (share - 0.5215).
        let level = Score { wins: 20, draws: 0, losses: 20 };
        assert_eq!(decide(|| level), (Verdict::NotBetter, 29));
        assert_eq!(decide(|| Score { wins: 40, draws: 0, losses: 0 }), (Verdict::Better, 6));
    }
}
