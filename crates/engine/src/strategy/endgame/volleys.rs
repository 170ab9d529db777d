//! Plays the rest of a game out over all of its layouts, a volley at a time.
//!
//! A volley is worth what it does as a whole: three cells that end the game together may each be
//! of little use alone. On a shared board that is the points it gains, less the opponent's. On own
//! boards it is less than nothing, by the turns that the opponent still gets. Under salvo rules
//! each of those counts by the ships that are left to fire it.
//!
//! The first pass follows the most promising cells to the end. Each later one chooses among one
//! cell more, until the work is spent or every volley has been tried.

use battleship_rules::{Boards, CellSet, Chart};

use super::layouts::{CellBits, Entry, Layouts};
use crate::hash::{QuickMap, mix};
use crate::inference::{TooCostly, spend};
use crate::number::{bits, real};

/// The work of one shot at one layout, and of one volley besides.
const SHOT_WORK: f64 = 20.0;
const VOLLEY_WORK: f64 = 200.0;
/// As a number of spare cells: as many as there are.
const EXHAUSTIVE: usize = CellBits::BITS as usize;
/// The share of its promise that a ship keeps once a shot of the volley looks for it.
const SOUGHT: f64 = 0.5;
/// What a volley that earns another costs, so that of two ways to win the quicker is taken.
const FREE_TURN: f64 = 0.01;
/// Worths this close are a tie.
pub(crate) const TIE: f64 = 1e-9;

/// Some cells that may hit, with water for the rest of the volley.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Volley {
    pub(crate) cells: CellSet,
    /// In points, or in turns.
    pub(crate) worth: f64,
}

pub(super) struct Search<'a> {
    layouts: &'a Layouts,
    chart: &'a Chart,
    shots: usize,
    /// The transposition table: worths, and the spare cells that they were found with.
    known: QuickMap<u64, (f64, usize)>,
    /// How often a cell was left untried.
    cutoffs: usize,
    work: f64,
}

#[derive(Clone, Copy)]
struct Position<'a> {
    entries: &'a [Entry],
    fired: CellBits,
    /// How many cells are open, water too.
    open: usize,
    /// How many more cells than it has shots a volley is chosen among.
    spare: usize,
}

impl Position<'_> {
    fn possible(self) -> CellBits {
        self.entries.iter().fold(0, |all, entry| all | entry.cells) & !self.fired
    }
}

/// Worths are weighed by the chances of the layouts, not made conditional.
impl<'a> Search<'a> {
    pub(super) fn new(layouts: &'a Layouts, chart: &'a Chart, shots: usize, work: f64) -> Self {
        Self { layouts, chart, shots, known: QuickMap::default(), cutoffs: 0, work }
    }

    /// What the widest pass chooses, unless the work allows none that can be trusted.
    pub(super) fn best(mut self) -> Option<CellSet> {
        // The opponent on a shared board would find the replies that a narrow pass leaves out.
        let narrowest = if self.is_shared() { EXHAUSTIVE } else { 1 };
        let mut widest = None;
        for spare in narrowest..=EXHAUSTIVE {
            let (cutoffs, work_before) = (self.cutoffs, self.work);
            let Ok((volley, _)) = self.best_volley(self.start(spare)) else { break };
            widest = Some(volley);
            // A pass costs several times the one before, and one that is cut short is worth nothing.
            if self.cutoffs == cutoffs || self.work < 4.0 * (work_before - self.work) {
                break;
            }
        }
        widest.map(|volley| self.layouts.cells_of(volley))
    }

    /// Every volley, whatever water it has, if the work allows.
    pub(super) fn every_volley(mut self) -> Option<Vec<Volley>> {
        let start = self.start(EXHAUSTIVE);
        let cells: Vec<usize> = bits(start.possible()).collect();
        let volleys = (0..=self.shots.min(cells.len())).flat_map(|size| subsets(&cells, size));
        let valued = |volley| {
            let worth = self.worth_of(start, volley).ok()?;
            Some(Volley { cells: self.layouts.cells_of(volley), worth })
        };
        volleys.map(valued).collect()
    }

