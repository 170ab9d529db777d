//! What has been played, as counts.

use std::iter::Sum;
use std::ops::Add;

use battleship_rules::Side;

use super::game::FinishedGame;
use crate::contest::{Estimate, Forfeits, Sample};

/// One bot's games, against one opponent or all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// The results of every bot, in the order that they were entered.
#[derive(Debug)]
pub struct Standings(pub Vec<Standing>);

/// The results of one bot.
#[derive(Clone, Debug)]
pub struct Standing {
    /// Its score against each bot.
    pub against: Vec<Score>,
    /// The shots that it fired in each game that it won, other than by a forfeit.
    pub shots: Sample,
    pub forfeits: Forfeits,
}

impl Score {
    pub const fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points that it took, from 0 to 1. A draw counts half.
    pub fn share(self) -> Option<Estimate> {
        let mut half_points = Sample::default();
        half_points.extend([(2, self.wins), (1, self.draws), (0, self.losses)]);
        half_points.mean().map(|mean| mean.scaled(0.5))
    }

    /// The same games, as the opponent counts them.
    pub const fn reversed(self) -> Self {
        Self { wins: self.losses, draws: self.draws, losses: self.wins }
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

impl Standings {
    pub fn new(bots: usize) -> Self {
        let against = vec![Score::default(); bots];
        let standing =
            Standing { against, shots: Sample::default(), forfeits: Forfeits::default() };
        Self(vec![standing; bots])
    }

    /// Counts the game of that `number`, whose sides were played by `bots`.
    pub fn add(&mut self, number: u64, bots: [usize; 2], played: &FinishedGame) {
        let winner = played.table.verdict().and_then(battleship_rules::Verdict::winner);
        let first = Score {
            wins: (winner == Some(Side::First)).into(),
            draws: winner.is_none().into(),
            losses: (winner == Some(Side::Second)).into(),
        };
        for (side, score) in Side::BOTH.into_iter().zip([first, first.reversed()]) {
            let against = &mut self.0[bots[side.index()]].against[bots[side.other().index()]];
            *against = *against + score;
        }
        if let Some((side, forfeit)) = &played.forfeit {
            self.0[bots[side.index()]].forfeits.add(number, forfeit.clone());
        } else if let Some(side) = winner {
            let shots = played.table.view(side).player(side).shots();
            self.0[bots[side.index()]].shots.add(shots.try_into().unwrap_or(i32::MAX));
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (total, part) in self.0.iter_mut().zip(other.0) {
            for (total, part) in total.against.iter_mut().zip(part.against) {
                *total = *total + part;
            }
            total.shots.extend(part.shots.counts());
            total.forfeits.merge(part.forfeits);
        }
    }

    pub fn games(&self) -> u64 {
        self.0.iter().map(|standing| u64::from(standing.total().games())).sum::<u64>() / 2
    }
}

impl Standing {
    pub fn total(&self) -> Score {
        self.against.iter().copied().sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_counts_half_and_narrows_the_error() {
        let share = |wins, draws, losses| Score { wins, draws, losses }.share().unwrap().show(4);
        // The roots of 24 / 99 / 100 and of 14 / 99 / 100.
        assert_eq!(share(60, 0, 40), "0.6000 ± 0.0492");
        assert_eq!(share(40, 40, 20), "0.6000 ± 0.0376");
        assert_eq!(Score::default().share(), None);
    }
}
