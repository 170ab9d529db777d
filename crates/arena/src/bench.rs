//! Counts the shots that bots need to sink the same fleets.

mod export;
mod summary;
mod tally;

use std::fs::File;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use battleship_engine::{Dealer, Placer};
use battleship_rules::{Outcome, RepeatShot, Rules, RulesDraft, Side};
use battleship_session::contestant::{ForfeitKind, OpponentKind};
use cpu_time::ThreadTime;
use serde::{Deserialize, Serialize};

pub use self::summary::BenchSummary;
use self::tally::BenchTally;
use crate::contest::{Contest, Ended, Format, Journal, RunningBot};
use crate::costs::{Costs, review};
use crate::game::{self, FinishedGame};
use crate::records::Records;

/// The fleets that a contest's bots are to sink.
#[derive(Debug)]
pub struct Bench {
    pub contest: Contest,
    pub placer: Placer,
    /// Deals the fleets of that placer.
    pub dealer: Dealer,
    /// Whom the bots are told that they face.
    pub opponent: OpponentKind,
    /// Whether each game is reviewed, and the bots are ranked by the shots that they lose.
    pub reviews: bool,
    pub records: Option<Records>,
}

/// One bot's try at one fleet.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Attempt {
    /// Those that were wasted too.
    shots: i32,
    wasted: i32,
    forfeit: Option<ForfeitKind>,
    /// What its review found, and the par of the rules.
    review: Option<(Costs, f64)>,
}

/// A bench being played. Each bot has a series of its own.
struct Run<'a> {
    bench: &'a Bench,
    /// The CPU time of this process in each bot's games.
    nanoseconds: Vec<AtomicU64>,
}

impl Bench {
    /// Those that a lenient bench plays in place of `rules`.
    pub fn lenient_rules(rules: Rules) -> anyhow::Result<Rules> {
        let mut draft = RulesDraft::from(rules);
        draft.repeat_shot = RepeatShot::LoseTurn;
        Ok(draft.try_into()?)
    }

    /// Plays until the end or a stop, and writes a line of CSV to `each_game` for each game.
    /// A failure stops play, and comes with what was played.
    pub fn run(
        &self,
        journal: Option<Journal>,
        each_game: Option<File>,
    ) -> (BenchSummary<'_>, anyhow::Result<()>) {
        let bots = &self.contest.bots;
        let run =
            Run { bench: self, nanoseconds: bots.iter().map(|_| AtomicU64::new(0)).collect() };
        let mut tally = BenchTally::new(self, each_game);
        let (mut reports, played) = self.contest.run(&run, &mut tally, journal);
        for ((bot, conduct), time) in bots.iter().zip(&mut reports.conduct).zip(run.nanoseconds) {
            // For a program this process was only the referee.
            if bot.command().is_none() {
                conduct.cpu_time = Some(Duration::from_nanos(time.into_inner()));
            }
        }
        let released = self.records.iter().try_for_each(Records::release);
        let outcome = played.and(tally.flush()).and(released);
        (BenchSummary { bench: self, reports, tally }, outcome)
    }
}

impl Format for Run<'_> {
    type Result = Vec<Attempt>;

    fn lineups(&self) -> Vec<Vec<usize>> {
        (0..self.bench.contest.bots.len()).map(|bot| vec![bot]).collect()
    }

    fn opponent(&self) -> OpponentKind {
        self.bench.opponent
    }

    fn number(&self, _: usize, game: u32) -> u64 {
        u64::from(game) + 1
    }

    fn play(
        &self,
        bot: usize,
        game: u32,
        players: &mut [RunningBot],
        attempts: &mut Vec<Attempt>,
    ) -> anyhow::Result<Ended> {
        let (Bench { contest, dealer, reviews, records, .. }, hunter) =
            (self.bench, &mut players[0]);
        let (seed, stop) = (contest.seed.of_game(0, game), &contest.conditions.stop);
        let fleet = dealer.deal(&mut seed.branch(0).dice());
        let (may_learn, name) =
            (contest.match_length > 1, |it: Option<&str>| contest.bots.name(bot, it));
        let began = ThreadTime::try_now();
        let played = game::hunt(fleet, seed.branch(1), hunter.contestant(), may_learn, name, stop);
        let time = began.and_then(|began| began.try_elapsed()).unwrap_or_default();
        let Some(FinishedGame { table, forfeit, .. }) = played else { return Ok(Ended::Stopped) };
        let review = reviews.then(|| review(&table, stop)).flatten();
        if *reviews && review.is_none() {
            anyhow::ensure!(contest.is_stopped(), "game {} could not be reviewed", game + 1);
            return Ok(Ended::Stopped);
        }
        self.nanoseconds[bot].fetch_add(time.as_nanos().try_into()?, Ordering::Relaxed);
        if let Some(records) = records {
            let mut name = contest.bots.file_name(bot, hunter.contestant().name());
            // Every bot has a game of each number, and two may have one name.
            if contest.bots.len() > 1 && contest.bots[bot].entry().is_none() {
                name = format!("{name}_{}", bot + 1);
            }
            records.save(&name, self.number(bot, game), &table)?;
        }
        let (view, unfired) = (table.view(Side::First), hunter.unfired());
        let repeats = view.log().iter().filter(|shot| shot.outcome == Outcome::Repeat).count();
        attempts.push(Attempt {
            shots: (view.player(Side::First).shots() + unfired).try_into()?,
            wasted: (repeats + unfired).try_into()?,
            forfeit: forfeit.as_ref().map(|(_, forfeit)| forfeit.kind),
            review: review.map(|review| (Costs::of(&review, unfired), review.par)),
        });
        Ok(forfeit.map_or(Ended::PlayedOut, |(_, forfeit)| Ended::Forfeited(0, forfeit)))
    }
}
