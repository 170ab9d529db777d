//! Battleship odds, computer players and game review, for any [`battleship_rules::Rules`].
//!
//! - [`Odds`] gives the chance of a ship at every cell.
//! - A [`Bot`] of some [`Level`] chooses shots, and [`Habits`] carry what it has learned.
//! - A [`Placer`] deals fleets to measure shooters against.
//! - An [`Evaluation`] gives the best shot, and the cost of any other.
//! - A [`Review`] judges a finished game, and a [`FleetReview`] how a fleet was hidden.
//! - A [`Rating`] sums up the reviews of a player's games.
//!
//! Players are given only what they have been told. Budgets count work rather than time, and
//! nothing here touches a file, a clock or a thread, so a seed replays on any machine.

mod bot;
mod evaluation;
mod fitting;
mod geometry;
mod hash;
mod inference;
mod lanes;
mod level;
mod number;
mod odds;
mod opponent;
mod order;
mod placer;
mod rating;
mod review;
mod situation;
mod strategy;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tools"))]
#[path = "../tools/mod.rs"]
mod tools;

/// Runs the example of that page.
#[cfg(doctest)]
#[doc = include_str!("../closed-form.md")]
struct ClosedForm;

pub use bot::Bot;
pub use evaluation::{Diagram, Evaluation, Grade, Judgement, Reason};
pub use fitting::{fleet_fitting, fleets_fitting};
pub use geometry::Mirror;
pub use level::{Level, UnknownLevel};
pub use odds::{Impossible, Odds};
pub use opponent::Habits;
pub use placer::{Dealer, NoRoom, Placer, UnknownPlacer};
pub use rating::{Performance, Rating};
pub use review::{FleetReview, Review, ShipReview, ShotReview};
pub use situation::Situation;
#[cfg(any(test, feature = "tools"))]
pub use tools::run_tool;
