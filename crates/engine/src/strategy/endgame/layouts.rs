//! The layouts that remain, as small bitboards.

use battleship_rules::{Announce, Cell, CellSet, Chart, Rules};

use crate::hash::{QuickMap, mix};
use crate::inference::LaidShip;
use crate::number::bits;

/// Some of the open cells that may hold a ship, with a bit for each.
pub(super) type CellBits = u64;

/// One layout.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The cells that its ships have yet to be hit on.
    pub(super) cells: CellBits,
    pub(super) chance: f64,
    /// A hash of its ships afloat. The sum of these is the hash of a set of layouts.
    pub(super) key: u64,
    /// Where those begin in [`Layouts::ships`].
    first_ship: usize,
}

#[derive(Clone, Copy, Debug)]
struct Afloat {
    unhit: CellBits,
    class: u32,
    /// A number for what its sinking would tell: its class and, if wrecks are shown, its place.
    identity: u32,
}

#[derive(Debug)]
pub(super) struct Layouts {
    /// The cell of each bit.
    pub(super) cells: Vec<Cell>,
    pub(super) entries: Vec<Entry>,
    /// Each ship afloat in each layout.
    ships: Vec<Afloat>,
    announce: Announce,
}

impl Layouts {
    /// From whole layouts with their weights, unless they are spread over too many cells.
    /// Those that differ only in where the wrecks lie become one.
    #[expect(clippy::cast_possible_truncation, reason = "classes and cells are few")]
    pub(super) fn new<'a>(
        chart: &Chart,
        weighed: impl Iterator<Item = (&'a [LaidShip], f64)>,
    ) -> Option<Self> {
        let (grid, announce) = (chart.rules().grid(), chart.rules().announce());
        let mut this = Self { cells: Vec::new(), entries: Vec::new(), ships: Vec::new(), announce };
        let (mut bit_of, mut by_key) = (vec![0; grid.area()], QuickMap::default());
        for (ships, chance) in weighed.filter(|&(_, weight)| weight > 0.0) {
            let mut entry = Entry { cells: 0, chance, key: 0, first_ship: this.ships.len() };
            for ship in ships {
                let mut unhit: CellBits = 0;
                for cell in ship.placement.cells().filter(|&cell| chart.open().contains(cell)) {
                    let bit = &mut bit_of[grid.index(cell)];
                    if *bit == 0 {
                        *bit = CellBits::checked_shl(1, this.cells.len() as u32)?;
                        this.cells.push(cell);
                    }
                    unhit |= *bit;
                }
                if unhit != 0 {
                    let identity = identity(chart.rules(), ship) as u32;
                    this.ships.push(Afloat { unhit, class: ship.class as u32, identity });
                    entry.cells |= unhit;
                    entry.key = entry.key.wrapping_add(mix(mix(unhit) ^ u64::from(identity)));
                }
            }
            entry.key = mix(mix(entry.key));
            let index = *by_key.entry(entry.key).or_insert(this.entries.len());
            match this.entries.get_mut(index) {
                Some(same) => same.chance += chance,
                None => this.entries.push(entry),
            }
        }
        let whole: f64 = this.entries.iter().map(|entry| entry.chance).sum();
        this.entries.iter_mut().for_each(|entry| entry.chance /= whole);
        (whole > 0.0).then_some(this)
    }

    pub(super) fn bit(&self, cell: Cell) -> CellBits {
        self.cells.iter().position(|&other| other == cell).map_or(0, |bit| 1 << bit)
    }

    pub(super) fn cells_of(&self, set: CellBits) -> CellSet {
        bits(set).map(|bit| self.cells[bit]).collect()
    }

    /// The class of each ship afloat in `entry`, and the cells that it has yet to be hit on.
    pub(super) fn ships(&self, entry: &Entry) -> impl Iterator<Item = (usize, CellBits)> {
        self.ships[entry.first_ship..].iter().scan(entry.cells, |left, ship| {
            (*left != 0).then(|| {
                *left &= !ship.unhit;
                (ship.class as usize, ship.unhit)
            })
        })
    }

    /// A hash of all that is told when `volley` is fired in reading order, after the cells `fired`.
    pub(super) fn reports(&self, entry: &Entry, volley: CellBits, fired: CellBits) -> u64 {
        let hits = entry.cells & volley;
        bits(hits).fold(0, |told, hit| {
            let so_far = bits(hits).filter(|&other| self.cells[other] <= self.cells[hit]);
            let fired = so_far.fold(fired, |fired, other| fired | 1 << other);
            mix(mix(told ^ 1 << hit) ^ u64::from(self.report(entry, 1 << hit, fired)))
        })
    }

    /// A number for what is told when `shot` hits. It is among the cells `fired`.
    #[inline]
    pub(super) fn report(&self, entry: &Entry, shot: CellBits, fired: CellBits) -> u32 {
        let ship = self.ships[entry.first_ship..].iter().find(|ship| ship.unhit & shot != 0);
        match (ship, self.announce) {
            (_, Announce::None) => 0,
            (Some(ship), _) if ship.unhit & !fired == 0 => 2 * ship.identity + 2,
            (Some(ship), Announce::Hit) => 2 * ship.class + 1,
            _ => 0,
        }
    }
}

fn identity(rules: &Rules, &LaidShip { class, placement }: &LaidShip) -> usize {
    if !rules.show_wrecks() {
        return class;
    }
    let (grid, turned) = (rules.grid(), rules.classes()[class].orientation_at(placement));
    let way = turned.map_or(0, |it| it as usize);
    let place = 2 * (way / 2 * grid.area() + grid.index(placement.start())) + way % 2;
    class + place * Rules::MAX_SHIPS
}

#[cfg(test)]
mod tests {
    use battleship_rules::{Outcome, Placement};

    use super::*;

    #[test]
    fn sinkings_of_one_class_are_told_apart_only_where_wrecks_are_shown() {
        for show_wrecks in [false, true] {
            let keys = format!(
                "show_wrecks = {show_wrecks}\nships = [{{ name = 'Raft', size = 2, count = 2 }}]"
            );
            let mut chart = Chart::new(&Rules::from_toml(&keys).unwrap());
            for column in [1, 3] {
                chart.record(Cell::new(column, 0), Outcome::Hit(None)).unwrap();
            }
            let raft = |column| {
                let placement = Placement::over(&[Cell::new(column, 0), Cell::new(column + 1, 0)]);
                LaidShip { class: 0, placement: placement.unwrap() }
            };
            let fleets = [[raft(1), raft(3)], [raft(0), raft(2)]];
            let layouts = Layouts::new(&chart, fleets.iter().map(|it| (&it[..], 1.0))).unwrap();
            let shot = layouts.bit(Cell::new(2, 0));
            let [left, right] = [0, 1].map(|it| layouts.report(&layouts.entries[it], shot, shot));
            assert_eq!(left != right, show_wrecks);
        }
    }
}
