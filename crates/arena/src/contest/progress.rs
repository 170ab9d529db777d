//! What a person who is waiting sees: on standard error, and only on a terminal.

use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

#[derive(Debug)]
pub struct Progress(ProgressBar);

impl Progress {
    /// For so many `games`, if that is known, which end after `time` at the latest.
    pub fn of_games(games: Option<u64>, time: Option<Duration>, is_hidden: bool) -> Self {
        let template = match games {
            Some(_) => "{wide_bar} {human_pos}/{human_len} games, {left} left",
            None => "{human_pos} games, {msg}",
        };
        let began = std::time::Instant::now();
        let left = move |state: &ProgressState, out: &mut dyn fmt::Write| {
            let most = time.map_or(Duration::MAX, |time| time.saturating_sub(began.elapsed()));
            let _ = write!(out, "{:#}", HumanDuration(state.eta().min(most)));
        };
        Self::new(games, style(template).with_key("left", left), is_hidden)
    }

    pub fn of_jobs(jobs: usize, things: &str, is_hidden: bool) -> Self {
        let style = style(&format!("{{wide_bar}} {{pos}}/{{len}} {things}"));
        Self::new(Some(jobs as u64), style, is_hidden || jobs == 0)
    }

    fn new(length: Option<u64>, style: ProgressStyle, is_hidden: bool) -> Self {
        let target =
            if is_hidden { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
        let bar = ProgressBar::with_draw_target(length, target).with_style(style);
        bar.tick();
        Self(bar)
    }

    pub fn count_one(&self) {
        self.0.inc(1);
    }

    /// Counts games that take no time now.
    pub fn count_earlier(&self, games: u32) {
        self.0.inc(games.into());
        self.0.reset_eta();
    }

    pub fn leave_out(&self, games: u32) {
        self.0.dec_length(games.into());
    }

    pub fn show(&self, status: String) {
        self.0.set_message(status);
    }

    /// The summary repeats `news`, so nothing is lost if it cannot be written.
    pub fn tell(&self, news: &str) {
        if !self.0.is_hidden() {
            self.insist(news);
        }
    }

    /// The same, even where standard error is not a terminal.
    pub fn insist(&self, news: &str) {
        let _ = self.0.suspend(|| writeln!(io::stderr(), "{news}"));
    }

    pub fn clear(&self) {
        self.0.finish_and_clear();
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
