//! Fleet files, rules files and records, through the real binary.

mod bots;
mod fleets;
mod records;
mod rules;
mod stats;
mod support;
