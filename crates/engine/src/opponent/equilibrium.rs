//! The way of hiding that leaves a hunter the least to go by.
//!
//! Uniform fleets use a cell less the fewer placements cross it, so a hunter comes last to the
//! edges, and to the pockets between wrecks. Weights that spread each size of ship *evenly* over the
//! cells take most of that away on any board. A table, tuned by self-play until no trait of a
//! placement gains the hider anything, says how far to follow them and adds the rest.

use std::cmp::Ordering;

use battleship_rules::{CellSet, Grid, Placement, Rules, Shape};

use super::{Habits, blind_spots};
use crate::geometry::{Extent, Lattice};
use crate::number::{real, roughly_exp, roughly_ln};

/// How many traits a placement has on an empty board. A table has one more: the water that it
/// shares with other ships, where ships lie apart.
const TRAITS_ALONE: usize = 7;
pub(crate) const TRAITS: usize = TRAITS_ALONE + 1;
/// The rows of a table: ships of one cell, the smallest longer ones, the next size, and the rest.
pub(crate) const ROLES: usize = 4;
/// For each role, the power of the change that other ships bring to the even weights. More guards
/// the pockets between wrecks better, and costs shots on fleets that were not hidden there.
const HEED: [f64; ROLES] = [0.0, 0.75, 0.25, 0.0];
/// A pocket draws weight from the placements next to it, but leaves them at least this share.
const LEAST_CHANGE: f64 = 0.8;
/// More would spread long ships a little more evenly, over far fewer placements.
const EVENING_ROUNDS: usize = 6;
/// No placement weighs less than this.
const LEAST_WEIGHT: f64 = 0.02;

/// What each trait adds to the logarithm of a placement's weight.
pub(crate) type Table = [[f64; TRAITS]; ROLES];

/// From `tune-hiding`.
const TOUCHING: Table = include!("../tuned/hiding-touching.in");
const APART: Table = include!("../tuned/hiding-apart.in");

/// Where ships lie apart, so many of one cell decide the game. It then pays to give the longer ones
/// away, packed to leave the most water. Self-play takes small steps, and does not get that far.
const SINGLES_TO_PACK_FOR: usize = 3;
const PACKED: Table = [[0.0; TRAITS], packing(2.0), packing(3.0), packing(4.0)];

/// The row for a ship of `size` that gains by each cell of its halo that is shared or off the board.
const fn packing(size: f64) -> [f64; TRAITS] {
    const GAIN: f64 = 3.0;
    [0.0, GAIN * (size + 2.0), GAIN * 3.0, -GAIN, 0.0, 0.0, 0.0, GAIN * 3.0]
}

/// A weight for each placement under one set of rules.
#[derive(Clone, Debug)]
pub(crate) struct Equilibrium {
    table: Table,
    grid: Grid,
    apart: bool,
    /// Whether only the water around ships of two cells or more is worth sharing.
    packs: bool,
    /// Largest first.
    kinds: Vec<Kind>,
}

/// The ships of one shape.
#[derive(Clone, Debug)]
struct Kind {
    shape: Shape,
    role: usize,
    places: Vec<Place>,
}

/// Where a ship may lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) at: Placement,
    /// Its weight on an empty board.
    pub(crate) alone: f64,
    /// The factor that other ships bring to that.
    pub(crate) factor: f64,
    /// Its weight where the ships of its size are spread evenly over an empty board.
    even: f64,
}

/// What is known of the board around a ship.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Surroundings {
    /// Where the ship cannot lie.
    pub(crate) taken: CellSet,
    /// The water around other ships, where ships lie apart.
    halo: CellSet,
}

impl Equilibrium {
    pub(crate) fn of(rules: &Rules) -> Self {
        Self::new(rules, if rules.touching() { TOUCHING } else { APART })
    }

