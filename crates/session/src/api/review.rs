//! A review, with each step worked out ahead, so that a client only draws it.

use battleship_engine::ShotReview;
use battleship_rules::Side;
use battleship_text::{Message, Value};
use serde::Serialize;

use super::ChartShown;
use super::drawing::DrawingShown;
use crate::Refusal;
use crate::review::{GameReview, Habit, PlayerReview, Step};
use crate::room::Room;
use crate::text::reasons::grade_name;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewShown {
    /// The viewer first. A daily game has one.
    pub players: Vec<PlayerReviewShown>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerReviewShown {
    #[cfg_attr(test, ts(type = "string"))]
    pub side: Side,
    #[cfg_attr(test, ts(type = "Message"))]
    pub title: Message,
    /// How well the player shot, and how lucky they were.
    #[cfg_attr(test, ts(type = "Message[]"))]
    pub headline: Vec<Message>,
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub advice: Option<Message>,
    /// Of the drills for that.
    pub topic: Option<&'static str>,
    pub moments: Vec<MomentShown>,
    /// Each with its name.
    #[cfg_attr(test, ts(type = "[Message, Value][]"))]
    pub figures: Vec<(Message, Value)>,
    #[cfg_attr(test, ts(type = "Message[]"))]
    pub summary: Vec<Message>,
    /// How the player's own fleet was hidden.
    #[cfg_attr(test, ts(type = "Message[]"))]
    pub hiding: Vec<Message>,
    /// Before each shot, and at the end.
    pub chances_of_winning: Vec<f64>,
    pub steps: Vec<StepShown>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MomentShown {
    pub step: usize,
    #[cfg_attr(test, ts(type = "Message"))]
    pub title: Message,
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub lesson: Option<Message>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepShown {
    pub cost: f64,
    #[cfg_attr(test, ts(type = r#""inaccuracy" | "mistake" | "blunder" | null"#))]
    pub grade: Option<&'static str>,
    #[cfg_attr(test, ts(type = "Message"))]
    pub text: Message,
    /// As it stood when the shot was aimed.
    pub sea: ChartShown,
    pub odds: DrawingShown,
    /// Of a shot that has a grade.
    pub lesson: Option<DrawingShown>,
    /// The step that "next mistake" leads to.
    pub next_mistake: Option<usize>,
    /// The steps to try again from here.
    pub tries: Vec<usize>,
}

impl ReviewShown {
    /// Reviews a finished game for the person at `side`, which is slow.
    pub fn of(room: &Room, side: Side) -> Result<Self, Refusal> {
        let table = room.finished_table()?;
        let table = if room.is_on_one_device() { table.clone() } else { table.told_to(side) };
        Ok(Self::for_side(&GameReview::once_finished(&table)?, side))
    }

    pub fn for_side(game: &GameReview, side: Side) -> Self {
        let sides = [side, side.other()].into_iter().take(game.players().len());
        Self { players: sides.map(|side| game.player(side).into()).collect() }
    }
}

impl From<&PlayerReview> for PlayerReviewShown {
    fn from(player: &PlayerReview) -> Self {
        let moment = |step: Step<'_>| MomentShown {
            step: step.index,
            title: step.title(),
            lesson: step.lesson(),
        };
        Self {
            side: player.side,
            title: player.title(),
            headline: player.headline(),
            advice: player.advice(),
            topic: player.habit().and_then(Habit::drills),
            moments: player.moments().into_iter().map(moment).collect(),
            figures: player.figures(),
            summary: player.summary(),
            hiding: player.hiding(),
            chances_of_winning: player.chances_of_winning.iter().copied().map(rounded).collect(),
            steps: player.steps().map(|step| StepShown::of(step, player)).collect(),
        }
    }
}

impl StepShown {
    fn of(step: Step<'_>, player: &PlayerReview) -> Self {
        let ShotReview { chart, judgement, .. } = step.review;
        Self {
            cost: rounded(judgement.cost),
            grade: judgement.grade.map(grade_name),
            text: step.text(),
            sea: chart.into(),
            odds: DrawingShown::of(&step.drawing_of_odds(), chart),
            lesson: judgement.grade.map(|_| DrawingShown::of(&step.drawing(), chart)),
            next_mistake: player.mistake_from(step.index + 1),
            tries: player.tries_from(step.index),
        }
    }
}

/// Enough for drawing, and it keeps a stored review small.
fn rounded(figure: f64) -> f64 {
    (figure * 1e3).round() / 1e3
}
