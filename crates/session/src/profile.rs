//! What is known of a player, all of it worked out from their records.
//!
//! A front end only stores records. It may keep each one's [`GameSummary`] and [`Scores`] too, as
//! a cache that can be thrown away.

mod learning;
mod merge;
mod rating;
mod stats;
mod streak;
mod summary;
mod tables;

pub use self::learning::{HiddenFleet, habits};
pub use self::merge::Comparison;
pub use self::rating::{RatingPoint, handicap, landmarks, rating_sentence};
pub use self::stats::{Hiding, Results, Stats};
pub use self::streak::{Calendar, DayResult, Streak, streak_day};
pub use self::summary::{GameResult, GameSummary, Scores};
pub use self::tables::{Naming, Section};
