//! The words that every front end shows, so that they all show the same.

mod columns;
pub mod help;
mod narration;
pub mod reasons;
pub mod shapes;
pub mod squares;
pub mod status;
pub mod weapons;

pub use self::columns::{in_columns, or_dash, write_columns};
pub use self::narration::{Narrator, outcome_word, rules_name};
