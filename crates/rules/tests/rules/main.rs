//! The rules library, through its public API.

mod dealing;
mod duel;
mod house_rules;
mod islands;
mod notation;
mod presets;
mod properties;
mod shapes;
mod shared;
mod support;
mod weapons;
