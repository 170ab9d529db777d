//! Tables, each printed by a program in `examples/`. `docs/engine.md` has the commands.

use crate::hunt::Policy;

/// From `fit-people`: cell weights under which ships use each cell as often as people's do.
pub(crate) const PEOPLE: [[f64; 5]; 5] = include!("tuned/people.in");
/// From `tune-hunt hard`.
pub(crate) static HARD: Policy = include!("tuned/hard.in");
/// From `tune-hunt expert`.
pub(crate) static EXPERT: Policy = include!("tuned/expert.in");
