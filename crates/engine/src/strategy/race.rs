//! Plays a shared board for points.
//!
//! Only the sinking shot scores, so a wound is an offer to the opponent. Each wounded ship starts
//! a small race, which is played out here over the places where the ship could lie. The opponent
//! is taken to fire at the likeliest cell. We may fire too, or stay out and let it narrow the
//! choice for us.

use battleship_rules::{Chart, Placement};

use crate::inference::{Posterior, Solver};

/// Shots that a race is played out for. A small ship is sunk well within this.
const DEPTH: u8 = 7;
/// The likeliest places that a race is played over, and our likeliest shots that it tries.
const MOST_PLACES: usize = 16;
const MOST_TRIES: usize = 2;

/// A plane of the points that a shot gains us, less those that it gains the opponent.
pub(crate) fn values(solver: &Solver, posterior: &Posterior, chart: &Chart) -> Vec<f64> {
    let lattice = &solver.lattice;
    let again_on_hit = chart.rules().again_on_hit();
    let race = |places: &mut Vec<(Placement, f64)>| {
        places.sort_by(|a, b| b.1.total_cmp(&a.1));
        let unhit = |placement: Placement| {
            placement
                .cells()
                .filter(|&cell| !chart.hits().contains(cell))
                .map(|cell| lattice.index(cell))
        };
        Race::new(
            places.iter().take(MOST_PLACES).map(|&(at, chance)| (unhit(at), chance)),
            again_on_hit,
        )
    };

    let mut values = vec![0.0; lattice.plane];
    let mut wounded = posterior.wounded.clone();
    while let Some(wound) =
        wounded.first().and_then(|(at, _)| at.cells().find(|&c| chart.hits().contains(c)))
    {
        let race = race(&mut wounded.extract_if(.., |(at, _)| at.covers(wound)).collect());
        let staying_out = race.theirs(race.start(), DEPTH);
        for (bit, &index) in race.cells.iter().enumerate() {
            values[index] += race.ours_at(race.start(), 1 << bit, DEPTH) - staying_out;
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
        let (race, index) = (race(&mut fresh), lattice.index(cell));
        if let Some(bit) = race.cells.iter().position(|&other| other == index) {
            values[index] += race.ours_at(race.start(), 1 << bit, DEPTH);
        }
    }
    values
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

    /// Our best, with us to fire.
    fn ours(&self, state: State, depth: u8) -> f64 {
        if depth == 0 || state.places == 0 {
            return 0.0;
        }
        let mut best = self.theirs(state, depth - 1);
        let mut tried = 0;
        for _ in 0..MOST_TRIES {
            let Some(shot) = self.likeliest(state, tried) else { break };
            tried |= shot;
            best = best.max(self.ours_at(state, shot, depth - 1));
        }
        best
    }

    fn ours_at(&self, state: State, shot: u64, depth: u8) -> f64 {
        let (sunk, hit, missed) = self.fire(state, shot);
        let after_hit = if self.again_on_hit { Self::ours } else { Self::theirs };
        sunk + after_hit(self, hit, depth) + self.theirs(missed, depth)
    }

    /// Our best, with the opponent to fire.
    fn theirs(&self, state: State, depth: u8) -> f64 {
        let Some(shot) = self.likeliest(state, 0).filter(|_| depth > 0) else { return 0.0 };
        let (sunk, hit, missed) = self.fire(state, shot);
        let after_hit = if self.again_on_hit { Self::theirs } else { Self::ours };
        after_hit(self, hit, depth - 1) + self.ours(missed, depth - 1) - sunk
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

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
