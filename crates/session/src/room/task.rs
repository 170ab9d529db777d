//! The slow work that a room hands out: the deal, and each move of a bot's.

use std::time::SystemTime;

use battleship_rules::{Move, Seed, SetupError, Side};

use super::{Change, Play, Room, Slot, Stage};
use crate::Refusal;
use crate::table::{BotTurn, Decision, Setup};

/// Free of its room, so that it can run on any thread. Give what comes of it to [`Room::complete`].
#[derive(Debug)]
pub struct Task {
    round: u32,
    work: Work,
}

#[derive(Debug)]
enum Work {
    Deal(Box<Room>),
    Move(Box<BotTurn>),
}

/// What came of a [`Task`].
#[derive(Debug)]
pub struct Done {
    round: u32,
    outcome: Outcome,
}

#[derive(Debug)]
enum Outcome {
    Dealt(Result<Box<Play>, SetupError>),
    Decided(Decision),
}

impl Task {
    pub fn is_deal(&self) -> bool {
        matches!(self.work, Work::Deal(_))
    }

    /// This is the slow part. Only a deal uses `seed` and `now`.
    pub fn run(self, seed: Seed, now: SystemTime) -> Done {
        let outcome = match self.work {
            Work::Deal(room) => Outcome::Dealt(room.deal(seed, now).map(Box::new)),
            Work::Move(turn) => Outcome::Decided(turn.run()),
        };
        Done { round: self.round, outcome }
    }
}

impl Room {
    /// Whether the deal or a bot's move comes next.
    pub fn has_task(&self) -> bool {
        let is_bots_turn = || Some(!self.table()?.seat(self.table()?.to_move()?).is_person());
        self.can_start() || is_bots_turn() == Some(true)
    }

    pub fn task(&self) -> Option<Task> {
        self.task_with(self.table().and_then(BotTurn::next))
    }

    /// The same, for a room that is not to hold the computer's working memory afterwards.
    pub fn task_without_memory(&self) -> Option<Task> {
        self.task_with(self.table().and_then(BotTurn::by_fresh_computer))
    }

    /// Takes in what came of a task, unless the game has moved on since it was handed out.
    pub fn complete(&mut self, Done { round, outcome }: Done) -> Result<Change, Refusal> {
        if round != self.round || self.is_finished() {
            return Ok(Change::Nothing);
        }
        match outcome {
            Outcome::Dealt(_) if !self.can_start() => Ok(Change::Nothing),
            Outcome::Dealt(play) => {
                let mut play = play.map_err(Refusal::failed)?;
                if let Some(slot) = self.resigner.take() {
                    play.table.resign(self.side_of(slot))?;
                }
                (self.stage, self.prepared) = (Stage::Started(play), None);
                Ok(Change::Whole)
            }
            Outcome::Decided(decision) => {
                let table = self.table_mut()?;
                let after = table.view(Side::First).log().len();
                let shots = table.play(decision);
                let is_dropped = shots.is_empty() && !self.is_finished();
                Ok(if is_dropped {
                    Change::Nothing
                } else {
                    self.change_after_turn(after, &Move::of(&shots))
                })
            }
        }
    }

    /// The next game as far as `seed` settles it, for a caller that has more to settle.
    pub fn setup(&self, seed: Seed) -> Setup {
        let mut seats = Slot::BOTH.map(|slot| self.seat(slot));
        seats.rotate_left(self.side_of(Slot::Host).index());
        Setup::new(self.rules().clone(), seats, seed)
    }

    /// Has the next deal go on from `setup`, with its seed, fleets and programs. It is not stored.
    pub fn prepare(&mut self, setup: Setup) {
        self.prepared = Some(Box::new(setup));
    }

    fn can_start(&self) -> bool {
        let all_are_ready = Slot::BOTH.iter().all(|&slot| self.is_ready(slot));
        matches!(self.stage, Stage::Gathering) && (all_are_ready || self.resigner.is_some())
    }

    fn task_with(&self, turn: Option<BotTurn>) -> Option<Task> {
        let deal = || self.can_start().then(|| Work::Deal(Box::new(self.clone())));
        Some(Task { round: self.round, work: turn.map(Box::new).map(Work::Move).or_else(deal)? })
    }

    /// Hides the fleets that no person placed, and seals them all.
    fn deal(mut self, seed: Seed, now: SystemTime) -> Result<Play, SetupError> {
        let mut setup = self.prepared.take().map_or_else(|| self.setup(seed), |setup| *setup);
        for slot in Slot::BOTH {
            setup.set_seat(self.side_of(slot), self.seat(slot));
            if let Some(fleet) = self.occupant(slot).and_then(|who| who.fleet.clone()) {
                setup.set_fleet(self.side_of(slot), fleet);
            }
        }
        setup.start(now).map(Play::sealed)
    }
}
