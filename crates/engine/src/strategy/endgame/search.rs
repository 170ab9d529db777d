//! Plays the rest of a game out over all of its layouts.
//!
//! The first pass is a rollout: each candidate shot is followed by the likeliest cells to the end.
//! Later passes are a limited discrepancy search, which allows ever more departures from the
//! likeliest cell, until the work is spent or every order of shots has been tried. A sure hit is
//! always taken at once.

use battleship_rules::Cell;

use super::layouts::{CellBits, Entry, Layouts};
use crate::hash::{QuickMap, mix};
use crate::inference::{TooCostly, spend};
use crate::number::{bits, real};

/// The work of looking at one layout, and at one position.
const LAYOUT_WORK: f64 = 40.0;
const POSITION_WORK: f64 = 400.0;
/// As a number of discrepancies: as many as there are.
const EXHAUSTIVE: u8 = u8::MAX;
/// Above every report, which are taken from the lowest up.
const NO_REPORT: u32 = u32::MAX;
const CELLS: usize = CellBits::BITS as usize;

/// What the deepest pass found.
pub(super) struct Forecast {
    /// To be expected with each candidate.
    pub(super) misses: Vec<f64>,
    pub(super) is_exhaustive: bool,
}

/// `None` if `work` does not allow even the first pass. A cell's `preference` is a factor on its
/// chance, for the order in which later shots are tried.
pub(super) fn forecast(
    layouts: &Layouts,
    candidates: &[Cell],
    preference: impl Fn(Cell) -> f64,
    work: f64,
) -> Option<Forecast> {
    let mut preferences = [0.0; CELLS];
    preferences.iter_mut().zip(&layouts.cells).for_each(|(it, &cell)| *it = preference(cell));
    let stack = layouts.entries.clone();
    let mut search = Search {
        layouts,
        preferences,
        stack,
        hit: Vec::new(),
        known: QuickMap::default(),
        cutoffs: 0,
        work,
    };
    let mut deepest = None;
    for discrepancies in 0..EXHAUSTIVE {
        let (cutoffs, work_before) = (search.cutoffs, search.work);
        let position = Position { first: 0, fired: 0, discrepancies };
        let after = |&cell: &Cell| search.after(position, layouts.bit(cell), f64::INFINITY);
        let Ok(misses) = candidates.iter().map(after).collect() else { break };
        let is_exhaustive = search.cutoffs == cutoffs;
        deepest = Some(Forecast { misses, is_exhaustive });
        // A pass costs more than the one before, and one that is cut short is worth nothing.
        if is_exhaustive || search.work < 2.0 * (work_before - search.work) {
            break;
        }
    }
    deepest
}

#[derive(Clone, Copy)]
struct Position {
    /// Its layouts are those on the stack from here up.
    first: usize,
    fired: CellBits,
    discrepancies: u8,
}

/// Misses are weighed by the chances of the layouts, not made conditional.
struct Search<'a> {
    layouts: &'a Layouts,
    preferences: [f64; CELLS],
    stack: Vec<Entry>,
    /// For each shot being tried, the layouts that it hits: what is told, and where on the stack.
    hit: Vec<(u32, usize)>,
    /// The transposition table: misses, and the discrepancies that they were found with.
    known: QuickMap<u64, (f64, u8)>,
    /// How often a shot was left untried for want of discrepancies.
    cutoffs: usize,
    work: f64,
}