    /// How `expert` hides from an opponent with these `habits`.
    pub(crate) fn for_hiding(rules: &Rules, habits: &Habits) -> Self {
        let singles = rules.ships().filter(|class| class.size() == 1).count();
        // Under salvo rules, a ship that is given away is a shot lost in every turn.
        let packs = !rules.touching() && !rules.salvo() && singles >= SINGLES_TO_PACK_FOR;
        let mut this =
            if packs { Self { packs, ..Self::new(rules, PACKED) } } else { Self::of(rules) };
        let factor = blind_spots::factors(rules, habits.incoming());
        for place in this.kinds.iter_mut().flat_map(|kind| &mut kind.places) {
            place.alone *= factor(place.at);
        }
        this
    }

    pub(crate) fn new(rules: &Rules, table: Table) -> Self {
        let (grid, lattice) = (rules.grid(), Lattice::new(rules, false));
        let shapes = lattice.kinds.iter().map(|kind| kind.shape);
        let kind = |shape: Shape| {
            let rank = shapes.clone().filter(|it| (2..=shape.size()).contains(&it.size())).count();
            let (role, all) = (rank.min(ROLES - 1), rules.placements(shape).collect::<Vec<_>>());
            let place = |(&at, even)| {
                let alone = weight(&table[role], &traits_alone(grid, at, even));
                Place { at, alone, factor: 1.0, even }
            };
            Kind {
                shape,
                role,
                places: all.iter().zip(even_weights(grid, &all)).map(place).collect(),
            }
        };
        let kinds = shapes.clone().map(kind).collect();
        Self { table, grid, apart: !rules.touching(), packs: false, kinds }
    }

    /// A sheet for each kind, of the weights on an empty board.
    pub(crate) fn sheets(&self, lattice: &Lattice) -> Vec<f64> {
        let mut sheets = lattice.blank_sheets();
        for place in self.kinds.iter().flat_map(|kind| &kind.places) {
            sheets[lattice.position(place.at)] = place.alone;
        }
        sheets
    }

    /// The surroundings that these cells of other `ships` make.
    pub(crate) fn surroundings(&self, ships: CellSet) -> Surroundings {
        let mut around = Surroundings { taken: ships, halo: CellSet::default() };
        for cell in ships.iter().filter(|_| self.apart) {
            around.taken.extend(self.grid.around(cell));
            if !self.packs || self.grid.neighbours(cell).any(|next| ships.contains(next)) {
                around.halo.extend(self.grid.around(cell).filter(|&it| !ships.contains(it)));
            }
        }
        around
    }

    /// Where a ship of `shape` has room. The factors leave the sum of the weights as it is.
    pub(crate) fn places(&self, shape: Shape, around: &Surroundings) -> Vec<Place> {
        let kind = self.kind(shape);
        let has_room = |place: &Place| !place.at.cells().any(|cell| around.taken.contains(cell));
        let mut places: Vec<_> = kind.places.iter().copied().filter(has_room).collect();
        let powers = [HEED[kind.role], self.table[kind.role][TRAITS_ALONE]];
        let even = if powers[0] > 0.0 {
            even_weights(self.grid, &places.iter().map(|place| place.at).collect::<Vec<_>>())
        } else {
            places.iter().map(|place| place.even).collect()
        };
        let (mut before, mut after) = (0.0, 0.0);
        for (place, even) in places.iter_mut().zip(even) {
            let change = roughly_ln((even / place.even).max(LEAST_CHANGE));
            place.factor = weight(&powers, &[change, self.shared_water(place.at, around)]);
            (before, after) = (before + place.alone, after + place.alone * place.factor);
        }
        for place in &mut places {
            place.factor *= before / after;
        }
        places
    }

    /// The row of the table for a ship `at` some place, and its traits.
    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn traits(&self, at: Placement, around: &Surroundings) -> (usize, Vec<f64>) {
        let kind = self.kind(at.shape());
        let place = kind.places.iter().find(|place| place.at == at).expect("it is on the board");
        let alone = traits_alone(self.grid, at, place.even);
        (kind.role, [&alone[..], &[self.shared_water(at, around)]].concat())
    }

