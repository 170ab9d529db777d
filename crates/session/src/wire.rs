//! What a page and whoever referees for it say to each other.

pub mod advice;
pub mod catalog;
mod client;
mod snapshot;

pub use self::client::{ClientMessage, MAX_MESSAGE, parse};
pub use self::snapshot::{Snapshot, Told};
