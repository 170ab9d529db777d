//! The board that a run of entries leaves: a result for each cell, and as much order as was told.

use battleship_formats::{Entry, ShotResult};
use battleship_rules::{Announce, Cell, CellSet, Clue, Outcome, Placement, Rules};
use battleship_text::{Message, msg};

#[derive(Clone, Debug, Default)]
pub struct MarkedBoard {
    /// As they were told, oldest first.
    results: Vec<ShotResult>,
    /// The cells whose marks were made at some time after their shots.
    unordered: CellSet,
    takes_any_order: bool,
}

impl MarkedBoard {
    pub fn results(&self) -> &[ShotResult] {
        &self.results
    }

    /// Whether a new result is a mark of the board as it stands, rather than the latest shot.
    pub const fn takes_any_order(&self) -> bool {
        self.takes_any_order
    }

    pub fn is_marked(&self, cell: Cell) -> bool {
        self.position(cell).is_some()
    }

    pub(super) const fn unordered(&self) -> CellSet {
        self.unordered
    }

    /// The fewest entries that leave this board.
    pub fn entries(&self) -> Vec<Entry> {
        let (mut entries, mut is_any_order) = (Vec::new(), false);
        let steps = self.results.iter().map(|&it| (self.unordered.contains(it.cell), Some(it)));
        for (wants_any_order, told) in steps.chain([(self.takes_any_order, None)]) {
            if std::mem::replace(&mut is_any_order, wants_any_order) != wants_any_order {
                entries.push(if wants_any_order { Entry::AnyOrder } else { Entry::InOrder });
            }
            entries.extend(told.map(Entry::Result));
        }
        entries
    }

    /// Whether any layout fits is not asked here.
    pub(super) fn take(&mut self, entry: Entry, rules: &Rules) -> Result<(), Message> {
        let unmarked = |cell: Cell| msg!("advice-unmarked", cell);
        if let Entry::Result(told) | Entry::Change(told) = entry
            && matches!(told.outcome, Outcome::Sunk(_) | Outcome::Hit(Some(_)))
            && rules.announce() == Announce::None
        {
            return Err(msg!("advice-never-told"));
        }
        if let Entry::Result(told) | Entry::Change(told) = entry
            && let Some(cell) = island_under(told, rules)
        {
            return Err(msg!("advice-on-island", result = told.message(rules), cell));
        }
        match entry {
            Entry::Result(told) => self.add(told, rules)?,
            Entry::Change(told @ ShotResult { clue: Some(Clue::Wreck(wreck)), .. }) => {
                wreck.cells().for_each(|cell| self.forget_wreck_over(cell));
                self.add_wreck(told, wreck);
            }
            Entry::Change(told) => {
                let index = self.position(told.cell).ok_or_else(|| unmarked(told.cell))?;
                self.change(index, told, rules);
            }
            Entry::Clear(cell) => {
                self.remove(self.position(cell).ok_or_else(|| unmarked(cell))?);
                self.forget_wreck_over(cell);
            }
            Entry::AnyOrder => self.takes_any_order = true,
            Entry::InOrder => self.takes_any_order = false,
        }
        Ok(())
    }

