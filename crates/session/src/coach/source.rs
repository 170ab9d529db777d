//! Where an exercise comes from, and what follows it.

use battleship_rules::Side;
use serde::{Deserialize, Serialize};

use super::{Difficulty, Topic, done};
use crate::table::Table;

/// How hard each step of a lesson is. The first shows the answers.
pub(super) const LESSON: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
/// So many drills lead on to harder ones.
pub(super) const TO_MOVE_UP: usize = 5;

/// All that is needed to make an exercise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Source {
    Lesson {
        #[cfg_attr(test, ts(type = "string"))]
        topic: Topic,
        step: usize,
        seed: u32,
    },
    Drill {
        #[cfg_attr(test, ts(type = "string"))]
        topic: Topic,
        difficulty: Difficulty,
        seed: u32,
        /// How many have just been right, in a row.
        streak: usize,
    },
    /// One shot of a finished game. With a seed it is turned or mirrored, and comes back until it
    /// is right.
    Shot {
        record: String,
        #[cfg_attr(test, ts(type = "string"))]
        side: Side,
        shot: usize,
        seed: Option<u32>,
    },
}

/// What comes of the first answer to an exercise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sequel {
    /// To be added to what is done.
    pub done: Option<String>,
    /// To be asked next.
    pub next: Option<Source>,
    /// To be asked after all that are waiting.
    pub later: Option<Source>,
}

impl Source {
    /// A second try at each of these `shots` of `side`.
    pub fn tries(table: &Table, side: Side, shots: &[usize]) -> Vec<Self> {
        let record = table.to_json();
        shots
            .iter()
            .map(|&shot| Self::Shot { record: record.clone(), side, shot, seed: None })
            .collect()
    }

    pub(super) fn sequel(&self, is_right: bool) -> Sequel {
        let mut sequel = Sequel::default();
        match *self {
            Self::Lesson { topic, step, seed } if step + 1 < LESSON.len() => {
                sequel.next =
                    Some(Self::Lesson { topic, step: step + 1, seed: seed.wrapping_add(1) });
            }
            Self::Lesson { topic, .. } => sequel.done = Some(done::lesson(topic)),
            Self::Drill { topic, difficulty, seed, streak } => {
                sequel.done = is_right.then(|| done::drill(topic, difficulty, &seed.to_string()));
                let streak = if is_right { streak.saturating_add(1) } else { 0 };
                let moves_up = is_right && streak.is_multiple_of(TO_MOVE_UP);
                let difficulty = if moves_up { difficulty.harder() } else { difficulty };
                sequel.next =
                    Some(Self::Drill { topic, difficulty, seed: seed.wrapping_add(1), streak });
            }
            Self::Shot { seed: None, .. } => {}
            Self::Shot { ref record, shot, .. } if is_right => {
                sequel.done = Table::from_json(record).ok().map(|it| done::mistake(&it.id(), shot));
            }
            Self::Shot { ref record, side, shot, seed: Some(seed) } => {
                let (record, seed) = (record.clone(), Some(seed.wrapping_add(1)));
                sequel.later = Some(Self::Shot { record, side, shot, seed });
            }
        }
        sequel
    }
}
