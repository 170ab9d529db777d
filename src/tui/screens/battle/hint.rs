//! The odds, kept up with a game for as long as they are wanted.

use battleship_engine::Odds;
use battleship_rules::Side;
use battleship_session::table::{Hint, Table};

use crate::tui::context::Context;
use crate::tui::work::Job;

#[derive(Debug, Default)]
pub struct Hints {
    /// It stays up while the next is worked out, so that the board does not blink.
    latest: Option<Hint>,
    job: Option<Job<Option<Hint>>>,
}

impl Hints {
    /// Takes in a hint that is ready, and asks for one if `side` has a turn that lacks it.
    pub fn follow(&mut self, table: &mut Table, side: Side, context: &mut Context) {
        if let Some(found) = self.job.as_ref().and_then(Job::take) {
            self.job = None;
            let Some(hint) = found else { return };
            if table.count_hint(&hint) {
                self.latest = Some(hint);
            }
        }
        if self.job.is_none()
            && self.current(table).is_none()
            && let Some(request) = table.ask_hint(side)
        {
            self.job = Some(context.spawn(|| request.run().ok()));
        }
    }

    pub fn latest_odds(&self) -> Option<&Odds> {
        self.latest.as_ref().map(|hint| &hint.advice.odds)
    }

    /// The hint, unless a shot has outdated it.
    pub fn current(&self, table: &Table) -> Option<&Hint> {
        self.latest.as_ref().filter(|hint| table.is_current(hint))
    }
}
