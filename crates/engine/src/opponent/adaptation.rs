//! Opponents whose liking for a placement follows from the games before.

use battleship_rules::Cell;

use super::habits::PastGame;
use crate::geometry::{Lattice, Mirror};
use crate::lanes;
use crate::number::{real, roughly_exp};

/// No placement weighs less than about this share of the mean, so no fleet is a great surprise.
const FLOOR: f64 = 0.03;

/// What an opponent may go by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cue {
    /// How late each placement was first fired on.
    Lateness,
    /// How often it has used each placement itself.
    Use,
    /// The same, with placements alike that mirror each other.
    MirroredUse,
}

/// A running mean of one cue.
#[derive(Clone, Debug)]
pub(super) struct Memory {
    cue: Cue,
    /// The share of its weight that a game keeps when another is played.
    retention: f64,
    /// A sheet for each kind, up to a common factor.
    sums: Vec<f64>,
}

impl Memory {
    pub(super) fn new(lattice: &Lattice, cue: Cue, retention: f64) -> Self {
        Self { cue, retention, sums: lattice.blank_sheets() }
    }

    /// `lateness` is from [`lateness`].
    pub(super) fn note(&mut self, lattice: &Lattice, game: &PastGame<'_>, lateness: &[f64]) {
        self.sums.iter_mut().for_each(|sum| *sum *= self.retention);
        let placements = game.fleet.ships().iter().map(|ship| ship.placement());
        match self.cue {
            Cue::Lateness => lanes::add_scaled(&mut self.sums, 1.0, lateness),
            Cue::Use => placements.for_each(|at| self.sums[lattice.position(at)] += 1.0),
            Cue::MirroredUse => {
                for mirror in Mirror::symmetries(&lattice.rules) {
                    let images = placements.clone().map(|at| mirror.placement(at, lattice.grid));
                    images.for_each(|at| self.sums[lattice.position(at)] += 1.0);
                }
            }
        }
    }

    /// The weights of an opponent that follows the cue with some `strength`. They average 1 over
    /// the placements of each kind, taken as often as the sheets of `usual` say.
    pub(super) fn weights(&self, lattice: &Lattice, usual: &[f64], strength: f64) -> Vec<f64> {
        let mut all = Vec::with_capacity(usual.len());
        for (sums, usual) in self.sums.chunks(lattice.sheet).zip(usual.chunks(lattice.sheet)) {
            let per_ship = 1.0 / lanes::sum(usual);
            let average = |sheet: &[f64]| lanes::dot(sheet, usual) * per_ship;
            let mean = average(sums);
            let weights: Vec<f64> = if self.cue == Cue::Lateness {
                let squares: Vec<f64> =
                    sums.iter().map(|sum| (sum - mean) * (sum - mean)).collect();
                let slope = strength / average(&squares).sqrt().max(1e-6);
                sums.iter().map(|sum| roughly_exp(slope * (sum - mean))).collect()
            } else {
                let slope = strength / mean.max(1e-6);
                sums.iter().map(|sum| 1.0 + slope * sum).collect()
            };
            let scale = (1.0 - FLOOR) / average(&weights);
            all.extend(weights.iter().map(|weight| FLOOR + scale * weight));
        }
        all
    }
}

/// A sheet for each kind, of the shot at which each placement was first fired on. One that never
/// was would have been about halfway through the cells that were left.
pub(super) fn lateness(lattice: &Lattice, hunt: &[Cell]) -> Vec<f64> {
    let grid = lattice.grid;
    let mut fired_at = vec![real(hunt.len() + grid.area()) / 2.0; lattice.plane];
    for (shot, &cell) in hunt.iter().enumerate().rev().filter(|&(_, &cell)| grid.contains(cell)) {
        fired_at[lattice.index(cell)] = real(shot);
    }
    let mut sheets = lattice.blank_sheets();
    for placement in lattice.all_placements() {
        let shots = placement.cells().map(|cell| fired_at[lattice.index(cell)]);
        sheets[lattice.position(placement)] = shots.fold(f64::INFINITY, f64::min);
    }
    sheets
}
