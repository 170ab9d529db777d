//! One thread of a contest, with the bots that it has running.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::field::Strikes;
use super::ledger::{Ledger, Lost, Report};
use super::progress::Progress;
use super::{Contest, Ended, Format, Match, Runner};

/// However many bots have entered, a worker keeps only this many running.
const MOST_RUNNING: usize = 2;

pub struct Worker<'a, 'b, F: Format> {
    contest: &'a Contest,
    format: &'a F,
    lineups: &'a [Vec<usize>],
    ledger: &'a Mutex<Ledger<'b, F>>,
    progress: &'a Progress,
    idle: Vec<Runner>,
}

impl<'a, 'b, F: Format> Worker<'a, 'b, F> {
    pub fn new(
        contest: &'a Contest,
        format: &'a F,
        lineups: &'a [Vec<usize>],
        ledger: &'a Mutex<Ledger<'b, F>>,
        progress: &'a Progress,
    ) -> Self {
        Self { contest, format, lineups, ledger, progress, idle: Vec::new() }
    }

    pub fn work(mut self) {
        loop {
            let Some(next) = self.ledger().claim() else { break };
            let mut runners: Vec<_> =
                self.lineups[next.series].iter().map(|&bot| self.runner(bot)).collect();
            self.keep_idle(MOST_RUNNING - runners.len());
            let report = self.play(&next, &mut runners);
            self.idle.extend(runners);
            self.ledger().hand_in(&next, report);
        }
        self.keep_idle(0);
    }

    fn play(&self, next: &Match, runners: &mut [Runner]) -> Report<F::Result> {
        let mut report = Report::default();
        let mut strikes = vec![Strikes::default(); runners.len()];
        for runner in &mut *runners {
            runner.contestant.meet(self.format.opponent());
        }
        for game in next.games.clone() {
            let ended = if self.ledger().wants(next.series) {
                self.format.play(next.series, game, runners, &mut report.result)
            } else {
                Ok(Ended::Stopped)
            };
            let culprit = match ended.map_err(|failure| self.contest.conditions.stop.fail(failure))
            {
                Ok(Ended::PlayedOut) => None,
                Ok(Ended::Forfeited(place, forfeit)) => {
                    self.ledger().warn(runners[place].bot, &forfeit);
                    report.forfeits.push(Lost { game, place, forfeit });
                    Some(place)
                }
                Ok(Ended::Stopped) | Err(()) => {
                    report.is_cut_short = true;
                    break;
                }
            };
            report.games += 1;
            self.progress.count_game();
            for (place, strikes) in strikes.iter_mut().enumerate() {
                strikes.note(culprit == Some(place));
            }
            // The ledger will come to the same, but only once the matches before this are in.
            if self.contest.withdraws && strikes.iter().any(|strikes| strikes.are_too_many()) {
                break;
            }
        }
        let name = |runner: &Runner| runner.contestant.name().map(String::from);
        Report { names: runners.iter().map(name).collect(), ..report }
    }

    fn runner(&mut self, bot: usize) -> Runner {
        if let Some(index) = self.idle.iter().position(|runner| runner.bot == bot) {
            return self.idle.remove(index);
        }
        Runner { bot, contestant: self.contest.bots[bot].contestant(&self.contest.conditions) }
    }

    /// Dismisses all but the `most` that played last.
    fn keep_idle(&mut self, most: usize) {
        while self.idle.len() > most {
            let mut runner = self.idle.remove(0);
            if let Some(time) = runner.contestant.dismiss() {
                self.ledger().add_cpu_time(runner.bot, time);
            }
        }
    }

    fn ledger(&self) -> MutexGuard<'a, Ledger<'b, F>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
