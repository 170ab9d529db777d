//! Plays a shared board for points.
//!
//! Only the sinking shot scores, so a wound is an offer to the opponent. Each wounded ship starts
//! a small race, which is played out here by expectiminimax over the places where the ship could
//! lie. Either side may stay out, so a race is never worth less than nothing to the side to fire.

use battleship_rules::{Cell, CellSet, Chart, Dice, Placement, Rules};

use super::hunt::best_cells;
use super::rules_of_thumb::normal;
use crate::geometry::Lattice;
use crate::inference::{Posterior, Solver};
use crate::number::bits;
use crate::order::sort_by_score;

/// Turns that a race is played out for. A small ship is sunk well within this.
const DEPTH: u8 = 7;
/// The likeliest places that a race is played over, and the likeliest shots that it tries.
const MOST_PLACES: usize = 16;
const MOST_TRIES: usize = 2;

/// The races of one position.
#[derive(Clone, Copy)]
pub(crate) struct Races<'a> {
    lattice: &'a Lattice,
    posterior: &'a Posterior,
    chart: &'a Chart,
    sight: Sight,
    has_points: bool,
}

/// How far a player looks ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    /// Until the turn passes, with no thought of what that hands over.
    OwnTurn,
    /// Through the turns of both sides.
    BothSides,
}

impl<'a> Races<'a> {
    pub(crate) fn new(
        solver: &'a Solver,
        posterior: &'a Posterior,
        chart: &'a Chart,
        sight: Sight,
    ) -> Self {
        Self {
            lattice: &solver.lattice,
            posterior,
            chart,
            sight,
            has_points: chart.rules().has_points(),
        }
    }

    /// A plane of the points that a shot gains us, less those that it gains the opponent, beside
    /// firing only the shots of the volley that are `aimed` already.
    pub(crate) fn values(self, aimed: &[Cell]) -> Vec<f64> {
        let lattice = self.lattice;
        let mut values = vec![0.0; lattice.plane];
        for race in self.for_wounded_ships() {
            let others = race.bits_of(aimed, lattice);
            let without = race.value_of(race.start(), others, DEPTH);
            for (bit, &index) in race.cells.iter().enumerate() {
                values[index] += race.value_of(race.start(), others | 1 << bit, DEPTH) - without;
            }
        }
        for cell in self.chart.open().iter() {
            let race = self.for_an_unhit_ship(cell);
            let (shot, others) = (race.bits_of(&[cell], lattice), race.bits_of(aimed, lattice));
            // No race begins for a ship that is not hit.
            let [with, without] =
                [others | shot, others].map(|it| race.fire(race.start(), it, DEPTH).0);
            values[lattice.index(cell)] += with - without;
        }
        values
    }

    /// What firing at all of `cells` gains, beside letting the turn pass.
    pub(crate) fn gain_of(self, cells: &[Cell]) -> f64 {
        let (lattice, mut gain) = (self.lattice, 0.0);
        for race in self.for_wounded_ships() {
            let value = |shots| race.value_of(race.start(), shots, DEPTH);
            gain += value(race.bits_of(cells, lattice)) - value(0);
        }
        for (nth, &cell) in cells.iter().enumerate() {
            let race = self.for_an_unhit_ship(cell);
            let value = |aimed| race.fire(race.start(), race.bits_of(aimed, lattice), DEPTH).0;
            gain += value(&cells[..=nth]) - value(&cells[..nth]);
        }
        gain
    }

    /// The best volley that is found, and what it gains beside letting the turn pass.
    pub(crate) fn volley(self, shots: usize, dice: &mut Dice) -> (Vec<Cell>, f64) {
        let (volley, gain) = self.build_volley(shots, dice);
        if self.sight == Sight::OwnTurn {
            return (volley, gain);
        }
        // Fear of wounding a long ship keeps a volley from growing into one that would sink it.
        let (bold, _) = Self { sight: Sight::OwnTurn, ..self }.build_volley(shots, dice);
        let step =
            |(nth, &cell): (usize, &Cell)| self.values(&bold[..nth])[self.lattice.index(cell)];
        let bold_gain: f64 = bold.iter().enumerate().map(step).sum();
        if bold_gain > gain { (bold, bold_gain) } else { (volley, gain) }
    }

