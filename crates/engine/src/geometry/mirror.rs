//! The ways to turn or flip a board onto itself.

use battleship_rules::{Cell, Chart, Dice, Grid, Outcome};

/// A turn or a flip of a board. The default leaves it as it is.
///
/// ```
/// use battleship_engine::Mirror;
/// use battleship_rules::{Cell, Grid, Seed};
///
/// let grid = Grid::new(5, 5).unwrap();
/// let mirror = Mirror::any(grid, &mut Seed::from(1).dice());
/// assert_eq!(mirror.image(Cell::new(2, 2), grid), Cell::new(2, 2));
/// assert_ne!(mirror.image(Cell::new(0, 1), grid), Cell::new(0, 1));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Mirror(
    /// Whether columns are reversed, whether rows are, and whether the two then trade places.
    u8,
);

impl Mirror {
    /// One that `grid` allows, other than the default.
    #[must_use]
    pub fn any(grid: Grid, dice: &mut Dice) -> Self {
        let all: Vec<_> = Self::all(grid).collect();
        all[dice.below(all.len())]
    }

    fn all(grid: Grid) -> impl Iterator<Item = Self> {
        (1..if grid.rows() == grid.columns() { 8 } else { 4 }).map(Self)
    }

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
        Self::all(grid).filter(keeps).collect()
    }

    /// Where a cell of `grid` goes.
    #[must_use]
    pub fn image(self, Cell { row, column }: Cell, grid: Grid) -> Cell {
        let column = if self.0 & 1 == 0 { column } else { grid.columns() - 1 - column };
        let row = if self.0 & 2 == 0 { row } else { grid.rows() - 1 - row };
        if self.0 & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }
    }
}
