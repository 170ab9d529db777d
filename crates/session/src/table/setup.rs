//! A game before its first shot.

use std::time::{SystemTime, UNIX_EPOCH};

use battleship_rules::{Boards, Dice, Fleet, Game, Player, Rules, Seed, SetupError, Side};
use jiff::civil::Date;

use super::bot_turn::SeatedBot;
use super::stream::Stream;
use super::{Role, Seat, Table};
use crate::contestant::{Contestant, Forfeit, bot_seed};
use crate::daily;

/// A table before the first shot, while fleets are being placed.
#[derive(Clone, Debug)]
pub struct Setup {
    rules: Rules,
    seats: [Seat; 2],
    seed: Seed,
    /// Each side's own fleet, or the one shared fleet.
    fleets: Vec<Option<Fleet>>,
    programs: [Option<SeatedBot>; 2],
    has_known_fleet: bool,
}

impl Setup {
    /// The first of `seats` fires first.
    pub fn new(rules: Rules, seats: [Seat; 2], seed: Seed) -> Self {
        let fleets = vec![None; if rules.boards() == Boards::Shared { 1 } else { 2 }];
        Self { rules, seats, seed, fleets, programs: [None, None], has_known_fleet: false }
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

    /// Fixes the own fleet of `side` or, on a shared board, the fleet that both fire at.
    pub fn set_fleet(&mut self, side: Side, fleet: Fleet) {
        let index = side.index().min(self.fleets.len() - 1);
        self.fleets[index] = Some(fleet);
    }

    /// The same, for a fleet that those who fire at it could have read.
    pub fn set_known_fleet(&mut self, side: Side, fleet: Fleet) {
        self.set_fleet(side, fleet);
        self.has_known_fleet = true;
    }

    /// Tells `bot` the rules, and that it plays `side`.
    pub fn introduce(&self, side: Side, bot: &mut dyn Contestant) -> Result<(), Forfeit> {
        bot.begin(&self.rules, side, bot_seed(Stream::Shots.of(self.seed, side)))
    }

    /// Has a `bot` that was introduced hide its fleet, unless the board is shared.
    pub fn take_fleet_from(&mut self, side: Side, bot: &mut dyn Contestant) -> Result<(), Forfeit> {
        if self.rules.boards() == Boards::Own {
            let fleet = bot.place(&self.rules, &mut self.fleet_dice(side))?;
            self.set_fleet(side, fleet);
        }
        Ok(())
    }

    /// Has the table drive a `program` that was introduced.
    pub fn seat_program(&mut self, side: Side, program: Box<dyn Contestant>) {
        self.programs[side.index()] = Some(SeatedBot::new(program));
    }

    /// Begins the game. A fleet that was not set is placed by its computer, or else at random.
    pub fn start(self, now: SystemTime) -> Result<Table, SetupError> {
        let owners = Side::BOTH.into_iter().take(self.fleets.len());
        let fleets = owners.map(|side| self.fleet_of(side)).collect();
        let mut table = Table::new(self.seats, self.seed, fleets, seconds(now))?;
        (table.bots, table.has_known_fleet) = (self.programs, self.has_known_fleet);
        table.seat_computers();
        Ok(table)
    }

    fn fleet_of(&self, side: Side) -> Fleet {
        self.fleets[side.index()].clone().unwrap_or_else(|| match &self.seat(side).role {
            Role::Computer { level, habits } if self.rules.boards() == Boards::Own => {
                level.place_against(&self.rules, habits, &mut self.fleet_dice(side))
            }
            _ => Fleet::random(&self.rules, &mut self.fleet_dice(side)),
        })
    }

    /// What places the fleet of `side` at random, whoever asks for that.
    pub fn fleet_dice(&self, side: Side) -> Dice {
        Stream::Fleet.of(self.seed, side).dice()
    }
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

impl Table {
    /// The daily game of `day`, before its first shot. `today` is the date where its player is.
    pub fn daily(day: Date, today: Date, now: SystemTime) -> Self {
        let table = Self::solitaire(Seat::person("Player"), daily::fleet(day), now);
        Self { day: Some(day), is_late: day != today, ..table }
    }

    /// A game in which a person or a program hunts `fleet`, and nobody fires back.
    pub fn solitaire(hunter: Seat, fleet: Fleet, now: SystemTime) -> Self {
        let seats = [hunter, Seat::new("Nobody", Role::Nobody)];
        let table = Self::new(seats, Seed::from(0), vec![fleet], seconds(now));
        table.expect("one fleet makes a game alone")
    }

    /// The fleet that `side` fires at, and a salt to seal it with.
    pub(crate) fn target_and_salt(&self, side: Side) -> (&Fleet, Seed) {
        let owner = if self.fleets.len() == 1 { Side::First } else { side.other() };
        (&self.fleets[owner.index()], Stream::Salt.of(self.seed, owner))
    }

    pub(super) fn new(
        seats: [Seat; 2],
        seed: Seed,
        fleets: Vec<Fleet>,
        started: u64,
    ) -> Result<Self, SetupError> {
        let [first, second] = seats.each_ref().map(|seat| Player::new(seat.name()));
        let game = match (seats.each_ref().map(|seat| &seat.role), &*fleets) {
            ([Role::Person | Role::Program, Role::Nobody], [fleet]) => {
                Game::solitaire(first, fleet)
            }
            (roles, _) if roles.contains(&&Role::Nobody) => return Err(SetupError::FleetCount),
            _ => Game::new([first, second], &fleets)?,
        };
        Ok(Self {
            game,
            seats,
            seed,
            fleets,
            started,
            day: None,
            is_late: false,
            you: None,
            has_known_fleet: false,
            has_stand_in: false,
            hints: [0; 2],
            hinted_turns: Vec::new(),
            is_hinted: false,
            concession: None,
            bots: [None, None],
        })
    }
}
