//! The insides of the `battleship` command.
//!
//! This is a library only so that benchmarks and fuzz targets can reach in. **Nothing here is
//! stable.** Programs build on `battleship-rules` and `battleship-engine`.

mod advisor;
mod archive;
mod arena;
mod bench;
mod cli;
mod columns;
mod console;
mod contest;
mod input;
mod launch;
mod narration;
mod protocol;
mod report;
mod server;
mod stats;
mod table;
mod tui;

#[doc(hidden)]
pub use cli::main;

/// What benchmarks and fuzz targets need.
#[doc(hidden)]
pub mod unstable {
    pub use crate::advisor::Advisor;
    pub use crate::archive::Archive;
    pub use crate::input::decode;
    pub use crate::protocol::{Answer, Malformed, Order, serve};
    pub use crate::server::{Action, ClientMessage, raise_open_files_limit};
    pub use crate::stats::Stats;
    pub use crate::table::Table;
}
