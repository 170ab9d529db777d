//! Elo ratings that fit all the games at once, and how sure they are.
//!
//! Strengths are fitted by maximum likelihood (the Bradley-Terry model), with a draw as half a
//! win. Errors come from how far each game strayed from the fit, so draws narrow them.

use std::f64::consts::LN_10;

use super::results::Score;
use crate::contest::Estimate;

/// Elo points for each unit of log odds.
const ELO: f64 = 400.0 / LN_10;
/// Every pair is granted this much of a win and of a loss, which keeps a clean sweep finite.
const GRANTED: f64 = 0.5;
const MOST_STEPS: usize = 200;
const CLOSE_ENOUGH: f64 = 1e-10;

type Matrix = Vec<Vec<f64>>;

/// The rating of each bot. Those of the bots that have played average zero.
#[derive(Debug)]
pub struct Ratings {
    /// The bots that have played, in the order of `strengths`.
    rated: Vec<usize>,
    strengths: Vec<f64>,
    covariance: Matrix,
}

/// The games between two bots, as the first counts them.
#[derive(Clone, Copy)]
struct Meeting {
    wins: f64,
    draws: f64,
    losses: f64,
    /// The share of the points that the strengths predict.
    expected: f64,
}

impl Ratings {
    /// `score(a, b)` is the score of `a` against `b`.
    pub fn fit(bots: usize, score: impl Fn(usize, usize) -> Score) -> Self {
        let has_played = |&bot: &usize| (0..bots).any(|other| score(bot, other).games() > 0);
        let rated: Vec<usize> = (0..bots).filter(has_played).collect();
        let size = rated.len();
        let over_pairs = |strengths: &[f64], measure: fn(Meeting) -> f64| {
            let meeting = |a: usize, b: usize| {
                Meeting::new(score(rated[a], rated[b]), strengths[a] - strengths[b])
            };
            matrix(size, |a, b| if a == b { 0.0 } else { measure(meeting(a, b)) })
        };
        // Only differences are known. Adding one to each entry pins the mean, and nothing else.
        let sensitivity = |strengths: &[f64]| {
            let information = laplacian(&over_pairs(strengths, Meeting::information));
            inverse(matrix(size, |a, b| information[a][b] + 1.0))
        };

        // Newton's method, in steps short enough not to overshoot.
        let mut strengths = vec![0.0; size];
        for _ in 0..MOST_STEPS {
            let surplus: Vec<f64> = over_pairs(&strengths, Meeting::surplus)
                .iter()
                .map(|row| row.iter().sum())
                .collect();
            let step: Vec<f64> =
                sensitivity(&strengths).iter().map(|row| dot(row, &surplus)).collect();
            let length = step.iter().fold(0.0, |longest, part| part.abs().max(longest));
            for (strength, part) in strengths.iter_mut().zip(step) {
                *strength += part / length.max(1.0);
            }
            if length < CLOSE_ENOUGH {
                break;
            }
        }
        let sensitivity = sensitivity(&strengths);
        let scatter = laplacian(&over_pairs(&strengths, Meeting::scatter));
        let covariance = product(&product(&sensitivity, &scatter), &sensitivity);
        Self { rated, strengths, covariance }
    }

    pub fn elo(&self, bot: usize) -> Option<Estimate> {
        let at = self.index(bot)?;
        Some(in_elo(self.strengths[at], self.covariance[at][at]))
    }

    /// How far `leader` is rated above `other`.
    pub fn lead(&self, leader: usize, other: usize) -> Option<Estimate> {
        let (a, b) = (self.index(leader)?, self.index(other)?);
        let variance = self.covariance[a][a] + self.covariance[b][b] - 2.0 * self.covariance[a][b];
        Some(in_elo(self.strengths[a] - self.strengths[b], variance))
    }

    fn index(&self, bot: usize) -> Option<usize> {
        self.rated.binary_search(&bot).ok()
    }
}

impl Meeting {
    fn new(score: Score, lead: f64) -> Self {
        Self {
            wins: f64::from(score.wins) + GRANTED,
            draws: f64::from(score.draws),
            losses: f64::from(score.losses) + GRANTED,
            expected: 1.0 / (1.0 + (-lead).exp()),
        }
    }

    /// Adds up `measure` of each game's points less those expected.
    fn total(self, measure: fn(f64) -> f64) -> f64 {
        let games = [(self.wins, 1.0), (self.draws, 0.5), (self.losses, 0.0)];
        games.iter().map(|(count, points)| count * measure(points - self.expected)).sum()
    }

    fn surplus(self) -> f64 {
        self.total(|surprise| surprise)
    }

    fn scatter(self) -> f64 {
        self.total(|surprise| surprise * surprise)
    }

    fn information(self) -> f64 {
        self.total(|_| 1.0) * self.expected * (1.0 - self.expected)
    }
}

