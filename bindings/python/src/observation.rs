//! A position as the planes that `docs/python.md` lists.

use std::ops::Range;

use battleship_rules::{Arsenal, Cell, CellSet, Chart, Grid, Mark, Outcome, Rules, Weapon};
use numpy::ndarray::Array3;

use crate::action::{Action, Actions, Layer};
use crate::position::{Position, Tally};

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

/// Where the planes start that only some environments have. Each kind ends where the next starts.
#[derive(Clone, Copy, Debug)]
struct Extras {
    islands: usize,
    points: usize,
    weapons: usize,
    /// The agent's own ships, and then the ship to place.
    placing: usize,
    /// Of the layers of actions after the first.
    masks: usize,
}

impl Extras {
    fn new(rules: &Rules, actions: &Actions) -> Self {
        let islands = afloat(rules.classes().len());
        let points = islands + usize::from(!rules.islands().is_empty());
        let weapons = points + if rules.has_points() { 2 * digits(rules, 0).count() } else { 0 };
        let kinds = rules.weapons().len();
        let placing = weapons + if kinds > 0 { 1 + 2 * kinds } else { 0 };
        let masks = placing + if actions.places() { 2 } else { 0 };
        Self { islands, points, weapons, placing, masks }
    }
}

/// `points`, or their hundreds and the rest where an entry could not hold the whole fleet's.
fn digits(rules: &Rules, points: usize) -> impl Iterator<Item = usize> + use<> {
    let fits = i8::try_from(rules.points()).is_ok();
    (!fits).then_some(points / 100).into_iter().chain([if fits { points } else { points % 100 }])
}

/// The turns to wait, how many of each weapon are left, and how many the `opponent` has.
fn counts(rules: &Rules, own: Arsenal, opponent: &Tally) -> impl Iterator<Item = usize> {
    let weapons = || rules.weapons().iter().map(Weapon::id);
    let left = weapons().map(move |it| own.left(it)).chain(weapons().map(|it| opponent.left(it)));
    std::iter::once(own.wait()).chain(left).map(usize::from)
}

/// One player's planes through one game. They are kept from step to step, since drawing them
/// anew would take longer than all the rest of a step.
#[derive(Clone, Debug)]
pub struct Observation {
    grid: Grid,
    entries: Vec<i8>,
    extras: Extras,
    /// Whether the last drawing was of a fleet being placed.
    is_placing: bool,
    /// How many of the chart's results, and of the opponent's hits, have been drawn.
    results: usize,
    opponent_hits: usize,
    /// What the planes of the shots left and the opponent's score hold, to spare a look at them.
    filled: [usize; 2],
}

impl Observation {
    /// To be [updated](Self::update) before it is used.
    pub fn new(rules: &Rules, actions: &Actions) -> Self {
        let mut observation = Self::filled(rules, actions, 0);
        observation.draw_sea(rules);
        observation
    }

    /// The highest value of each entry. None is 0, which Gymnasium would warn of.
    pub fn high(rules: &Rules, actions: &Actions) -> Self {
        let mut high = Self::filled(rules, actions, 1);
        let Extras { points, weapons, placing, masks, .. } = high.extras;
        high.fill(SHOTS_LEFT, rules.full_volley());
        high.fill(OPPONENT_SCORE, rules.ships().count());
        let all = rules.points();
        match weapons - points {
            2 => high.fill_each(points..weapons, [all; 2]),
            _ => high.fill_each(points..weapons, [all / 100, 99].repeat(2)),
        }
        let opponent = Tally::new(rules);
        let most = counts(rules, Arsenal::new(rules), &opponent);
        high.fill_each(weapons..placing, most.map(|count| count.max(1)));
        high.fill_each(placing..masks, [rules.classes().len(); 2]);
        high
    }

    /// Every entry is `value`, but those that count the ships afloat.
    fn filled(rules: &Rules, actions: &Actions, value: i8) -> Self {
        let (grid, extras, is_placing) =
            (rules.grid(), Extras::new(rules, actions), actions.places());
        let entries = vec![value; (extras.masks + actions.layers().len() - 1) * grid.area()];
        let mut observation = Self {
            grid,
            entries,
            extras,
            is_placing,
            results: 0,
            opponent_hits: 0,
            filled: [0; 2],
        };
        for class in rules.classes() {
            observation.fill(afloat(class.id().index()), class.count().into());
        }
        observation
    }

