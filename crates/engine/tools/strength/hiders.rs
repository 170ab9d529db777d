//! Opponents that watch a hunter's shots, and hide where those came late.

use battleship_rules::{Cell, Chart, Dice, Fleet, FleetDraft, Placement, Rules};

use crate::Placer;

/// How a [`Hider`] chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Design {
    /// It does not watch, but deals as this placer does.
    Fixed(Placer),
    /// Each ship takes one of the latest tenth of its placements, over all games.
    LatestTenth,
    /// Of 30 random fleets, the one whose last ship would have been found latest in the last 12.
    BestOfThirty,
    /// Each ship takes the latest of 6 random placements, by the last game alone.
    LastGame,
    /// Each ship takes the coldest of 12 random placements, by a fading count of shots at cells.
    ColdCells,
}

impl Design {
    pub const ALL: [Self; 7] = [
        Self::LatestTenth,
        Self::BestOfThirty,
        Self::LastGame,
        Self::ColdCells,
        Self::Fixed(Placer::People),
        Self::Fixed(Placer::Apart),
        Self::Fixed(Placer::Rim),
    ];
}

pub struct Hider<'a> {
    design: Design,
    rules: &'a Rules,
    /// For each game and cell, the shot that was fired there, or else the number of shots.
    hunts: Vec<Vec<u32>>,
}

impl<'a> Hider<'a> {
    pub fn new(design: Design, rules: &'a Rules) -> Self {
        Self { design, rules, hunts: Vec::new() }
    }

    pub fn watch(&mut self, chart: &Chart) {
        let fired_at = |cell: Cell| {
            chart.history().iter().take_while(|&&(shot, _)| shot != cell).map(|_| 1).sum()
        };
        self.hunts.push(self.rules.grid().cells().map(fired_at).collect());
    }

    pub fn hide(&self, dice: &mut Dice) -> Fleet {
        let latest = |games: usize| &self.hunts[self.hunts.len().saturating_sub(games)..];
        match self.design {
            Design::Fixed(placer) => {
                placer.dealer(self.rules).expect("room to lie apart").deal(dice)
            }
            _ if self.hunts.is_empty() => Fleet::random(self.rules, dice),
            Design::LatestTenth => self.ship_by_ship(dice, |places, dice| {
                let lateness = |at| self.hunts.iter().map(|hunt| self.found(hunt, at)).sum::<u32>();
                places.sort_by_cached_key(|&at| std::cmp::Reverse(lateness(at)));
                places.get(dice.below(places.len() / 10)).copied()
            }),
            Design::BestOfThirty => {
                let lateness = |fleet: &Fleet| -> u32 {
                    let ships = || fleet.ships().iter().map(|ship| ship.placement());
                    let last = |hunt: &Vec<u32>| ships().map(|at| self.found(hunt, at)).max();
                    latest(12).iter().filter_map(last).sum()
                };
                let fleets = (0..30).map(|_| Fleet::random(self.rules, dice));
                fleets.max_by_key(lateness).expect("there are thirty")
            }
            Design::LastGame => self.ship_by_ship(dice, |places, _| {
                places.iter().copied().take(6).max_by_key(|&at| self.found(&latest(1)[0], at))
            }),
            Design::ColdCells => self.ship_by_ship(dice, |places, _| {
                let cold = |cell: Cell| {
                    let shots = self.hunts.iter().map(|hunt| hunt[self.rules.grid().index(cell)]);
                    shots.fold(0, |cold, shot| cold * 5 / 6 + 100 * shot)
                };
                places.iter().copied().take(12).max_by_key(|at| at.cells().map(cold).sum::<u32>())
            }),
        }
    }

    /// The shot at which `hunt` would have found a ship at `placement`.
    fn found(&self, hunt: &[u32], placement: Placement) -> u32 {
        placement.cells().map(|cell| hunt[self.rules.grid().index(cell)]).min().unwrap_or(0)
    }

    /// `choose` is given the free placements of each ship, shuffled. Ships may touch.
    fn ship_by_ship(
        &self,
        dice: &mut Dice,
        choose: impl Fn(&mut Vec<Placement>, &mut Dice) -> Option<Placement>,
    ) -> Fleet {
        let (mut draft, mut taken) = (FleetDraft::new(self.rules), Vec::<Cell>::new());
        for class in self.rules.ships() {
            let is_free = |at: &Placement| !taken.iter().any(|&cell| at.covers(cell));
            let mut places = self.rules.placements(class.shape()).filter(is_free).collect();
            dice.shuffle(Vec::as_mut_slice(&mut places));
            let at = choose(&mut places, dice).expect("the board is roomy");
            draft.place_at(class.id(), at).expect("the place is free");
            taken.extend(at.cells());
        }
        draft.finish().expect("every ship is placed")
    }
}
