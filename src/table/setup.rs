use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Context;
use battleship_rules::{Boards, Dice, Fleet, Game, Player, Rules, Seed, SetupError, Side};

use super::{Role, Seat, Table};

/// A seed that nobody can predict.
pub fn system_seed() -> anyhow::Result<Seed> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).context("the system gave no randomness")?;
    Ok(Seed::from(bytes))
}

/// Each use of a game's seed has a branch of its own, so a shooter's tells nothing of a fleet.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Fleet,
    Shots,
}

impl Stream {
    pub(super) fn of(self, seed: Seed, side: Side) -> Seed {
        seed.branch(2 * self as u64 + side.index() as u64)
    }
}

/// A table before the first shot, while fleets are being placed.
#[derive(Clone, Debug)]
pub struct Setup {
    rules: Rules,
    seats: [Seat; 2],
    seed: Seed,
    /// Each side's own fleet, or the one shared fleet.
    fleets: Vec<Option<Fleet>>,
}

impl Setup {
    /// The first of `seats` fires first.
    pub fn new(rules: Rules, seats: [Seat; 2], seed: Seed) -> Self {
        let boards = if rules.boards() == Boards::Shared { 1 } else { 2 };
        Self { rules, seats, seed, fleets: vec![None; boards] }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side.index()]
    }

    /// Seats someone else at `side`, as when a name is learned late.
    pub fn set_seat(&mut self, side: Side, seat: Seat) {
        self.seats[side.index()] = seat;
    }

    /// The next person who has a fleet to place.
    pub fn awaiting(&self) -> Option<Side> {
        let waits =
            |side: &Side| self.seat(*side).is_person() && self.fleets[side.index()].is_none();
        Side::BOTH.into_iter().filter(|_| self.rules.boards() == Boards::Own).find(waits)
    }

    /// The chance to use when `side` has ships placed at random.
    pub fn fleet_dice(&self, side: Side) -> Dice {
        Stream::Fleet.of(self.seed, side).dice()
    }

    /// The seed to give a program that plays `side`.
    pub fn shooter_seed(&self, side: Side) -> Seed {
        Stream::Shots.of(self.seed, side)
    }

    /// Fixes the own fleet of `side` or, on a shared board, the fleet that both fire at.
    pub fn set_fleet(&mut self, side: Side, fleet: Fleet) {
        let index = side.index().min(self.fleets.len() - 1);
        self.fleets[index] = Some(fleet);
    }

    /// Begins the game. A fleet that was not set is placed by its computer, or else at random.
    pub fn start(self) -> Result<Table, SetupError> {
        let place = |side: Side| match self.seat(side).role {
            Role::Computer { level, .. } if self.rules.boards() == Boards::Own => {
                level.place(&self.rules, &mut self.fleet_dice(side))
            }
            _ => Fleet::random(&self.rules, &mut self.fleet_dice(side)),
        };
        let fleets = (self.fleets.iter().zip(Side::BOTH))
            .map(|(fleet, side)| fleet.clone().unwrap_or_else(|| place(side)))
            .collect();
        let now = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs());
        Table::new(self.seats, self.seed, fleets, now)
    }
}

impl Table {
    pub(super) fn new(
        seats: [Seat; 2],
        seed: Seed,
        fleets: Vec<Fleet>,
        started: u64,
    ) -> Result<Self, SetupError> {
        let game = Game::new(seats.each_ref().map(|seat| Player::new(seat.name())), &fleets)?;
        Ok(Self {
            game,
            seats,
            seed,
            fleets,
            started,
            hints: [0; 2],
            forfeit: None,
            guests: [None, None],
            keeper: None,
            keeper_is_failing: false,
            warning: None,
        })
    }
}
