//! The rules library, through its public API.

mod fleet_files;
mod support;