    fn start(&self, spare: usize) -> Position<'a> {
        Position { entries: &self.layouts.entries, fired: 0, open: self.chart.open().len(), spare }
    }

    fn is_shared(&self) -> bool {
        self.chart.rules().boards() == Boards::Shared
    }

    fn worth(&mut self, position: Position<'_>) -> Result<f64, TooCostly> {
        let entries = position.entries.iter();
        let (key, cells) = entries.fold((0_u64, 0), |(key, cells), entry| {
            (key.wrapping_add(entry.key), cells | entry.cells)
        });
        // Water matters only where a side may want to let the turn pass.
        let open = if self.is_shared() { position.open as u64 } else { 0 };
        let key = key ^ mix(mix(mix(cells & position.fired)) ^ open);
        if let Some(&(worth, searched)) = self.known.get(&key)
            && searched >= position.spare
        {
            self.cutoffs += usize::from(searched != EXHAUSTIVE);
            return Ok(worth);
        }
        let cutoffs = self.cutoffs;
        let (_, worth) = self.best_volley(position)?;
        let searched = if self.cutoffs == cutoffs { EXHAUSTIVE } else { position.spare };
        self.known.insert(key, (worth, searched));
        Ok(worth)
    }

    /// Of volleys that tie, the fullest and most promising.
    fn best_volley(&mut self, position: Position<'_>) -> Result<(CellBits, f64), TooCostly> {
        let possible = position.possible();
        let count = possible.count_ones() as usize;
        if count <= self.shots {
            return Ok((possible, self.worth_of(position, possible)?));
        }
        let cells = if count <= self.shots + position.spare {
            bits(possible).collect()
        } else {
            self.cutoffs += 1;
            self.most_promising(position, self.shots + position.spare)?
        };
        let water = if self.is_shared() { position.open - count } else { 0 };
        let mut best = (0, f64::NEG_INFINITY);
        for size in (self.shots.saturating_sub(water)..=self.shots).rev() {
            for volley in subsets(&cells, size) {
                let worth = self.worth_of(position, volley)?;
                if worth > best.1 + TIE {
                    best = (volley, worth);
                }
            }
        }
        Ok(best)
    }

    /// The `count` cells that a volley would take one by one.
    fn most_promising(
        &mut self,
        position: Position<'_>,
        count: usize,
    ) -> Result<Vec<usize>, TooCostly> {
        spend(&mut self.work, SHOT_WORK * real(count * position.entries.len()))?;
        let (mut cells, mut taken, possible) = (Vec::new(), 0, position.possible());
        while cells.len() < count {
            let mut promise = [0.0; CellBits::BITS as usize];
            for entry in position.entries {
                for ship in self.layouts.ships(entry).map(|(_, unhit)| unhit & !position.fired) {
                    let chance =
                        if ship & taken == 0 { entry.chance } else { SOUGHT * entry.chance };
                    bits(ship).for_each(|cell| promise[cell] += chance);
                }
            }
            let next = bits(possible & !taken).max_by(|&a, &b| promise[a].total_cmp(&promise[b]));
            let Some(next) = next else { break };
            cells.push(next);
            taken |= 1 << next;
        }
        Ok(cells)
    }

    /// Of `volley`, and of all that follows it.
    fn worth_of(&mut self, position: Position<'_>, volley: CellBits) -> Result<f64, TooCostly> {
        let Position { entries, fired, open, spare } = position;
        spend(&mut self.work, VOLLEY_WORK + SHOT_WORK * real(self.shots * entries.len()))?;
        let after = fired | volley;
        let mut worth = 0.0;
        let mut going_on = Vec::new();
        for entry in entries {
            worth += entry.chance * self.gain(entry, fired, volley);
            if entry.cells & !after != 0 {
                going_on.push((self.layouts.reports(entry, volley, fired), *entry));
            }
        }
        going_on.sort_unstable_by_key(|&(told, entry)| (told, entry.key));
        for alike in going_on.chunk_by(|a, b| a.0 == b.0) {
            let entries: Vec<Entry> = alike.iter().map(|&(_, entry)| entry).collect();
            let spare = if spare == EXHAUSTIVE { spare } else { spare.saturating_sub(1) };
            let next = Position { entries: &entries, fired: after, open, spare };
            // Where the rules let a player fire at a cell again, that uses up no water.
            let open = open.saturating_sub(self.shots).max(next.possible().count_ones() as usize);
            let later = self.worth(Position { open, ..next })?;
            let is_theirs = self.is_shared() && !self.earns_another(&entries[0], volley);
            worth += if is_theirs { -later } else { later };
        }
        Ok(worth)
    }

    /// What `volley` gains at once, if the ships lie as in `entry`.
    fn gain(&self, entry: &Entry, fired: CellBits, volley: CellBits) -> f64 {
        // Off a shared board, each ship is one point.
        let classes = self.chart.rules().classes();
        let afloat = |fired: CellBits| {
            let ships = self.layouts.ships(entry).filter(|(_, unhit)| unhit & !fired != 0);
            real(ships.map(|(class, _)| usize::from(classes[class].points())).sum())
        };
        let left = afloat(fired | volley);
        if self.is_shared() {
            return afloat(fired) - left;
        }
        let reply = if self.chart.rules().salvo() { left / afloat(0) } else { left.min(1.0) };
        -reply * if self.earns_another(entry, volley) { FREE_TURN } else { 1.0 }
    }

    fn earns_another(&self, entry: &Entry, volley: CellBits) -> bool {
        self.chart.rules().again_on_hit() && entry.cells & volley != 0
    }
}

/// Each choice of `size` of the `cells`, those from the front first.
fn subsets(cells: &[usize], size: usize) -> impl Iterator<Item = CellBits> {
    // Gosper's step, to the next number with as many bits set.
    let next = |&choice: &u128| {
        let carried = (choice != 0).then(|| choice + (1 << choice.trailing_zeros()))?;
        Some(carried | (choice ^ carried) >> (2 + choice.trailing_zeros()))
    };
    std::iter::successors(Some((1 << size) - 1), next)
        .map_while(|choice| u64::try_from(choice).ok().filter(|_| choice >> cells.len() == 0))
        .map(|choice| bits(choice).map(|index| 1 << cells[index]).sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_subset_comes_once() {
        let of = |cells: &[usize], size| subsets(cells, size).collect::<Vec<_>>();
        assert_eq!(of(&[4, 0, 2], 0), [0]);
        assert_eq!(of(&[4, 0, 2], 2), [0b10001, 0b10100, 0b101]);
        assert_eq!(of(&(0..64).collect::<Vec<_>>(), 63).len(), 64);
    }
}
