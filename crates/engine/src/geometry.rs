//! Cells and placements, laid out for arithmetic on whole boards at once.

mod extent;
mod incidence;
mod kind;
mod lattice;
mod mirror;

pub(crate) use self::extent::{Extent, lie_apart};
pub(crate) use self::incidence::Incidence;
pub(crate) use self::kind::{Kind, MOST_SIDES, ORIENTATIONS, Side, offsets_in};
pub(crate) use self::lattice::Lattice;
pub use self::mirror::Mirror;
