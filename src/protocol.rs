//! Both ends of the bot protocol, which `docs/bots.md` describes.
//!
//! The referee sends [`Order`]s and the bot gives [`Answer`]s. [`serve`] is the bot's end, for a
//! built-in level. [`Program`] is the referee's end, and [`Visitor`] seats one at a table.

mod answer;
mod built_in;
mod command;
mod contestant;
mod forfeit;
mod order;
mod process;
mod program;
mod serve;
mod terms;
#[cfg(test)]
mod tests;
mod visitor;
mod words;

pub use self::answer::Answer;
pub use self::built_in::BuiltIn;
pub use self::command::CommandLine;
pub use self::contestant::{Contestant, Turn, bot_seed};
pub use self::forfeit::{Fault, Forfeit};
pub use self::order::{Ending, Opponent, Order};
pub use self::process::Stop;
pub use self::program::{Conditions, Program};
pub use self::serve::serve;
pub use self::visitor::Visitor;
pub use self::words::Malformed;

/// The version that both ends speak.
const VERSION: u32 = 1;