    fn kind(&self, shape: Shape) -> &Kind {
        &self.kinds[self.kinds.iter().take_while(|kind| !kind.shape.is_like(shape)).count()]
    }

    /// A sinking clears the water around it, so what two ships share is left for the hunter to
    /// search. It counts in threes, which is what two ships share end to end.
    fn shared_water(&self, at: Placement, around: &Surroundings) -> f64 {
        if !self.apart {
            return 0.0;
        }
        let reach = Extent::of(at, true).cells(self.grid);
        real(reach.filter(|&cell| around.halo.contains(cell)).count()) / 3.0
    }
}

fn weight(row: &[f64], traits: &[f64]) -> f64 {
    roughly_exp(row.iter().zip(traits).map(|(by, it)| by * it).sum()).max(LEAST_WEIGHT)
}

fn traits_alone(grid: Grid, placement: Placement, even: f64) -> [f64; TRAITS_ALONE] {
    let (corner, shape) = (placement.corner(), placement.shape());
    let down = corner.row.min(grid.rows() - corner.row - shape.height());
    let across = corner.column.min(grid.columns() - corner.column - shape.width());
    // The water between the ship and the edge that it runs along, and the edge that it points at.
    let (beside, ahead) = match shape.width().cmp(&shape.height()) {
        Ordering::Equal => (down.min(across), down.max(across)),
        Ordering::Greater => (down, across),
        Ordering::Less => (across, down),
    };
    [
        roughly_ln(even),
        f64::from(beside == 0),
        f64::from(ahead == 0),
        f64::from(beside + ahead == 0),
        f64::from(beside == 1),
        f64::from(ahead == 1),
        4.0 * f64::from(beside + ahead) / f64::from(grid.rows() + grid.columns()),
    ]
}

/// Weights under which `placements` of one shape cover each cell about equally. In open water they
/// are 1. Each round is a step of the Richardson-Lucy iteration.
fn even_weights(grid: Grid, placements: &[Placement]) -> Vec<f64> {
    let Some(shape) = placements.first().map(|at| at.shape()) else { return Vec::new() };
    let (size, ways) = (usize::from(shape.size()), real(shape.turns().count()));
    let mut cells = Vec::with_capacity(size * placements.len());
    for at in placements {
        cells.extend(at.cells().map(|cell| grid.index(cell)));
    }
    let (mut weights, mut cover) = (vec![1.0; placements.len()], vec![0.0; grid.area()]);
    for _ in 0..EVENING_ROUNDS {
        cover.fill(0.0);
        for (ship, weight) in cells.chunks_exact(size).zip(&weights) {
            for &index in ship {
                cover[index] += weight;
            }
        }
        for (ship, weight) in cells.chunks_exact(size).zip(&mut weights) {
            *weight *= ship.iter().map(|&index| ways / cover[index]).sum::<f64>();
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use battleship_rules::Cell;

    use super::*;

    #[test]
    fn even_weights_cover_corners_and_pockets_as_much_as_open_water() {
        let wreck = [1, 2, 3].map(|column| Cell::new(column, 2));
        for (rows, columns) in [(10, 10), (5, 8), (26, 7)] {
            let grid = Grid::new(rows, columns).unwrap();
            let is_free = |at: &Placement| !wreck.iter().any(|&cell| at.covers(cell));
            let free: Vec<_> = grid.placements(2).filter(is_free).collect();
            let weights = even_weights(grid, &free);
            for cell in grid.cells().filter(|cell| !wreck.contains(cell)) {
                let over = free.iter().zip(&weights).filter(|(at, _)| at.covers(cell));
                let cover: f64 = over.map(|(_, weight)| weight).sum();
                // With equal weights a corner has 2.
                assert!((3.2..4.8).contains(&cover), "{cover} at {cell:?} of {grid:?}");
            }
        }
    }
}
