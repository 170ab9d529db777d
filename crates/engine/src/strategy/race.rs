//! Plays a shared board for points.
//!
//! Only the sinking shot scores, so a wound is an offer to the opponent. Each wounded ship starts
//! a small race, which is played out here by expectiminimax over the places where the ship could
//! lie. Either side may stay out, so a race is never worth less than nothing to the side to fire.

use battleship_rules::{Chart, Placement};

use crate::geometry::Lattice;
use crate::inference::{Posterior, Solver};
use crate::number::bits;

/// Shots that a race is played out for. A small ship is sunk well within this.
const DEPTH: u8 = 7;
/// The likeliest places that a race is played over, and the likeliest shots that it tries.
const MOST_PLACES: usize = 16;
const MOST_TRIES: usize = 2;

/// A plane of the points that a shot gains us, less those that it gains the opponent, beside
/// letting the turn pass.
pub(crate) fn values(solver: &Solver, posterior: &Posterior, chart: &Chart) -> Vec<f64> {
    let lattice = &solver.lattice;
    let mut values = vec![0.0; lattice.plane];
    for race in Race::for_wounded_ships(lattice, posterior, chart) {
        // If we stay out, the opponent gains this.
        let at_stake = race.value(race.start(), DEPTH);
        for (bit, &index) in race.cells.iter().enumerate() {
            values[index] += race.value_of(race.start(), 1 << bit, DEPTH) + at_stake;
        }
    }
    let mut fresh = Vec::new();
    for cell in chart.open().iter() {
        let through =
            lattice.sizes.iter().flat_map(|&size| lattice.grid.placements_through(cell, size));
        fresh.clear();
        fresh.extend(
            through
                .map(|at| (at, posterior.free[lattice.position(at)]))
                .filter(|place| place.1 > 0.0),
        );
        let (race, index) = (Race::over(&mut fresh, lattice, chart), lattice.index(cell));
        if let Some(bit) = race.cells.iter().position(|&other| other == index) {
            values[index] += race.value_of(race.start(), 1 << bit, DEPTH);
        }
    }
    values
}

/// What the opponent would gain from the wounded ships, if we let the turn pass.
pub(crate) fn at_stake(solver: &Solver, posterior: &Posterior, chart: &Chart) -> f64 {
    let races = Race::for_wounded_ships(&solver.lattice, posterior, chart);
    races.map(|race| race.value(race.start(), DEPTH)).sum()
}

/// The places where one ship may lie. Values are weighed by their chances, not made conditional.
struct Race {
    /// The cell of each bit of a [`Place`].
    cells: Vec<usize>,
    places: Vec<Place>,
    again_on_hit: bool,
}

#[derive(Clone, Copy)]
struct Place {
    unhit: u64,
    chance: f64,
}

#[derive(Clone, Copy)]
struct State {
    /// A bit for each place that is still possible.
    places: u16,
    fired: u64,
}

impl Race {
    fn for_wounded_ships(
        lattice: &Lattice,
        posterior: &Posterior,
        chart: &Chart,
    ) -> impl Iterator<Item = Self> {
        let mut wounded = posterior.wounded.clone();
        std::iter::from_fn(move || {
            let wound = wounded.first()?.0.cells().find(|&cell| chart.hits().contains(cell))?;
            let mut places: Vec<_> = wounded.extract_if(.., |(at, _)| at.covers(wound)).collect();
            Some(Self::over(&mut places, lattice, chart))
        })
    }

    /// Over the likeliest of `places`.
    fn over(places: &mut [(Placement, f64)], lattice: &Lattice, chart: &Chart) -> Self {
        places.sort_by(|a, b| b.1.total_cmp(&a.1));
        let unhit = |placement: Placement| {
            let cells = placement.cells().filter(|&cell| !chart.hits().contains(cell));
            cells.map(|cell| lattice.index(cell))
        };
        let places = places.iter().take(MOST_PLACES).map(|&(at, chance)| (unhit(at), chance));
        Self::new(places, chart.rules().again_on_hit())
    }

    fn new(
        places: impl Iterator<Item = (impl Iterator<Item = usize>, f64)>,
        again_on_hit: bool,
    ) -> Self {
        let mut cells = Vec::new();
        let mut bit_of = |index: usize| {
            let bit = cells.iter().position(|&other| other == index).unwrap_or(cells.len());
            if bit == cells.len() && bit < u64::BITS as usize {
                cells.push(index);
            }
            (bit < cells.len()).then(|| 1 << bit)
        };
        let places = places
            .filter_map(|(unhit, chance)| {
                Some(Place { unhit: unhit.map(&mut bit_of).sum::<Option<u64>>()?, chance })
            })
            .collect();
        Self { cells, places, again_on_hit }
    }

    fn start(&self) -> State {
        State { places: (0..self.places.len()).map(|place| 1 << place).sum(), fired: 0 }
    }

    /// The gain of the side to fire, if both sides play their best and may stay out.
    fn value(&self, state: State, depth: u8) -> f64 {
        if depth == 0 {
            return 0.0;
        }
        let (mut best, mut tried) = (0.0_f64, 0);
        for _ in 0..MOST_TRIES {
            let Some(shot) = self.likeliest(state, tried) else { break };
            tried |= shot;
            best = best.max(self.value_of(state, shot, depth - 1));
        }
        best
    }

    fn value_of(&self, state: State, shot: u64, depth: u8) -> f64 {
        let (sunk, hit, missed) = self.fire(state, shot);
        let sign = if self.again_on_hit { 1.0 } else { -1.0 };
        sunk + sign * self.value(hit, depth) - self.value(missed, depth)
    }

    /// The chance of a sinking, and the states after a hit and after a miss.
    fn fire(&self, state: State, shot: u64) -> (f64, State, State) {
        let after = State { places: 0, fired: state.fired | shot };
        let (mut sunk, mut hit, mut missed) = (0.0, after, after);
        for index in bits(state.places.into()) {
            let Place { unhit, chance } = self.places[index];
            if unhit & shot == 0 {
                missed.places |= 1 << index;
            } else if unhit & !after.fired == 0 {
                sunk += chance;
            } else {
                hit.places |= 1 << index;
            }
        }
        (sunk, hit, missed)
    }

    fn likeliest(&self, state: State, except: u64) -> Option<u64> {
        let places = || bits(state.places.into()).map(|index| self.places[index]);
        let shots = places().fold(0, |all, place| all | place.unhit) & !(state.fired | except);
        let chance = |shot: u64| {
            places().filter(|place| place.unhit & shot != 0).map(|place| place.chance).sum::<f64>()
        };
        bits(shots)
            .map(|bit| (1 << bit, chance(1 << bit)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(shot, _)| shot)
    }
}
