//! Bytes and fleet files. Lists of shots are tested with the advisor, and rosters with the arena.

mod bytes;
mod fleet_files;
mod fleet_forms;
mod shapes;
mod support;
