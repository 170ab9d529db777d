//! All that one player is told about a room. A game in play is read through its `View` alone,
//! which cannot hold a hidden ship.

use std::time::Duration;

use battleship_engine::Level;
use battleship_rules::{
    Board, Cell, Fleet, Orientation, Placement, Rules, Ship, ShipPosition, Shot, Side,
};
use serde::{Deserialize, Serialize};

use super::{ChartShown, OutcomeShown};
use crate::Refusal;
use crate::contestant::Ending;
use crate::room::{Chair, Deadline, Play, Room, Stage, TimeLimit};
use crate::text::Narrator;

/// How much of the log a client has had, so that each shot is sent to it once.
#[derive(Debug, Default)]
pub struct LogCursor {
    /// The round, and the chair that the log was worded for.
    of: Option<(u32, Chair)>,
    shots: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Snapshot {
    pub rules: String,
    /// How many rematches there have been.
    pub round: u32,
    pub called_off: bool,
    pub you: PlayerShown,
    pub opponent: Option<PlayerShown>,
    /// The player's own fleet, once placed.
    pub fleet: Option<Vec<ShipShown>>,
    /// Their own fleet of the game before, until they have placed one for this.
    #[cfg_attr(test, ts(type = "ShipPosition[] | null"))]
    pub last_fleet: Option<Vec<ShipPosition>>,
    pub game: Option<GameShown>,
    /// Where two people play on one device. `you` is then whoever has it.
    pub device: Option<DeviceShown>,
    pub clock: Option<TimeLimit>,
    /// Of the turn in play. A referee that keeps time adds it.
    pub deadline: Option<DeadlineShown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum DeadlineShown {
    /// Whoever is to move loses then.
    LossInMs(u32),
    /// The other player may claim the game then.
    ClaimInMinutes(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SaidShown {
    pub text: String,
    /// How many phrases the player has said in this round.
    pub count: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeviceShown {
    /// The name of whoever is to place or fire.
    pub next: Option<String>,
    /// Whether they must take the device over first.
    pub hand_over: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerShown {
    pub name: String,
    /// Only the computer has one.
    #[cfg_attr(test, ts(type = "Level | null"))]
    pub level: Option<Level>,
    pub present: bool,
    pub ready: bool,
    pub wants_rematch: bool,
    pub score: usize,
    pub said: Option<SaidShown>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameShown {
    pub you_fire_first: bool,
    pub your_turn: bool,
    pub shots_due: usize,
    pub target: ChartShown,
    pub own: Option<ChartShown>,
    /// The hash of the hidden fleet.
    pub seal: String,
    /// How many shots came before those in `log`.
    pub log_from: usize,
    pub log: Vec<ShotShown>,
    pub end: Option<VerdictShown>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShotShown {
    pub yours: bool,
    pub turn: usize,
    #[cfg_attr(test, ts(type = "Cell"))]
    pub cell: Cell,
    pub result: OutcomeShown,
    /// The class that was announced, if any.
    pub ship: Option<String>,
    /// The ship that it sank, if the rules show wrecks.
    pub wreck: Option<ShipShown>,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VerdictShown {
    pub result: Ending,
    pub text: String,
    /// The fleet that the player fired at.
    pub revealed: Vec<ShipShown>,
    /// Opens the seal.
    pub salt: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShipShown {
    pub name: String,
    #[cfg_attr(test, ts(type = "Cell"))]
    pub start: Cell,
    #[cfg_attr(test, ts(type = "Orientation"))]
    pub orientation: Orientation,
    pub sunk: bool,
}

impl Snapshot {
    /// What the player in `chair` is told, where `present` says who has the room open.
    pub fn of(
        room: &Room,
        present: [bool; 2],
        chair: Chair,
        cursor: &mut LogCursor,
    ) -> Result<Self, Refusal> {
        let chair = room.viewer(chair);
        let you = room.occupant(chair).ok_or(Refusal::WrongToken)?;
        cursor.follow(room.round(), chair);
        let side = room.side_of(chair);
        let ships = match room.table() {
            Some(table) => table.view(side).own_board().map(Board::ships),
            None => you.fleet.as_ref().map(Fleet::ships),
        };
        let player = |chair: Chair| PlayerShown::of(room, chair, present[chair.index()]);
        Ok(Self {
            rules: room.ruleset().name(),
            round: room.round(),
            called_off: matches!(room.stage(), Stage::CalledOff),
            you: player(chair).ok_or(Refusal::WrongToken)?,
            opponent: player(chair.other()),
            fleet: ships.map(|ships| ShipShown::all(room.rules(), ships)),
            last_fleet: you.last_fleet.as_ref().filter(|_| ships.is_none()).map(Fleet::positions),
            game: match room.stage() {
                Stage::Started(play) => Some(GameShown::of(room, play, side, cursor)),
                Stage::Gathering | Stage::CalledOff => None,
            },
            device: room.is_on_one_device().then(|| DeviceShown::of(room)),
            clock: room.clock(),
            deadline: None,
        })
    }
}

impl LogCursor {
    /// Starts again, unless the log so far was of this `round` and worded for this `chair`.
    pub(super) fn follow(&mut self, round: u32, chair: Chair) {
        let of = Some((round, chair));
        if self.of != of {
            *self = Self { of, shots: 0 };
        }
    }

    /// How many shots the client has had, and the rest.
    pub(super) fn advance(&mut self, narrator: Narrator<'_>) -> (usize, Vec<ShotShown>) {
        let log = narrator.view().log();
        let had = std::mem::replace(&mut self.shots, log.len());
        (had, log.iter().skip(had).map(|&shot| ShotShown::of(narrator, shot)).collect())
    }
}

impl From<Deadline> for DeadlineShown {
    fn from(deadline: Deadline) -> Self {
        let count = |left: Duration, unit: Duration| {
            left.as_nanos().div_ceil(unit.as_nanos()).try_into().unwrap_or(u32::MAX)
        };
        match deadline {
            Deadline::Loss(left) => Self::LossInMs(count(left, Duration::from_millis(1))),
            Deadline::Claim(left) => Self::ClaimInMinutes(count(left, Duration::from_mins(1))),
        }
    }
}

impl DeviceShown {
    fn of(room: &Room) -> Self {
        let next = room.next_at_device().and_then(|chair| room.occupant(chair));
        Self { next: next.map(|who| who.seat.name().into()), hand_over: room.awaits_hand_over() }
    }
}

impl PlayerShown {
    pub(super) fn of(room: &Room, chair: Chair, is_present: bool) -> Option<Self> {
        let (who, side) = (room.occupant(chair)?, room.side_of(chair));
        let level = room.level().filter(|_| !who.seat.is_person());
        Some(Self {
            name: who.seat.name().into(),
            level,
            present: level.is_some() || room.is_on_one_device() || is_present,
            ready: room.is_ready(chair),
            wants_rematch: who.wants_rematch,
            score: room.table().map_or(0, |table| table.view(side).player(side).score()),
            said: who.said.map(|(phrase, count)| SaidShown { text: phrase.text().into(), count }),
        })
    }
}

impl GameShown {
    fn of(room: &Room, play: &Play, side: Side, cursor: &mut LogCursor) -> Self {
        let view = play.table.view(side);
        let narrator = play.table.narrator_to(side, (!room.is_on_one_device()).then_some(side));
        let has_a_turn_here = room.next_at_device().is_some() && !room.awaits_hand_over();
        let (log_from, log) = cursor.advance(narrator);
        Self {
            you_fire_first: side == Side::First,
            your_turn: view.to_move() == Some(side) || has_a_turn_here,
            shots_due: view.shots_due(),
            target: view.target().into(),
            own: view.own_chart().map(ChartShown::from),
            seal: play.seals[side.index()].hash.clone(),
            log_from,
            log,
            end: VerdictShown::of(play, narrator),
        }
    }
}

impl ShotShown {
    fn of(narrator: Narrator<'_>, shot: Shot) -> Self {
        let view = narrator.view();
        let ship = shot.outcome.class().map(|class| view.rules().class(class).compact_name());
        Self {
            yours: shot.by == view.side(),
            turn: shot.turn,
            cell: shot.cell,
            result: shot.outcome.into(),
            wreck: ship.clone().zip(shot.wreck).map(|(name, at)| ShipShown::new(name, at, true)),
            ship,
            text: narrator.shot(shot),
        }
    }
}

impl VerdictShown {
    fn of(play: &Play, narrator: Narrator<'_>) -> Option<Self> {
        let (table, side) = (&play.table, narrator.view().side());
        Some(Self {
            result: Ending::of(table.verdict()?, side),
            text: narrator.verdict()?,
            revealed: ShipShown::all(table.rules(), table.revealed_to(side)?.ships()),
            salt: play.seals[side.index()].salt.clone(),
        })
    }
}

impl ShipShown {
    fn new(name: String, placement: Placement, sunk: bool) -> Self {
        Self { name, start: placement.start(), orientation: placement.orientation(), sunk }
    }

    pub(super) fn all(rules: &Rules, ships: &[Ship]) -> Vec<Self> {
        let shown = |ship: &Ship| {
            Self::new(rules.class(ship.class()).compact_name(), ship.placement(), ship.is_sunk())
        };
        ships.iter().map(shown).collect()
    }
}
