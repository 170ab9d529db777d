//! Both ends of the bot protocol, which `docs/bots.md` describes.
//!
//! The referee sends [`Order`]s and the bot gives [`Answer`]s. [`serve()`] is the bot's end, for a
//! built-in level, and [`Program`] is the referee's.

mod answer;
mod build;
mod command;
mod fault;
mod feature;
mod game_settings;
mod order;
mod process;
mod program;
mod serve;
mod stock;
#[cfg(test)]
mod tests;
mod words;

pub use self::answer::Answer;
pub(crate) use self::build::build;
pub use self::command::CommandLine;
use self::fault::Fault;
pub use self::feature::Feature;
pub use self::order::Order;
pub use self::process::Stop;
pub use self::program::{Conditions, Program};
pub use self::serve::{Responder, serve, serve_as};
pub use self::words::Malformed;

/// The version that both ends speak.
const VERSION: u32 = 1;
