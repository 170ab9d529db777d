mod aim;

use crate::wrecks::Wrecks;
use crate::{Announce, Cell, CellSet, ClassId, Clue, Outcome, Placement, Rules, ShipClass};

/// What a [`Chart`] shows at one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Nothing is known.
    Open,
    /// A shot missed here.
    Miss,
    /// A shot hit here, and the ship may still float.
    Hit,
    /// A shot hit here, and it follows from what was told that the ship has sunk.
    Wreck,
    /// Not fired at, but beside a wreck where ships may not touch.
    Water,
    /// An island, which holds no ship and takes no shot.
    Island,
}

/// All that has been told about one hidden board, and what plainly follows from it.
///
/// A chart is built from outcomes alone, so it cannot hold a hidden ship.
///
/// ```
/// use battleship_rules::{Cell, Chart, Mark, Outcome, Preset};
///
/// let mut chart = Chart::new(Preset::named("russian").unwrap().rules());
/// chart.record(Cell::new(0, 0), Outcome::Sunk(None))?;
/// assert_eq!(chart.mark(Cell::new(1, 1)), Mark::Water);
/// # Ok::<(), battleship_rules::ChartError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    rules: Rules,
    history: Vec<(Cell, Outcome)>,
    /// How many results at the start of the history came in no known order.
    unordered: usize,
    clues: Vec<(Cell, Clue)>,
    open: CellSet,
    hits: CellSet,
    misses: CellSet,
    wrecks: Wrecks,
    unhit_cells: usize,
}

/// Why an outcome cannot be added to a [`Chart`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChartError {
    /// The board has no such cell.
    #[error("that cell is off the board")]
    OffBoard,
    /// The cell has been hit before.
    #[error("that cell was already hit")]
    AlreadyHit,
    /// The cell is water, so nothing can be hit there.
    #[error("that cell is already known to be water")]
    KnownWater,
    /// The cell is an island, so no shot can fall there.
    #[error("that cell is an island")]
    Island,
    /// No ship that could have been hit is left.
    #[error("no such ship is still afloat")]
    NoneAfloat,
    /// A [`Clue`] is about cells that have not all been hit, or about a wreck that has not sunk.
    #[error("that ship has not been hit and sunk there")]
    StrayClue,
}

