//! The one kind of overlap among four ships that no shared cell shows: a ring.
//!
//! Four straight ships form a ring only as the four sides of a rectangle, each ship covering the
//! whole of its side. So rings are counted rectangle by rectangle.

use crate::geometry::{Lattice, ORIENTATIONS};
use crate::lanes::{self, Aligned};
use crate::number::real;

/// The other three ships, as the side opposite the first and the two sides that meet it.
const ARRANGEMENTS: [[usize; 3]; 3] = [[0, 1, 2], [1, 0, 2], [2, 0, 1]];

/// Working memory.
#[derive(Debug, Default)]
pub(super) struct Rings {
    /// By kind, orientation and length: for each run of cells, the weight of the placements
    /// that cover it. Each plane has [`Lattice::reach`] zeros at both ends.
    runs: Vec<[Vec<Aligned>; 2]>,
    /// For each rectangle of one shape, the weight of the ways to lay two facing sides, after
    /// [`Lattice::reach`] zeros.
    facing: Aligned,
    /// For each run of one length, the weight of the ways to close a ring on it.
    closings: Aligned,
    offsets: Vec<usize>,
}

impl Rings {
    /// About how many additions a cell the rings take. Opposite sides are equal, so the second
    /// and the last ship bound the size of a typical ring.
    pub(super) fn work(lattice: &Lattice, counts: &[u8]) -> usize {
        let sizes: Vec<usize> =
            ships(counts).map(|kind| lattice.kinds[kind].size().into()).collect();
        200 * (sizes[1] - 1) * (sizes[3] - 1)
    }

    pub(super) fn prepare(&mut self, lattice: &Lattice, sheets: &[f64], counts: &[u8]) {
        let &Lattice { plane, reach, .. } = lattice;
        if self.facing.is_empty() {
            self.facing = Aligned::zeros(plane + reach);
            self.closings = Aligned::zeros(plane + reach);
        }
        self.runs.resize_with(counts.len(), Default::default);
        for kind in (0..counts.len()).filter(|&kind| counts[kind] > 0) {
            let size = usize::from(lattice.kinds[kind].size());
            let sides = sheets[lattice.sheet_of(kind)].chunks(plane).zip(ORIENTATIONS);
            for (runs, (weights, way)) in self.runs[kind].iter_mut().zip(sides) {
                runs.resize_with(size + 1, || Aligned::zeros(plane + 2 * reach));
                let (shorter, [whole]) = runs.split_at_mut(size) else { continue };
                whole[reach..][..plane].copy_from_slice(weights);
                self.offsets.clear();
                self.offsets.push(reach);
                for length in (2..size).rev() {
                    self.offsets.push(reach - (size - length) * lattice.step(way));
                    let run = &mut shorter[length][reach..][..plane];
                    lanes::set_shifted(run, 1.0, whole, &self.offsets);
                }
            }
        }
    }

    /// Adds to each placement of `kind` the weight of the rings that the other three close on it.
    pub(super) fn add(&mut self, lattice: &Lattice, counts: &[u8], kind: usize, field: &mut [f64]) {
        let (mut others, own) = ([0; 3], ships(counts).position(|other| other == kind));
        let rest = ships(counts).enumerate().filter(|&(nth, _)| Some(nth) != own);
        others.iter_mut().zip(rest).for_each(|(other, (_, kind))| *other = kind);
        let size = |kind: usize| usize::from(lattice.kinds[kind].size());
        for (side, field) in field.chunks_mut(lattice.plane).take(2).enumerate() {
            let along = lattice.step(ORIENTATIONS[side]);
            for length in 2..=size(kind).min(size(others[0])) {
                if !self.close_rings(lattice, &others, side, length) {
                    continue;
                }
                self.offsets.clear();
                self.offsets.extend((0..=size(kind) - length).map(|n| n * along));
                lanes::add_shifted(field, 1.0, &self.closings, &self.offsets);
            }
        }
    }

    /// Fills `closings`, unless no ring has a side of this `length`.
    fn close_rings(
        &mut self,
        lattice: &Lattice,
        others: &[usize],
        side: usize,
        length: usize,
    ) -> bool {
        let (along, across) =
            (lattice.step(ORIENTATIONS[side]), lattice.step(ORIENTATIONS[1 - side]));
        let &Lattice { plane, reach, .. } = lattice;
        let mut is_any = false;
        for [opposite, a, b] in ARRANGEMENTS {
            // Ships of one kind make the same rings, so the first stands for them all.
            let kind = others[opposite];
            let is_first = !others[..opposite].contains(&kind);
            let Some(opposite) = self.runs[kind][side].get(length).filter(|_| is_first) else {
                continue;
            };
            let alike = real(others.iter().filter(|&&other| other == kind).count());
            // Two sides of one kind are the same either way round.
            let (orders, each) = if others[a] == others[b] { (1, 2.0) } else { (2, 1.0) };
            let (a, b) = (&self.runs[others[a]][1 - side], &self.runs[others[b]][1 - side]);
            for (depth, (a, b)) in a.iter().zip(b).enumerate().skip(2) {
                let (far, gap) = (reach + (length - 1) * along, (depth - 1) * across);
                let either_way = [(each, &a[reach..], &b[far..]), (each, &b[reach..], &a[far..])];
                lanes::set_products(&mut self.facing[reach..], &either_way[..orders]);
                // The rectangle lies after the run, or before it.
                let after = (alike, &self.facing[reach..], &opposite[reach + gap..]);
                let before = (alike, &self.facing[reach - gap..], &opposite[reach - gap..]);
                let kernel = if is_any { lanes::add_products } else { lanes::set_products };
                kernel(&mut self.closings[..plane], &[after, before]);
                is_any = true;
            }
        }
        is_any
    }
}

/// The kind of each ship, largest first.
fn ships(counts: &[u8]) -> impl Iterator<Item = usize> {
    counts.iter().enumerate().flat_map(|(kind, &count)| std::iter::repeat_n(kind, count.into()))
}
