//! Exercises, and what to offer. The client keeps what is done, and sends it with its games.

use battleship_engine::Rating;
use battleship_rules::Cell;
use battleship_text::Message;
use serde::{Deserialize, Serialize};

use super::drawing::DrawingShown;
use super::{ChartShown, PresetShown};
use crate::Refusal;
use crate::coach::{Done, Exercise, Feedback, Plan, Sequel, Source, Verdict};
use crate::profile::{GameSummary, RatingPoint, Stats, rating_sentence};
use crate::ruleset::level_title;

/// Asks what to practise.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanBody {
    pub games: Vec<GameSummary>,
    #[cfg_attr(test, ts(type = "string[]"))]
    pub done: Done,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanShown {
    pub plan: Plan,
    pub rating: RatingShown,
    /// The rating for `matched` to play at.
    pub matched: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingShown {
    #[cfg_attr(test, ts(type = "Message"))]
    pub text: Message,
    /// Oldest first, so the last is the rating now.
    pub course: Vec<RatingPoint>,
    /// The levels, each with its rating.
    #[cfg_attr(test, ts(type = "[Message, number][]"))]
    pub landmarks: Vec<(Message, f64)>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExerciseShown {
    /// To be sent with an answer.
    pub source: Source,
    #[cfg_attr(test, ts(type = "Message"))]
    pub title: Message,
    #[cfg_attr(test, ts(type = "Message"))]
    pub place: Message,
    #[cfg_attr(test, ts(type = "Message"))]
    pub task: Message,
    /// For when no exercise follows.
    #[cfg_attr(test, ts(type = "Message"))]
    pub farewell: Message,
    pub preset: PresetShown,
    pub sea: ChartShown,
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub ships_left: Option<Message>,
    pub drawing: DrawingShown,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnswerBody {
    pub source: Source,
    /// With none, the answer is shown.
    #[cfg_attr(test, ts(type = "Cell | null"))]
    pub cell: Option<Cell>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FeedbackShown {
    pub verdict: Verdict,
    #[cfg_attr(test, ts(type = "Message[]"))]
    pub text: Vec<Message>,
    pub drawing: DrawingShown,
    /// Only that of the first answer counts.
    pub sequel: Sequel,
}

impl PlanBody {
    pub fn plan(self) -> PlanShown {
        let stats = Stats::of_scores(self.games);
        PlanShown {
            plan: Plan::of(&stats, &self.done),
            rating: RatingShown::of(&stats),
            matched: stats.matched_rating(),
        }
    }
}

impl RatingShown {
    pub(super) fn of(stats: &Stats) -> Self {
        let landmarks =
            Rating::LANDMARKS.iter().map(|&(level, rating)| (level_title(level), rating));
        let course = stats.ratings();
        Self { text: rating_sentence(course.last()), course, landmarks: landmarks.collect() }
    }
}

impl From<Exercise> for ExerciseShown {
    fn from(exercise: Exercise) -> Self {
        let chart = exercise.chart();
        Self {
            farewell: exercise.farewell(),
            preset: PresetShown::of(&chart.rules().clone().into()),
            sea: chart.into(),
            ships_left: exercise.ships_left(),
            drawing: DrawingShown::of(&exercise.drawing, chart),
            source: exercise.source,
            title: exercise.title,
            place: exercise.place,
            task: exercise.task,
        }
    }
}

impl AnswerBody {
    pub fn mark(self) -> Result<FeedbackShown, Refusal> {
        let exercise = Exercise::of(self.source)?;
        let Feedback { verdict, text, drawing, sequel } = exercise.answer(self.cell)?;
        Ok(FeedbackShown {
            verdict,
            text,
            drawing: DrawingShown::of(&drawing, exercise.chart()),
            sequel,
        })
    }
}
