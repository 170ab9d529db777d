//! What a player knows as it chooses an action.

use anyhow::Context;
use battleship_rules::{Cell, Chart, IllegalMove, Outcome};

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
    pub hits: Vec<Cell>,
    pub sinkings: usize,
}

impl Tally {
    pub fn record(&mut self, cell: Cell, outcome: Outcome) {
        if outcome.is_hit() {
            self.hits.push(cell);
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
}
