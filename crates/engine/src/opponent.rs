//! What a bot expects of the opponent's fleet: the equilibrium, and then what games have shown.

mod adaptation;
mod belief;
pub(crate) mod equilibrium;
mod guard;
mod habits;
mod hypotheses;
mod tilt;

pub(crate) use self::belief::Belief;
pub(crate) use self::equilibrium::Equilibrium;
pub use self::habits::Habits;
