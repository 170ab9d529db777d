//! The odds, kept up with a chart for as long as they are wanted.

use battleship_engine::Odds;
use battleship_rules::Chart;

use crate::tui::context::Context;
use crate::tui::work::Job;

#[derive(Debug, Default)]
pub struct Hint {
    /// The latest odds. They stay up while the next are worked out, so the board does not blink.
    pub odds: Option<Odds>,
    job: Option<Job<Option<Odds>>>,
    /// The length of the history that was last asked about.
    asked_at: Option<usize>,
}

impl Hint {
    /// Follows `chart`, and says whether that took a new hint.
    pub fn follow(&mut self, chart: &Chart, context: &mut Context) -> bool {
        let shots = chart.history().len();
        let is_new = self.asked_at.replace(shots) != Some(shots);
        if is_new {
            let chart = chart.clone();
            self.job = Some(context.spawn(move || Odds::of(&chart).ok()));
        } else if let Some(odds) = self.job.as_ref().and_then(Job::take) {
            (self.odds, self.job) = (odds, None);
        }
        is_new
    }

    /// The odds, unless a shot has outdated them.
    pub fn current(&self) -> Option<&Odds> {
        self.odds.as_ref().filter(|_| self.job.is_none())
    }
}
