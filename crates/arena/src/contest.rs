//! What `bench` and `arena` share: many games, on all cores, with the same results on any number.
//!
//! Games are handed to workers a whole match at a time, each game's chance follows from its
//! number, and every tally is a count, so the order in which games end changes nothing.

mod entrant;
mod forfeits;
mod sample;
mod seed;

use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use battleship_rules::Rules;
use battleship_session::contestant::Forfeit;
use battleship_session::text::{counted, rules_name};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

pub use self::entrant::{Entrant, distinct_names};
pub use self::forfeits::Forfeits;
pub use self::sample::{Estimate, Sample};
pub use self::seed::ContestSeed;
use crate::protocol::Conditions;

/// The terms on which bots are measured.
#[derive(Debug)]
pub struct Contest {
    pub rules: Rules,
    pub seed: ContestSeed,
    /// How many games each series has. A series is a pairing, or the whole of a bench.
    pub games: u32,
    /// How many games a bot may learn over, before it is told that it has a new opponent.
    pub match_length: u32,
    pub conditions: Conditions,
}

/// Games that one worker plays in order.
#[derive(Debug)]
pub struct Match {
    pub series: usize,
    /// Their numbers within the series, from 0.
    pub games: Range<u32>,
}

/// The matches that are still to play, shared by the workers.
#[derive(Debug)]
pub struct Schedule<'a> {
    contest: &'a Contest,
    series: usize,
    next: AtomicU64,
    progress: ProgressBar,
}

impl Contest {
    /// Plays `series` series, by running `worker` on each core. Gives what each worker returned.
    pub fn run<T: Send>(
        &self,
        series: usize,
        worker: impl Fn(&Schedule<'_>) -> T + Sync,
    ) -> Vec<T> {
        let progress = self.progress_bar(u64::from(self.games) * series as u64);
        let schedule = Schedule { contest: self, series, next: AtomicU64::new(0), progress };
        // A trace of games played side by side could not be followed.
        let results = if self.conditions.trace {
            vec![worker(&schedule)]
        } else {
            rayon::broadcast(|_| worker(&schedule))
        };
        schedule.progress.finish_and_clear();
        results
    }

    /// Whether play is to end early. A game that ends after this may have been cut short.
    pub fn is_stopped(&self) -> bool {
        self.conditions.stop.is_requested()
    }

    /// `classic rules, 200 games`.
    pub fn summary(&self) -> String {
        format!("{} rules, {}", rules_name(&self.rules), counted(self.games as usize, "game"))
    }

    /// Drawn on standard error, and only on a terminal.
    fn progress_bar(&self, games: u64) -> ProgressBar {
        let bar = ProgressBar::new(games);
        if self.conditions.trace {
            bar.set_draw_target(ProgressDrawTarget::hidden());
        }
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
        bar.with_style(style.expect("the template is valid"))
    }
}

impl Schedule<'_> {
    /// Claims a match, until there are none or the contest is stopped.
    pub fn next_match(&self) -> Option<Match> {
        let Contest { games, match_length, .. } = *self.contest;
        // The series take turns, so a contest that is cut short has played some of each.
        let number = self.next.fetch_add(1, Ordering::Relaxed);
        let series = usize::try_from(number % self.series as u64).ok()?;
        let first = u32::try_from(number / self.series as u64).ok()?.checked_mul(match_length)?;
        let games = first..first.saturating_add(match_length).min(games);
        (!games.is_empty() && !self.contest.is_stopped()).then_some(Match { series, games })
    }

    pub fn count_game(&self) {
        self.progress.inc(1);
    }

    /// Tells a person who is watching of a bot's first forfeit, so that they need not wait.
    pub fn warn(&self, entrant: &Entrant, forfeit: &Forfeit) {
        if entrant.is_first_warning() && !self.progress.is_hidden() {
            // The summary repeats this, so nothing is lost if it cannot be written.
            let warn = || writeln!(io::stderr(), "{entrant} forfeits a game: {}", forfeit.reason);
            let _ = self.progress.suspend(warn);
        }
    }
}
