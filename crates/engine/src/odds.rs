use battleship_rules::{Cell, CellSet, Chart, Grid, Seed};

use crate::inference::{Budget, CellWeights, Method, Precision, Prior, Solver};

const BUDGET: Budget = Budget { precision: Precision::Exact, counting: 6e8, sampling: 2e8 };
/// Up to this many ships on this many cells, odds are counted whatever it costs.
const ALWAYS_EXACT: (usize, usize) = (5, 128);
/// How near to 0 and 1 a chance may come when it was not counted.
const DOUBT: f64 = 1e-3;
/// Chances that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-13;

/// The chance that each cell holds a ship, every layout that fits the history being equally likely.
///
/// They are exact for up to five ships on up to 128 cells, and for the shared presets. Elsewhere
/// they are exact when that is affordable, and otherwise sampled within a fixed amount of work.
///
/// ```
/// use battleship_engine::Odds;
/// use battleship_rules::{Cell, Chart, Preset};
///
/// let odds = Odds::of(&Chart::new(Preset::named("classic").unwrap().rules()))?;
/// assert_eq!(odds.layouts(), Some(30_093_975_536));
/// assert_eq!(odds.best(), Some(Cell::new(4, 4)));
/// assert_eq!(format!("{:.4}", odds.at(Cell::new(0, 0))), "0.0800");
/// # Ok::<(), battleship_engine::Impossible>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    grid: Grid,
    /// In reading order.
    chances: Vec<f64>,
    layouts: Option<u128>,
    is_guess: bool,
    best: Option<Cell>,
}

/// No layout of the fleet fits a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no layout of the fleet fits the results up to shot {}", .shot + 1)]
pub struct Impossible {
    shot: usize,
}

impl Impossible {
    /// The index in [`Chart::history`] of the first shot that is shown to leave no layout.
    #[must_use]
    pub const fn shot(self) -> usize {
        self.shot
    }
}

impl Odds {
    /// The odds after all that `chart` holds, including when each ship sank.
    ///
    /// # Errors
    /// If no layout fits. The chart of a real game always has one.
    pub fn of(chart: &Chart) -> Result<Self, Impossible> {
        Self::given(chart, &CellWeights::Even)
    }

    pub(crate) fn given(chart: &Chart, cell_weights: &CellWeights) -> Result<Self, Impossible> {
        let (rules, history) = (chart.rules(), chart.history());
        let grid = rules.grid();
        let is_small = rules.ships().count() <= ALWAYS_EXACT.0 && grid.area() <= ALWAYS_EXACT.1;
        let budget = if is_small { Budget { counting: f64::INFINITY, ..BUDGET } } else { BUDGET };
        let mut solver = Solver::new(rules, false);
        let prior = Prior::new(&solver.lattice, cell_weights, !rules.touching());
        let mut solve = |shots: usize| {
            solver.solve(&history[..shots], &prior, budget, &mut Seed::from(0).dice())
        };

        let Some(posterior) = solve(history.len()) else {
            let lengths: Vec<usize> = (1..history.len()).collect();
            return Err(Impossible {
                shot: lengths.partition_point(|&shots| solve(shots).is_some()),
            });
        };
        let afloat = solver.cells(&posterior);
        // What no draw happened to show is not thereby impossible, nor its opposite certain.
        let doubted = match posterior.method {
            Method::Counted => CellSet::default(),
            Method::Sampled | Method::Guessed => solver.reachable(history, &prior),
        };
        let chance = |cell: Cell| match afloat[solver.lattice.index(cell)] {
            _ if !chart.open().contains(cell) => f64::from(chart.hits().contains(cell)),
            chance if doubted.contains(cell) => chance.clamp(DOUBT, 1.0 - DOUBT),
            chance if chance > 1.0 - ROUNDING => 1.0,
            chance => chance,
        };
        let highest = chart.open().iter().map(chance).fold(0.0, f64::max);
        let best = chart.open().iter().find(|&cell| chance(cell) >= highest - ROUNDING);
        #[expect(
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "a count is whole"
        )]
        let layouts = (posterior.method == Method::Counted).then_some(posterior.weight as u128);
        Ok(Self {
            grid,
            chances: grid.cells().map(chance).collect(),
            layouts,
            is_guess: posterior.method == Method::Guessed,
            best: best.filter(|_| !chart.is_cleared()),
        })
    }

    /// The chance that `cell` holds a ship: 1 on a hit, and 0 on a miss or off the board.
    #[must_use]
    pub fn at(&self, cell: Cell) -> f64 {
        if self.grid.contains(cell) { self.chances[self.grid.index(cell)] } else { 0.0 }
    }

    /// The likeliest open cell, ties going by reading order, until the fleet is sunk.
    #[must_use]
    pub const fn best(&self) -> Option<Cell> {
        self.best
    }

    /// Whether the layouts were counted, rather than sampled.
    #[must_use]
    pub const fn is_exact(&self) -> bool {
        self.layouts.is_some()
    }

    /// Whether the work allowed neither found a layout nor showed that none fits. The odds are
    /// then rough, and a chart that was kept by hand may hold a slip.
    #[must_use]
    pub const fn is_guess(&self) -> bool {
        self.is_guess
    }

    /// How many layouts fit, if they were counted. Ships of one name are interchangeable.
    #[must_use]
    pub const fn layouts(&self) -> Option<u128> {
        self.layouts
    }
}
