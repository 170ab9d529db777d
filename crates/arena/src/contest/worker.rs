//! One thread of a contest.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::batch::{BatchReport, ForfeitedGame};
use super::bot_reports::RecentForfeits;
use super::progress::Progress;
use super::scheduler::Scheduler;
use super::{Batch, Contest, Ended, Format, RunningBot};

pub struct Worker<'a, 'b, F: Format> {
    pub contest: &'a Contest,
    pub format: &'a F,
    pub lineups: &'a [Vec<usize>],
    pub scheduler: &'a Mutex<Scheduler<'b, F>>,
    pub progress: &'a Progress,
}

impl<'b, F: Format> Worker<'_, 'b, F> {
    pub fn work(&self) {
        loop {
            let Some(next) = self.scheduler().claim() else { break };
            let lineup = &self.lineups[next.series];
            let mut players: Vec<_> = lineup.iter().map(|&bot| self.contest.start(bot)).collect();
            let report = self.play(&next, &mut players);
            let name = |player: &mut RunningBot| player.contestant().name().map(String::from);
            let names = players.iter_mut().map(name).collect();
            self.scheduler().submit(&next, BatchReport { lineup: lineup.clone(), names, ..report });
            for mut player in players {
                if let Some(time) = player.contestant().dismiss() {
                    self.scheduler().add_cpu_time(player.bot, time);
                }
            }
        }
    }

    fn play(&self, batch: &Batch, players: &mut [RunningBot]) -> BatchReport<F::Result> {
        let (mut report, began) = (BatchReport::default(), Instant::now());
        let mut recent_forfeits = vec![RecentForfeits::default(); players.len()];
        for game in batch.games.clone() {
            let ended = if self.scheduler().wants(batch.series, began.elapsed()) {
                self.play_game(batch.series, game, players, &mut report.result)
            } else {
                Ended::Stopped
            };
            let culprit = match ended {
                Ended::PlayedOut => None,
                Ended::Forfeited(place, forfeit) => {
                    report.forfeits.push(ForfeitedGame { game, place, forfeit });
                    Some(place)
                }
                Ended::Stopped => {
                    report.is_cut_short = true;
                    break;
                }
            };
            report.games += 1;
            self.progress.count_one();
            for (place, recent) in recent_forfeits.iter_mut().enumerate() {
                recent.note(culprit == Some(place));
            }
            // The scheduler will come to the same, but only once the batches before this are in.
            if self.contest.withdraws && recent_forfeits.iter().any(|it| it.are_too_many()) {
                break;
            }
        }
        report
    }

    /// Plays a game, and charges each bot the time that it took.
    fn play_game(
        &self,
        series: usize,
        game: u32,
        players: &mut [RunningBot],
        result: &mut F::Result,
    ) -> Ended {
        if game.is_multiple_of(self.contest.match_length) {
            for player in &mut *players {
                player.contestant().meet(self.format.opponent());
            }
        }
        let times = |players: &[RunningBot]| [0, 1].map(|place| players.get(place)?.time_taken());
        let (began, before) = (Instant::now(), times(players));
        let ended = self.format.play(series, game, players, result).unwrap_or_else(|failure| {
            self.contest.conditions.stop.fail(failure);
            Ended::Stopped
        });
        let after = times(players);
        let waited = [0, 1].map(|place| Some(after[place]?.saturating_sub(before[place]?)));
        // Levels play in this thread, so what was not spent waiting for a program is theirs.
        let rest = began.elapsed().saturating_sub(waited.iter().flatten().sum());
        let levels = waited[..players.len()].iter().map(|it| u32::from(it.is_none())).sum();
        let each_level = rest.checked_div(levels).unwrap_or(Duration::ZERO);

        let mut scheduler = self.scheduler();
        if let Ended::Forfeited(place, forfeit) = &ended {
            scheduler.warn(players[*place].bot, forfeit);
        }
        if !matches!(ended, Ended::Stopped) {
            for (player, waited) in players.iter().zip(waited) {
                scheduler.charge(player.bot, waited.unwrap_or(each_level));
            }
        }
        ended
    }

    fn scheduler(&self) -> MutexGuard<'_, Scheduler<'b, F>> {
        self.scheduler.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
