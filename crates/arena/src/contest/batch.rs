//! The unit of work: the games that a program plays in one life.

use std::ops::Range;

use battleship_session::contestant::Forfeit;
use serde::{Deserialize, Serialize};

/// A program is started afresh for each batch, so that it cannot remember one in the next, and
/// errors are worked out from how far batches differ. A batch is one match, unless matches are so
/// short that starting would take most of the time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Batch {
    pub series: usize,
    /// Their numbers within the series, from 0.
    pub games: Range<u32>,
}

/// A batch as it was played.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct BatchReport<R> {
    /// The bots that played it.
    #[serde(skip)]
    pub lineup: Vec<usize>,
    pub games: u32,
    /// What each of them called itself.
    pub names: Vec<Option<String>>,
    pub forfeits: Vec<ForfeitedGame>,
    pub result: R,
    #[serde(skip)]
    pub is_cut_short: bool,
    /// Whether an earlier run played it.
    #[serde(skip)]
    pub is_earlier: bool,
}

/// A game that was forfeited by the bot at a `place` in the lineup.
#[derive(Debug, Serialize, Deserialize)]
pub struct ForfeitedGame {
    pub game: u32,
    pub place: usize,
    pub forfeit: Forfeit,
}

/// How many games a batch of programs has that begins at game `first`. Batches grow, so that a
/// series has enough of them for an interval wherever it ends.
pub fn length(first: u32, match_length: u32) -> u32 {
    const MOST_GAMES: u32 = 32;
    ((first / 8).min(MOST_GAMES) / match_length).max(1) * match_length
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_usual_match_is_a_batch_and_single_games_are_grouped() {
        let batches = |games, match_length| {
            let next = |&first: &u32| Some(first + length(first, match_length));
            std::iter::successors(Some(0), next).take_while(|&first| first < games).count()
        };
        assert_eq!([batches(2000, 20), batches(30, 1), batches(1000, 1)], [100, 22, 65]);
    }
}
