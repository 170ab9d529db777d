//! Tries every layout, and replays a chart against each.

use battleship_rules::{
    Announce, Cell, CellSet, Chart, ClassId, Clue, Outcome, Placement, Rules, ShipClass,
};

pub struct Naive<'a> {
    pub chart: &'a Chart,
    history: &'a [(Cell, Outcome)],
    ships: Vec<(ClassId, Placement)>,
    pub layouts: u32,
    pub by_cell: Vec<u32>,
    /// The cells that lie on a sunk ship in every layout.
    pub wrecks: CellSet,
    /// For each class, the fewest ships that have sunk in any layout.
    pub least_sunk: Vec<u8>,
}

impl<'a> Naive<'a> {
    /// After so many of the chart's `results`.
    pub fn count(chart: &'a Chart, results: usize) -> Self {
        let rules = chart.rules();
        let mut naive = Self {
            chart,
            history: &chart.history()[..results],
            ships: Vec::new(),
            layouts: 0,
            by_cell: vec![0; rules.grid().area()],
            wrecks: *chart.hits(),
            least_sunk: rules.classes().iter().map(ShipClass::count).collect(),
        };
        naive.place(&rules.ships().collect::<Vec<_>>());
        naive
    }

    fn place(&mut self, waiting: &[&ShipClass]) {
        let rules = self.chart.rules();
        let [class, rest @ ..] = waiting else {
            if self.agrees() {
                self.tally();
            }
            return;
        };
        let meets = if rules.touching() { Placement::covers } else { Placement::reaches };
        for placement in rules.placements(class.shape()) {
            let clashes = |&(other_class, other): &(ClassId, Placement)| {
                (other_class == class.id() && other >= placement)
                    || placement.cells().any(|cell| meets(other, cell))
            };
            let is_missed =
                |&(cell, told): &(Cell, Outcome)| told == Outcome::Miss && placement.covers(cell);
            if !self.ships.iter().any(clashes) && !self.history.iter().any(is_missed) {
                self.ships.push((class.id(), placement));
                self.place(rest);
                self.ships.pop();
            }
        }
    }

    fn tally(&mut self) {
        self.layouts += 1;
        let (mut wrecks, mut sunk) = (CellSet::default(), vec![0; self.least_sunk.len()]);
        for &(class, ship) in &self.ships {
            ship.cells().for_each(|cell| self.by_cell[self.chart.rules().grid().index(cell)] += 1);
            if ship.cells().all(|cell| self.chart.hits().contains(cell)) {
                wrecks.extend(ship.cells());
                sunk[class.index()] += 1;
            }
        }
        self.wrecks = self.wrecks & wrecks;
        self.least_sunk.iter_mut().zip(sunk).for_each(|(least, sunk)| *least = sunk.min(*least));
    }

    fn agrees(&self) -> bool {
        self.history.iter().enumerate().all(|(when, &(cell, told))| {
            let Some(&(class, ship)) = self.ships.iter().find(|(_, ship)| ship.covers(cell)) else {
                return told == Outcome::Miss;
            };
            let mut clues = self.chart.clues().iter().filter(|&&(about, _)| about == cell);
            told.class().is_none_or(|named| named == class)
                && clues.all(|(_, clue)| clue.admits(ship))
                && if when < self.chart.unordered() {
                    self.is_marked_rightly(ship)
                } else {
                    self.is_told_rightly(ship, when)
                }
        })
    }

    fn is_told_rightly(&self, ship: Placement, when: usize) -> bool {
        let sinks = ship.cells().all(|own| self.history[..=when].iter().any(|shot| shot.0 == own));
        match self.history[when].1 {
            Outcome::Sunk(_) => sinks,
            Outcome::Hit(_) => !sinks || self.chart.rules().announce() == Announce::None,
            Outcome::Miss | Outcome::Repeat => false,
        }
    }

    /// On the board as it stood, a wreck has one mark of `Sunk` or nothing else, and any other
    /// ship has none.
    fn is_marked_rightly(&self, ship: Placement) -> bool {
        let board = &self.history[..self.chart.unordered()];
        let marks: Vec<_> = board.iter().filter(|&&(cell, _)| ship.covers(cell)).collect();
        let sunk = marks.iter().filter(|(_, told)| matches!(told, Outcome::Sunk(_))).count();
        if marks.len() == usize::from(ship.size())
            && self.chart.rules().announce() != Announce::None
        {
            let is_untold = |cell| self.chart.clues().contains(&(cell, Clue::MayHaveSunk));
            sunk == 1 || sunk == marks.len() || sunk == 0 && ship.cells().all(is_untold)
        } else {
            sunk == 0
        }
    }
}

pub fn is_quick_to_enumerate(rules: &Rules) -> bool {
    rules.ships().map(|class| rules.placements(class.shape()).count() as u128).product::<u128>()
        < 3_000_000
}
