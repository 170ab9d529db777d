//! Wins and losses, and how far they can be trusted.

use std::iter::Sum;
use std::ops::Add;

use battleship_session::contestant::Ending;
use serde::{Deserialize, Serialize};

use crate::contest::{Estimate, MatchTotals, Variance, Z_95};

/// A pairing on its own is granted this much of a win and of a loss, which keeps a clean sweep finite.
pub const GRANTED: f64 = 0.5;

/// One bot's games, against one opponent or all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// One bot's matches against one opponent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pairing {
    pub score: Score,
    pub matches: MatchTotals,
}

impl Score {
    pub const fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// A draw counts half.
    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The same games, as the opponent counts them.
    pub const fn reversed(self) -> Self {
        Self { wins: self.losses, draws: self.draws, losses: self.wins }
    }
}

impl From<Ending> for Score {
    fn from(ending: Ending) -> Self {
        let [wins, draws, losses] =
            [Ending::Win, Ending::Draw, Ending::Loss].map(|it| u32::from(it == ending));
        Self { wins, draws, losses }
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), Self::add)
    }
}

impl Pairing {
    pub fn add_match(&mut self, score: Score) {
        self.score = self.score + score;
        self.matches.add(score.games(), score.points());
    }

    /// The share of the points that it took, from 0 to 1.
    pub fn share(self) -> Option<Estimate> {
        let (games, points) = (f64::from(self.score.games()), self.score.points());
        let spread = self.variance(GRANTED).around(points).scaled(1.0 / games);
        let share = Estimate { value: points / games, ..spread };
        let reach = self.sweep_bound().map(|bound| 1.0 - bound).or_else(|| wilson_reach(share));
        let margin = share.margin.zip(reach).map(|(margin, reach)| margin.max(reach));
        (games > 0.0).then_some(Estimate { margin, ..share })
    }

    /// That of its points. A few matches show little of it, but it is at least that of independent
    /// games, and at most that of matches in which every game goes as the first did.
    pub fn variance(self, granted: f64) -> Variance {
        let games = f64::from(self.score.games()) + 2.0 * granted;
        let share = (self.score.points() + granted) / games;
        let least = games * share * (1.0 - share) - f64::from(self.score.draws) / 4.0;
        let most = least * self.matches.match_length();
        if let Some(bound) = self.sweep_bound() {
            let reach = log_odds(share).abs() - log_odds(bound);
            return Variance::exactly((reach * least / Z_95).powi(2).min(most).max(least));
        }
        self.matches.variance().map_or(Variance::exactly(most), |seen| seen.within(least, most))
    }

    /// The same for a single match, from how far it fell from the `share` that all the others make
    /// likely. `leverage` is how much of that share is its own doing.
    pub fn variance_about(self, share: f64, leverage: f64) -> Variance {
        let games = f64::from(self.score.games());
        let least = (games * share * (1.0 - share) - f64::from(self.score.draws) / 4.0).max(0.0);
        let square = (self.score.points() - games * share).powi(2) / (1.0 - leverage);
        Variance::seen_once(square).within(least, games * games * share * (1.0 - share))
    }

    /// A clean sweep shows no spread. Its interval is made to reach down to this share, the exact
    /// binomial bound for that many matches (Clopper and Pearson).
    fn sweep_bound(self) -> Option<f64> {
        let Score { wins, draws, losses } = self.score;
        let is_sweep = draws == 0 && (wins == 0) != (losses == 0);
        is_sweep.then(|| 0.025_f64.powf(1.0 / f64::from(self.matches.matches())))
    }
}

/// How far Wilson's interval reaches toward one half, for as many independent games as would give
/// that error. A lopsided share may be luck, and its own error then understates the spread.
fn wilson_reach(share: Estimate) -> Option<f64> {
    let spread = share.value * (1.0 - share.value);
    let pull = (Z_95 * share.error?).powi(2) / spread;
    let half_width = (pull * (spread + pull / 4.0)).sqrt();
    Some((pull * (share.value - 0.5).abs() + half_width) / (1.0 + pull))
}

fn log_odds(chance: f64) -> f64 {
    (chance / (1.0 - chance)).ln()
}

#[cfg(test)]
impl Pairing {
    /// Wins, draws and losses, with each game a match of its own.
    pub fn of_single_games(counts: [u32; 3]) -> Self {
        let mut pairing = Self::default();
        for (ending, count) in [Ending::Win, Ending::Draw, Ending::Loss].into_iter().zip(counts) {
            (0..count).for_each(|_| pairing.add_match(ending.into()));
        }
        pairing
    }

    /// The wins in each match of that `length`.
    pub fn of_matches(length: u32, wins: impl IntoIterator<Item = u32>) -> Self {
        let mut pairing = Self::default();
        for wins in wins {
            pairing.add_match(Score { wins, draws: 0, losses: length - wins });
        }
        pairing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(pairing: Pairing) -> String {
        pairing.share().unwrap().show(4)
    }

    #[test]
    fn a_draw_counts_half_and_narrows_the_error() {
        // With the granted game, the roots of 24.26 and of 14.26, over 100.
        assert_eq!(shown(Pairing::of_single_games([60, 0, 40])), "0.6000 ± 0.0493");
        assert_eq!(shown(Pairing::of_single_games([40, 40, 20])), "0.6000 ± 0.0378");
        assert_eq!(Pairing::default().share(), None);
    }

    #[test]
    fn matches_that_differ_widen_the_error_and_those_that_agree_cannot_end_it() {
        // Each match is 6 from the mean, so the error is the root of 10 * 36 * 10 / 9, over 200.
        assert_eq!(shown(Pairing::of_matches(20, [4, 16].repeat(5))), "0.5000 ± 0.1000");
        assert_eq!(shown(Pairing::of_matches(20, [10; 10])), "0.5000 ± 0.0354");
        assert_eq!(shown(Pairing::of_matches(20, [10])), "0.5000 ± 0.5123");
    }

    #[test]
    fn a_clean_sweep_has_an_error() {
        assert_eq!(shown(Pairing::of_matches(2, [2])), "1.0000 ± 0.4564");
        assert_eq!(shown(Pairing::of_matches(20, [0; 10])), "0.0000 ± 0.0066");
    }

    #[test]
    fn intervals_hold_an_even_share_where_each_match_goes_all_one_way() {
        for matches in 1..=12 {
            let is_covered = |won: &u32| {
                let wins = (0..matches).map(|number| 20 * (won >> number & 1));
                let share = Pairing::of_matches(20, wins).share().unwrap();
                (share.value - 0.5).abs() <= share.margin.unwrap()
            };
            let covered = (0..1 << matches).filter(is_covered).count();
            assert!(100 * covered >= 92 << matches, "{matches} matches: {covered}");
        }
    }
}
