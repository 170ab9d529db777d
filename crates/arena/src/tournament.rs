//! A round robin between bots, a sequential test of two, and the check that tells an author what
//! a bot gets wrong.

mod conformance;
mod export;
mod heatmap;
mod html;
mod rating;
mod results;
mod score;
mod sprt;
mod summary;

use anyhow::bail;
use battleship_engine::Level;
use battleship_rules::Boards;

pub use self::conformance::Conformance;
use self::results::{MatchResult, Standings};
pub use self::sprt::Hypotheses;
pub use self::summary::TournamentSummary;
use crate::contest::{Contest, Ended, Format, Journal, RunningBot};
use crate::game;
use crate::records::Records;

/// Every bot plays every other, for the contest's number of games.
#[derive(Debug)]
pub struct Tournament {
    pub contest: Contest,
    /// If there are any, two bots play each match from both sides until one of these is accepted.
    pub test: Option<Hypotheses>,
    pub records: Option<Records>,
}

/// A tournament being played.
struct Run<'a>(&'a Tournament);

impl Tournament {
    /// Plays until the end or a stop. A failure stops play, and comes with what was played.
    pub fn run(&self, journal: Option<Journal>) -> (TournamentSummary<'_>, anyhow::Result<()>) {
        let mut standings = Standings::new(self.contest.bots.len(), self.test);
        let (reports, outcome) = self.contest.run(&Run(self), &mut standings, journal);
        standings.close();
        (TournamentSummary::new(self, reports, standings), outcome)
    }
}

impl Format for Run<'_> {
    type Result = MatchResult;

    /// Neighbours meet first, so that even a tournament that is cut short soon links every bot.
    fn lineups(&self) -> Vec<Vec<usize>> {
        if self.0.test.is_some() {
            return vec![vec![0, 1], vec![1, 0]];
        }
        let bots = self.0.contest.bots.len();
        (1..bots).flat_map(|gap| (gap..bots).map(move |later| vec![later - gap, later])).collect()
    }

    fn sparring_partner(&self) -> Option<Level> {
        (self.0.contest.rules.boards() == Boards::Shared).then_some(Level::Normal)
    }

    fn number(&self, series: usize, game: u32) -> u64 {
        let (series, game) = (series as u64, u64::from(game));
        match self.0.test {
            Some(_) => 2 * game + series + 1,
            None => series * u64::from(self.0.contest.games) + game + 1,
        }
    }

    fn play(
        &self,
        series: usize,
        game: u32,
        players: &mut [RunningBot],
        result: &mut MatchResult,
    ) -> anyhow::Result<Ended> {
        let Tournament { contest, test, records } = self.0;
        let [one, other] = players else { bail!("a game takes two bots") };
        // The place in the lineup of whoever fires first.
        let opener = game as usize % 2;
        let mut order = [one, other];
        order.swap(0, opener);
        let bots = order.each_ref().map(|player| player.bot);
        let mut contestants = order.map(RunningBot::contestant);
        // The two series of a test have the same luck, with the bots changed over.
        let seed = contest.seed.of_game(if test.is_some() { 0 } else { series }, game);
        let name = |side: usize, given: Option<&str>| contest.bots.name(bots[side], given);
        let stop = &contest.conditions.stop;
        let Some(played) = game::duel(&contest.rules, seed, &mut contestants, name, stop) else {
            return Ok(Ended::Stopped);
        };
        if let Some(records) = records {
            let [first, second] =
                [0, 1].map(|side| contest.bots.file_name(bots[side], contestants[side].name()));
            records.save(
                &format!("{first}-vs-{second}"),
                self.number(series, game),
                &played.table,
            )?;
        }
        result.add(opener, &played);
        Ok(played.forfeit.map_or(Ended::PlayedOut, |(side, forfeit)| {
            Ended::Forfeited(side.index() ^ opener, forfeit)
        }))
    }
}
