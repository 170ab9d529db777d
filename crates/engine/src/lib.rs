//! Computer players for Battleship. They are given only what a player has been told.

mod bot;
mod habits;
mod level;
mod shooter;

pub use bot::{Bot, Situation};
pub use habits::Habits;
pub use level::{Level, UnknownLevel};
