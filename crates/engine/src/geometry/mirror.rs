//! The ways to turn or flip a board onto itself.

use battleship_rules::{Cell, Chart, Dice, Grid, Orientation, Outcome, Placement, Rules};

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
    /// An index into [`ORIENTATIONS`].
    u8,
);

/// Those that keep rows as rows come first.
const ORIENTATIONS: [Orientation; 8] = {
    use Orientation::{Horizontal, M0, M90, M180, M270, R180, R270, Vertical};
    [Horizontal, M0, M180, R180, M270, R270, Vertical, M90]
};

impl Mirror {
    /// One that `grid` allows, other than the default.
    #[must_use]
    pub fn any(grid: Grid, dice: &mut Dice) -> Self {
        let all: Vec<_> = Self::all(grid).collect();
        all[dice.below(all.len())]
    }

    /// The same, among those that leave the islands of `rules` where they are. There may be none.
    #[must_use]
    pub fn any_for(rules: &Rules, dice: &mut Dice) -> Option<Self> {
        let all: Vec<_> = Self::symmetries(rules).skip(1).collect();
        all.get(dice.below(all.len())).copied()
    }

    /// The default, and then each that leaves the board of `rules` as it is.
    pub(crate) fn symmetries(rules: &Rules) -> impl Iterator<Item = Self> {
        let (grid, islands) = (rules.grid(), rules.islands());
        let keeps =
            move |it: &Self| islands.iter().all(|cell| islands.contains(it.image(cell, grid)));
        [Self::default()].into_iter().chain(Self::all(grid).filter(keeps))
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
        Self::symmetries(chart.rules()).skip(1).filter(keeps).collect()
    }

    /// Where a cell of `grid` goes.
    #[must_use]
    pub fn image(self, cell: Cell, grid: Grid) -> Cell {
        ORIENTATIONS[usize::from(self.0)].image(cell, grid.columns(), grid.rows())
    }

    /// Where a ship on `grid` goes.
    #[inline]
    #[must_use]
    pub fn placement(self, placement: Placement, grid: Grid) -> Placement {
        grid.image(placement, ORIENTATIONS[usize::from(self.0)])
    }
}
