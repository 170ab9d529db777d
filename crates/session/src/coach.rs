//! Lessons, drills, and a player's own mistakes to try again.
//!
//! Each is a run of [`Exercise`]s. An exercise is made from its [`Source`] whenever it is needed,
//! so nothing is kept between a question and its answer. All that is stored is what is [`Done`].

mod course;
mod done;
mod drill;
mod exercise;
mod hiding;
mod plan;
mod shot;
mod source;
mod topic;

pub use self::course::Course;
pub use self::done::Done;
pub use self::exercise::{Exercise, Feedback, Verdict};
pub use self::plan::{Offer, Plan};
pub use self::source::{Sequel, Source};
pub use self::topic::{Difficulty, Topic};