    /// A shot that only wounds is a loss by itself, so the shots that may sink a ship are taken
    /// together. The rest are chosen one by one.
    fn build_volley(self, shots: usize, dice: &mut Dice) -> (Vec<Cell>, f64) {
        let lattice = self.lattice;
        let mut races: Vec<_> = self.under_way().collect();
        let (mut aimed, mut open, mut gained) = (Vec::new(), *self.chart.open(), 0.0);
        while aimed.len() < shots && !open.is_empty() {
            let values = self.values(&aimed);
            let value = |cell| values[lattice.index(cell)];
            let single = self.break_tie(best_cells(&open, value), open, dice);
            let mut best = (CellSet::from_iter(single), single.map_or(0.0, value), None);
            for (index, race) in races.iter().enumerate() {
                let others = race.bits_of(&aimed, lattice);
                let bundle = race.bundle(race.start(), others, shots - aimed.len());
                let [with, without] =
                    [bundle, others].map(|it| race.value_of(race.start(), it, DEPTH));
                let cells: CellSet =
                    open.iter().filter(|&it| race.bits_of(&[it], lattice) & bundle != 0).collect();
                if !cells.is_empty() && with - without > best.1.max(0.0) {
                    best = (cells, with - without, Some(index));
                }
            }
            let (cells, gain, race) = best;
            aimed.extend(cells.iter());
            (open, gained) = (open - cells, gained + gain);
            if let Some(index) = race {
                races.swap_remove(index);
            }
        }
        (aimed, gained)
    }

    /// No one shot gains anything toward a long ship, so a short sight needs a rule of thumb.
    fn break_tie(self, tied: CellSet, open: CellSet, dice: &mut Dice) -> Option<Cell> {
        let by_rule = (self.sight == Sight::OwnTurn).then(|| tied & normal(self.chart, open));
        by_rule.filter(|cells| !cells.is_empty()).unwrap_or(tied).choose(dice)
    }

    /// What the opponent would gain from the races under way, if we let the turn pass.
    pub(crate) fn at_stake(self) -> f64 {
        self.under_way().map(|race| race.value(race.start(), DEPTH)).sum()
    }

    /// For each ship that is wounded, or that a volley is likely to sink though it has no hit.
    fn under_way(self) -> impl Iterator<Item = Race> {
        let Self { lattice, posterior, chart, .. } = self;
        let within_a_volley = move |&kind: &usize| {
            (2..=chart.rules().full_volley()).contains(&lattice.kinds[kind].size().into())
        };
        let kinds = (0..lattice.kinds.len()).filter(within_a_volley);
        let unhit = (kinds.flat_map(|kind| lattice.placements(kind)))
            .filter(|&at| posterior.free[lattice.position(at)] > 0.5)
            .map(move |at| self.for_an_unhit_ship(at.start()));
        self.for_wounded_ships().chain(unhit)
    }

    /// For whichever lies on `cell`.
    fn for_an_unhit_ship(self, cell: Cell) -> Race {
        let (Self { lattice, posterior, .. }, mut places) = (self, Vec::new());
        for (kind, sheet) in lattice.sheets(&posterior.free).enumerate() {
            let slots = lattice.slots_over(kind, cell).filter(|&slot| sheet[slot] > 0.0);
            slots.for_each(|slot| places.push((lattice.placement(kind, slot), sheet[slot])));
        }
        self.over(&mut places)
    }

    fn for_wounded_ships(self) -> impl Iterator<Item = Race> {
        let (mut wounded, hits) = (self.posterior.wounded.clone(), self.chart.hits());
        std::iter::from_fn(move || {
            let wound = wounded.first()?.0.cells().find(|&cell| hits.contains(cell))?;
            let mut places: Vec<_> = wounded.extract_if(.., |(at, _)| at.covers(wound)).collect();
            Some(self.over(&mut places))
        })
    }

    /// Over the likeliest of `places`.
    fn over(self, places: &mut [(Placement, f64)]) -> Race {
        sort_by_score(places, |&(_, chance)| chance);
        let unhit = |placement: Placement| {
            let cells = placement.cells().filter(move |&cell| !self.chart.hits().contains(cell));
            cells.map(move |cell| self.lattice.index(cell))
        };
        let places = places
            .iter()
            .take(MOST_PLACES)
            .map(|&(at, chance)| (unhit(at), chance, self.points(at)));
        Race::new(places, self.chart.rules(), self.sight)
    }

    /// What sinking a ship `at` some place would score. Classes of one shape may differ.
    fn points(self, at: Placement) -> f64 {
        if !self.has_points {
            return 1.0;
        }
        let (chart, classes) = (self.chart, self.chart.rules().classes());
        let named = chart
            .history()
            .iter()
            .find_map(|&(cell, told)| told.class().filter(|_| at.covers(cell)));
        let (mut ships, mut points) = (0.0, 0.0);
        for class in classes.iter().filter(|class| class.shape().is_like(at.shape())) {
            let count = named.map_or(chart.afloat(class), |it| u8::from(it == class.id()));
            ships += f64::from(count);
            points += f64::from(count) * f64::from(class.points());
        }
        points / ships.max(1.0)
    }
}

