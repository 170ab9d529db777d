//! The ways to turn or flip a board onto itself.

use battleship_rules::{Cell, Chart, Grid, Outcome};

/// Its bits say whether columns are reversed, whether rows are, and whether the two then trade places.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mirror(u8);

impl Mirror {
    /// Those that change nothing that `chart` tells. Order and clues count once a ship has sunk.
    pub(crate) fn of(chart: &Chart) -> Vec<Self> {
        let (grid, history) = (chart.rules().grid(), chart.history());
        let keeps = |mirror: &Self| {
            chart.clues().is_empty()
                && history.iter().all(|&(cell, outcome)| {
                    !matches!(outcome, Outcome::Sunk(_))
                        && history.contains(&(mirror.image(cell, grid), outcome))
                })
        };
        (1..if grid.rows() == grid.columns() { 8 } else { 4 }).map(Self).filter(keeps).collect()
    }

    pub(crate) fn image(self, Cell { row, column }: Cell, grid: Grid) -> Cell {
        let column = if self.0 & 1 == 0 { column } else { grid.columns() - 1 - column };
        let row = if self.0 & 2 == 0 { row } else { grid.rows() - 1 - row };
        if self.0 & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }
    }
}