    fn add(&mut self, told: ShotResult, rules: &Rules) -> Result<(), Message> {
        let after = |earlier: &ShotResult| {
            msg!(
                "advice-marked-otherwise",
                result = told.message(rules),
                earlier = earlier.message(rules)
            )
        };
        if let Some(Clue::Wreck(wreck)) = told.clue {
            let clashes = |it: &&ShotResult| match it.clue {
                Some(Clue::Wreck(other)) => {
                    other != wreck && other.cells().any(|cell| wreck.covers(cell))
                }
                _ => it.outcome == Outcome::Miss && wreck.covers(it.cell),
            };
            self.results.iter().find(clashes).map_or(Ok(()), |it| Err(after(it)))?;
            self.add_wreck(told, wreck);
            return Ok(());
        }
        let wreck = self.wreck_over(told.cell);
        let is_a_late_hit = self.takes_any_order && matches!(told.outcome, Outcome::Hit(_));
        let is_on_a_sinking = |old| is_a_late_hit && matches!(old, Outcome::Sunk(_));
        match (self.position(told.cell).map(|at| (at, self.results[at].outcome)), told.outcome) {
            (_, Outcome::Repeat) | (Some((_, Outcome::Miss)), Outcome::Miss) => {}
            (None, _) => self.push(told),
            // A wreck that was told whole, or marked first, has said this already, but perhaps for the name.
            (Some((at, old)), Outcome::Hit(class) | Outcome::Sunk(class))
                if told.may_name(old)
                    && (wreck.is_some_and(|it| told.clue.is_none_or(|clue| clue.admits(it)))
                        || is_on_a_sinking(old)) =>
            {
                if let Outcome::Hit(named) | Outcome::Sunk(named) = &mut self.results[at].outcome {
                    *named = class.or(*named);
                }
            }
            (Some((at, old @ Outcome::Hit(named))), Outcome::Sunk(class)) if told.may_name(old) => {
                let outcome = Outcome::Sunk(class.or(named));
                self.change(at, ShotResult { outcome, ..told }, rules);
            }
            (Some((at, _)), _) if self.results[at] == told => {
                return Err(msg!("advice-repeated", result = told.message(rules)));
            }
            (Some((at, _)), _) => return Err(after(&self.results[at])),
        }
        Ok(())
    }

    fn change(&mut self, index: usize, told: ShotResult, rules: &Rules) {
        let old = self.results[index].outcome;
        let is_found_sunk = matches!(old, Outcome::Hit(_)) && told.is_sinking();
        if is_found_sunk && told.may_name(old) && self.wreck_over(told.cell).is_some() {
            self.results[index].outcome = Outcome::Hit(told.outcome.class().or(old.class()));
            return;
        }
        self.forget_wreck_over(told.cell);
        let is_found_hit = self.takes_any_order && old == Outcome::Miss;
        if !is_found_sunk && !is_found_hit {
            self.results[index] = told;
            return;
        }
        // A hit that is marked as sunk afterwards need not be the one that sank its ship.
        let may_be_later =
            |it: &ShotResult| it.outcome.is_hit() && told.may_share_a_ship(it.cell, rules);
        if is_found_hit || self.results[index + 1..].iter().any(may_be_later) {
            self.unordered.insert(told.cell);
        }
        self.results.remove(index);
        self.results.push(told);
    }

    /// Every cell of `wreck` is a hit, and the latest of them sank it.
    fn add_wreck(&mut self, told: ShotResult, wreck: Placement) {
        let unmarked: Vec<_> = wreck.cells().filter(|&cell| !self.is_marked(cell)).collect();
        for cell in unmarked {
            self.push(ShotResult { cell, outcome: Outcome::Hit(None), clue: None });
        }
        let cells = self.results.iter_mut().rev().filter(|it| wreck.covers(it.cell));
        for (age, it) in cells.enumerate() {
            let named = it.outcome.class();
            (it.outcome, it.clue) = match age {
                0 => (Outcome::Sunk(told.outcome.class().or(named)), told.clue),
                _ => (Outcome::Hit(named), None),
            };
        }
    }

    fn wreck_over(&self, cell: Cell) -> Option<Placement> {
        self.results.iter().find_map(|it| match it.clue {
            Some(Clue::Wreck(wreck)) if wreck.covers(cell) => Some(wreck),
            _ => None,
        })
    }

    fn forget_wreck_over(&mut self, cell: Cell) {
        for it in &mut self.results {
            it.clue.take_if(|clue| matches!(clue, Clue::Wreck(wreck) if wreck.covers(cell)));
        }
    }

    fn push(&mut self, told: ShotResult) {
        self.results.push(told);
        if self.takes_any_order {
            self.unordered.insert(told.cell);
        }
    }

    fn remove(&mut self, index: usize) {
        self.unordered.remove(self.results.remove(index).cell);
    }

    fn position(&self, cell: Cell) -> Option<usize> {
        self.results.iter().position(|told| told.cell == cell)
    }
}

fn island_under(told: ShotResult, rules: &Rules) -> Option<Cell> {
    let is_covered = |&cell: &Cell| match told.clue {
        Some(Clue::Wreck(wreck)) => wreck.covers(cell),
        _ => told.cell == cell,
    };
    rules.islands().iter().find(is_covered)
}
