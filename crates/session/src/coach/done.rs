//! What a player has done in lessons and drills.

use std::collections::BTreeSet;

use battleship_text::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{Difficulty, Topic};

const FORMAT: &str = "battleship-practice";
const VERSION: u32 = 1;

/// A name for each thing that is done. Names are only ever added, so two devices' sets merge
/// with nothing lost or counted twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Done(BTreeSet<String>);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Line {
    format: String,
    version: u32,
    done: Option<Done>,
}

impl Done {
    /// `None` if `json` is something else, such as a record.
    pub fn from_json(json: &str) -> Option<Result<Self, Message>> {
        let line = serde_json::from_str(json).ok().filter(|line: &Line| line.format == FORMAT)?;
        Some(line.done.filter(|_| line.version == VERSION).ok_or(msg!("practice-unreadable")))
    }

    /// One line, with its end.
    pub fn to_json(&self) -> String {
        let line = Line { format: FORMAT.into(), version: VERSION, done: Some(self.clone()) };
        serde_json::to_string(&line).expect("it holds only text and numbers") + "\n"
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Says whether anything was new.
    pub fn add(&mut self, other: Self) -> bool {
        let before = self.0.len();
        self.0.extend(other.0);
        self.0.len() > before
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.contains(name)
    }

    pub(super) fn drills(&self, topic: Topic, difficulty: Difficulty) -> usize {
        let start = drill(topic, difficulty, "");
        self.0.iter().filter(|name| name.starts_with(&start)).count()
    }
}

impl From<String> for Done {
    fn from(name: String) -> Self {
        Self([name].into())
    }
}

pub(super) fn lesson(topic: Topic) -> String {
    format!("lesson/{}", topic.name())
}

pub(super) fn drill(topic: Topic, difficulty: Difficulty, seed: &str) -> String {
    format!("drill/{}/{}/{seed}", topic.name(), difficulty.name())
}

pub(super) fn mistake(game: &str, shot: usize) -> String {
    format!("mistake/{game}/{shot}")
}
