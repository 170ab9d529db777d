//! The engine, through its public interface.

mod exactness;
mod habits;
#[path = "../../examples/common/optimum.rs"]
mod optimum;
mod play;
mod positions;
mod review;
mod sampling;
mod strength;
