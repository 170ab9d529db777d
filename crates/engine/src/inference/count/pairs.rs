//! Counts the layouts of two free ships of any shapes, without looping over either.
//!
//! Whether two placements clash depends only on their sides and the offset between their starts. So
//! the weight that one placement rules out is a sum of shifted planes.

use crate::geometry::Lattice;
use crate::lanes::{self, Aligned};

#[derive(Debug)]
pub(super) struct Pairs {
    /// For each kind, other kind and side of the first: where the starts that clash are in `padded`.
    clashes: Vec<Vec<Vec<Vec<usize>>>>,
    /// The planes of a sheet, with [`Lattice::reach`] zeros around each.
    padded: Aligned,
    /// For each placement of one ship, the weight of those that it leaves the other.
    left: Aligned,
}

impl Pairs {
    pub(super) fn new(lattice: &Lattice, apart: bool) -> Self {
        let (footprints, pitch) = (lattice.footprints(apart), lattice.plane + lattice.reach);
        let padded = Aligned::zeros(lattice.reach + lattice.sheet / lattice.plane * pitch);
        let clashes = |own: &Vec<usize>, other: &[Vec<usize>]| {
            let mut is_clash = vec![false; padded.len()];
            for (side, cells) in other.iter().enumerate() {
                for (&ours, &theirs) in
                    own.iter().flat_map(|it| cells.iter().map(move |at| (it, at)))
                {
                    is_clash[lattice.reach + side * pitch + ours - theirs] = true;
                }
            }
            (0..padded.len()).filter(|&offset| is_clash[offset]).collect()
        };
        let of_kind = |own: &Vec<Vec<usize>>| {
            let beside = |other: &Vec<_>| own.iter().map(|side| clashes(side, other)).collect();
            footprints.iter().map(beside).collect()
        };
        let clashes = footprints.iter().map(of_kind).collect();
        Self { clashes, padded, left: Aligned::zeros(lattice.sheet) }
    }

    /// About how many additions a cell the count takes.
    pub(super) fn work(&self, [first, second]: [usize; 2]) -> usize {
        self.clashes[first][second].iter().map(|offsets| 2 * offsets.len() + 8).sum()
    }

    /// As [`InclusionExclusion::count`](super::InclusionExclusion::count), for ships of two `kinds`
    /// or twice the same.
    pub(super) fn count(
        &mut self,
        lattice: &Lattice,
        sheets: &[f64],
        kinds: [usize; 2],
        scale: f64,
        tally: &mut [f64],
    ) -> f64 {
        let mut layouts = 0.0;
        for [own, other] in [kinds, [kinds[1], kinds[0]]] {
            let (ours, theirs) = (lattice.sheet_of(own), &sheets[lattice.sheet_of(other)]);
            let slots = self.padded[lattice.reach..].chunks_mut(lattice.plane + lattice.reach);
            for (slot, plane) in slots.zip(theirs.chunks(lattice.plane)) {
                slot[..lattice.plane].copy_from_slice(plane);
            }
            let left = &mut self.left[..ours.len()];
            left.fill(lanes::sum(theirs));
            for (left, offsets) in left.chunks_mut(lattice.plane).zip(&self.clashes[own][other]) {
                lanes::add_shifted(left, -1.0, &self.padded, offsets);
            }
            layouts = lanes::dot(&sheets[ours.clone()], left);
            lanes::add_product(&mut tally[ours.clone()], scale, &sheets[ours], left);
        }
        layouts
    }
}
