//! All that can change a room.

use battleship_engine::Habits;
use battleship_rules::{Cell, Fleet, IllegalMove, Move, Rules, ShipPosition, Side, StrikeDraft};
use battleship_text::msg;
use serde::{Deserialize, Serialize};

use super::{CallOff, Occupant, Phrase, Room, Slot, Stage, Token};
use crate::Refusal;
use crate::table::{Hint, HintRequest, Seat, Table};

/// What a player may do.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Action {
    /// Hides a whole fleet.
    Place(#[cfg_attr(test, ts(type = "ShipPosition[]"))] Vec<ShipPosition>),
    /// Takes a turn.
    Fire {
        /// How many shots had been fired in the position that it is meant for.
        after: usize,
        /// The cells, in order.
        #[cfg_attr(test, ts(type = "Cell[]"))]
        volley: Vec<Cell>,
    },
    /// Takes a turn with a weapon.
    Strike {
        /// As for a volley.
        after: usize,
        #[cfg_attr(test, ts(type = "Strike"))]
        strike: StrikeDraft,
    },
    /// Calls off a game that has not begun.
    Leave,
    /// Gives up.
    Resign,
    /// Asks for another game, or agrees to one.
    Rematch,
    /// Takes back the offer of a rematch.
    Withdraw,
    /// Says no to the other player's offer of one.
    Decline,
    /// Wins a game in which the other player has not moved for a long time.
    Claim,
    Say(Phrase),
    /// On one device, says that whoever is next has it now.
    TakeOver,
}

impl Action {
    /// The move that was `chosen` after so many shots.
    pub fn of(chosen: &Move, after: usize, rules: &Rules) -> Self {
        match Played::of(chosen, rules) {
            Played::Volley(volley) => Self::Fire { after, volley },
            Played::Strike(strike) => Self::Strike { after, strike },
        }
    }
}

/// One turn, as a server stores it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Played {
    Volley(Vec<Cell>),
    Strike(StrikeDraft),
}

impl Played {
    fn of(chosen: &Move, rules: &Rules) -> Self {
        match *chosen {
            Move::Volley(ref volley) => Self::Volley(volley.clone()),
            Move::Strike(strike) => Self::Strike(StrikeDraft::of(strike, rules)),
        }
    }
}

/// What has to be stored after a move.
#[derive(Debug)]
pub enum Change {
    /// The move had been made before.
    Nothing,
    /// One more turn, fired `after` that many shots, which did not end the game.
    Turn {
        after: usize,
        played: Played,
    },
    Whole,
    /// The whole room, and the record of the game that a rematch has replaced.
    NextRound {
        record: String,
    },
}

impl Room {
    /// Seats a guest who holds `token`, unless that has a seat here already.
    pub fn join(&mut self, name: &str, token: &Token) -> Result<Change, Refusal> {
        match self.slot_of(token) {
            Err(Refusal::WrongToken) => self.check_free_slot()?,
            known => return known.map(|_| Change::Nothing),
        }
        let host = self.occupant(Slot::Host).map(|host| host.seat.name());
        let seat = Seat::distinct_person(name, Side::Second, host);
        self.occupants[Slot::Guest.index()] = Some(Occupant::new(seat, Some(token.hash())));
        Ok(Change::Whole)
    }

    /// Makes the move of the person in `slot`, who meant it for `round`.
    pub fn act(&mut self, slot: Slot, round: u32, action: Action) -> Result<Change, Refusal> {
        let slot = self.actor(slot);
        match action {
            Action::Rematch if round < self.round => Ok(Change::Nothing),
            Action::Withdraw | Action::Decline if round < self.round => {
                Err(Refusal::NotAllowed(msg!("refusal-rematch-agreed")))
            }
            Action::Say(phrase) => self.say(slot, phrase),
            _ if round != self.round => Err(Refusal::Stale),
            Action::Place(ships) => self.place(slot, &ships),
            Action::Fire { after, volley } => {
                self.fire(self.side_of(slot), after, &Move::Volley(volley))
            }
            Action::Strike { after, strike } => {
                self.fire(self.side_of(slot), after, &Move::Strike(strike.check(self.rules())?))
            }
            Action::Leave if self.table().is_some() => {
                Err(Refusal::NotAllowed(msg!("refusal-begun")))
            }
            Action::Leave if self.is_finished() => Ok(Change::Nothing),
            Action::Leave => Ok(self.call_off(CallOff::Left(slot))),
            Action::Resign => self.resign(slot),
            Action::Rematch => self.ask_for_rematch(slot),
            Action::Withdraw => {
                let had_offered = std::mem::take(&mut self.occupant_mut(slot)?.wants_rematch);
                Ok(if had_offered { Change::Whole } else { Change::Nothing })
            }
            Action::Decline => self.decline_rematch(slot),
            Action::Claim => self.claim(slot),
            Action::TakeOver => Ok(self.take_over()),
        }
    }

    /// Has the player in `slot` give up. Before the first shot, that calls off a game with a
    /// distant friend, and loses any other.
    pub fn resign(&mut self, slot: Slot) -> Result<Change, Refusal> {
        if self.is_finished() {
            return Ok(Change::Nothing);
        }
        let (side, is_between_friends) = (self.side_of(slot), self.is_between_friends());
        match &mut self.stage {
            Stage::Started(play) => play.table.resign(side)?,
            _ if is_between_friends => return Ok(self.call_off(CallOff::Left(slot))),
            _ => self.resigner = self.resigner.or(Some(slot)),
        }
        Ok(Change::Whole)
    }

