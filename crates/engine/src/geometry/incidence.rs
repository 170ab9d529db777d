//! Which placements lie on which cells.

use super::{Kind, Lattice};
use crate::lanes;

/// The incidence matrix of one kind of ship: it turns planes into sheets, and sheets into planes.
#[derive(Clone, Debug)]
pub(crate) struct Incidence {
    plane: usize,
    reach: usize,
    /// For each side, the offset of each cell from the start.
    forward: Vec<Vec<usize>>,
    /// The offset in `padded` of each start from a cell.
    backward: Vec<usize>,
    /// A sheet, after `reach` zeros.
    padded: Vec<f64>,
}

impl Incidence {
    pub(crate) fn each_kind(lattice: &Lattice) -> Vec<Self> {
        let &Lattice { plane, reach, .. } = lattice;
        let incidence = |kind: &Kind| {
            let forward: Vec<_> = kind.sides.iter().map(|side| side.body.clone()).collect();
            let from = |side: usize| forward[side].iter().map(move |it| reach + side * plane - it);
            let backward = (0..forward.len()).flat_map(from).collect();
            Self {
                plane,
                reach,
                padded: vec![0.0; reach + forward.len() * plane],
                forward,
                backward,
            }
        };
        lattice.kinds.iter().map(incidence).collect()
    }

    /// Gives each placement its number in `sheet` times the `factors` of its cells.
    /// `factors` is a plane followed by [`Lattice::reach`] more numbers.
    pub(crate) fn weigh(&mut self, sheet: &[f64], factors: &[f64]) -> &[f64] {
        let out = &mut self.padded[self.reach..];
        let sides = out.chunks_mut(self.plane).zip(sheet.chunks(self.plane));
        for ((out, plane), offsets) in sides.zip(&self.forward) {
            lanes::multiply_shifted(out, plane, factors, offsets);
        }
        out
    }

    /// Adds to each cell `scale` times the last sheet weighed, over the placements on that cell.
    pub(crate) fn spread_weighed(&self, cells: &mut [f64], scale: f64) {
        lanes::add_shifted(cells, scale, &self.padded, &self.backward);
    }

    /// For each cell, the last sheet weighed or spread, over the placements of the first side on that
    /// cell. For a straight ship those are the vertical ones.
    pub(crate) fn vertical_part(&self) -> Vec<f64> {
        let mut cells = vec![0.0; self.plane];
        lanes::add_shifted(&mut cells, 1.0, &self.padded, &self.backward[..self.forward[0].len()]);
        cells
    }

    /// Adds to each cell the numbers in `sheet` of the placements on that cell.
    pub(crate) fn spread(&mut self, cells: &mut [f64], sheet: &[f64]) {
        self.padded[self.reach..].copy_from_slice(sheet);
        self.spread_weighed(cells, 1.0);
    }
}