    /// Catches up with a `position` of the same game.
    pub fn update(&mut self, position: Position<'_>) {
        if self.extras.points < self.extras.masks {
            self.draw_extras(position);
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
        let filled = [shots - aimed.len(), opponent.sinkings];
        if std::mem::replace(&mut self.filled, filled) != filled {
            self.fill(SHOTS_LEFT, filled[0]);
            self.fill(OPPONENT_SCORE, filled[1]);
        }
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
        [&self.entries[OPEN * area..][..area], &self.entries[self.extras.masks * area..]]
    }

    pub fn to_array(&self) -> Array3<i8> {
        Array3::from_shape_vec(self.shape(), self.entries.clone()).expect("the planes are whole")
    }

    /// The board before its first shot.
    fn draw_sea(&mut self, rules: &Rules) {
        self.plane(OPEN).fill(1);
        for island in rules.islands().iter() {
            self.set(OPEN, island, false);
            self.set(self.extras.islands, island, true);
        }
    }

    fn draw_extras(&mut self, position: Position<'_>) {
        let (rules, opponent) = (position.chart.rules(), position.opponent);
        let Extras { points, weapons, placing, masks, .. } = self.extras;
        if points < weapons {
            let own = digits(rules, position.points());
            self.fill_each(points..weapons, own.chain(digits(rules, opponent.points)));
        }
        self.fill_each(weapons..placing, counts(rules, position.arsenal, opponent));
        if self.is_placing {
            self.draw_placing(position);
        }
        for (&layer, plane) in position.actions.layers()[1..].iter().zip(masks..) {
            self.plane(plane).fill(0);
            let is_on_offer = match layer {
                Layer::Weapon(it, _) => position.may_strike() && position.arsenal.left(it) > 0,
                _ => self.is_placing,
            };
            if is_on_offer {
                for cell in self.grid.cells() {
                    self.set(plane, cell, position.check(Action { layer, cell }).is_ok());
                }
            }
        }
    }

    fn draw_placing(&mut self, position: Position<'_>) {
        let (own_ships, next) = (self.extras.placing, position.next_ship());
        for ship in position.own.iter().flat_map(|own| own.ships()) {
            let class = i8::try_from(ship.class().index() + 1).unwrap_or(i8::MAX);
            ship.placement().cells().for_each(|cell| self.set(own_ships, cell, class));
        }
        self.fill(own_ships + 1, next.map_or(0, |class| class.id().index() + 1));
        self.is_placing = next.is_some();
        if self.is_placing {
            self.plane(OPEN).fill(0);
        } else {
            self.draw_sea(position.chart.rules());
        }
    }

    fn draw_mark(&mut self, chart: &Chart, cell: Cell) {
        let marked = match chart.mark(cell) {
            Mark::Open => OPEN,
            Mark::Miss | Mark::Water => WATER,
            Mark::Hit => HIT,
            Mark::Wreck => WRECK,
            Mark::Island => return,
        };
        for plane in [OPEN, WATER, HIT, WRECK, AIMED] {
            self.set(plane, cell, plane == marked);
        }
    }

    fn set(&mut self, plane: usize, cell: Cell, value: impl Into<i8>) {
        self.entries[plane * self.grid.area() + self.grid.index(cell)] = value.into();
    }

    fn fill_each(&mut self, planes: Range<usize>, counts: impl IntoIterator<Item = usize>) {
        planes.zip(counts).for_each(|(plane, count)| self.fill(plane, count));
    }

    fn plane(&mut self, plane: usize) -> &mut [i8] {
        &mut self.entries[plane * self.grid.area()..][..self.grid.area()]
    }

    /// For a plane that has one `count` in all of its cells.
    fn fill(&mut self, plane: usize, count: usize) {
        let (plane, count) = (self.plane(plane), count.try_into().unwrap_or(i8::MAX));
        if plane[0] != count {
            plane.fill(count);
        }
    }
}
