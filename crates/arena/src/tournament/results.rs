//! What has been played, as counts.

use std::collections::BTreeMap;

use battleship_rules::{Outcome, Side};
use battleship_session::contestant::Ending;
use serde::{Deserialize, Serialize};

use super::heatmap::Heatmap;
use super::score::{Pairing, Score};
use super::sprt::{Hypotheses, Sprt};
use crate::contest::{Batch, Histogram, Tally};
use crate::game::FinishedGame;

/// What a match came to.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct MatchResult {
    /// As the first bot of the lineup counts it.
    score: Score,
    styles: [PlayStyle; 2],
}

/// How a bot played.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PlayStyle {
    /// The shots that it fired in each game that it won, other than by a forfeit.
    pub shots: Histogram,
    /// Where it fired, in games that were played out.
    pub fired: Heatmap,
    pub hid: Heatmap,
}

/// The results of every bot, in the order that they were entered.
#[derive(Debug)]
pub struct Standings {
    pub bots: Vec<Standing>,
    pub test: Option<Sprt>,
    /// In a test, the first bot's score in each match that has been played from only one side, by
    /// its first game.
    unpaired: BTreeMap<u32, Score>,
}

#[derive(Clone, Debug)]
pub struct Standing {
    /// Its matches against each bot.
    pub against: Vec<Pairing>,
    pub style: PlayStyle,
}

impl MatchResult {
    /// Counts a game whose first shot was that of the bot at place `opener` in the lineup.
    pub fn add(&mut self, opener: usize, played: &FinishedGame) {
        let (table, grid) = (&played.table, played.table.rules().grid());
        let Some(verdict) = table.verdict() else { return };
        self.score = self.score + Ending::of(verdict, Side::BOTH[opener]).into();
        for side in Side::BOTH {
            let (style, view) = (&mut self.styles[side.index() ^ opener], table.view(side));
            if let Some(fleet) = table.rival_fleet(side.other()).filter(|_| played.were_placed) {
                let ships = fleet.ships().iter();
                style.hid.add_game(grid, ships.flat_map(|ship| ship.placement().cells()));
            }
            if played.forfeit.is_none() {
                let own =
                    view.log().iter().filter(|it| it.by == side && it.outcome != Outcome::Repeat);
                style.fired.add_game(grid, own.map(|shot| shot.cell));
                if verdict.winner() == Some(side) {
                    style.shots.add(view.player(side).shots().try_into().unwrap_or(i32::MAX));
                }
            }
        }
    }
}

impl Standings {
    pub fn new(bots: usize, test: Option<Hypotheses>) -> Self {
        let standing =
            Standing { against: vec![Pairing::default(); bots], style: PlayStyle::default() };
        Self { bots: vec![standing; bots], test: test.map(Sprt::new), unpaired: BTreeMap::new() }
    }

    /// Counts the matches that will never be paired now.
    pub fn close(&mut self) {
        for score in std::mem::take(&mut self.unpaired).into_values() {
            self.add_match([0, 1], score);
        }
    }

    pub fn games(&self) -> u64 {
        self.bots.iter().map(|standing| u64::from(standing.total().games())).sum::<u64>() / 2
    }

    fn add_match(&mut self, [a, b]: [usize; 2], score: Score) {
        self.bots[a].against[b].add_match(score);
        self.bots[b].against[a].add_match(score.reversed());
    }
}

impl Tally<MatchResult> for Standings {
    fn add(&mut self, played: &Batch, lineup: &[usize], result: MatchResult) -> anyhow::Result<()> {
        for (&bot, more) in lineup.iter().zip(&result.styles) {
            let style = &mut self.bots[bot].style;
            style.shots.extend(more.shots.counts());
            style.fired.merge(&more.fired);
            style.hid.merge(&more.hid);
        }
        let Some(test) = &mut self.test else {
            self.add_match([lineup[0], lineup[1]], result.score);
            return Ok(());
        };
        let score = if lineup[0] == 0 { result.score } else { result.score.reversed() };
        if let Some(other) = self.unpaired.remove(&played.games.start) {
            // The two share their luck, so they count as one match.
            if other.games() == score.games() {
                test.add(other + score);
            }
            self.add_match([0, 1], other + score);
        } else {
            self.unpaired.insert(played.games.start, score);
        }
        Ok(())
    }

    fn is_decided(&self) -> bool {
        self.test.is_some_and(|test| test.verdict().is_some())
    }

    fn status(&self) -> Option<String> {
        self.test.map(|test| test.to_string())
    }
}

impl Standing {
    pub fn total(&self) -> Score {
        self.against.iter().map(|pairing| pairing.score).sum()
    }
}
