//! Finds room for a fleet, and deals it at random.

mod packing;
mod sea;

use std::sync::OnceLock;

use self::sea::{Bits, Sea};
use crate::{CellSet, Dice, Grid, Orientation, Placement, Seed, Ship, ShipClass};

/// Redraws of the whole fleet in which a trial must succeed for the fleet to count as roomy.
const TRIAL_DRAWS: u32 = 2_000_000;
/// Redraws after which even a roomy fleet is given up on. The most crowded preset needs about
/// 1,300,000, so it comes here with a chance near 1e-13.
const MOST_DRAWS: u32 = 40_000_000;
/// How often each ship of a crowded fleet is lifted and put back.
const STIRS: usize = 30;

/// Why some ships were not laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRoom {
    /// No layout exists.
    Proved,
    /// The search ran out of work.
    NotFound,
}

/// All that decides where ships may lie.
#[derive(Clone, Copy)]
pub(crate) struct Waters {
    pub(crate) grid: Grid,
    pub(crate) islands: CellSet,
    pub(crate) touching: bool,
}

/// Deals ships that are known to fit. The size of its bitboards follows the board's.
pub(crate) enum Dealer {
    Small(SizedDealer<1>),
    Large(SizedDealer<6>),
}

impl Dealer {
    /// A dealer of `ships` around those already `placed`.
    pub(crate) fn new<'a>(
        waters: Waters,
        placed: &[Ship],
        ships: impl Iterator<Item = &'a ShipClass>,
    ) -> Result<Self, NoRoom> {
        if Sea::<1>::can_hold(waters) {
            SizedDealer::new(Sea::new(waters, placed, ships)).map(Self::Small)
        } else {
            SizedDealer::new(Sea::new(waters, placed, ships)).map(Self::Large)
        }
    }

    /// A random layout: exactly uniform unless the fleet is very crowded.
    pub(crate) fn deal(&self, dice: &mut Dice) -> Vec<Ship> {
        match self {
            Self::Small(dealer) => dealer.deal(dice),
            Self::Large(dealer) => dealer.deal(dice),
        }
    }
}

/// A dealer follows wholly from its rules, so it never tells two sets of rules apart.
impl PartialEq for Dealer {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Dealer {}

/// For each ship of a [`Sea`], the index of its spot.
type Layout = Vec<usize>;

pub(crate) struct SizedDealer<const WORDS: usize> {
    sea: Sea<WORDS>,
    known_layout: Layout,
    is_roomy: OnceLock<bool>,
}

impl<const WORDS: usize> SizedDealer<WORDS> {
    fn new(sea: Sea<WORDS>) -> Result<Self, NoRoom> {
        let known_layout = packing::search(&sea, &mut Seed::from(0).dice())?;
        Ok(Self { sea, known_layout, is_roomy: OnceLock::new() })
    }

    fn deal(&self, dice: &mut Dice) -> Vec<Ship> {
        let trial = || self.redraw(TRIAL_DRAWS, &mut Seed::from(0).dice()).is_some();
        let uniform = self.is_roomy.get_or_init(trial).then(|| self.redraw(MOST_DRAWS, dice));
        match uniform.flatten() {
            Some(layout) => self.ships(&layout, |placement| placement),
            None => self.deal_crowded(dice),
        }
    }

    /// Placing ship after ship favours layouts that leave little choice, so any clash starts
    /// the whole fleet again. Every layout then has the same chance.
    fn redraw(&self, draws: u32, dice: &mut Dice) -> Option<Layout> {
        let mut layout = vec![0; self.sea.ships.len()];
        let mut draw = || {
            let mut taken = Bits::EMPTY;
            layout.iter_mut().enumerate().all(|(ship, index)| {
                let spots = self.sea.spots(ship);
                *index = dice.below(spots.len());
                let footprint = spots[*index].footprint;
                let is_free = !taken.meets(footprint);
                taken = taken | footprint;
                is_free
            })
        };
        (0..draws).any(|_| draw()).then_some(layout)
    }

    /// Near uniform: some packing, stirred one ship at a time, and mirrored at random.
    fn deal_crowded(&self, dice: &mut Dice) -> Vec<Ship> {
        let sea = &self.sea;
        let mut layout = packing::search(sea, dice).unwrap_or_else(|_| self.known_layout.clone());
        for lifted in (0..layout.len()).cycle().take(STIRS * layout.len()) {
            let others = layout.iter().enumerate().filter(|&(ship, _)| ship != lifted);
            let taken = others.fold(Bits::EMPTY, |taken, (ship, &index)| {
                taken | sea.spots(ship)[index].footprint
            });
            let free: Vec<usize> = sea.free_spots(lifted, taken).collect();
            layout[lifted] = free[dice.below(free.len())];
        }
        let mirror = match [(); 2].map(|()| sea.is_empty && dice.below(2) == 1) {
            [false, false] => Orientation::Horizontal,
            [true, false] => Orientation::M0,
            [false, true] => Orientation::M180,
            [true, true] => Orientation::R180,
        };
        self.ships(&layout, |placement| sea.grid.image(placement, mirror))
    }

    fn ships(&self, layout: &Layout, moved: impl Fn(Placement) -> Placement) -> Vec<Ship> {
        let ship = |(ship, &index): (usize, &usize)| {
            Ship::new(self.sea.ships[ship].class, moved(self.sea.spots(ship)[index].placement))
        };
        layout.iter().enumerate().map(ship).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Preset;

    #[test]
    fn every_preset_is_dealt_uniformly() {
        for preset in Preset::all() {
            let dealer = preset.rules().dealer();
            dealer.deal(&mut Seed::from(1).dice());
            let is_roomy = match dealer {
                Dealer::Small(dealer) => dealer.is_roomy.get(),
                Dealer::Large(dealer) => dealer.is_roomy.get(),
            };
            assert_eq!(is_roomy, Some(&true), "{}", preset.name());
        }
    }
}
