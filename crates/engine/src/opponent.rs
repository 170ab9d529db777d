//! What a bot expects of the opponent's fleet, and how earlier games change that.

mod adaptation;
mod belief;
mod habits;
mod hypotheses;

pub(crate) use self::belief::Belief;
pub use self::habits::Habits;
