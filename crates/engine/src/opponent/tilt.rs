//! Priors that lean a little from another: by chance, or toward a style of hiding.

use battleship_rules::{Cell, Dice, Placement};

use crate::geometry::Lattice;
use crate::inference::{CellWeights, Prior};
use crate::lanes;
use crate::number::roughly_exp;

/// The standard deviation of the noise, in the logarithm of a cell's weight.
const NOISE: f64 = 0.12;
/// Styles that may show within a game: the weight of a cell on the rim, next to it and further in,
/// with the odds on that style. They are mild, since a hider could feign one with its large ships.
const STYLES: [([f64; 3], f64); 2] = [([1.3, 1.0, 1.0], 0.04), ([0.7, 0.8, 1.0], 0.02)];

/// Chance is a hunter's only defence against a fleet that was chosen to beat it. So in each game
/// the smallest ships, which are found last, are expected in some patches of water more than in
/// others. Noise in single cells, or for larger ships, would break the hunt's pattern.
pub(super) fn add_noise(lattice: &Lattice, priors: &mut [(Prior, f64)], dice: &mut Dice) {
    let grid = lattice.grid;
    let draws: Vec<f64> = grid.cells().map(|_| dice.fraction() - 0.5).collect();
    let blurred = |cell: Cell| {
        let (mut sum, mut squares) = (4.0 * draws[grid.index(cell)], 16.0);
        for other in grid.around(cell) {
            let share =
                if other.row == cell.row || other.column == cell.column { 2.0 } else { 1.0 };
            (sum, squares) = (sum + share * draws[grid.index(other)], squares + share * share);
        }
        // A draw has a variance of a twelfth.
        NOISE * sum * f64::sqrt(12.0 / squares)
    };
    let field: Vec<f64> = grid.cells().map(blurred).collect();
    let factor = |at: Placement| {
        let is_smallest = at.size() == lattice.kinds[lattice.kinds.len() - 1].size();
        let sum: f64 = at.cells().map(|cell| field[grid.index(cell)]).sum();
        if is_smallest { roughly_exp(sum / f64::from(at.size())) } else { 1.0 }
    };
    for (prior, _) in priors {
        *prior = tilted(lattice, prior, &factor);
    }
}

/// `prior` in each style, with the factor that turns its weights into chances.
pub(super) fn styles(lattice: &Lattice, (prior, factor): &(Prior, f64)) -> Vec<(Prior, f64)> {
    let in_style = |(by_depth, odds): ([f64; 3], f64)| {
        let of_cell = |cell| {
            let (down, across) = CellWeights::fold(cell, lattice.grid);
            by_depth[down.min(across).min(2)]
        };
        (tilted(lattice, prior, &|at| at.cells().map(of_cell).product()), odds * factor)
    };
    STYLES.map(in_style).into()
}

/// `prior` with each weight times a `factor`. Each kind weighs as much in all as it did.
fn tilted(lattice: &Lattice, prior: &Prior, factor: &dyn Fn(Placement) -> f64) -> Prior {
    let mut weights = prior.weights.clone();
    for kind in 0..lattice.kinds.len() {
        lattice.placements(kind).for_each(|at| weights[lattice.position(at)] *= factor(at));
        let sheet = &mut weights[lattice.sheet_of(kind)];
        let scale = lanes::sum(&prior.weights[lattice.sheet_of(kind)]) / lanes::sum(sheet);
        for weight in sheet {
            *weight *= scale;
        }
    }
    Prior { weights, ..*prior }
}
