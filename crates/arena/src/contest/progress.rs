//! What a person who is waiting sees: on standard error, and only on a terminal.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

#[derive(Debug)]
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(games: Option<u64>, is_hidden: bool) -> Self {
        let target =
            if is_hidden { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
        let template = match games {
            Some(_) => "{wide_bar} {human_pos}/{human_len} games, {eta} left",
            None => "{human_pos} games, {msg}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        Self(ProgressBar::with_draw_target(games, target).with_style(style))
    }

    pub fn count_game(&self) {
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
            let _ = self.0.suspend(|| writeln!(io::stderr(), "{news}"));
        }
    }

    pub fn clear(&self) {
        self.0.finish_and_clear();
    }
}
