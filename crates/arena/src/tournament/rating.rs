//! Elo ratings that fit all the games at once, and how sure they are.
//!
//! Strengths are fitted by maximum likelihood (the Bradley-Terry model), with a draw as half a
//! win. A rating moves with the points of every pairing, so its variance is a weighted sum of theirs.

use std::f64::consts::LN_10;

use super::score::{GRANTED, Pairing};
use crate::contest::{Estimate, Variance};

/// Elo points for each unit of log odds.
const ELO: f64 = 400.0 / LN_10;
const MOST_STEPS: usize = 200;
const CLOSE_ENOUGH: f64 = 1e-10;

type Matrix = Vec<Vec<f64>>;

/// The rating of each bot. Those of the bots that have played average zero.
#[derive(Debug)]
pub struct Ratings {
    /// The bots that have played, in the order of `strengths`.
    rated: Vec<usize>,
    strengths: Vec<f64>,
    /// How far each strength moves for one more point of each bot's.
    sensitivity: Matrix,
    /// That of the points in each pairing.
    variances: Vec<([usize; 2], Variance)>,
}

impl Ratings {
    /// `pairing(a, b)` has the matches of `a` against `b`.
    pub fn fit(bots: usize, pairing: impl Fn(usize, usize) -> Pairing) -> Self {
        let has_played =
            |&bot: &usize| (0..bots).any(|other| pairing(bot, other).score.games() > 0);
        let rated: Vec<usize> = (0..bots).filter(has_played).collect();
        let (size, pairing) = (rated.len(), |a: usize, b: usize| pairing(rated[a], rated[b]));
        let over_pairs = |entry: &dyn Fn(usize, usize) -> f64| {
            matrix(size, |a, b| if a == b { 0.0 } else { entry(a, b) })
        };
        // At most one win for each bot in all. In a large field, a grant from every opponent would
        // lift a weak bot by more than its interval.
        let opponents = u32::try_from(size.saturating_sub(1)).unwrap_or(u32::MAX);
        let granted = GRANTED.min(1.0 / f64::from(opponents));
        let games = over_pairs(&|a, b| f64::from(pairing(a, b).score.games()) + 2.0 * granted);
        let points = over_pairs(&|a, b| pairing(a, b).score.points() + granted);

        // Newton's method, in steps short enough not to overshoot.
        let (mut strengths, mut sensitivity) = (vec![0.0_f64; size], Matrix::new());
        for _ in 0..MOST_STEPS {
            let expected = over_pairs(&|a, b| 1.0 / (1.0 + (strengths[b] - strengths[a]).exp()));
            let information =
                laplacian(&over_pairs(&|a, b| games[a][b] * expected[a][b] * expected[b][a]));
            // Only differences are known. Adding one to each entry pins the mean, and nothing else.
            sensitivity = inverse(matrix(size, |a, b| information[a][b] + 1.0));
            let surplus = |a: usize| points[a].iter().sum::<f64>() - dot(&games[a], &expected[a]);
            let surplus: Vec<f64> = (0..size).map(surplus).collect();
            let step: Vec<f64> = sensitivity.iter().map(|row| dot(row, &surplus)).collect();
            let length = step.iter().fold(0.0, |longest, part| part.abs().max(longest));
            for (strength, part) in strengths.iter_mut().zip(step) {
                *strength += part / length.max(1.0);
            }
            if length < CLOSE_ENOUGH {
                break;
            }
        }
        let pairs = (0..size).flat_map(|a| (0..a).map(move |b| [a, b]));
        let variance = |a: usize, b: usize| {
            let share = 1.0 / (1.0 + (strengths[b] - strengths[a]).exp());
            let of_gap = sensitivity[a][a] + sensitivity[b][b] - 2.0 * sensitivity[a][b];
            let leverage = games[a][b] * share * (1.0 - share) * of_gap;
            // One match shows no spread by itself, but in a large field the others judge it.
            match pairing(a, b) {
                it if it.matches.matches() == 1 && leverage < 1.0 / 3.0 => {
                    it.variance_about(share, leverage)
                }
                it => it.variance(granted),
            }
        };
        let variances = pairs.map(|[a, b]| ([a, b], variance(a, b))).collect();
        Self { rated, strengths, sensitivity, variances }
    }

