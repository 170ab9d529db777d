//! What to offer a player, from their games and what they have done.

use battleship_text::{Message, msg};
use serde::Serialize;

use super::source::TO_MOVE_UP;
use super::{Difficulty, Done, Source, Topic, done};
use crate::profile::Stats;

/// Of the mistakes that wait, so many are offered at once.
const MISTAKES_AT_A_TIME: usize = 10;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Plan {
    /// The drills for the costliest habit.
    pub focus: Option<Offer>,
    /// The worst that have yet to be put right: the game's id, and the shot.
    pub mistakes: Vec<(String, usize)>,
    pub lessons: Vec<Offer>,
    pub drills: Vec<Offer>,
}

/// A lesson, or the drills of one topic.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    #[cfg_attr(test, ts(type = "string"))]
    pub topic: Topic,
    #[cfg_attr(test, ts(type = "Message"))]
    pub title: Message,
    /// How far the player has got with it. For the focus, the advice.
    #[cfg_attr(test, ts(type = "Message"))]
    pub about: Message,
    pub is_done: bool,
    /// The easiest that the player has yet to get past. A lesson has none.
    pub difficulty: Option<Difficulty>,
}

impl Plan {
    pub fn of(stats: &Stats, done: &Done) -> Self {
        let lessons = Topic::ALL.into_iter().filter(|topic| topic.has_lesson());
        let drills = Topic::ALL.into_iter().filter(|topic| topic.has_drills());
        let focus = |topic: Topic| Offer { about: topic.advice(), ..Offer::drills(topic, done) };
        Self {
            focus: stats
                .costliest_habit()
                .filter(|it| it.drills().is_some())
                .map(Topic::Habit)
                .map(focus),
            mistakes: mistakes(stats, done),
            lessons: lessons.map(|topic| Offer::lesson(topic, done)).collect(),
            drills: drills.map(|topic| Offer::drills(topic, done)).collect(),
        }
    }
}

impl Offer {
    pub fn lesson(topic: Topic, done: &Done) -> Self {
        let is_done = done.has(&done::lesson(topic));
        let about = msg!("practice-lesson-state", is_done);
        Self { topic, title: topic.title(), about, is_done, difficulty: None }
    }

    pub fn drills(topic: Topic, done: &Done) -> Self {
        let solved = Difficulty::ALL.map(|difficulty| done.drills(topic, difficulty));
        let passed = Difficulty::ALL.into_iter().rfind(|it| it.pick(solved) >= TO_MOVE_UP);
        let difficulty = passed.map_or(Difficulty::Easy, Difficulty::harder);
        let count: usize = solved.iter().sum();
        let about = msg!("practice-drills-state", difficulty = difficulty.name(), count);
        let is_done = passed == Some(Difficulty::Hard);
        Self { topic, title: topic.title(), about, is_done, difficulty: Some(difficulty) }
    }

    /// Its first exercise.
    pub fn source(&self, seed: u32) -> Source {
        match self.difficulty {
            Some(difficulty) => Source::Drill { topic: self.topic, difficulty, seed, streak: 0 },
            None => Source::Lesson { topic: self.topic, step: 0, seed },
        }
    }
}

/// Among equals, the latest come first.
fn mistakes(stats: &Stats, done: &Done) -> Vec<(String, usize)> {
    let mut waiting = Vec::new();
    for game in stats.games.iter().rev() {
        let all = game.scores.iter().flat_map(|scores| &scores.mistakes);
        let due = all.filter(|mistake| !done.has(&done::mistake(&game.id, mistake.0)));
        waiting.extend(due.map(|&(shot, cost)| (&game.id, shot, cost)));
    }
    // No cost is below zero, so its bits rise with it.
    waiting.sort_by_cached_key(|mistake| u64::MAX - mistake.2.abs().to_bits());
    waiting
        .into_iter()
        .take(MISTAKES_AT_A_TIME)
        .map(|(game, shot, _)| (game.clone(), shot))
        .collect()
}
