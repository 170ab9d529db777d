//! What is shown of one shot.

use battleship_engine::ShotReview;
use battleship_rules::Cell;
use battleship_text::figures::percent_to;
use battleship_text::{Message, msg};

use super::Habit;
use crate::text::{outcome_word, reasons};

#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    /// Among the player's shots, from 0.
    pub index: usize,
    /// The shot, the board and the odds as it was aimed, and its cost.
    pub review: &'a ShotReview,
}

impl Step<'_> {
    /// `miss`, or `sunk Cruiser`.
    pub fn result(self) -> Message {
        let ShotReview { shot, chart, .. } = self.review;
        let outcome = outcome_word(shot.outcome);
        match shot.outcome.class().map(|class| chart.rules().class(class).name()) {
            Some(ship) => msg!("review-result-ship", outcome, ship),
            None => msg!("review-result", outcome),
        }
    }

    /// Its grade and its cost.
    pub fn verdict(self) -> Message {
        reasons::verdict(self.review.judgement.cost, self.review.chart.rules())
    }

    /// Why another cell was better, if one was by however little.
    pub fn reason(self) -> Option<Message> {
        let ShotReview { shot, chart, odds, judgement, .. } = self.review;
        Some(reasons::why(judgement.reason?, chart, odds, shot.cell, judgement.better?))
    }

    /// The cell to mark as better, and why: only where that is worth a lesson.
    pub fn better(self) -> Option<(Cell, Message)> {
        let judgement = &self.review.judgement;
        let is_plain =
            matches!(Habit::of(judgement.reason?), Some(Habit::CouldNotHit | Habit::LeftWounded));
        judgement.better.filter(|_| judgement.grade.is_some() || is_plain).zip(self.reason())
    }

    /// All of that as a paragraph: `Shot 3 at B7, miss: chance 12%. ...`
    pub fn text(self) -> Message {
        let (number, cell) = (self.index + 1, self.review.shot.cell);
        let (result, chance, verdict) = (
            self.result(),
            percent_to(self.review.chance, self.review.odds.step()),
            self.verdict(),
        );
        let shot = msg!("review-shot", number, cell, result, chance, verdict);
        match self.better() {
            Some((better, reason)) => msg!("review-shot-and-better", shot, reason, better),
            None => shot,
        }
    }
}
