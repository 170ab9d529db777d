//! How long one friend may keep the other waiting.
//!
//! Times are the referee's own, and stand still while it is not running.

use std::fmt;
use std::time::{Duration, SystemTime};

use battleship_rules::Side;
use battleship_text::{Message, figures, msg};
use serde::{Deserialize, Serialize};

use super::{CallOff, Change, Play, Room, Slot, Stage};
use crate::{Concession, Refusal};

/// The time for one turn, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimeLimit(u32);

/// What a room is told of time.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    pub now: SystemTime,
    /// How long `now` will yet stand still. A countdown includes it, so that it never jumps back.
    pub standstill: Duration,
    /// How long a turn with no clock must last before the game can be claimed.
    pub claim_after: TimeLimit,
}

/// The wait for the fleets, or for the turn in play.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Wait {
    since: Option<SystemTime>,
    /// Whether each side has seen that this stage has begun. Until then, no clock runs against it.
    has_looked: [bool; 2],
    is_overlong: bool,
}

/// Numbers the timed stages of a room: placing and then firing, in each round.
pub type StageNumber = u32;

/// What happens when a wait has lasted, and how soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    /// The game is called off, unless both fleets are placed by then.
    CallOff(Duration),
    Loss(Duration),
    /// The other player may then claim the game.
    Claim(Duration),
}

impl TimeLimit {
    pub const THREE_DAYS: Self = Self(3 * 86_400);
    /// However short the turns are, there is time to type a fleet of ten ships.
    const LEAST_FOR_PLACING: Self = Self(3 * 60);

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.0.into())
    }

    pub fn message(self) -> Message {
        figures::exactly(self.duration())
    }
}

impl TryFrom<u32> for TimeLimit {
    type Error = &'static str;

    fn try_from(seconds: u32) -> Result<Self, Self::Error> {
        let is_allowed = (5..=14 * 86_400).contains(&seconds);
        is_allowed.then_some(Self(seconds)).ok_or("a time limit is from 5 seconds to 14 days")
    }
}

/// As a flag takes it, in any language.
impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            seconds if seconds.is_multiple_of(86_400) => write!(f, "{}d", seconds / 86_400),
            seconds => write!(f, "{seconds}s"),
        }
    }
}

impl Wait {
    pub(super) fn is_unseen(&self) -> bool {
        self.has_looked == [false; 2]
    }
}

impl Room {
    pub fn clock(&self) -> Option<TimeLimit> {
        self.clock
    }

    /// How long there is to place the fleets, in a timed game that has any to place.
    pub fn placing_time(&self) -> Option<TimeLimit> {
        let clock = self.clock.filter(|_| self.has_own_boards());
        clock.map(|turn| turn.max(TimeLimit::LEAST_FOR_PLACING))
    }

    pub fn set_clock(&mut self, limit: TimeLimit) -> Result<(), Refusal> {
        if !self.is_between_friends() {
            return Err(Refusal::NotAllowed(msg!("refusal-clock")));
        }
        self.clock = Some(limit);
        Ok(())
    }

    /// Notes when the turn in play began. Call it after each [`Change::Turn`], and store the time.
    pub fn begin_turn(&mut self, now: SystemTime) {
        if let Some((play, _)) = self.timed_play() {
            (play.wait.since, play.wait.is_overlong) = (Some(now), false);
        }
    }

    /// The stage whose clock waits for the player in `slot` to see that it has begun.
    pub fn unseen_stage(&self, slot: Slot) -> Option<StageNumber> {
        let (wait, is_firing) = match &self.stage {
            Stage::Started(play) if !self.is_finished() => (&play.wait, true),
            _ if self.is_placing_timed() => (&self.placing, false),
            _ => return None,
        };
        let is_unseen = self.clock.is_some() && !wait.has_looked[self.side_of(slot).index()];
        is_unseen.then_some(2 * self.round + u32::from(is_firing))
    }

