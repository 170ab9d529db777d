//! Hands out batches, and counts them in that order, whichever ends first.
//!
//! Against the clock no two runs are alike anyway. There a batch is counted as it ends, and a bot
//! that takes far more than its share of the time waits until nobody else has games to play.

#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use anyhow::ensure;
use battleship_session::contestant::Forfeit;

use super::batch::{self, BatchReport};
use super::bot_reports::is_slow;
use super::progress::Progress;
use super::resumed::Resumed;
use super::{Batch, BotReports, Conduct, Contest, Cut, Format, Tally};

/// Against the clock, a bot may take this many times as long in all as the others do on average.
const FAIR_SHARES: u32 = 10;

pub struct Scheduler<'a, F: Format> {
    contest: &'a Contest,
    format: &'a F,
    lineups: &'a [Vec<usize>],
    tally: &'a mut dyn Tally<F::Result>,
    progress: &'a Progress,
    resumed: Option<Resumed<F::Result>>,
    /// The first game that has not been handed out, with its series, for each that has one.
    due: BTreeSet<(u32, usize)>,
    /// Batches that are not counted yet, with their reports once they are in.
    open: VecDeque<(Batch, Option<BatchReport<F::Result>>)>,
    /// How many games of each series have been counted.
    counted: Vec<u32>,
    conduct: Vec<Conduct>,
    /// What all the bots have taken.
    time: Duration,
    present: u32,
    has_programs: bool,
    was_warned_of: Vec<bool>,
}

impl<'a, F: Format> Scheduler<'a, F> {
    pub fn new(
        contest: &'a Contest,
        format: &'a F,
        lineups: &'a [Vec<usize>],
        tally: &'a mut dyn Tally<F::Result>,
        progress: &'a Progress,
        resumed: Option<Resumed<F::Result>>,
    ) -> Self {
        Self {
            contest,
            format,
            lineups,
            tally,
            progress,
            resumed,
            due: (0..lineups.len()).map(|series| (0, series)).collect(),
            open: VecDeque::new(),
            counted: vec![0; lineups.len()],
            conduct: contest.bots.iter().map(Conduct::of).collect(),
            time: Duration::ZERO,
            present: contest.bots.present().try_into().unwrap_or(u32::MAX),
            has_programs: contest.bots.has_programs(),
            was_warned_of: vec![false; contest.bots.len()],
        }
    }

    /// The next batch to play, until there are none or the contest is stopped.
    pub fn claim(&mut self) -> Option<Batch> {
        while !self.contest.is_stopped() {
            let next = self.next_batch()?;
            self.open.push_back((next.clone(), None));
            match self.resumed.as_mut().and_then(|resumed| resumed.take(&next)) {
                Some(report) => self.settle_earlier(&next, report),
                None => return Some(next),
            }
        }
        None
    }

    /// Whether a batch of that `series`, which has `lasted` so long, is to have another game.
    pub fn wants(&self, series: usize, lasted: Duration) -> bool {
        let is_long = self.contest.time.is_some_and(|time| lasted > time / 8);
        let is_waiting = |&(_, other): &(u32, usize)| self.is_on(other) && !self.is_held(other);
        let keeps_others_waiting = || self.is_held(series) && self.due.iter().any(is_waiting);
        self.is_on(series) && !self.contest.is_stopped() && !(is_long && keeps_others_waiting())
    }

    pub fn submit(&mut self, played: &Batch, report: BatchReport<F::Result>) {
        if let Some(resumed) = self.resumed.as_mut().filter(|_| !report.is_cut_short)
            && let Err(failure) = resumed.keep(played, &report)
        {
            self.resumed = None;
            self.contest.conditions.stop.fail(failure);
        }
        self.settle(played, report);
    }

    /// Tells of a bot's first forfeit at once, so that its author need not wait.
    pub fn warn(&mut self, bot: usize, forfeit: &Forfeit) {
        if !std::mem::replace(&mut self.was_warned_of[bot], true) {
            let name = self.contest.bots.name(bot, None);
            self.progress.tell(&format!("{name} forfeits a game: {}", forfeit.reason));
        }
    }

    /// Notes the `time` that a bot took over a game, and names it if it is what holds the run up.
    pub fn charge(&mut self, bot: usize, time: Duration) {
        self.time += time;
        self.conduct[bot].add_time(time);
        if !self.conduct[bot].is_slow && !self.was_warned_of[bot] && is_slow(&self.conduct, bot) {
            self.conduct[bot].is_slow = true;
            let advice = match self.contest.time {
                Some(_) => "It gets fewer games, unless there is time to spare.",
                None => "--time 10m fits a run to ten minutes, with fewer games for it.",
            };
            let slowness = self.conduct[bot].slowness(&self.contest.bots.name(bot, None));
            self.progress.insist(&format!("{} {advice}", slowness.unwrap_or_default()));
        }
    }

