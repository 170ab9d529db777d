//! The places where each ship could go, as bitboards.
//!
//! Where ships may not touch, each is grown by one cell right and down, on a board grown alike.
//! Under either rule, two ships then clash exactly when their footprints overlap.

use std::ops::BitOr;

use super::Waters;
use crate::{Cell, ClassId, Grid, Placement, Ship, ShipClass};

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
    /// Ships of one shape have one kind, and share its spots.
    pub(super) kind: usize,
    pub(super) footprint_area: usize,
}

pub(super) struct Sea<const WORDS: usize> {
    pub(super) grid: Grid,
    /// How many bits the grown board has.
    pub(super) area: usize,
    /// The footprints of ships that are already placed, and islands. No spot meets them.
    pub(super) placed: Bits<WORDS>,
    /// Whether there are neither, so that a layout can be mirrored.
    pub(super) is_empty: bool,
    /// Largest first, since those clash soonest.
    pub(super) ships: Vec<WaitingShip>,
    spots_by_kind: Vec<Vec<Spot<WORDS>>>,
}

impl<const WORDS: usize> Sea<WORDS> {
    pub(super) fn can_hold(waters: Waters) -> bool {
        grown_area(waters) <= WORDS * WORD_BITS
    }

    pub(super) fn new<'a>(
        waters: Waters,
        placed: &[Ship],
        ships: impl Iterator<Item = &'a ShipClass>,
    ) -> Self {
        let Waters { grid, islands, touching } = waters;
        let margin = usize::from(!touching);
        let stride = usize::from(grid.columns()) + margin;
        let bit = |cell: Cell| usize::from(cell.row) * stride + usize::from(cell.column);
        let grown = [0, 1, stride, stride + 1];
        let spot = |placement: Placement| {
            let footprint = (placement.cells().map(bit))
                .flat_map(|bit| grown[..=3 * margin].iter().map(move |step| bit + step))
                .fold(Bits::EMPTY, Bits::with);
            Spot { placement, footprint, first_bit: bit(placement.start()) }
        };
        let is_empty = placed.is_empty() && islands.is_empty();
        // The margin of a ship may lie on an island.
        let land = islands.iter().filter(|_| touching).map(bit).fold(Bits::EMPTY, Bits::with);
        let placed = placed.iter().fold(land, |all, ship| all | spot(ship.placement()).footprint);

        let listed: Vec<&ShipClass> = ships.collect();
        let first_like = |class: &ShipClass| {
            listed.iter().take_while(|it| !it.shape.is_like(class.shape)).count()
        };
        // The largest first. Every sort by a cached `u64` shares one copy of the code.
        let mut classes = listed.clone();
        classes
            .sort_by_cached_key(|it| u64::from(u8::MAX - it.size()) << 8 | first_like(it) as u64);
        let (mut ships, mut spots_by_kind) = (Vec::new(), Vec::new());
        for (kind, alike) in classes.chunk_by(|a, b| a.shape.is_like(b.shape)).enumerate() {
            let afloat = |at: &Placement| !at.cells().any(|cell| islands.contains(cell));
            let spots = grid.placements(alike[0].shape).filter(afloat).map(spot);
            let free: Vec<_> = spots.filter(|spot| !spot.footprint.meets(placed)).collect();
            let footprint_area = free.first().map_or(0, |it| it.footprint.count());
            ships.extend(alike.iter().map(|c| WaitingShip { class: c.id(), kind, footprint_area }));
            spots_by_kind.push(free);
        }
        Self { grid, area: grown_area(waters), placed, is_empty, ships, spots_by_kind }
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

fn grown_area(Waters { grid, touching, .. }: Waters) -> usize {
    let margin = u8::from(!touching);
    usize::from(grid.rows() + margin) * usize::from(grid.columns() + margin)
}
