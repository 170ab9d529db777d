//! The places where each ship could go, as bitboards.
//!
//! Where ships may not touch, each is grown by one cell right and down, on a board grown alike.
//! Under either rule, two ships then clash exactly when their footprints overlap.

use std::ops::BitOr;

use crate::{ClassId, Grid, Placement, Ship, ShipClass};

const WORD_BITS: usize = u128::BITS as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u128; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    pub(super) fn with(mut self, bit: usize) -> Self {
        self.0[bit / WORD_BITS] |= 1 << (bit % WORD_BITS);
        self
    }

    pub(super) fn has(&self, bit: usize) -> bool {
        self.0[bit / WORD_BITS] >> (bit % WORD_BITS) & 1 == 1
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(a, b)| a & b != 0)
    }

    pub(super) fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

pub(super) struct Spot<const WORDS: usize> {
    pub(super) placement: Placement,
    pub(super) footprint: Bits<WORDS>,
    /// The lowest bit of the footprint. Spots are sorted by it.
    pub(super) first_bit: usize,
}

pub(super) struct WaitingShip {
    pub(super) class: ClassId,
    /// Ships of one size have one kind, and share its spots.
    pub(super) kind: usize,
    pub(super) footprint_area: usize,
}

pub(super) struct Sea<const WORDS: usize> {
    pub(super) grid: Grid,
    /// How many bits the grown board has.
    pub(super) area: usize,
    /// The footprints of ships that are already placed. No spot meets them.
    pub(super) placed: Bits<WORDS>,
    /// Largest first, since those clash soonest.
    pub(super) ships: Vec<WaitingShip>,
    spots_by_kind: Vec<Vec<Spot<WORDS>>>,
}

impl<const WORDS: usize> Sea<WORDS> {
    pub(super) fn can_hold(grid: Grid, touching: bool) -> bool {
        grown_area(grid, touching) <= WORDS * WORD_BITS
    }

    pub(super) fn new<'a>(
        grid: Grid,
        touching: bool,
        placed: &[Ship],
        ships: impl Iterator<Item = &'a ShipClass>,
    ) -> Self {
        let margin = u8::from(!touching);
        let bit = |row: u8, column: u8| {
            usize::from(row) * usize::from(grid.columns() + margin) + usize::from(column)
        };
        let spot = |placement: Placement| {
            let (start, end) = (placement.start(), placement.end());
            let footprint = (start.row..=end.row + margin)
                .flat_map(|row| (start.column..=end.column + margin).map(move |x| bit(row, x)))
                .fold(Bits::EMPTY, Bits::with);
            Spot { placement, footprint, first_bit: bit(start.row, start.column) }
        };
        let placed = placed.iter().fold(Bits::EMPTY, |all, s| all | spot(s.placement()).footprint);

        let mut classes: Vec<&ShipClass> = ships.collect();
        // The longest first. Every sort by a cached `u64` shares one copy of the code.
        classes.sort_by_cached_key(|class| u64::from(u8::MAX - class.size()));
        let (mut ships, mut spots_by_kind) = (Vec::new(), Vec::new());
        for (kind, alike) in classes.chunk_by(|a, b| a.size() == b.size()).enumerate() {
            let size = alike[0].size();
            let footprint_area = usize::from((size + margin) * (1 + margin));
            ships.extend(alike.iter().map(|c| WaitingShip { class: c.id(), kind, footprint_area }));
            let free = grid.placements(size).map(spot).filter(|b| !b.footprint.meets(placed));
            spots_by_kind.push(free.collect());
        }
        Self { grid, area: grown_area(grid, touching), placed, ships, spots_by_kind }
    }

    pub(super) fn spots(&self, ship: usize) -> &[Spot<WORDS>] {
        &self.spots_by_kind[self.ships[ship].kind]
    }

    pub(super) fn free_spots(
        &self,
        ship: usize,
        taken: Bits<WORDS>,
    ) -> impl Iterator<Item = usize> {
        let spots = self.spots(ship).iter().enumerate();
        spots.filter(move |(_, spot)| !spot.footprint.meets(taken)).map(|(index, _)| index)
    }
}

fn grown_area(grid: Grid, touching: bool) -> usize {
    let margin = u8::from(!touching);
    usize::from(grid.rows() + margin) * usize::from(grid.columns() + margin)
}
