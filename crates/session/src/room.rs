//! One game and its rematches as plain data: who has the slots, and how far play has come.
//!
//! Every game that a person plays is a room. It changes by a player's [`Action`], or by a [`Task`]
//! that it has handed out. Its owner stores each [`Change`], and only then tells the viewers.

mod access;
mod clock;
mod moves;
mod one_device;
mod phrase;
mod resumed;
mod retention;
mod secret;
mod stored;
mod task;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use battleship_engine::{Habits, Level};
use battleship_rules::{Boards, Fleet, Rules, Side};
use serde::{Deserialize, Serialize};

use self::clock::Wait;
pub use self::clock::{Deadline, StageNumber, Time, TimeLimit};
pub use self::moves::{Action, Change, Played};
pub use self::phrase::Phrase;
pub use self::retention::Retention;
use self::secret::TokenHash;
pub use self::secret::{Seal, Token};
pub use self::task::{Done, Task};
use crate::Refusal;
use crate::ruleset::Ruleset;
use crate::table::{Role, Seat, Setup, Table};

/// A place in a room. It outlasts a game, while the [`Side`] that it plays may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Host,
    Guest,
}

impl Slot {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    pub const fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Occupant {
    pub seat: Seat,
    /// The computer has none.
    token: Option<TokenHash>,
    /// Of the key that a guest was once given another token for. Either proves the seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    join_key: Option<TokenHash>,
    /// Of the latest tokens that the player has replaced, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    withdrawn: Vec<TokenHash>,
    /// The rounds whose records a device of the player's has stored.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    collected: BTreeSet<u32>,
    /// The fleet that a person has placed for this game.
    #[serde(with = "stored::fleet")]
    pub fleet: Option<Fleet>,
    /// The one that they placed for the game before.
    #[serde(default, with = "stored::fleet")]
    pub last_fleet: Option<Fleet>,
    pub wants_rematch: bool,
    /// Whether they said no to the latest offer of one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub declined_rematch: bool,
    /// The latest phrase of this round, and how many there have been.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub said: Option<(Phrase, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// Waiting for a second player, or for fleets.
    Gathering,
    /// It ended before the first shot, and nobody has lost.
    CalledOff,
    Started(Box<Play>),
}

/// Why a game was called off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CallOff {
    Left(Slot),
    /// A fleet was not placed in time.
    OutOfTime,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    #[serde(with = "stored::table")]
    pub table: Table,
    /// The seal on the fleet that each side fires at.
    pub seals: [Seal; 2],
    #[serde(default)]
    wait: Wait,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    #[serde(rename = "preset")]
    ruleset: Ruleset,
    occupants: [Option<Occupant>; 2],
    round: u32,
    stage: Stage,
    /// Where two people play on one device, the one who has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    holder: Option<Slot>,
    /// In the first round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    host_fires_second: bool,
    /// Whether the computer comes to each rematch knowing nothing of the games before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_forgetful: bool,
    /// Whether the first game came from a record, so that the host has had all of its secrets.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_resumed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<TimeLimit>,
    #[serde(default, skip_serializing_if = "Wait::is_unseen")]
    placing: Wait,
    /// Earlier releases did not store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    call_off: Option<CallOff>,
    /// Who gave up before the deal, which is then made so that the loss has a record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigner: Option<Slot>,
    #[serde(skip)]
    prepared: Option<Box<Setup>>,
}

impl Play {
    fn sealed(table: Table) -> Self {
        let seals = Side::BOTH.map(|side| table.target_and_salt(side));
        let seals = seals.map(|(fleet, salt)| Seal::of(fleet, salt));
        Self { table, seals, wait: Wait::default() }
    }
}

impl Occupant {
    fn new(seat: Seat, token: Option<TokenHash>) -> Self {
        Self {
            seat,
            token,
            join_key: None,
            withdrawn: Vec::new(),
            collected: BTreeSet::new(),
            fleet: None,
            last_fleet: None,
            wants_rematch: false,
            declined_rematch: false,
            said: None,
        }
    }
}

impl Room {
    /// A room whose host plays the computer at `level`, or else waits for a friend.
    pub fn new(rules: Ruleset, level: Option<Level>, name: &str, token: &Token) -> Self {
        let computer = |level| Occupant::new(Seat::computer(level, Habits::of_person()), None);
        let host = Seat::distinct_person(name, Side::First, level.and(Some("Computer")));
        let occupants = [Some(Occupant::new(host, Some(token.hash()))), level.map(computer)];
        Self::gathering(rules, occupants)
    }

    /// A room with both `seats` taken, the host's first, who plays `side`. Two people have one device.
    pub fn between(rules: Ruleset, seats: [Seat; 2], side: Side, token: &Token) -> Self {
        let holder = seats.iter().all(Seat::is_person).then_some(Slot::Host);
        let occupants = seats.map(|seat| {
            let token = seat.is_person().then(|| token.hash());
            Some(Occupant::new(seat, token))
        });
        Self {
            holder,
            host_fires_second: side == Side::Second,
            ..Self::gathering(rules, occupants)
        }
    }

