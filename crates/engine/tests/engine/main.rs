//! The engine, through its public interface.

mod exactness;
mod habits;
mod play;
mod positions;
mod review;
mod sampling;
