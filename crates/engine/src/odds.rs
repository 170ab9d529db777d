use battleship_rules::{Announce, Cell, CellSet, Chart, Grid, Rules, Seed, ShipClass};

use crate::geometry::Mirror;
use crate::inference::{Budget, CellWeights, History, Method, Precision, Prior, Solver, Sunk};
use crate::number::{EXACT_BELOW, real};

pub(crate) const BUDGET: Budget = Budget {
    precision: Precision::Exact,
    counting: 6e8,
    sweeping: 3.6e8,
    sampling: 2e8,
    patience: 16.0,
};
/// Up to this many ships on this many cells, odds are counted whatever it costs.
const ALWAYS_EXACT: (usize, usize) = (5, 128);
/// That count loops over the bent ships, so they may have at most so many ways to lie together: in
/// a fleet of the most ships, and in a smaller one.
const MOST_BENT_LAYOUTS: (f64, f64) = (1e3, 2e5);
/// The share of the budget for each position of a game of 100 cells.
const SHARE_IN_PASSING: f64 = 0.04;
const PATIENCE_IN_PASSING: f64 = 4.0;
/// How near to 0 and 1 a chance may come when it was not counted.
const DOUBT: f64 = 1e-3;
/// The highest chance that a poor sample may give.
const UNSURE: f64 = 0.95;
/// Even draws that all agree are taken as if this many did not. The rule of three says 3, but an
/// effective sample size is itself an estimate, and errs on the high side.
const DISSENT: f64 = 20.0;
/// The worst cell of 19 samples in 20 is within so many standard errors of an even chance.
const STANDARD_ERRORS: f64 = 2.8;
/// Chances that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-13;

/// The chance that each cell holds a ship, every layout that fits the history being equally likely.
///
/// They are exact for every preset, and for up to five straight ships on up to 128 cells. Elsewhere they are
/// exact when that is affordable, and otherwise sampled until their [margin](Self::margin) is about
/// a point or the work is spent. A sampled chance is 0 or 1 only where that is proved.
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
    margin: f64,
    is_guess: bool,
    best: Option<Cell>,
    sunk: Sunk,
}

/// No layout of the fleet fits a history.
///
/// ```
/// use battleship_engine::Odds;
/// use battleship_rules::{Cell, Chart, Outcome, Preset};
///
/// let mut chart = Chart::new(Preset::named("classic").unwrap().rules());
/// chart.record(Cell::new(0, 0), Outcome::Hit(None))?;
/// chart.record(Cell::new(1, 0), Outcome::Miss)?;
/// chart.record(Cell::new(0, 1), Outcome::Miss)?;
/// assert_eq!(Odds::of(&chart).unwrap_err().shot(), 2);
/// # Ok::<(), battleship_rules::ChartError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no layout of the fleet fits the results up to shot {}", .shot + 1)]
pub struct Impossible {
    shot: usize,
    stray_hit: Option<Cell>,
}

impl Impossible {
    /// The index in [`Chart::history`] of the first shot that is shown to leave no layout.
    /// Where the results in no order already leave none, it is the last of those.
    #[must_use]
    pub const fn shot(self) -> usize {
        self.shot
    }

    /// A hit, up to that shot, that no ship can account for. The fault is then at or near it.
    #[must_use]
    pub const fn stray_hit(self) -> Option<Cell> {
        self.stray_hit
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
        Self::within(chart, cell_weights, budget(chart.rules(), 1.0))
    }

    /// For each position of a whole game, so the larger the board, the less work each may take.
    pub(crate) fn in_passing(chart: &Chart) -> Result<Self, Impossible> {
        let share = (SHARE_IN_PASSING * 100.0 / real(chart.rules().grid().area())).min(1.0);
        let budget = Budget { patience: PATIENCE_IN_PASSING, ..budget(chart.rules(), share) };
        Self::within(chart, &CellWeights::Even, budget)
    }

