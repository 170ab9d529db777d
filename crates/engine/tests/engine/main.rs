//! The engine, through its public interface.

mod exactness;
mod positions;
