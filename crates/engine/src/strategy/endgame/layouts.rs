//! The layouts that remain, as small bitboards.

use battleship_rules::{Announce, Cell, Chart};

use crate::hash::{QuickMap, mix};
use crate::inference::LaidShip;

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

#[derive(Debug)]
pub(super) struct Layouts {
    /// The cell of each bit.
    pub(super) cells: Vec<Cell>,
    pub(super) entries: Vec<Entry>,
    /// The cells yet to be hit, and the class, of each ship afloat in each layout.
    ships: Vec<(CellBits, u32)>,
    announce: Announce,
}

impl Layouts {
    /// From whole layouts with their weights, unless they are spread over too many cells.
    /// Those that differ only in where the wrecks lie become one.
    #[expect(clippy::cast_possible_truncation, reason = "classes are few")]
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
                    this.ships.push((unhit, ship.class as u32));
                    entry.cells |= unhit;
                    entry.key = entry.key.wrapping_add(mix(mix(unhit) ^ ship.class as u64));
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

    /// A number below 128 for what is told when `shot` hits. It is among the cells `fired`.
    #[inline]
    pub(super) fn report(&self, entry: &Entry, shot: CellBits, fired: CellBits) -> u32 {
        let ship = self.ships[entry.first_ship..].iter().find(|(cells, _)| cells & shot != 0);
        match (ship, self.announce) {
            (_, Announce::None) => 0,
            (Some((cells, class)), _) if cells & !fired == 0 => 2 * class + 2,
            (Some((_, class)), Announce::Hit) => 2 * class + 1,
            _ => 0,
        }
    }
}