fn in_elo(strength: f64, variance: f64) -> Estimate {
    Estimate { value: strength, error: Some(variance.max(0.0).sqrt()) }.scaled(ELO)
}

fn matrix(size: usize, entry: impl Fn(usize, usize) -> f64) -> Matrix {
    (0..size).map(|row| (0..size).map(|column| entry(row, column)).collect()).collect()
}

/// Turns a weight on each pair's difference into a matrix over the bots.
fn laplacian(weights: &Matrix) -> Matrix {
    matrix(weights.len(), |a, b| if a == b { weights[a].iter().sum() } else { -weights[a][b] })
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn product(a: &Matrix, symmetric: &Matrix) -> Matrix {
    matrix(a.len(), |row, column| dot(&a[row], &symmetric[column]))
}

/// Gauss-Jordan elimination in place. A positive definite matrix needs no exchange of rows.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        let scaled: Vec<f64> = matrix[pivot].iter().map(|entry| entry / divisor).collect();
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&scaled).for_each(|(entry, part)| *entry -= factor * part);
        }
        matrix[pivot] = scaled;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use battleship_rules::Seed;

    use super::*;

    /// Each entry is two bots, and the first's wins, draws and losses.
    fn fit(bots: usize, scores: &[([usize; 2], [u32; 3])]) -> Ratings {
        let mut table = vec![vec![Score::default(); bots]; bots];
        for &([a, b], [wins, draws, losses]) in scores {
            table[a][b] = Score { wins, draws, losses };
            table[b][a] = table[a][b].reversed();
        }
        Ratings::fit(bots, |a, b| table[a][b])
    }

    fn lead(score: [u32; 3]) -> Estimate {
        fit(2, &[([0, 1], score)]).lead(0, 1).unwrap()
    }

    #[test]
    fn two_bots_match_the_closed_form() {
        // With the granted game the odds are 3 to 1: 400 log 3, give or take ELO / root(102 * 3/16).
        assert_eq!(lead([76, 0, 25]).show(2), "190.85 ± 39.72");
        // Half of the games are drawn, so the variance is half of that of 100 decisive games.
        assert_eq!(lead([25, 51, 25]).show(2), "0.00 ± 24.33");
    }

    #[test]
    fn three_bots_whose_odds_agree_get_exactly_those_odds() {
        let ratings =
            fit(3, &[([0, 1], [76, 0, 25]), ([1, 2], [76, 0, 25]), ([0, 2], [94, 0, 10])]);
        let elo = [0, 1, 2].map(|bot| ratings.elo(bot).unwrap().value);
        let step = 400.0 * 3_f64.log10();
        assert!(
            dot(&[elo[0] - step, elo[1], elo[2] + step].map(f64::abs), &[1.0; 3]) < 1e-6,
            "{elo:?}"
        );
    }

    #[test]
    fn a_clean_sweep_is_finite() {
        // 400 log 201, and 400 log 200,000,001.
        assert_eq!(format!("{:.1}", lead([100, 0, 0]).value), "921.3");
        assert_eq!(format!("{:.1}", lead([100_000_000, 0, 0]).value), "3320.4");
        let chain =
            fit(3, &[([0, 1], [9999, 0, 0]), ([1, 2], [9999, 0, 0]), ([0, 2], [9999, 0, 0])]);
        assert!(!chain.lead(0, 1).unwrap().may_be_zero() && chain.elo(0).unwrap().value < 2000.0);
    }

    #[test]
    fn a_small_lead_or_a_short_run_is_noise() {
        let noise = [[55, 0, 45], [3, 0, 0], [0, 9, 0], [550, 0, 450], [10, 0, 0]];
        assert_eq!(noise.map(|score| lead(score).may_be_zero()), [true, true, true, false, false]);
    }

    #[test]
    fn a_bot_that_has_not_played_has_no_rating() {
        let ratings = fit(3, &[([0, 2], [76, 0, 25])]);
        assert_eq!(ratings.elo(1), None);
        assert_eq!(ratings.elo(2).unwrap().show(2), "-95.42 ± 19.86");
        assert_eq!(fit(2, &[]).elo(0), None);
    }

    #[test]
    fn intervals_hold_the_truth_19_times_in_20() {
        let truth = [150.0, 0.0, -50.0, -100.0];
        let mut dice = Seed::from(1).dice();
        let mut play = |[a, b]: [usize; 2]| {
            let chance = 1.0 / (1.0 + 10_f64.powf((truth[b] - truth[a]) / 400.0));
            let wins = (0..200).map(|_| u32::from(dice.fraction() < chance)).sum();
            ([a, b], [wins, 0, 200 - wins])
        };
        let covered = (0..1000).filter(|trial| {
            let ratings = fit(4, &[[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]].map(&mut play));
            let elo = ratings.elo(trial % 4).unwrap();
            (elo.value - truth[trial % 4]).abs() <= elo.margin().unwrap()
        });
        let covered = covered.count();
        assert!((930..=970).contains(&covered), "{covered}");
    }
}