    /// Notes that the player in `slot` has `stage` before their eyes, which may start its clock.
    pub fn see(&mut self, slot: Slot, stage: StageNumber, now: SystemTime) -> Change {
        if self.unseen_stage(slot) != Some(stage) {
            return Change::Nothing;
        }
        let side = self.side_of(slot);
        if let Some((Play { wait, .. }, mover)) = self.timed_play() {
            wait.has_looked[side.index()] = true;
            if side == mover {
                (wait.since, wait.is_overlong) = (Some(now), false);
            }
        } else {
            self.placing.has_looked[side.index()] = true;
            self.placing.since = (self.placing.has_looked == [true; 2]).then_some(now);
        }
        Change::Whole
    }

    /// Brings the wait up to `time`.
    pub fn keep_time(&mut self, time: Time) -> Change {
        if self.deadline(time) == Some(Deadline::CallOff(Duration::ZERO)) {
            return self.call_off(CallOff::OutOfTime);
        }
        let Some((Play { wait, .. }, mover)) = self.timed_play() else { return Change::Nothing };
        let mut is_changed = wait.since.is_none();
        wait.since.get_or_insert(time.now);
        is_changed |= match (self.deadline(time), self.timed_play()) {
            (Some(Deadline::Loss(Duration::ZERO)), Some((play, _))) => {
                play.table.concede(mover, &Concession::OutOfTime).is_ok()
            }
            (Some(Deadline::Claim(Duration::ZERO)), Some((play, _))) => {
                !std::mem::replace(&mut play.wait.is_overlong, true)
            }
            _ => false,
        };
        if is_changed { Change::Whole } else { Change::Nothing }
    }

    /// For the fleets or the turn that friends are waiting for.
    pub fn deadline(&self, time: Time) -> Option<Deadline> {
        let left_since = |since, limit: TimeLimit| {
            let waited = time.now.duration_since(since).unwrap_or_default();
            let left = limit.duration().saturating_sub(waited);
            if left.is_zero() { left } else { left + time.standstill }
        };
        let Stage::Started(play) = &self.stage else {
            let since = self.placing.since.filter(|_| self.is_placing_timed())?;
            return Some(Deadline::CallOff(left_since(since, self.placing_time()?)));
        };
        let (mover, since) = (play.table.to_move()?, play.wait.since?);
        let left = |limit| left_since(since, limit);
        Some(match self.clock {
            Some(limit) if play.wait.has_looked[mover.index()] => Deadline::Loss(left(limit)),
            _ if play.wait.is_overlong => Deadline::Claim(Duration::ZERO),
            clock => Deadline::Claim(left(time.claim_after.max(clock.unwrap_or(time.claim_after)))),
        })
    }

    /// How soon [`Room::keep_time`] has something to do, if nobody moves.
    pub fn alarm(&self, time: Time) -> Option<Duration> {
        match (self.deadline(time)?, &self.stage) {
            (_, Stage::Started(play)) if play.wait.is_overlong => None,
            (Deadline::CallOff(left) | Deadline::Loss(left) | Deadline::Claim(left), _) => {
                Some(left)
            }
        }
    }

    pub(super) fn claim(&mut self, slot: Slot) -> Result<Change, Refusal> {
        if self.is_finished() {
            return Ok(Change::Nothing);
        }
        let side = self.side_of(slot);
        match self.timed_play() {
            Some((play, mover)) if play.wait.is_overlong && mover != side => {
                play.table.concede(mover, &Concession::Abandoned)?;
                Ok(Change::Whole)
            }
            _ => Err(Refusal::NotAllowed(msg!("refusal-claim"))),
        }
    }

    /// Whether both friends of a timed game have come, and a fleet is still to be placed.
    fn is_placing_timed(&self) -> bool {
        matches!(self.stage, Stage::Gathering)
            && self.placing_time().is_some()
            && self.occupant(Slot::Guest).is_some()
            && !Slot::BOTH.iter().all(|&slot| self.is_ready(slot))
    }

    /// The game and the side to move, while friends are playing.
    fn timed_play(&mut self) -> Option<(&mut Play, Side)> {
        let mover = self.table()?.to_move().filter(|_| self.is_between_friends())?;
        let Stage::Started(play) = &mut self.stage else { return None };
        Some((play, mover))
    }
}
