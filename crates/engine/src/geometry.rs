//! Cells and placements, laid out for arithmetic on whole boards at once.

mod extent;
mod incidence;
mod lattice;
mod mirror;

pub(crate) use self::extent::{Extent, lie_apart};
pub(crate) use self::incidence::Incidence;
pub(crate) use self::lattice::{Lattice, ORIENTATIONS};
pub use self::mirror::Mirror;