impl Search<'_> {
    fn misses(&mut self, position: Position) -> Result<f64, TooCostly> {
        let entries = &self.stack[position.first..];
        let (mut in_all, mut in_any, mut key) = (CellBits::MAX, 0, 0_u64);
        for entry in entries {
            (in_all, in_any) = (in_all & entry.cells, in_any | entry.cells);
            key = key.wrapping_add(entry.key);
        }
        spend(&mut self.work, LAYOUT_WORK * real(entries.len()))?;
        if in_any & !in_all == 0 {
            return Ok(0.0);
        }
        if let Some(sure) = bits(in_all & !position.fired).next() {
            return self.after(position, 1 << sure, f64::INFINITY);
        }
        let key = key ^ mix(mix(in_all));
        if let Some(&(misses, searched)) = self.known.get(&key)
            && searched >= position.discrepancies
        {
            self.cutoffs += usize::from(searched != EXHAUSTIVE);
            return Ok(misses);
        }
        let cutoffs = self.cutoffs;
        let misses = self.best_shot(position, in_any & !in_all)?;
        let searched = if self.cutoffs == cutoffs { EXHAUSTIVE } else { position.discrepancies };
        self.known.insert(key, (misses, searched));
        Ok(misses)
    }

    /// The fewest misses after a shot among `untried`, which are tried likeliest first.
    fn best_shot(&mut self, position: Position, mut untried: CellBits) -> Result<f64, TooCostly> {
        spend(&mut self.work, POSITION_WORK)?;
        let (mut chances, mut whole) = ([0.0; CELLS], 0.0);
        for entry in &self.stack[position.first..] {
            whole += entry.chance;
            bits(entry.cells & untried).for_each(|cell| chances[cell] += entry.chance);
        }
        let highest = bits(untried).map(|cell| chances[cell]).fold(0.0, f64::max);
        let (mut fewest, mut rank) = (f64::INFINITY, 0_u32);
        loop {
            let promise = |cell: usize| (cell, chances[cell] * self.preferences[cell]);
            let first = bits(untried).map(promise).reduce(|a, b| if b.1 > a.1 { b } else { a });
            let Some((cell, _)) = first else { break };
            untried &= !(1 << cell);
            if misses_before_a_hit(whole - chances[cell], highest) >= fewest * (1.0 - 1e-9) {
                continue;
            }
            // The second likeliest cell is one discrepancy, the next two are two, and so on.
            let cost = u8::try_from(u32::BITS - rank.leading_zeros()).unwrap_or(EXHAUSTIVE);
            let Some(discrepancies) = position.discrepancies.checked_sub(cost) else {
                self.cutoffs += 1;
                break;
            };
            let misses = self.after(Position { discrepancies, ..position }, 1 << cell, fewest)?;
            (fewest, rank) = (fewest.min(misses), rank + 1);
        }
        Ok(fewest)
    }

    /// The misses of `shot` and of all that follow it, or any number from `bound` up.
    fn after(&mut self, position: Position, shot: CellBits, bound: f64) -> Result<f64, TooCostly> {
        let (first, end) = (position.first, self.stack.len());
        let next = Position { first: end, fired: position.fired | shot, ..position };
        let (mut misses, mut lowest, first_hit) = (0.0, NO_REPORT, self.hit.len());
        for index in first..end {
            let entry = self.stack[index];
            if entry.cells & shot == 0 {
                misses += entry.chance;
                self.stack.push(entry);
            } else {
                let report = self.layouts.report(&entry, shot, next.fired);
                lowest = lowest.min(report);
                self.hit.push((report, index));
            }
        }
        loop {
            if self.stack.len() > end + 1 {
                misses += self.misses(next)?;
            }
            self.stack.truncate(end);
            if lowest == NO_REPORT || misses >= bound {
                self.hit.truncate(first_hit);
                return Ok(misses);
            }
            let wanted = std::mem::replace(&mut lowest, NO_REPORT);
            for &(report, index) in &self.hit[first_hit..] {
                if report == wanted {
                    self.stack.push(self.stack[index]);
                } else if report > wanted {
                    lowest = lowest.min(report);
                }
            }
        }
    }
}

/// A lower bound, if a first shot misses with chance `missed` and none hits with over `highest`.
fn misses_before_a_hit(missed: f64, highest: f64) -> f64 {
    let shots = (missed / highest).ceil();
    shots * (missed - highest * (shots - 1.0) / 2.0)
}