impl Chart {
    /// A board that nobody has fired at.
    #[must_use]
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            history: Vec::with_capacity(rules.grid().area()),
            unordered: 0,
            clues: Vec::new(),
            open: rules.sea(),
            hits: CellSet::default(),
            misses: CellSet::default(),
            wrecks: Wrecks::default(),
            unhit_cells: rules.ships().map(|class| usize::from(class.size())).sum(),
        }
    }

    /// Adds what was told about a shot. A repeat, or a second miss on a cell, adds nothing.
    ///
    /// # Errors
    /// If the outcome plainly contradicts the chart, which then stays as it was. Whether any
    /// layout fits the whole history is a question for the engine.
    pub fn record(&mut self, cell: Cell, outcome: Outcome) -> Result<(), ChartError> {
        let is_afloat = |id: ClassId| {
            self.rules.classes().get(id.index()).is_some_and(|class| self.afloat(class) > 0)
        };
        match (self.mark(cell), outcome) {
            _ if !self.rules.grid().contains(cell) => return Err(ChartError::OffBoard),
            (Mark::Island, _) => return Err(ChartError::Island),
            (_, Outcome::Repeat) | (Mark::Miss, Outcome::Miss) => return Ok(()),
            (Mark::Hit | Mark::Wreck, _) => return Err(ChartError::AlreadyHit),
            (_, Outcome::Miss) => {}
            (Mark::Miss | Mark::Water, _) => return Err(ChartError::KnownWater),
            _ if self.is_cleared() || !outcome.class().is_none_or(is_afloat) => {
                return Err(ChartError::NoneAfloat);
            }
            _ => {}
        }
        self.record_unchecked(cell, outcome);
        Ok(())
    }

    /// The same, with the `wreck` that a [`Shot`](crate::Shot) may have shown.
    ///
    /// # Errors
    /// As [`Chart::record`], or as [`Chart::add_clue`] once the outcome has been added.
    pub fn record_shown(
        &mut self,
        cell: Cell,
        outcome: Outcome,
        wreck: Option<Placement>,
    ) -> Result<(), ChartError> {
        self.record(cell, outcome)?;
        wreck.map_or(Ok(()), |wreck| self.add_clue(cell, Clue::Wreck(wreck)))
    }

    pub(crate) fn record_unchecked(&mut self, cell: Cell, outcome: Outcome) {
        self.push(cell, outcome);
        if let Outcome::Sunk(class) = outcome {
            self.wrecks.add(&self.rules, &self.history, self.hits, class);
            self.mark_water();
        }
    }

    /// Adds a mark of a board as it stands, and forgets the order of all results so far. Later
    /// calls of [`Chart::record`] come after them all.
    ///
    /// A ship that has sunk has `Sunk` on one of its cells, or on all. Any other still floats.
    ///
    /// ```
    /// use battleship_rules::{Cell, Chart, Mark, Outcome, Preset};
    ///
    /// let mut chart = Chart::new(Preset::named("russian").unwrap().rules());
    /// chart.record_unordered(Cell::new(0, 0), Outcome::Sunk(None))?;
    /// chart.record_unordered(Cell::new(1, 0), Outcome::Hit(None))?;
    /// assert_eq!(chart.mark(Cell::new(1, 0)), Mark::Wreck);
    /// # Ok::<(), battleship_rules::ChartError>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is off the board, is an island or has another mark, or the fleet has no cell left to hit.
    pub fn record_unordered(&mut self, cell: Cell, outcome: Outcome) -> Result<(), ChartError> {
        match (self.mark(cell), outcome) {
            _ if !self.rules.grid().contains(cell) => return Err(ChartError::OffBoard),
            (Mark::Island, _) => return Err(ChartError::Island),
            (_, Outcome::Repeat) | (Mark::Miss, Outcome::Miss) => {}
            (Mark::Hit | Mark::Wreck, _) => return Err(ChartError::AlreadyHit),
            (Mark::Miss, _) => return Err(ChartError::KnownWater),
            _ if outcome.is_hit() && self.is_cleared() => return Err(ChartError::NoneAfloat),
            _ => self.push(cell, outcome),
        }
        self.unordered = self.history.len();
        self.wrecks = Wrecks::of_unordered(&self.rules, &self.history, self.hits);
        self.clues.iter().for_each(|&(cell, clue)| self.wrecks.heed(cell, clue));
        self.open = self.rules.sea() - self.hits - self.misses;
        self.mark_water();
        Ok(())
    }

    /// Adds what else was told of the ship that was hit at `cell`. A wreck goes with the cell that
    /// was told as sunk.
    ///
    /// # Errors
    /// If `cell`, or a cell of the wreck, has not been hit.
    pub fn add_clue(&mut self, cell: Cell, clue: Clue) -> Result<(), ChartError> {
        let sank_there =
            |&(at, outcome): &(_, _)| at == cell && matches!(outcome, Outcome::Sunk(_));
        let is_sound = match clue {
            Clue::Size(_) | Clue::Avoids(_) | Clue::MayHaveSunk => self.hits.contains(cell),
            Clue::Wreck(wreck) => {
                wreck.covers(cell)
                    && wreck.cells().all(|cell| self.hits.contains(cell))
                    && self.history.iter().any(sank_there)
            }
        };
        is_sound.then(|| self.add_clue_unchecked(cell, clue)).ok_or(ChartError::StrayClue)
    }

    pub(crate) fn add_clue_unchecked(&mut self, cell: Cell, clue: Clue) {
        self.clues.push((cell, clue));
        self.wrecks.heed(cell, clue);
        self.mark_water();
    }

    /// Takes in what has been proved by counting layouts: more hits that are part of `wrecks`, and
    /// how many ships have `sunk` at least, for each of [`Rules::classes`].
    pub fn conclude(&mut self, wrecks: CellSet, sunk: &[u8]) {
        self.wrecks.conclude(wrecks & self.hits, sunk);
        self.mark_water();
    }

    fn push(&mut self, cell: Cell, outcome: Outcome) {
        self.history.push((cell, outcome));
        self.open.remove(cell);
        if outcome.is_hit() {
            self.hits.insert(cell);
            self.unhit_cells -= 1;
        } else {
            self.misses.insert(cell);
        }
    }

    fn mark_water(&mut self) {
        if !self.rules.touching() && self.rules.announce() != Announce::None {
            let grid = self.rules.grid();
            let beside = self.wrecks.cells().iter().flat_map(|cell| grid.around(cell));
            self.open = self.open - beside.collect();
        }
    }

    /// The rules of the game.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Each shot that told something, oldest first.
    #[must_use]
    pub fn history(&self) -> &[(Cell, Outcome)] {
        &self.history
    }

    /// How many results at the start of the history came in no known order.
    #[must_use]
    pub const fn unordered(&self) -> usize {
        self.unordered
    }

    /// Each clue, with the cell that it goes with.
    #[must_use]
    pub fn clues(&self) -> &[(Cell, Clue)] {
        &self.clues
    }

    /// Where each ship lay whose wreck was shown.
    pub fn shown_wrecks(&self) -> impl Iterator<Item = Placement> {
        self.clues.iter().filter_map(|&(_, clue)| match clue {
            Clue::Wreck(wreck) => Some(wreck),
            _ => None,
        })
    }

    /// Each sunk ship whose class was told, and whose place was shown or plainly follows.
    ///
    /// ```
    /// use battleship_rules::{Cell, Chart, Outcome, Preset};
    ///
    /// let rules = Preset::named("classic").unwrap().rules();
    /// let destroyer = rules.class_named("Destroyer").unwrap().id();
    /// let known = |hits: &[Cell]| {
    ///     let mut chart = Chart::new(rules);
    ///     hits.iter().for_each(|&cell| chart.record(cell, Outcome::Hit(None)).unwrap());
    ///     chart.record(Cell::new(1, 0), Outcome::Sunk(Some(destroyer))).unwrap();
    ///     chart.known_wrecks().map(|(_, wreck)| wreck.start()).collect::<Vec<_>>()
    /// };
    /// assert_eq!(known(&[Cell::new(0, 0)]), [Cell::new(0, 0)]);
    /// // It may lie to either side.
    /// assert_eq!(known(&[Cell::new(0, 0), Cell::new(2, 0)]), []);
    /// ```
    pub fn known_wrecks(&self) -> impl Iterator<Item = (ClassId, Placement)> {
        self.wrecks.settled()
    }

    /// What is known about `cell`.
    #[must_use]
    pub fn mark(&self, cell: Cell) -> Mark {
        if self.open.contains(cell) {
            Mark::Open
        } else if self.wrecks.cells().contains(cell) {
            Mark::Wreck
        } else if self.hits.contains(cell) {
            Mark::Hit
        } else if self.misses.contains(cell) {
            Mark::Miss
        } else if self.rules.islands().contains(cell) {
            Mark::Island
        } else {
            Mark::Water
        }
    }

    /// The cells that may still be fired at.
    #[must_use]
    pub const fn open(&self) -> &CellSet {
        &self.open
    }

    /// Every cell that was hit.
    #[must_use]
    pub const fn hits(&self) -> &CellSet {
        &self.hits
    }

    /// The hits that are not known to be part of a wreck.
    #[must_use]
    pub fn wounds(&self) -> CellSet {
        self.hits - *self.wrecks.cells()
    }

    /// How many ships of `class` are not known to have sunk.
    #[must_use]
    pub fn afloat(&self, class: &ShipClass) -> u8 {
        class.count().saturating_sub(self.wrecks.count_of(class.id()))
    }

    /// How many ships have not been announced as sunk, by name or not.
    #[must_use]
    pub fn ships_left(&self) -> usize {
        self.rules.ships().count().saturating_sub(self.wrecks.count())
    }

    /// What the ships that are not known to have sunk are worth. One that sank unnamed is taken to
    /// be the cheapest, so with a point for each ship this is [`Chart::ships_left`].
    #[must_use]
    pub fn points_left(&self) -> usize {
        let afloat =
            |class| std::iter::repeat_n(ShipClass::points(class), self.afloat(class).into());
        let mut points: Vec<u8> = self.rules.classes().iter().flat_map(afloat).collect();
        points.sort_by_cached_key(|&points| u64::from(points));
        points.into_iter().rev().take(self.ships_left()).map(usize::from).sum()
    }

    /// Whether every cell of every ship has been hit.
    #[must_use]
    pub const fn is_cleared(&self) -> bool {
        self.unhit_cells == 0
    }
}