    /// A bot's rating in log odds.
    pub fn strength(&self, bot: usize) -> Option<f64> {
        self.index(bot).map(|at| self.strengths[at])
    }

    pub fn elo(&self, bot: usize) -> Option<Estimate> {
        let at = self.index(bot)?;
        Some(self.in_elo(self.strengths[at], |other| self.sensitivity[at][other]))
    }

    /// How far `leader` is rated above `other`.
    pub fn lead(&self, leader: usize, other: usize) -> Option<Estimate> {
        let (a, b) = (self.index(leader)?, self.index(other)?);
        let sensitivity = |bot: usize| self.sensitivity[a][bot] - self.sensitivity[b][bot];
        Some(self.in_elo(self.strengths[a] - self.strengths[b], sensitivity))
    }

    fn index(&self, bot: usize) -> Option<usize> {
        self.rated.binary_search(&bot).ok()
    }

    fn in_elo(&self, strength: f64, sensitivity: impl Fn(usize) -> f64) -> Estimate {
        let part = |&([a, b], points): &([usize; 2], Variance)| {
            points.scaled(sensitivity(a) - sensitivity(b))
        };
        self.variances.iter().map(part).sum::<Variance>().around(strength).scaled(ELO)
    }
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

    /// Each entry is two bots, and the first's wins, draws and losses in games that are independent.
    fn fit(bots: usize, scores: &[([usize; 2], [u32; 3])]) -> Ratings {
        let mut table = vec![vec![Pairing::default(); bots]; bots];
        for &([a, b], [wins, draws, losses]) in scores {
            table[a][b] = Pairing::of_single_games([wins, draws, losses]);
            table[b][a] = Pairing::of_single_games([losses, draws, wins]);
        }
        Ratings::fit(bots, |a, b| table[a][b])
    }

    /// Each entry is two bots, and the first's wins in each match of that `length`.
    fn fit_matches(bots: usize, length: u32, scores: &[([usize; 2], Vec<u32>)]) -> Ratings {
        let mut table = vec![vec![Pairing::default(); bots]; bots];
        for ([a, b], wins) in scores {
            table[*a][*b] = Pairing::of_matches(length, wins.iter().copied());
            table[*b][*a] = Pairing::of_matches(length, wins.iter().map(|wins| length - wins));
        }
        Ratings::fit(bots, |a, b| table[a][b])
    }