    /// Hides the fleet of the person in `slot`, whoever has the device.
    pub fn place(&mut self, slot: Slot, ships: &[ShipPosition]) -> Result<Change, Refusal> {
        if !self.has_own_boards() {
            return Err(Refusal::NotAllowed(msg!("refusal-shared-fleet")));
        }
        if self.is_finished() {
            return Err(IllegalMove::GameOver.into());
        }
        let fleet = Fleet::from_positions(self.rules(), ships)?;
        let who = self.occupant_mut(slot)?;
        match &who.fleet {
            Some(placed) if *placed == fleet => Ok(Change::Nothing),
            Some(_) => Err(Refusal::NotAllowed(msg!("refusal-placed"))),
            None => {
                who.fleet = Some(fleet);
                Ok(Change::Whole)
            }
        }
    }

    /// Fires a stored turn again.
    pub fn replay(&mut self, played: Played) -> Result<(), Refusal> {
        let table = self.table_mut()?;
        let chosen = match played {
            Played::Volley(volley) => Move::Volley(volley),
            Played::Strike(strike) => Move::Strike(strike.check(table.rules())?),
        };
        table.make(table.to_move().ok_or(IllegalMove::GameOver)?, &chosen)?;
        Ok(())
    }

    /// The work of finding a hint for the person in `slot`, if they may have one now.
    pub fn ask_hint(&self, slot: Slot) -> Result<HintRequest, Refusal> {
        if self.is_between_friends() {
            return Err(Refusal::NotAllowed(msg!("refusal-hint-between-friends")));
        }
        let side = self.side_of(self.actor(slot));
        let request = self.table().and_then(|table| table.ask_hint(side));
        request.ok_or_else(|| Refusal::NotAllowed(msg!("refusal-hint-out-of-turn")))
    }

    /// Counts a hint that was asked for in `round`. Unless this succeeds, it must not be shown.
    pub fn count_hint(&mut self, round: u32, hint: &Hint) -> Result<Change, Refusal> {
        if round != self.round {
            return Err(Refusal::Stale);
        }
        let table = self.table_mut()?;
        let counts = |table: &Table| Side::BOTH.map(|side| table.hints(side));
        let before = counts(table);
        if !table.count_hint(hint) {
            return Err(Refusal::Stale);
        }
        Ok(if counts(table) == before { Change::Nothing } else { Change::Whole })
    }

    fn fire(&mut self, side: Side, after: usize, chosen: &Move) -> Result<Change, Refusal> {
        let is_on_one_device = self.is_on_one_device();
        let table = self.table_mut()?;
        let log = table.view(side).log();
        if after != log.len() {
            let since = log.get(after..).unwrap_or_default();
            let turn = since.chunk_by(|a, b| a.turn == b.turn).next();
            let was_this = turn.is_some_and(|shots| {
                (shots[0].by == side || is_on_one_device) && Move::of(shots) == *chosen
            });
            return if was_this { Ok(Change::Nothing) } else { Err(Refusal::Stale) };
        }
        table.make(side, chosen)?;
        Ok(self.change_after_turn(after, chosen))
    }

    fn ask_for_rematch(&mut self, slot: Slot) -> Result<Change, Refusal> {
        let table = self.finished_table()?.clone();
        if table.day().is_some() {
            return Err(Refusal::NotAllowed(msg!("refusal-daily-rematch")));
        }
        self.occupant_mut(slot)?.wants_rematch = true;
        self.occupants.iter_mut().flatten().for_each(|who| who.declined_rematch = false);
        let agrees =
            |who: &Occupant| who.wants_rematch || !who.seat.is_person() || self.is_on_one_device();
        if !self.occupants.iter().flatten().all(agrees) {
            return Ok(Change::Whole);
        }
        for slot in Slot::BOTH {
            let (side, who) = (self.side_of(slot), self.occupant_mut(slot)?);
            who.seat = table.seat_for_rematch(side);
            who.last_fleet = table.rival_fleet(side.other()).cloned();
            (who.fleet, who.wants_rematch, who.said) = (None, false, None);
        }
        self.begin_next_round();
        if self.is_forgetful {
            self.teach(Habits::of_person());
        }
        Ok(Change::NextRound { record: table.to_json() })
    }

    fn decline_rematch(&mut self, slot: Slot) -> Result<Change, Refusal> {
        let offer = self.occupants[slot.other().index()].as_mut().filter(|who| who.wants_rematch);
        let Some(other) = offer else { return Ok(Change::Nothing) };
        other.wants_rematch = false;
        self.occupant_mut(slot)?.declined_rematch = true;
        Ok(Change::Whole)
    }

    pub(super) fn call_off(&mut self, why: CallOff) -> Change {
        (self.stage, self.call_off) = (Stage::CalledOff, Some(why));
        Change::Whole
    }

    fn say(&mut self, slot: Slot, phrase: Phrase) -> Result<Change, Refusal> {
        let said = &mut self.occupant_mut(slot)?.said;
        *said = Some((phrase, said.map_or(1, |(_, count)| count.wrapping_add(1))));
        Ok(Change::Whole)
    }

    pub(super) fn change_after_turn(&self, after: usize, chosen: &Move) -> Change {
        if self.is_finished() {
            Change::Whole
        } else {
            Change::Turn { after, played: Played::of(chosen, self.rules()) }
        }
    }

    pub(super) fn table_mut(&mut self) -> Result<&mut Table, Refusal> {
        match &mut self.stage {
            Stage::Started(play) => Ok(&mut play.table),
            Stage::Gathering | Stage::CalledOff => {
                Err(Refusal::NotAllowed(msg!("refusal-not-begun")))
            }
        }
    }

    fn occupant_mut(&mut self, slot: Slot) -> Result<&mut Occupant, Refusal> {
        self.occupants[slot.index()].as_mut().ok_or(Refusal::WrongToken)
    }
}
