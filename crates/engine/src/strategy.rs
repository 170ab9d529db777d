//! How shots are chosen.

pub(crate) mod hunt;
pub(crate) mod race;
pub(crate) mod rules_of_thumb;
mod strategist;

pub(crate) use self::strategist::Strategist;