/// The places where one ship may lie. Values are weighed by their chances, not made conditional.
struct Race {
    /// The cell of each bit of a [`Place`].
    cells: Vec<usize>,
    places: Vec<Place>,
    again_on_hit: bool,
    /// The shots of a turn.
    volley: usize,
    sight: Sight,
}

#[derive(Clone, Copy)]
struct Place {
    unhit: u64,
    chance: f64,
    points: f64,
}

#[derive(Clone, Copy)]
struct State {
    /// A bit for each place that is still possible.
    places: u16,
    fired: u64,
}

impl Race {
    fn new(
        places: impl Iterator<Item = (impl Iterator<Item = usize>, f64, f64)>,
        rules: &Rules,
        sight: Sight,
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
            .filter_map(|(unhit, chance, points)| {
                Some(Place { unhit: unhit.map(&mut bit_of).sum::<Option<u64>>()?, chance, points })
            })
            .collect();
        Self {
            cells,
            places,
            again_on_hit: rules.again_on_hit(),
            volley: rules.full_volley(),
            sight,
        }
    }

    fn bits_of(&self, cells: &[Cell], lattice: &Lattice) -> u64 {
        let bit = |&cell: &Cell| self.cells.iter().position(|&it| it == lattice.index(cell));
        cells.iter().filter_map(bit).fold(0, |all, bit| all | 1 << bit)
    }

    fn start(&self) -> State {
        State { places: (0..self.places.len()).map(|place| 1 << place).sum(), fired: 0 }
    }

    /// The gain of the side to fire, if both sides play their best and may stay out.
    fn value(&self, state: State, depth: u8) -> f64 {
        if depth == 0 {
            return 0.0;
        }
        if self.volley > 1 {
            match self.bundle(state, 0, self.volley) {
                // No one volley sinks it, but a run of hits may.
                0 if self.again_on_hit => {}
                0 => return 0.0,
                shots => return self.value_of(state, shots, depth - 1).max(0.0),
            }
        }
        // A sure hit keeps the turn and tells nothing, so a ship of any length is within reach.
        let sure = bits(state.places.into()).map(|index| self.places[index].unhit & !state.fired);
        if self.again_on_hit
            && let Some(bit) = sure.reduce(|a, b| a & b).and_then(|sure| bits(sure).next())
        {
            return self.value_of(state, 1 << bit, depth).max(0.0);
        }
        let (mut best, mut tried) = (0.0_f64, 0);
        for _ in 0..MOST_TRIES {
            let Some(shot) = self.likeliest(state, tried) else { break };
            tried |= shot;
            best = best.max(self.value_of(state, shot, depth - 1));
        }
        best
    }

    fn value_of(&self, state: State, shots: u64, depth: u8) -> f64 {
        let (gain, missed) = self.fire(state, shots, depth);
        gain - self.value_to_the_opponent(missed, depth)
    }

    fn value_to_the_opponent(&self, state: State, depth: u8) -> f64 {
        if self.sight == Sight::BothSides { self.value(state, depth) } else { 0.0 }
    }

    /// The gain from the places that `shots` hit, and the state if they all miss.
    fn fire(&self, state: State, shots: u64, depth: u8) -> (f64, State) {
        let after = State { places: 0, fired: state.fired | shots };
        let (mut sunk, mut wounded, mut missed) = (0.0, 0_u16, after);
        for index in bits(state.places.into()) {
            let Place { unhit, chance, points } = self.places[index];
            if unhit & shots == 0 {
                missed.places |= 1 << index;
            } else if unhit & !after.fired == 0 {
                sunk += chance * points;
            } else {
                wounded |= 1 << index;
            }
        }
        // Which shots of a volley hit tells the places apart.
        let (struck, mut next) = (|index: usize| self.places[index].unhit & shots, 0.0);
        while let Some(first) = bits(wounded.into()).next() {
            let alike = bits(wounded.into()).filter(|&index| struck(index) == struck(first));
            let places: u16 = alike.map(|index| 1 << index).sum();
            let state = State { places, ..after };
            next += if self.again_on_hit {
                self.value(state, depth)
            } else {
                -self.value_to_the_opponent(state, depth)
            };
            wounded &= !places;
        }
        (sunk + next, missed)
    }

    /// The shots `aimed`, and up to so many `more` that sink the ship in its likeliest places.
    fn bundle(&self, state: State, aimed: u64, more: usize) -> u64 {
        bits(state.places.into()).fold(aimed, |shots, index| {
            let wider = shots | self.places[index].unhit & !state.fired;
            if (wider & !aimed).count_ones() as usize <= more { wider } else { shots }
        })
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
