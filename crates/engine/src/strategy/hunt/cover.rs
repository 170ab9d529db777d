//! The cells that belong to a smallest set of shots sure to find a ship of two.
//!
//! Its placements are the edges of a bipartite graph on the cells. A cell is in some smallest
//! vertex cover exactly when every largest matching uses it.

use crate::geometry::Lattice;
use crate::lanes;

/// A placement this much rarer than the likeliest is not worth covering.
const RARE: f64 = 0.1;

struct Graph {
    /// For each cell, its neighbours, and how many there are.
    neighbours: Vec<([usize; 4], usize)>,
    mate: Vec<Option<usize>>,
    /// The search in which each cell was last met.
    met_in: Vec<usize>,
}

/// A plane with 1 at those cells.
pub(super) fn essential_cells(lattice: &Lattice, sheet: &[f64]) -> Vec<f64> {
    let plane = lattice.plane;
    let mut graph = Graph {
        neighbours: vec![([0; 4], 0); plane],
        mate: vec![None; plane],
        met_in: vec![usize::MAX; plane],
    };
    let least = RARE * lanes::peak(sheet);
    for (chances, step) in sheet.chunks(plane).zip([lattice.stride, 1]) {
        for start in (0..plane).filter(|&start| chances[start] > least) {
            graph.join(start, start + step);
        }
    }
    for cell in 0..plane {
        if graph.mate[cell].is_none() {
            graph.augment(cell, cell);
        }
    }

    // A cell that an unmatched one can reach by swapping along the matching can be left out too.
    let mut essential = vec![1.0; plane];
    let mut spare: Vec<usize> = (0..plane).filter(|&cell| graph.mate[cell].is_none()).collect();
    while let Some(cell) = spare.pop() {
        if std::mem::take(&mut essential[cell]) > 0.0 {
            spare.extend(graph.around(cell).filter_map(|next| graph.mate[next]));
        }
    }
    essential
}

impl Graph {
    /// Adds an edge, and matches along it if both ends are free.
    fn join(&mut self, a: usize, b: usize) {
        for (from, to) in [(a, b), (b, a)] {
            let (list, count) = &mut self.neighbours[from];
            list[*count] = to;
            *count += 1;
        }
        if self.mate[a].is_none() && self.mate[b].is_none() {
            (self.mate[a], self.mate[b]) = (Some(b), Some(a));
        }
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (list, count) = self.neighbours[cell];
        list.into_iter().take(count)
    }

    /// Finds `cell` a new mate, moving other pairs if need be.
    fn augment(&mut self, cell: usize, search: usize) -> bool {
        self.around(cell).any(|next| {
            let is_new = std::mem::replace(&mut self.met_in[next], search) != search;
            let is_won = is_new && self.mate[next].is_none_or(|rival| self.augment(rival, search));
            if is_won {
                (self.mate[cell], self.mate[next]) = (Some(next), Some(cell));
            }
            is_won
        })
    }
}
