//! What a player knows as it chooses an action, and the observation of that.

use anyhow::Context;
use battleship_rules::{Cell, CellSet, Chart, Grid, IllegalMove, Outcome, Rules};
use numpy::ndarray::Array3;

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

/// Only what a referee announces, so it holds no ship, and is the same for a bot as in training.
#[derive(Clone, Copy, Debug)]
pub struct Position<'a> {
    pub chart: &'a Chart,
    /// The volley so far.
    pub aimed: &'a [Cell],
    /// The shots of the whole turn, or 0 if the player is not to move.
    pub shots: usize,
    pub opponent: &'a Tally,
}

/// What one side's shots have done.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    hits: CellSet,
    sinkings: usize,
}

impl Tally {
    pub fn record(&mut self, cell: Cell, outcome: Outcome) {
        if outcome.is_hit() {
            self.hits.insert(cell);
        }
        self.sinkings += usize::from(matches!(outcome, Outcome::Sunk(_)));
    }
}

impl Position<'_> {
    /// The cell of `action`. Actions number the cells in reading order.
    pub fn cell(self, action: i64) -> anyhow::Result<Cell> {
        let grid = self.chart.rules().grid();
        let width = i64::from(grid.columns());
        let cell = u8::try_from(action % width).ok().zip(u8::try_from(action / width).ok());
        (cell.map(|(column, row)| Cell::new(column, row)).filter(|&cell| grid.contains(cell)))
            .with_context(|| {
                format!("action {action} is off the board; use 0 to {}", grid.area() - 1)
            })
    }

    /// Checks that `cell` is in the action mask. As in the arena, no rules let a bot repeat a shot.
    pub fn check(self, cell: Cell) -> Result<(), IllegalMove> {
        if self.aimed.is_empty() {
            self.chart.check_fresh(&[cell])
        } else {
            self.chart.check_fresh(&[self.aimed, &[cell]].concat())
        }
    }

    /// The cell of an `action` that is in the mask.
    pub fn legal_cell(self, action: i64) -> anyhow::Result<Cell> {
        let cell = self.cell(action)?;
        self.check(cell).with_context(|| format!("action {action} is not in the action mask"))?;
        Ok(cell)
    }

    pub fn observation(self) -> Array3<i8> {
        let mut observation = Array3::zeros(shape(self.chart.rules()));
        self.write(observation.as_slice_mut().expect("a new array is contiguous"));
        observation
    }

    /// Writes the observation over `zeros`, which have its [`shape`].
    pub fn write(self, zeros: &mut [i8]) {
        let (chart, rules) = (self.chart, self.chart.rules());
        let mut planes = Planes { grid: rules.grid(), entries: zeros };

        // Moving cells from plane to plane is much quicker than asking for the mark of each.
        planes.fill(WATER, 1);
        planes.shift(chart.open().iter(), WATER, OPEN);
        planes.shift(chart.hits().iter(), WATER, WRECK);
        planes.shift(chart.wounds().iter(), WRECK, HIT);
        planes.shift(self.aimed.iter().copied(), OPEN, AIMED);

        planes.fill(SHOTS_LEFT, self.shots - self.aimed.len());
        self.opponent.hits.iter().for_each(|cell| planes.set(OPPONENT_HITS, cell, 1));
        planes.fill(OPPONENT_SCORE, self.opponent.sinkings);
        for class in rules.classes() {
            planes.fill(afloat(class.id().index()), chart.afloat(class).into());
        }
        for &(cell, outcome) in chart.history() {
            if let Some(class) = outcome.class() {
                planes.set(named(class.index()), cell, 1);
            }
        }
    }
}

/// The planes, rows and columns of an observation.
pub fn shape(rules: &Rules) -> [usize; 3] {
    [afloat(rules.classes().len()), rules.grid().rows().into(), rules.grid().columns().into()]
}

/// The highest value of each entry of an observation.
pub fn high(rules: &Rules) -> Array3<i8> {
    let mut high = Array3::ones(shape(rules));
    let entries = high.as_slice_mut().expect("a new array is contiguous");
    let mut planes = Planes { grid: rules.grid(), entries };
    planes.fill(SHOTS_LEFT, rules.full_volley());
    planes.fill(OPPONENT_SCORE, rules.ships().count());
    for class in rules.classes() {
        planes.fill(afloat(class.id().index()), class.count().into());
    }
    high
}

struct Planes<'a> {
    grid: Grid,
    entries: &'a mut [i8],
}

impl Planes<'_> {
    fn set(&mut self, plane: usize, cell: Cell, value: i8) {
        self.entries[plane * self.grid.area() + self.grid.index(cell)] = value;
    }

    fn shift(&mut self, cells: impl Iterator<Item = Cell>, from: usize, to: usize) {
        cells.for_each(|cell| {
            self.set(from, cell, 0);
            self.set(to, cell, 1);
        });
    }

    fn fill(&mut self, plane: usize, count: usize) {
        let area = self.grid.area();
        self.entries[plane * area..][..area].fill(count.try_into().unwrap_or(i8::MAX));
    }
}
