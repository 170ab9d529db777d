//! A prior weighs each ship's place alone. This adds what the ships found so far say of the rest.

use battleship_rules::{CellSet, Chart, Fleet, Placement};

use super::equilibrium::{Equilibrium, Surroundings};
use crate::geometry::Lattice;
use crate::inference::Prior;

/// The odds that an opponent heeds its other ships stay between this and its inverse, so that a
/// few games can turn them. They start at the top.
const SUREST: f64 = 30.0;
/// How many ships of an earlier fleet are weighed as evidence.
const WITNESSES: usize = 6;

/// Expects the ships that are still to be found where the equilibrium lays them beside the hits.
#[derive(Debug)]
pub(super) struct Guard {
    equilibrium: Equilibrium,
    /// The odds that the opponent hides so.
    odds: f64,
    /// A sheet for each kind of what every prior is multiplied by, and the position that it is for.
    pub(super) factors: Vec<f64>,
    around: Surroundings,
}

impl Guard {
    pub(super) fn new(equilibrium: Equilibrium, lattice: &Lattice) -> Self {
        let factors = vec![1.0; lattice.kinds.len() * lattice.sheet];
        Self { equilibrium, odds: SUREST, factors, around: Surroundings::default() }
    }

    /// Weighs how each ship of an earlier `fleet` lay beside the others.
    pub(super) fn learn(&mut self, fleet: &Fleet) {
        // Ships of one cell are found too late to tell where the others lie.
        let ships = fleet.ships().iter().map(|ship| ship.placement()).filter(|at| at.size() > 1);
        let all: CellSet = ships.clone().flat_map(Placement::cells).collect();
        for at in ships.take(WITNESSES) {
            let around = self.equilibrium.surroundings(all - at.cells().collect());
            let places = self.equilibrium.places(at.shape(), &around);
            self.odds *= places.iter().find(|place| place.at == at).map_or(1.0, |it| it.factor);
        }
        self.odds = self.odds.clamp(1.0 / SUREST, SUREST);
    }

    /// Makes the factors those for `chart`.
    pub(super) fn heed(&mut self, lattice: &Lattice, chart: &Chart) {
        // A hider can foresee the misses that follow up a hit, and lie behind them.
        let (mut around, mut hits) =
            (self.equilibrium.surroundings(*chart.hits()), CellSet::default());
        for &(cell, told) in chart.history() {
            if told.is_hit() {
                hits.insert(cell);
            } else if lattice.grid.neighbours(cell).any(|next| hits.contains(next)) {
                around.taken.insert(cell);
            }
        }
        if self.around == around {
            return;
        }
        self.around = around;
        self.factors.fill(1.0);
        if hits.is_empty() {
            return;
        }
        let chance = self.odds / (1.0 + self.odds);
        for place in lattice.kinds.iter().flat_map(|it| self.equilibrium.places(it.shape, &around))
        {
            self.factors[lattice.position(place.at)] += chance * (place.factor - 1.0);
        }
    }

    pub(super) fn applied_to(&self, prior: &Prior) -> Prior {
        let weights = prior.weights.iter().zip(&self.factors).map(|(weight, by)| weight * by);
        Prior { weights: weights.collect(), ..*prior }
    }
}

#[cfg(test)]
mod tests {
    use battleship_formats::FromText;
    use battleship_rules::{Preset, Seed};

    use super::*;

    #[test]
    fn earlier_fleets_tell_whether_an_opponent_hides_in_pockets() {
        let (rules, mut dice) = (Preset::named("classic").unwrap().rules(), Seed::from(1).dice());
        let mut guard = Guard::new(Equilibrium::of(rules), &Lattice::new(rules, false));
        (0..300).for_each(|_| guard.learn(&Fleet::random(rules, &mut dice)));
        assert!(guard.odds < 1.0, "{}", guard.odds);

        let ships = "Carrier A2 H\nBattleship C1 H\nCruiser E5 V\nSubmarine H8 H\nDestroyer A1 H";
        (0..20).for_each(|_| guard.learn(&Fleet::from_text(rules, ships).unwrap()));
        assert!(guard.odds > 10.0, "{}", guard.odds);
    }
}