    pub fn add_cpu_time(&mut self, bot: usize, time: Duration) {
        *self.conduct[bot].cpu_time.get_or_insert_default() += time;
    }

    /// Counts what earlier runs played and this one did not reach.
    pub fn close(mut self) -> BotReports {
        for (batch, report) in self.resumed.take().into_iter().flat_map(Resumed::into_rest) {
            if batch.games.len() == self.length(batch.games.start) as usize {
                self.open.push_back((batch.clone(), None));
                self.settle_earlier(&batch, report);
            }
        }
        for bot in 0..self.conduct.len() {
            self.conduct[bot].is_slow = is_slow(&self.conduct, bot);
        }
        let is_short = |it: usize| self.is_on(it) && self.counted[it] < self.contest.games;
        let cut = (0..self.lineups.len()).any(is_short).then(|| {
            let stop = &self.contest.conditions.stop;
            if stop.is_requested() && !stop.is_out_of_time() { Cut::Interrupted } else { Cut::Time }
        });
        BotReports::new(&self.contest.bots, self.conduct, cut)
    }

    fn is_on(&self, series: usize) -> bool {
        !self.tally.is_decided() && self.lineups[series].iter().all(|&it| self.conduct[it].is_in())
    }

    /// Whether a bot of that `series` has had more than its share of the time.
    fn is_held(&self, series: usize) -> bool {
        let has_had_more = |&bot: &usize| {
            let own = self.conduct[bot].time;
            own * self.present.saturating_sub(1) > self.time.saturating_sub(own) * FAIR_SHARES
        };
        self.contest.time.is_some() && self.lineups[series].iter().any(has_had_more)
    }

    fn length(&self, first: u32) -> u32 {
        let Contest { games, match_length, .. } = *self.contest;
        let full =
            if self.has_programs { batch::length(first, match_length) } else { match_length };
        full.min(games.saturating_sub(first))
    }

    /// The series take turns, so that a contest that is cut short has played some of each.
    fn next_batch(&mut self) -> Option<Batch> {
        loop {
            let free = self.due.iter().find(|&&(_, series)| !self.is_held(series));
            let (first, series) = *free.or(self.due.first())?;
            self.due.remove(&(first, series));
            if self.is_on(series) {
                let end = first + self.length(first);
                self.due.extend((end < self.contest.games).then_some((end, series)));
                return Some(Batch { series, games: first..end });
            }
            self.progress.leave_out(self.contest.games - first);
        }
    }

    fn settle_earlier(&mut self, batch: &Batch, report: BatchReport<F::Result>) {
        self.progress.count_earlier(report.games);
        self.settle(batch, BatchReport { is_earlier: true, ..report });
    }

    fn settle(&mut self, played: &Batch, report: BatchReport<F::Result>) {
        let Some(at) = self.open.iter().rposition(|(claimed, _)| claimed == played) else { return };
        self.open[at].1 = Some(report);
        if self.contest.time.is_some() {
            self.open.swap(0, at);
        }
        while let Some((first, Some(report))) = self.open.pop_front_if(|(_, slot)| slot.is_some()) {
            if self.is_on(first.series)
                && let Err(failure) = self.count(&first, report)
            {
                self.contest.conditions.stop.fail(failure);
            }
        }
    }

    fn count(&mut self, claimed: &Batch, report: BatchReport<F::Result>) -> anyhow::Result<()> {
        let (series, first) = (claimed.series, claimed.games.start);
        let (lineup, games) = (&report.lineup, first..first + report.games);
        self.counted[series] += report.games;
        for (&bot, name) in lineup.iter().zip(report.names) {
            let conduct = &mut self.conduct[bot];
            conduct.given_name = conduct.given_name.take().or(name);
            conduct.earlier_games += if report.is_earlier { report.games } else { 0 };
        }
        let mut forfeits = report.forfeits.into_iter().peekable();
        for game in games.clone() {
            let mut lost = forfeits.next_if(|lost| lost.game == game);
            for (place, &bot) in lineup.iter().enumerate() {
                let forfeit = lost.take_if(|lost| lost.place == place).map(|lost| lost.forfeit);
                let conduct = &mut self.conduct[bot];
                conduct.add(self.format.number(series, game), forfeit);
                if self.contest.withdraws && !conduct.is_withdrawn && conduct.keeps_failing() {
                    conduct.is_withdrawn = true;
                    let name = self.contest.bots.name(bot, None);
                    self.progress.tell(&format!("{name} keeps failing, and is withdrawn"));
                }
            }
        }
        ensure!(forfeits.next().is_none(), "it has a forfeit in a game that was not played");
        self.tally.add(&Batch { series, games }, lineup, report.result)?;
        if let Some(status) = self.tally.status() {
            self.progress.show(status);
        }
        Ok(())
    }
}
