//! Bots against bots: both ends of the bot protocol, tournaments, and the bench.
//!
//! **Nothing here is stable** but the protocol itself. Programs build on `battleship-rules` and
//! `battleship-engine`.

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "these items are public only to the rest of the workspace"
)]

pub mod bench;
pub mod contest;
mod costs;
mod game;
mod plural;
pub mod protocol;
mod records;
mod report;
mod spreadsheet;
pub mod tournament;

pub use records::Records;
pub use report::Report;
