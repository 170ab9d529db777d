//! A bounded search for one layout of a fleet.
//!
//! Going ship by ship solves loose fleets at once and quickly sees a ship with nowhere to go.
//! Going cell by cell solves tight ones, since it wastes no room. Each gets a share of the work.

use super::sea::{Bits, Sea};
use super::{Layout, NoRoom};
use crate::Dice;

/// Spots that going ship by ship may look at.
const SHIP_WORK: usize = 1_000_000;
/// Cells that one attempt at going cell by cell may decide, for each attempt in turn. An early
/// wrong turn is cheaper to leave by starting again; the last, long attempt can give a proof.
const CELL_WORK: [(usize, usize); 2] = [(20, 5_000), (1, 300_000)];

pub(super) fn search<const WORDS: usize>(
    sea: &Sea<WORDS>,
    dice: &mut Dice,
) -> Result<Layout, NoRoom> {
    let needed: usize = sea.ships.iter().map(|ship| ship.footprint_area).sum();
    let spare = (sea.area - sea.placed.count()).checked_sub(needed).ok_or(NoRoom::Proved)?;

    let mut search = Search { sea, dice, work: SHIP_WORK, layout: vec![None; sea.ships.len()] };
    let mut found = search.by_ship(0, sea.placed, &[]);
    for work in CELL_WORK.into_iter().flat_map(|(times, work)| std::iter::repeat_n(work, times)) {
        if found != Err(NoRoom::NotFound) {
            break;
        }
        search.work = work;
        search.layout.fill(None);
        found = search.by_cell(0, sea.placed, spare);
    }
    found.map(|()| search.layout.into_iter().flatten().collect())
}

struct Search<'a, const WORDS: usize> {
    sea: &'a Sea<WORDS>,
    dice: &'a mut Dice,
    work: usize,
    layout: Vec<Option<usize>>,
}

impl<const WORDS: usize> Search<'_, WORDS> {
    fn spend(&mut self, work: usize) -> Result<(), NoRoom> {
        self.work = self.work.checked_sub(work).ok_or(NoRoom::NotFound)?;
        Ok(())
    }

    fn is_like_the_last(&self, ship: usize) -> bool {
        ship > 0 && self.sea.ships[ship].kind == self.sea.ships[ship - 1].kind
    }

    /// `untried` are the spots that the last ship has yet to try. A ship of the same shape keeps
    /// to those, so that no layout is met twice.
    fn by_ship(
        &mut self,
        ship: usize,
        taken: Bits<WORDS>,
        untried: &[usize],
    ) -> Result<(), NoRoom> {
        if ship == self.layout.len() {
            return Ok(());
        }
        let spots = self.sea.spots(ship);
        self.spend(spots.len())?;
        let mut free: Vec<usize> = if self.is_like_the_last(ship) {
            untried.iter().copied().filter(|&index| !spots[index].footprint.meets(taken)).collect()
        } else {
            self.sea.free_spots(ship, taken).collect()
        };
        self.dice.shuffle(&mut free);
        while let Some(index) = free.pop() {
            self.layout[ship] = Some(index);
            match self.by_ship(ship + 1, taken | spots[index].footprint, &free) {
                Err(NoRoom::Proved) => {}
                done => return done,
            }
        }
        Err(NoRoom::Proved)
    }

    /// Starts a ship at the first free cell from `from` on, or leaves one of `spare` cells empty.
    fn by_cell(&mut self, from: usize, taken: Bits<WORDS>, mut spare: usize) -> Result<(), NoRoom> {
        let sea = self.sea;
        let is_next_of_its_kind = |&ship: &usize| {
            self.layout[ship].is_none()
                && !(self.is_like_the_last(ship) && self.layout[ship - 1].is_none())
        };
        let waiting: Vec<usize> = (0..self.layout.len()).filter(is_next_of_its_kind).collect();
        if waiting.is_empty() {
            return Ok(());
        }
        for bit in (from..sea.area).filter(|&bit| !taken.has(bit)) {
            self.spend(1)?;
            for (ship, index) in self.starting_at(bit, &waiting, taken) {
                self.layout[ship] = Some(index);
                match self.by_cell(bit + 1, taken | sea.spots(ship)[index].footprint, spare) {
                    Err(NoRoom::Proved) => self.layout[ship] = None,
                    done => return done,
                }
            }
            spare = spare.checked_sub(1).ok_or(NoRoom::Proved)?;
        }
        Err(NoRoom::Proved)
    }

    /// Long ships come first, since short ones can fill the gaps later.
    fn starting_at(
        &mut self,
        bit: usize,
        ships: &[usize],
        taken: Bits<WORDS>,
    ) -> Vec<(usize, usize)> {
        let mut choices = Vec::new();
        for &ship in ships {
            let spots = self.sea.spots(ship);
            let first = spots.partition_point(|spot| spot.first_bit < bit);
            let here = (first..spots.len()).take_while(|&index| spots[index].first_bit == bit);
            let before = choices.len();
            choices.extend(here.filter(|&i| !spots[i].footprint.meets(taken)).map(|i| (ship, i)));
            self.dice.shuffle(&mut choices[before..]);
        }
        choices
    }
}
