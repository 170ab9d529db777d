//! Measured values, and how sure they are.
//!
//! A bot may learn, or keep one fleet, for a whole match. So the games of a match are not
//! independent, and errors come from how far whole matches differ (cluster-robust errors). Short
//! matches that one process played count as one.

use std::iter::Sum;

use statrs::distribution::{ContinuousCDF, StudentsT};

/// How many standard errors lie on each side of a 95% interval, where the error is known exactly.
pub const Z_95: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    /// The standard error. A single match may give none.
    pub error: Option<f64>,
    /// Half the width of the 95% interval.
    pub margin: Option<f64>,
}

/// Sums over matches, each of some games and of the total that they came to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MatchTotals {
    matches: u32,
    games: f64,
    total: f64,
    games_squared: f64,
    total_squared: f64,
    product: f64,
}

/// What is known of the variance of a sum. Those of independent parts add up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Variance {
    observed: f64,
    /// Each part's `observed` squared, over its degrees of freedom (Welch and Satterthwaite).
    doubt: f64,
    least: f64,
    most: f64,
}

impl Estimate {
    /// Whether its 95% interval holds zero.
    pub fn may_be_zero(self) -> bool {
        self.margin.is_none_or(|margin| self.value.abs() <= margin)
    }

    pub fn scaled(self, factor: f64) -> Self {
        let [error, margin] = [self.error, self.margin].map(|it| Some(it? * factor.abs()));
        Self { value: self.value * factor, error, margin }
    }

    /// Whether it may equal `other`, for all that their intervals show.
    pub fn is_near(self, other: Self) -> bool {
        let margin = self.margin.zip(other.margin).map(|(own, theirs)| own.hypot(theirs));
        margin.is_none_or(|margin| (self.value - other.value).abs() <= margin)
    }

    /// `44.21 ± 0.03`, to `places` decimal places.
    pub fn show(self, places: usize) -> String {
        let error = self.error.map(|error| format!(" ± {error:.places$}"));
        format!("{:.places$}{}", self.value, error.unwrap_or_default())
    }
}

impl MatchTotals {
    pub fn add(&mut self, games: u32, total: f64) {
        let games = f64::from(games);
        self.matches += u32::from(games > 0.0);
        self.games += games;
        self.total += total;
        self.games_squared += games * games;
        self.total_squared += total * total;
        self.product += games * total;
    }

    pub const fn matches(self) -> u32 {
        self.matches
    }

    /// The length of the match that a game is in, on average.
    pub fn match_length(self) -> f64 {
        if self.matches == 0 { 1.0 } else { self.games_squared / self.games }
    }

    /// The mean of a game.
    pub fn mean(self) -> Option<Estimate> {
        let unsure = Estimate { value: self.total, error: None, margin: None };
        let total = self.variance().map_or(unsure, |variance| variance.around(self.total));
        Some(Estimate { value: self.mean_value()?, ..total.scaled(1.0 / self.games) })
    }

    pub fn mean_value(self) -> Option<f64> {
        (self.matches > 0).then_some(self.total / self.games)
    }

    /// The sum of each match's squared distance from what the mean of a game would give it.
    pub fn scatter(self) -> f64 {
        let mean = self.total / self.games;
        (self.total_squared - 2.0 * mean * self.product + mean * mean * self.games_squared).max(0.0)
    }

    /// That of the sum of all totals, given two matches or more.
    pub fn variance(self) -> Option<Variance> {
        let freedom = f64::from(self.matches.checked_sub(1).filter(|&freedom| freedom > 0)?);
        let observed = self.scatter() * (freedom + 1.0) / freedom;
        // Where their lengths differ, the long ones decide the sum.
        let doubt = observed * observed / (self.games / self.match_length() - 1.0).max(1.0);
        Some(Variance { observed, doubt, least: 0.0, most: f64::INFINITY })
    }
}

impl Variance {
    pub const fn exactly(variance: f64) -> Self {
        Self { observed: variance, doubt: 0.0, least: variance, most: variance }
    }

    /// From the `square` of how far one observation lies from its mean.
    pub fn seen_once(square: f64) -> Self {
        Self { observed: square, doubt: square * square, least: 0.0, most: f64::INFINITY }
    }

    /// The same, where it is known to be from `least` to `most`.
    pub const fn within(self, least: f64, most: f64) -> Self {
        Self { least, most, ..self }
    }

    /// That of the sum multiplied by `factor`.
    pub fn scaled(self, factor: f64) -> Self {
        let square = factor * factor;
        Self {
            observed: self.observed * square,
            doubt: self.doubt * square * square,
            least: self.least * square,
            most: self.most * square,
        }
    }

    pub fn around(self, value: f64) -> Estimate {
        /// Beyond this many degrees of freedom, Student's t is the normal distribution.
        const PLENTY: f64 = 1e4;
        let freedom = Some(self.observed * self.observed / self.doubt).filter(|&it| it < PLENTY);
        let students = freedom.and_then(|freedom| StudentsT::new(0.0, 1.0, freedom).ok());
        let errors = students.map_or(Z_95, |students| students.inverse_cdf(0.975));
        let [observed, least, most] = [self.observed, self.least, self.most].map(f64::sqrt);
        Estimate {
            value,
            error: Some(observed.min(most).max(least)),
            margin: Some((errors * observed).min(Z_95 * most).max(Z_95 * least)),
        }
    }
}

impl Sum for Variance {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            observed: sum.observed + part.observed,
            doubt: sum.doubt + part.doubt,
            least: sum.least + part.least,
            most: sum.most + part.most,
        })
    }
}

#[cfg(test)]
mod tests {
    use battleship_rules::Seed;

    use super::*;

    fn mean(games: u32, totals: &[f64]) -> Option<Estimate> {
        let mut matches = MatchTotals::default();
        for &total in totals {
            matches.add(games, total);
        }
        matches.mean()
    }

    #[test]
    fn mean_and_error_match_a_worked_example() {
        // The squares about the mean add up to 32, so the error is the root of 32 / 7 / 8.
        let totals = [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0];
        let single = mean(1, &totals).unwrap();
        assert_eq!(single.show(5), "5.00000 ± 0.75593");
        // Student's t with 7 degrees of freedom is 2.3646.
        assert_eq!(format!("{:.4}", single.margin.unwrap()), "1.7875");
        assert!(!single.may_be_zero());
        assert!(mean(1, &[-2.0, 1.0, 3.0]).unwrap().may_be_zero());
        // Twenty copies of each game tell no more.
        assert_eq!(mean(20, &totals.map(|it| 20.0 * it)).unwrap().show(5), single.show(5));
    }

    #[test]
    fn too_few_matches_give_no_figure() {
        assert_eq!(mean(1, &[]), None);
        assert_eq!(mean(20, &[60.0]), Some(Estimate { value: 3.0, error: None, margin: None }));
    }

    #[test]
    fn intervals_hold_the_mean_of_a_bot_whose_luck_lasts_a_match() {
        let mut dice = Seed::from(1).dice();
        for matches in [3, 10, 50] {
            let mut noise = || dice.fraction() + dice.fraction() + dice.fraction() - 1.5;
            let mut is_covered = |_: &u32| {
                let mut total = |_| 20.0 * noise() + (0..20).map(|_| noise()).sum::<f64>();
                mean(20, &(0..matches).map(&mut total).collect::<Vec<_>>()).unwrap().may_be_zero()
            };
            let covered = (0..1000).filter(&mut is_covered).count();
            assert!((930..=970).contains(&covered), "{matches} matches: {covered}");
        }
    }
}
