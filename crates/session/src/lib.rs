//! A game of Battleship as people play it, under every front end.
//!
//! A front end draws and reads keys. What a typed line means, whose turn it is, what a rematch
//! carries over and how all of it is worded is here, once. Nothing here touches a file, a clock,
//! a thread or the system's randomness: time and seeds are passed in, and slow work is handed
//! out to be run anywhere.
//!
//! **Nothing here is stable.** Programs build on `battleship-rules` and `battleship-engine`.

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "these items are public only to the rest of the workspace"
)]

pub mod advisor;
pub mod api;
pub mod client;
pub mod coach;
pub mod command;
mod concession;
pub mod contestant;
pub mod coords;
pub mod daily;
pub mod draft;
pub mod profile;
mod refusal;
pub mod review;
pub mod room;
pub mod ruleset;
pub mod table;
pub mod text;

pub use self::concession::Concession;
pub use self::refusal::Refusal;
