//! A finished game's review: all that a front end shows of it, and the order to show it in.

mod drawing;
mod habit;
mod headline;
mod hiding;
mod progress;
mod step;
mod summary;
mod walkthrough;

use battleship_engine::{FleetReview, Review};
use battleship_rules::Side;

pub use self::drawing::{Drawing, Sign};
pub use self::habit::{Habit, HabitCosts};
pub use self::progress::Progress;
pub use self::step::{Step, key_moments};
pub use self::walkthrough::{Page, Walkthrough};
use crate::Refusal;
use crate::table::Table;

const TRIES_AT_A_TIME: usize = 5;

/// The slow part of one side's review. The two can be worked out side by side.
#[derive(Debug)]
pub struct Analysis {
    review: Review,
    fleet: Option<FleetReview>,
}

/// How one side played.
#[derive(Debug)]
pub struct PlayerReview {
    pub side: Side,
    pub review: Review,
    /// How it hid its own fleet, if it had one.
    pub fleet: Option<FleetReview>,
    /// Before each of its shots, and at the end. There are none in a game played alone.
    pub chances_of_winning: Vec<f64>,
    /// What the opponent's shots cost.
    opponent_lost: f64,
    opponent_accuracy: f64,
    table: Table,
}

/// How both sides played.
#[derive(Debug)]
pub struct GameReview {
    players: Vec<PlayerReview>,
}

impl Analysis {
    /// `None` if the game is unfinished, or the work is stopped.
    pub fn of(table: &Table, side: Side, progress: &Progress) -> Option<Self> {
        const BEFORE_THE_FLEET: f64 = 0.9;
        let report = |share| progress.report(side, BEFORE_THE_FLEET * share);
        let review = Review::with_progress(table.finished()?.0, side, report)?;
        let fleet = table.rival_fleet(side.other()).and_then(FleetReview::of);
        progress.report(side, 1.0).continue_value().map(|()| Self { review, fleet })
    }
}

impl GameReview {
    /// Reviews one side and then the other, which is slow.
    pub fn once_finished(table: &Table) -> Result<Self, Refusal> {
        let of = |side| Analysis::of(table, side, &Progress::default());
        let game = || Self::from_analyses(table, [of(Side::First)?, of(Side::Second)?]);
        game().ok_or_else(Refusal::unfinished)
    }

    /// From those of the first side and the second.
    pub fn from_analyses(table: &Table, analyses: [Analysis; 2]) -> Option<Self> {
        let (game, reviews) = (table.finished()?.0, analyses.each_ref().map(|it| &it.review));
        let lost = reviews.map(|review| review.shots_lost);
        let accuracies = reviews.map(|review| review.accuracy);
        let is_a_contest = table.sides().count() == 2;
        let chances = Review::chances_of_winning(game, reviews);
        let player = |(side, Analysis { review, fleet }): (Side, Analysis)| {
            let turns = review.shots.iter().map(|shot| shot.shot.turn).chain([chances.len() - 1]);
            let own =
                |turn: usize| if side == Side::First { chances[turn] } else { 1.0 - chances[turn] };
            PlayerReview {
                side,
                chances_of_winning: turns.filter(|_| is_a_contest).map(own).collect(),
                opponent_lost: lost[side.other().index()],
                opponent_accuracy: accuracies[side.other().index()],
                table: table.clone(),
                review,
                fleet,
            }
        };
        let sides = Side::BOTH.into_iter().zip(analyses).take(table.sides().count());
        Some(Self { players: sides.map(player).collect() })
    }

    /// In the order they fire. A daily game has one.
    pub fn players(&self) -> &[PlayerReview] {
        &self.players
    }

    /// The review of `side`, or of the only player.
    pub fn player(&self, side: Side) -> &PlayerReview {
        self.players.get(side.index()).unwrap_or(&self.players[0])
    }
}

impl PlayerReview {
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn name(&self) -> &str {
        self.table.seat(self.side).name()
    }

    /// `you` or `other`, for a message to select on.
    pub fn who(&self) -> &'static str {
        self.table.narrator().who(self.side)
    }

    /// One for each shot, in order.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step<'_>> {
        Step::all(&self.review)
    }

    /// The steps that have a grade.
    pub fn mistakes(&self) -> impl Iterator<Item = Step<'_>> {
        self.steps().filter(|step| step.review.judgement.grade.is_some())
    }

    /// The first of those from `index` on, going round to the start if there is none later.
    pub fn mistake_from(&self, index: usize) -> Option<usize> {
        let indices = || self.mistakes().map(|step| step.index);
        indices().find(|&mistake| mistake >= index).or_else(|| indices().next())
    }

    /// The mistakes to try again, from the step at `index` on. One with the same answer as the one
    /// before it is left out.
    pub fn tries_from(&self, index: usize) -> Vec<usize> {
        let first = self.mistake_from(index);
        let mut tries: Vec<_> = self
            .mistakes()
            .filter(|step| Some(step.index) >= first && step.can_be_tried_again())
            .collect();
        tries.dedup_by_key(|step| step.review.judgement.better);
        tries.iter().take(TRIES_AT_A_TIME).map(|step| step.index).collect()
    }
}
