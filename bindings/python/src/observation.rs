//! A position as the planes that `docs/python.md` lists.

use battleship_rules::{Cell, CellSet, Chart, Grid, Mark, Outcome, Rules};
use numpy::ndarray::Array3;

use crate::action::{Action, Actions};
use crate::position::Position;

const OPEN: usize = 0;
const WATER: usize = 1;
const HIT: usize = 2;
const WRECK: usize = 3;
const AIMED: usize = 4;
const SHOTS_LEFT: usize = 5;
const OPPONENT_HITS: usize = 6;
const OPPONENT_SCORE: usize = 7;

/// The plane of how many ships of a class are afloat.
const fn afloat(class: usize) -> usize {
    8 + 2 * class
}

/// The plane of the hits at which a class was named.
const fn named(class: usize) -> usize {
    afloat(class) + 1
}

/// For an agent that places: the plane of its own ships, and then that of the ship to place.
fn own_ships(rules: &Rules) -> usize {
    afloat(rules.classes().len())
}

/// One player's planes through one game. They are kept from step to step, since drawing them
/// anew would take longer than all the rest of a step.
#[derive(Clone, Debug)]
pub struct Observation {
    grid: Grid,
    entries: Vec<i8>,
    /// The planes from here on are the masks of the layers of actions after the first.
    other_masks: usize,
    /// Whether the last drawing was of a fleet being placed.
    is_placing: bool,
    /// How many of the chart's results, and of the opponent's hits, have been drawn.
    results: usize,
    opponent_hits: usize,
}

impl Observation {
    /// Before the first action.
    pub fn new(rules: &Rules, actions: &Actions) -> Self {
        let mut observation = Self::filled(rules, actions, 0);
        observation.fill(OPEN, 1);
        observation
    }

    /// The highest value of each entry.
    pub fn high(rules: &Rules, actions: &Actions) -> Self {
        let mut high = Self::filled(rules, actions, 1);
        high.fill(SHOTS_LEFT, rules.full_volley());
        high.fill(OPPONENT_SCORE, rules.ships().count());
        if actions.places() {
            high.fill(own_ships(rules), rules.classes().len());
            high.fill(own_ships(rules) + 1, rules.classes().len());
        }
        high
    }

    /// Every entry is `value`, but those that count the ships afloat.
    fn filled(rules: &Rules, actions: &Actions, value: i8) -> Self {
        let (grid, is_placing) = (rules.grid(), actions.places());
        let other_masks = own_ships(rules) + if is_placing { 2 } else { 0 };
        let entries = vec![value; (other_masks + actions.layers().len() - 1) * grid.area()];
        let mut observation =
            Self { grid, entries, other_masks, is_placing, results: 0, opponent_hits: 0 };
        for class in rules.classes() {
            observation.fill(afloat(class.id().index()), class.count().into());
        }
        observation
    }

    /// Catches up with a `position` of the same game.
    pub fn update(&mut self, position: Position<'_>) {
        if self.is_placing {
            self.draw_placing(position);
        }
        let Position { chart, aimed, shots, opponent, .. } = position;
        let results = &chart.history()[self.results..];
        for &(cell, outcome) in results {
            self.draw_mark(chart, cell);
            if let Some(class) = outcome.class() {
                self.set(named(class.index()), cell, true);
            }
        }
        // Only a sinking tells of other cells than its own.
        if results.iter().any(|(_, outcome)| matches!(outcome, Outcome::Sunk(_))) {
            // Water is marked around wrecks only where ships may not touch.
            let cells =
                if chart.rules().touching() { *chart.hits() } else { CellSet::all(self.grid) };
            cells.iter().for_each(|cell| self.draw_mark(chart, cell));
            for class in chart.rules().classes() {
                self.fill(afloat(class.id().index()), chart.afloat(class).into());
            }
        }
        for &cell in aimed {
            self.set(OPEN, cell, false);
            self.set(AIMED, cell, true);
        }
        for &cell in &opponent.hits[self.opponent_hits..] {
            self.set(OPPONENT_HITS, cell, true);
        }
        self.fill(SHOTS_LEFT, shots - aimed.len());
        self.fill(OPPONENT_SCORE, opponent.sinkings);
        (self.results, self.opponent_hits) = (chart.history().len(), opponent.hits.len());
    }

    /// Its planes, rows and columns.
    pub fn shape(&self) -> [usize; 3] {
        [self.entries.len() / self.grid.area(), self.grid.rows().into(), self.grid.columns().into()]
    }

    pub fn entries(&self) -> &[i8] {
        &self.entries
    }

    /// The action mask, in two parts.
    pub fn mask(&self) -> [&[i8]; 2] {
        let area = self.grid.area();
        [&self.entries[OPEN * area..][..area], &self.entries[self.other_masks * area..]]
    }

    pub fn to_array(&self) -> Array3<i8> {
        Array3::from_shape_vec(self.shape(), self.entries.clone()).expect("the planes are whole")
    }

    fn draw_placing(&mut self, position: Position<'_>) {
        let (own_ships, next) = (own_ships(position.chart.rules()), position.next_ship());
        for ship in position.own.iter().flat_map(|own| own.ships()) {
            let class = i8::try_from(ship.class().index() + 1).unwrap_or(i8::MAX);
            ship.placement().cells().for_each(|cell| self.set(own_ships, cell, class));
        }
        self.fill(own_ships + 1, next.map_or(0, |class| class.id().index() + 1));
        self.is_placing = next.is_some();
        self.fill(OPEN, (!self.is_placing).into());
        for (&layer, plane) in position.actions.layers()[1..].iter().zip(self.other_masks..) {
            for cell in self.grid.cells() {
                self.set(
                    plane,
                    cell,
                    self.is_placing && position.check(Action { layer, cell }).is_ok(),
                );
            }
        }
    }

    fn draw_mark(&mut self, chart: &Chart, cell: Cell) {
        let marked = match chart.mark(cell) {
            Mark::Open => OPEN,
            Mark::Miss | Mark::Water => WATER,
            Mark::Hit => HIT,
            Mark::Wreck => WRECK,
        };
        for plane in [OPEN, WATER, HIT, WRECK, AIMED] {
            self.set(plane, cell, plane == marked);
        }
    }

    fn set(&mut self, plane: usize, cell: Cell, value: impl Into<i8>) {
        self.entries[plane * self.grid.area() + self.grid.index(cell)] = value.into();
    }

    /// For a plane that has one `count` in all of its cells.
    fn fill(&mut self, plane: usize, count: usize) {
        let (area, count) = (self.grid.area(), count.try_into().unwrap_or(i8::MAX));
        let plane = &mut self.entries[plane * area..][..area];
        if plane[0] != count {
            plane.fill(count);
        }
    }
}
