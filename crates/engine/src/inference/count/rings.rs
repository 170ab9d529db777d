//! The one kind of overlap among four ships that no shared cell shows: a ring.
//!
//! Four straight ships form a ring only as the four sides of a rectangle, each ship covering the
//! whole of its side. So rings are counted rectangle by rectangle.

use crate::geometry::{Lattice, ORIENTATIONS};
use crate::lanes;

/// The other three ships, as the two sides that meet the first and the side opposite it.
const ARRANGEMENTS: [[usize; 3]; 6] =
    [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]];

/// Working memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Rings {
    /// By kind, orientation and length: for each run of cells, the weight of the placements
    /// that cover it. Each plane has [`Lattice::reach`] zeros at both ends.
    runs: Vec<[Vec<Vec<f64>>; 2]>,
    /// For each run of one length, the weight of the ways to close a ring on it.
    closings: Vec<f64>,
}

impl Rings {
    /// About how many additions a cell the rings take. Opposite sides are equal, so the second
    /// and the last ship bound the size of a typical ring.
    pub(super) fn work(lattice: &Lattice, counts: &[u8]) -> usize {
        let sizes: Vec<usize> = ships(counts).map(|kind| lattice.sizes[kind].into()).collect();
        200 * (sizes[1] - 1) * (sizes[3] - 1)
    }

    pub(super) fn prepare(&mut self, lattice: &Lattice, sheets: &[f64], counts: &[u8]) {
        let &Lattice { plane, reach, .. } = lattice;
        self.closings.resize(plane + reach, 0.0);
        self.runs.resize_with(counts.len(), Default::default);
        for kind in (0..counts.len()).filter(|&kind| counts[kind] > 0) {
            let size = usize::from(lattice.sizes[kind]);
            let sides = sheets[lattice.sheet_of(kind)].chunks(plane).zip(ORIENTATIONS);
            for (runs, (weights, way)) in self.runs[kind].iter_mut().zip(sides) {
                runs.resize_with(size + 1, || vec![0.0; plane + 2 * reach]);
                let (shorter, [whole]) = runs.split_at_mut(size) else { continue };
                whole[reach..][..plane].copy_from_slice(weights);
                let mut offsets = vec![reach];
                for length in (2..size).rev() {
                    offsets.push(reach - (size - length) * lattice.step(way));
                    let run = &mut shorter[length][reach..][..plane];
                    run.fill(0.0);
                    lanes::add_shifted(run, 1.0, whole, &offsets);
                }
            }
        }
    }

    /// Adds to each placement of `kind` the weight of the rings that the other three close on it.
    pub(super) fn add(&mut self, lattice: &Lattice, counts: &[u8], kind: usize, field: &mut [f64]) {
        let mut others: Vec<usize> = ships(counts).collect();
        others.remove(others.partition_point(|&other| other < kind));
        let size = |kind: usize| usize::from(lattice.sizes[kind]);
        for (side, field) in field.chunks_mut(lattice.plane).enumerate() {
            let along = lattice.step(ORIENTATIONS[side]);
            for length in 2..=size(kind).min(size(others[0])) {
                self.close_rings(lattice, &others, side, length);
                let runs: Vec<usize> = (0..=size(kind) - length).map(|n| n * along).collect();
                lanes::add_shifted(field, 1.0, &self.closings, &runs);
            }
        }
    }

    fn close_rings(&mut self, lattice: &Lattice, others: &[usize], side: usize, length: usize) {
        let (along, across) =
            (lattice.step(ORIENTATIONS[side]), lattice.step(ORIENTATIONS[1 - side]));
        let closings = &mut self.closings[..lattice.plane];
        closings.fill(0.0);
        for [near, far, opposite] in
            ARRANGEMENTS.map(|order| order.map(|ship| &self.runs[others[ship]]))
        {
            let Some(opposite) = opposite[side].get(length) else { continue };
            for (depth, (near, far)) in
                near[1 - side].iter().zip(&far[1 - side]).enumerate().skip(2)
            {
                let (here, gap) = (lattice.reach, (depth - 1) * across);
                let far = &far[(length - 1) * along..];
                // The rectangle lies after the run, or before it.
                for (corner, facing) in [(here, here + gap), (here - gap, here - gap)] {
                    lanes::add_triple_product(
                        closings,
                        &near[corner..],
                        &far[corner..],
                        &opposite[facing..],
                    );
                }
            }
        }
    }
}

/// The kind of each ship, largest first.
fn ships(counts: &[u8]) -> impl Iterator<Item = usize> {
    counts.iter().enumerate().flat_map(|(kind, &count)| std::iter::repeat_n(kind, count.into()))
}
