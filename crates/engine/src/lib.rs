//! Battleship odds, computer players and game review, for any [`battleship_rules::Rules`].
//!
//! - [`Odds`] gives the chance of a ship at every cell.
//! - A [`Bot`] of some [`Level`] chooses shots, and [`Habits`] carry what it has learned.
//! - A [`Placer`] deals fleets to measure shooters against.
//! - A [`Review`] judges a finished game.
//!
//! Players are given only what they have been told. Budgets count work rather than time, and
//! nothing here touches a file, a clock or a thread, so a seed replays on any machine.

mod belief;
mod bot;
mod count;
mod evidence;
mod habits;
mod hunt;
mod lanes;
mod lattice;
mod level;
mod number;
mod odds;
mod placer;
mod prior;
mod race;
mod review;
mod sample;
mod shooter;
mod solver;
mod strategist;
mod tuned;
#[doc(hidden)]
pub mod unstable;

pub use bot::{Bot, Situation};
pub use habits::Habits;
pub use level::{Level, UnknownLevel};
pub use odds::{Impossible, Odds};
pub use placer::{Dealer, NoRoom, Placer, UnknownPlacer};
pub use review::{Remark, Review, ShotReview};