    pub(crate) fn within(
        chart: &Chart,
        cell_weights: &CellWeights,
        budget: Budget,
    ) -> Result<Self, Impossible> {
        let (rules, history, grid) = (chart.rules(), History::from(chart), chart.rules().grid());
        let mut solver = Solver::new(rules, false);
        let prior = Prior::new(&solver.lattice, cell_weights, !rules.touching());
        let mut solve = |shots: usize| {
            solver.solve(history.up_to(shots), &prior, budget, &mut Seed::from(0).dice())
        };

        let Some(posterior) = solve(history.results.len()) else {
            // Part of an unordered board may be impossible although the whole is not.
            let least = history.unordered.max(1);
            let lengths: Vec<usize> = (least..history.results.len()).collect();
            let shots = least + lengths.partition_point(|&shots| solve(shots).is_some());
            let stray_hit =
                solver.stray_hit(history.up_to(shots.min(history.results.len())), &prior);
            return Err(Impossible { shot: shots - 1, stray_hit });
        };
        // What no draw happened to show is not thereby impossible, nor its opposite certain.
        let deductions =
            (posterior.method != Method::Counted).then(|| solver.deduce(history, &prior)).flatten();
        let afloat = solver.cells(&posterior);
        let is_even = *cell_weights == CellWeights::Even;
        let mirrors = if is_even && posterior.method != Method::Counted {
            Mirror::of(chart)
        } else {
            Vec::new()
        };
        let afloat = |cell: Cell| {
            let images = mirrors.iter().map(|mirror| mirror.image(cell, grid));
            let alike: CellSet = images.chain([cell]).collect();
            alike.iter().map(|cell| afloat[solver.lattice.index(cell)]).sum::<f64>()
                / real(alike.len())
        };
        let highest = match posterior.method {
            Method::Sampled { effective_size } => (1.0 - DISSENT / effective_size).max(UNSURE),
            Method::Counted | Method::Guessed => UNSURE,
        };
        let chance = |cell: Cell| match (afloat(cell), &deductions) {
            _ if !chart.open().contains(cell) => f64::from(chart.hits().contains(cell)),
            (_, Some(sure)) if sure.certain.contains(cell) => 1.0,
            (_, Some(sure)) if !sure.possible.contains(cell) => 0.0,
            (chance, Some(_)) => chance.clamp(DOUBT, highest.min(1.0 - DOUBT)),
            (chance, None) if chance > 1.0 - ROUNDING => 1.0,
            (chance, None) => chance,
        };
        let highest = chart.open().iter().map(chance).fold(0.0, f64::max);
        let best = chart.open().iter().find(|&cell| chance(cell) >= highest - ROUNDING);
        #[expect(
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "a count is whole"
        )]
        let layouts = (posterior.method == Method::Counted && posterior.weight < EXACT_BELOW)
            .then_some(posterior.weight as u128);
        Ok(Self {
            grid,
            chances: grid.cells().map(chance).collect(),
            layouts,
            margin: margin(posterior.method),
            is_guess: posterior.method == Method::Guessed,
            best: best.filter(|_| !chart.is_cleared()),
            sunk: solver.sunk(history, &prior, &posterior),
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

    /// Marks on `chart`, which these odds are of, the ships that have sunk in every layout that
    /// fits, though their names or their cells were not told.
    ///
    /// ```
    /// use battleship_engine::Odds;
    /// use battleship_rules::{Cell, Chart, Outcome, Preset};
    ///
    /// let rules = Preset::named("classic").unwrap().rules();
    /// let mut chart = Chart::new(rules);
    /// chart.record(Cell::new(0, 0), Outcome::Hit(None))?;
    /// chart.record(Cell::new(1, 0), Outcome::Sunk(None))?;
    /// Odds::of(&chart)?.strike_off(&mut chart);
    /// assert_eq!(chart.afloat(rules.class_named("Destroyer").unwrap()), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn strike_off(&self, chart: &mut Chart) {
        if chart.rules().announce() != Announce::None {
            chart.conclude(self.sunk.cells, &self.sunk.ships);
        }
    }

    /// Whether the layouts were counted, rather than sampled.
    #[must_use]
    pub const fn is_exact(&self) -> bool {
        self.layouts.is_some()
    }

    /// How far the chance of the worst cell may be from the truth, 19 times in 20. It is 0 where
    /// the layouts were counted.
    #[must_use]
    pub const fn margin(&self) -> f64 {
        self.margin
    }

    /// The points of percent that a chance should be rounded to, so that it shows only what is
    /// known: 1, 5 or 10.
    #[must_use]
    pub const fn step(&self) -> u8 {
        match self.margin {
            ..=0.015 => 1,
            ..=0.075 => 5,
            _ => 10,
        }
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

fn margin(method: Method) -> f64 {
    match method {
        Method::Counted => 0.0,
        Method::Sampled { effective_size } => {
            (STANDARD_ERRORS * 0.5 / effective_size.sqrt()).min(1.0)
        }
        Method::Guessed => 1.0,
    }
}

/// This `share` of [`BUDGET`].
fn budget(rules: &Rules, share: f64) -> Budget {
    let bent = rules.ships().map(ShipClass::shape).filter(|shape| !shape.is_straight());
    let bent_layouts = bent.map(|shape| real(rules.placements(shape).count()));
    let ships = rules.ships().count();
    let is_small = ships <= ALWAYS_EXACT.0
        && rules.grid().area() <= ALWAYS_EXACT.1
        && bent_layouts.product::<f64>()
            <= if ships < ALWAYS_EXACT.0 { MOST_BENT_LAYOUTS.1 } else { MOST_BENT_LAYOUTS.0 };
    Budget {
        counting: if is_small { f64::INFINITY } else { share * BUDGET.counting },
        sweeping: share * BUDGET.sweeping,
        sampling: share * BUDGET.sampling,
        ..BUDGET
    }
}
