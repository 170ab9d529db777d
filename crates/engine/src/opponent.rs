//! What a bot expects of the opponent's fleet and shots: the equilibrium, and then what games
//! have shown.

mod adaptation;
mod belief;
mod blind_spots;
pub(crate) mod equilibrium;
mod guard;
mod habits;
mod hypotheses;
mod tilt;

pub(crate) use self::belief::Belief;
pub(crate) use self::equilibrium::Equilibrium;
pub use self::habits::Habits;
