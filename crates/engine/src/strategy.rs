//! How shots are chosen.

pub(crate) mod endgame;
pub(crate) mod hunt;
pub(crate) mod race;
pub(crate) mod rules_of_thumb;
pub(crate) mod salvo;
mod strategist;
pub(crate) mod strikes;

pub(crate) use self::strategist::Strategist;
