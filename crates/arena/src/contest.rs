//! What `bench` and `arena` share: many games, on all cores, with the same results on any number.
//!
//! Workers play a whole batch at a time, and each game's chance follows from its number. Batches
//! are counted in the order that they were handed out, so the order in which they end changes
//! nothing: not the figures, nor when a bot is withdrawn, nor when a sequential test stops.

mod absence;
mod batch;
mod bot_reports;
mod entrant;
mod estimate;
mod forfeits;
mod histogram;
mod identity;
mod jobs;
mod journal;
mod progress;
mod resumed;
mod roll_call;
pub mod roster;
mod running_bot;
mod sample;
mod scheduler;
mod seed;
mod worker;

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use battleship_engine::Level;
use battleship_rules::Rules;
use battleship_session::contestant::{Forfeit, OpponentKind};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::batch::Batch;
pub(crate) use self::bot_reports::{BotReports, Conduct, Cut};
pub use self::entrant::{Entrant, Entrants};
pub(crate) use self::estimate::{Estimate, MatchTotals, Variance, Z_95};
pub(crate) use self::histogram::Histogram;
use self::jobs::Jobs;
pub use self::journal::Journal;
use self::progress::Progress;
use self::resumed::Resumed;
pub(crate) use self::running_bot::RunningBot;
pub(crate) use self::sample::Sample;
use self::scheduler::Scheduler;
pub use self::seed::ContestSeed;
use self::worker::Worker;
use crate::plural::counted;
use crate::protocol::Conditions;

/// The bots, and the terms on which they are measured.
#[derive(Debug)]
pub struct Contest {
    pub bots: Entrants,
    pub rules: Rules,
    /// That of the rules that were asked for, which a lenient bench changes.
    pub rules_name: &'static str,
    pub seed: ContestSeed,
    /// Whether the seed is to be kept from programs, which is so unless it was chosen.
    pub is_seed_secret: bool,
    /// How many games each series has. A series is a pairing, or one bot's part in a bench.
    pub games: u32,
    /// How many games a bot may learn over, before it is told that it has a new opponent.
    pub match_length: u32,
    /// How long it all may take. The stop of its conditions has the deadline.
    pub time: Option<Duration>,
    pub conditions: Conditions,
    /// How many matches may be played at once, if there are that many cores.
    pub most_workers: usize,
    /// Whether a bot that keeps forfeiting is withdrawn.
    pub withdraws: bool,
    /// Whether each entry of a roster first plays a few games for a page of its own.
    pub takes_samples: bool,
}

/// Who plays, and what a game is.
pub(crate) trait Format: Sync {
    /// What a batch comes to.
    type Result: Default + Send + Serialize + DeserializeOwned;

    /// The bots of each series, of which there are one or two.
    fn lineups(&self) -> Vec<Vec<usize>>;

    /// Whom a bot plays for its [`Sample`], where hunting alone would show too little.
    fn sparring_partner(&self) -> Option<Level> {
        None
    }

    fn opponent(&self) -> OpponentKind {
        OpponentKind::Bot
    }

    /// A game's number as people are told it, from 1.
    fn number(&self, series: usize, game: u32) -> u64;

    /// Plays a game between the `players` of a lineup, and adds it to `result`.
    fn play(
        &self,
        series: usize,
        game: u32,
        players: &mut [RunningBot],
        result: &mut Self::Result,
    ) -> anyhow::Result<Ended>;
}

/// Adds up the results of batches.
pub(crate) trait Tally<R>: Send {
    /// Only the games that were played are in `played`.
    fn add(&mut self, played: &Batch, lineup: &[usize], result: R) -> anyhow::Result<()>;

    /// Whether more games would serve no purpose.
    fn is_decided(&self) -> bool {
        false
    }

    /// How it stands, where the number of games to come is not known.
    fn status(&self) -> Option<String> {
        None
    }
}

/// How a game ended.
pub(crate) enum Ended {
    PlayedOut,
    /// By the bot at that place in the lineup.
    Forfeited(usize, Forfeit),
    /// It does not count.
    Stopped,
}

impl Contest {
    /// The most files that one worker has open, with two bots running and one of them starting.
    pub const FILES_A_WORKER: usize = 16;

    /// Plays what `journal` does not hold yet, until the end or a stop. A failure stops play, and
    /// comes with what was played.
    pub(crate) fn run<F: Format>(
        &self,
        format: &F,
        tally: &mut impl Tally<F::Result>,
        journal: Option<Journal>,
    ) -> (BotReports, anyhow::Result<()>) {
        let lineups = format.lineups();
        let total = tally.status().is_none().then(|| u64::from(self.games) * lineups.len() as u64);
        let progress = Progress::of_games(total, self.time, self.conditions.trace);
        let resumed = journal.map(|it| Resumed::read(it, &self.bots, &lineups)).transpose();
        let resumed = resumed.map_err(|failure| self.conditions.stop.fail(failure)).ok().flatten();
        resumed.iter().filter_map(Resumed::news).for_each(|news| progress.insist(&news));
        let scheduler = Scheduler::new(self, format, &lineups, tally, &progress, resumed);
        let scheduler = Mutex::new(scheduler);
        let worker = Worker {
            contest: self,
            format,
            lineups: &lineups,
            scheduler: &scheduler,
            progress: &progress,
        };
        let is_sampled = |bot: &Entrant| bot.entry().is_some() && bot.absence().is_none();
        let entries = (0..self.bots.len()).filter(|&bot| is_sampled(&self.bots[bot]));
        let entries: Vec<_> = entries.filter(|_| self.takes_samples).collect();
        let (samples, began) = (Jobs::new(&entries), Instant::now());
        self.on_each_worker(|| {
            samples.work(|&bot| Sample::of(self, bot, format.sparring_partner(), began));
            worker.work();
        });
        progress.clear();
        let mut reports = scheduler.into_inner().unwrap_or_else(PoisonError::into_inner).close();
        for (&bot, sample) in entries.iter().zip(samples.into_results()) {
            reports.conduct[bot].sample = sample;
        }
        (reports, self.conditions.stop.outcome())
    }

    /// Does as many `jobs` at once as it would play games, and shows how many `things` are done.
    pub(crate) fn side_by_side<J: Sync, T: Send + Sync>(
        &self,
        jobs: &[J],
        things: &str,
        work: impl Fn(&J) -> T + Sync,
    ) -> Vec<T> {
        let progress = Progress::of_jobs(jobs.len(), things, self.conditions.trace);
        let jobs = Jobs::new(jobs);
        self.on_each_worker(|| {
            jobs.work(|job| {
                let result = work(job);
                progress.count_one();
                result
            });
        });
        progress.clear();
        jobs.into_results()
    }

    fn on_each_worker(&self, work: impl Fn() + Sync) {
        // A trace of games played side by side could not be followed.
        let workers = if self.conditions.trace { 1 } else { self.most_workers };
        rayon::broadcast(|thread| (thread.index() < workers).then(&work));
    }

    fn start(&self, bot: usize) -> RunningBot {
        RunningBot { bot, body: self.bots[bot].body(&self.conditions) }
    }

    /// Whether play is to end early. A game that ends after this may have been cut short.
    pub(crate) fn is_stopped(&self) -> bool {
        self.conditions.stop.is_requested()
    }

    /// `classic rules, 200 games`, or `up to` that many.
    pub(crate) fn summary(&self) -> String {
        let up_to = if self.time.is_some() { "up to " } else { "" };
        format!("{} rules, {up_to}{}", self.rules_name, counted(self.games as usize, "game"))
    }
}