    fn gathering(ruleset: Ruleset, occupants: [Option<Occupant>; 2]) -> Self {
        Self {
            ruleset,
            occupants,
            round: 0,
            stage: Stage::Gathering,
            holder: None,
            host_fires_second: false,
            is_forgetful: false,
            is_resumed: false,
            clock: None,
            placing: Wait::default(),
            call_off: None,
            resigner: None,
            prepared: None,
        }
    }

    /// Gives the computer, if it plays here, what it is to know of the host.
    pub fn teach(&mut self, learned: Habits) {
        if let Some(guest) = &mut self.occupants[Slot::Guest.index()]
            && let Role::Computer { habits, .. } = &mut guest.seat.role
        {
            *habits = learned;
        }
    }

    /// Puts another name or bot in a `slot` that is taken, for the next deal.
    pub fn reseat(&mut self, slot: Slot, seat: Seat) {
        if let Some(who) = &mut self.occupants[slot.index()] {
            who.seat = seat;
        }
    }

    /// Keeps the computer from learning over a run of rematches.
    pub fn stop_learning(&mut self) {
        self.is_forgetful = true;
    }

    pub fn ruleset(&self) -> &Ruleset {
        &self.ruleset
    }

    pub fn rules(&self) -> &Rules {
        self.ruleset.rules()
    }

    /// How many rematches there have been.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Why the game was called off, if it was and that is known.
    pub fn why_called_off(&self) -> Option<CallOff> {
        self.call_off
    }

    pub fn table(&self) -> Option<&Table> {
        match &self.stage {
            Stage::Started(play) => Some(&play.table),
            Stage::Gathering | Stage::CalledOff => None,
        }
    }

    /// The table, once nothing at it is secret.
    pub fn finished_table(&self) -> Result<&Table, Refusal> {
        let table = self.table().filter(|table| table.verdict().is_some());
        table.ok_or_else(Refusal::unfinished)
    }

    pub fn occupant(&self, slot: Slot) -> Option<&Occupant> {
        self.occupants[slot.index()].as_ref()
    }

    /// Nobody's, while `slot` is free.
    pub fn seat(&self, slot: Slot) -> Seat {
        self.occupant(slot).map_or_else(|| Seat::new("", Role::Nobody), |who| who.seat.clone())
    }

    /// The level of the computer, if it plays here.
    pub fn level(&self) -> Option<Level> {
        self.occupant(Slot::Guest)?.seat.level()
    }

    /// Whether it is for two people, each at a screen of their own.
    pub fn is_between_friends(&self) -> bool {
        self.seats_only_people() && !self.is_on_one_device()
    }

    /// The host fires first, except that friends take turns to from one rematch to the next.
    pub fn side_of(&self, slot: Slot) -> Side {
        self.side_in(self.round, slot)
    }

    fn side_in(&self, round: u32, slot: Slot) -> Side {
        let is_swapped = self.seats_only_people() && round % 2 == 1;
        Side::BOTH[slot.index() ^ usize::from(is_swapped != self.host_fires_second)]
    }

    /// The record of `table`, which is the game of `round`, for the player in `slot` to keep.
    pub fn record_for(&self, slot: Slot, round: u32, table: &Table) -> String {
        if self.is_between_friends() {
            table.told_to(self.side_in(round, slot)).to_json()
        } else {
            table.to_json()
        }
    }

    pub fn check_free_slot(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::CalledOff => Err(Refusal::CalledOff),
            _ if self.occupant(Slot::Guest).is_some() => Err(Refusal::SeatTaken),
            _ => Ok(()),
        }
    }

    /// Whether someone is in `slot` and has no fleet left to place.
    pub fn is_ready(&self, slot: Slot) -> bool {
        let places = |who: &Occupant| who.seat.is_person() && self.has_own_boards();
        let is_done = |who: &Occupant| who.fleet.is_some() || !places(who);
        self.table().is_some() || self.occupant(slot).is_some_and(is_done)
    }

    pub fn is_finished(&self) -> bool {
        match &self.stage {
            Stage::Gathering => false,
            Stage::CalledOff => true,
            Stage::Started(play) => play.table.verdict().is_some(),
        }
    }

    fn begin_next_round(&mut self) {
        (self.round, self.stage, self.placing) =
            (self.round + 1, Stage::Gathering, Wait::default());
    }

    fn seats_only_people(&self) -> bool {
        self.occupants.iter().flatten().all(|who| who.seat.is_person())
    }

    fn has_own_boards(&self) -> bool {
        self.rules().boards() == Boards::Own
    }
}
