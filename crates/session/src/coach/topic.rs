//! What there is to practise.

use battleship_text::{Message, msg};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::review::Habit;

/// The cure for a habit, or how to hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Habit(Habit),
    Hiding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Topic {
    /// In the order to learn them. The first six have a lesson.
    pub const ALL: [Self; 9] = [
        Self::Habit(Habit::LeftWounded),
        Self::Habit(Habit::FollowedUpBadly),
        Self::Habit(Habit::OffPattern),
        Self::Habit(Habit::Cramped),
        Self::Habit(Habit::CouldNotHit),
        Self::Hiding,
        Self::Habit(Habit::Overlapping),
        Self::Habit(Habit::MissedSinkings),
        Self::Habit(Habit::HandedOverSinkings),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|topic| topic.name().eq_ignore_ascii_case(name))
    }

    /// As it is typed, and stored in what is done.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Habit(habit) => habit.topic(),
            Self::Hiding => "hide-well",
        }
    }

    pub fn title(self) -> Message {
        msg!("topic-title", topic = self.name())
    }

    pub fn advice(self) -> Message {
        msg!("topic-advice", topic = self.name())
    }

    pub fn has_lesson(self) -> bool {
        Self::ALL[..6].contains(&self)
    }

    pub fn has_drills(self) -> bool {
        self != Self::Hiding
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As it is typed, and stored in what is done.
    pub const fn name(self) -> &'static str {
        self.pick(["easy", "medium", "hard"])
    }

    pub(super) const fn pick<T: Copy>(self, of: [T; 3]) -> T {
        of[self as usize]
    }

    /// The hardest stays.
    pub const fn harder(self) -> Self {
        self.pick([Self::Medium, Self::Hard, Self::Hard])
    }
}

impl Serialize for Topic {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Topic {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(from)?).ok_or_else(|| de::Error::custom("no such topic"))
    }
}