    fn sweep(matches: usize, length: u32) -> Estimate {
        fit_matches(2, length, &[([0, 1], vec![length; matches])]).lead(0, 1).unwrap()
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
        assert_eq!(format!("{:.1}", sweep(1, 100_000_000).value), "3320.4");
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
    fn a_sweep_is_noise_until_luck_would_seldom_give_as_many_matches() {
        let noise = [1, 2, 5, 6, 10].map(|matches| sweep(matches, 20).may_be_zero());
        assert_eq!(noise, [true, true, true, false, false]);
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
            (elo.value - truth[trial % 4]).abs() <= elo.margin.unwrap()
        });
        let covered = covered.count();
        assert!((930..=970).contains(&covered), "{covered}");
    }

    #[test]
    fn intervals_hold_the_truth_in_a_class_with_very_weak_bots() {
        let truth = |bot: usize| [-593.0, 146.0, 447.0][bot % 3];
        let mut dice = Seed::from(1).dice();
        for matches in [2, 10] {
            let mut play = |[a, b]: [usize; 2]| {
                let chance = 1.0 / (1.0 + 10_f64.powf((truth(b) - truth(a)) / 400.0));
                let mut wins = |_| (0..20).map(|_| u32::from(dice.fraction() < chance)).sum();
                ([a, b], (0..matches).map(&mut wins).collect())
            };
            let mut covered_in_a_class = |_| {
                let pairs = (0..30).flat_map(|a| (0..a).map(move |b| [a, b]));
                let ratings = fit_matches(30, 20, &pairs.map(&mut play).collect::<Vec<_>>());
                let is_covered = |&bot: &usize| {
                    let elo = ratings.elo(bot).unwrap();
                    (elo.value - truth(bot)).abs() <= elo.margin.unwrap()
                };
                (0..30).filter(is_covered).count()
            };
            let covered: usize = (0..50).map(&mut covered_in_a_class).sum();
            assert!((1380..=1485).contains(&covered), "{matches} matches: {covered} of 1500");
        }
    }

    #[test]
    fn intervals_hold_the_truth_in_a_class_that_ran_out_of_time() {
        const BOTS: usize = 20;
        let truth = |bot: usize| [-250.0, -100.0, 0.0, 100.0, 250.0][bot % 5];
        let mut dice = Seed::from(1).dice();
        // Each met its nearest neighbours once, and the first met only `rivals` of them.
        for (swing, rivals) in [(0.0, 2), (0.0, 5), (300.0, 2), (300.0, 5)] {
            let mut play = |[a, b]: [usize; 2]| {
                let lead = truth(a) - truth(b) + swing * (dice.fraction() - 0.5);
                let chance = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
                ([a, b], vec![(0..20).map(|_| u32::from(dice.fraction() < chance)).sum()])
            };
            let (mut covered, mut covered_slow, mut width) = (0, 0, 0.0);
            for _ in 0..100 {
                let pairs = (0..BOTS).flat_map(|a| (a + 1..BOTS).map(move |b| [a, b]));
                let pairs = pairs.filter(|&[a, b]| b - a <= if a == 0 { rivals } else { 12 });
                let ratings = fit_matches(BOTS, 20, &pairs.map(&mut play).collect::<Vec<_>>());
                let margin = |bot: usize| ratings.elo(bot).unwrap().margin.unwrap();
                let is_covered = |&bot: &usize| {
                    (ratings.elo(bot).unwrap().value - truth(bot)).abs() <= margin(bot)
                };
                covered += (1..BOTS).filter(is_covered).count();
                covered_slow += usize::from(is_covered(&0));
                width += margin(12) / 100.0;
            }
            let found =
                format!("{swing}, {rivals}: {covered} of 1900, {covered_slow} of 100, ±{width}");
            assert!(covered >= 1770 && covered_slow >= 90 && width < 90.0, "{found}");
        }
    }

    #[test]
    fn intervals_hold_the_truth_where_luck_lasts_a_whole_match() {
        let mut dice = Seed::from(1).dice();
        // A match's chance is one half, give or take `swing`, as when each bot keeps one fleet.
        for (bots, matches, swing) in
            [(2, 10, 0.3), (2, 10, 0.5), (2, 3, 0.3), (2, 40, 0.5), (4, 2, 0.5)]
        {
            let pairs = (0..bots).flat_map(|a| (0..a).map(move |b| [a, b]));
            let mut wins = || {
                let chance = 0.5 + swing * (2.0 * dice.fraction() - 1.0);
                (0..20).map(|_| u32::from(dice.fraction() < chance)).sum()
            };
            let covered = (0..1000).filter(|_| {
                let play = |pair| (pair, (0..matches).map(|_| wins()).collect());
                let scores: Vec<_> = pairs.clone().map(play).collect();
                fit_matches(bots, 20, &scores).elo(0).unwrap().may_be_zero()
            });
            let covered = covered.count();
            assert!((930..=990).contains(&covered), "{bots}, {matches}, {swing}: {covered}");
        }
    }
}
