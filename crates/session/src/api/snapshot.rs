//! All that one player is told about a room. A game in play is read through its `View` alone,
//! which cannot hold a hidden ship.

use std::time::Duration;

use battleship_engine::Level;
use battleship_rules::{Arsenal, Board, Fleet, ShipPosition, Side};
use battleship_text::Message;
use serde::{Deserialize, Serialize};

use super::event::Viewer;
use super::{ChartShown, Cursor, Event, ShipShown};
use crate::Refusal;
use crate::contestant::Ending;
use crate::room::{Deadline, Play, Room, Slot, Stage, TimeLimit};
use crate::table::{Role, Table};
use crate::text::Narrator;

/// One update: how the room stands, and what has happened since the player's last.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Snapshot {
    pub rules: String,
    /// How many rematches there have been.
    pub round: u32,
    /// Why the game ended before its first shot, if it did.
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub called_off: Option<Message>,
    pub you: PlayerShown,
    /// A daily game has none, nor has one that waits for a friend.
    pub opponent: Option<PlayerShown>,
    /// Of a daily game, as `2026-12-25`.
    pub day: Option<String>,
    /// The player's own fleet, once placed.
    pub fleet: Option<Vec<ShipShown>>,
    /// Their own fleet of the game before, until they have placed one for this.
    #[cfg_attr(test, ts(type = "ShipPosition[] | null"))]
    pub last_fleet: Option<Vec<ShipPosition>>,
    pub game: Option<GameShown>,
    /// Where two people play on one device. `you` is then whoever has it.
    pub device: Option<DeviceShown>,
    pub clock: Option<TimeLimit>,
    pub placing_time: Option<TimeLimit>,
    /// Of the fleets, or of the turn in play. A referee that keeps time adds it.
    pub deadline: Option<DeadlineShown>,
    pub events: Vec<Event>,
    /// Given back, it gets the events that follow these.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub cursor: Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum DeadlineShown {
    /// The game is called off then, unless both fleets are placed.
    CallOffInMs(u32),
    /// Whoever is to move loses then.
    LossInMs(u32),
    /// The other player may claim the game then.
    ClaimInMinutes(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeviceShown {
    /// The name of whoever is to place or fire.
    pub next: Option<String>,
    pub you_are_next: bool,
    /// Whether they must take the device over first.
    pub hand_over: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the message")]
pub struct PlayerShown {
    pub name: String,
    pub is_person: bool,
    /// Only the computer has one.
    #[cfg_attr(test, ts(type = "Level | null"))]
    pub level: Option<Level>,
    pub present: bool,
    pub ready: bool,
    pub wants_rematch: bool,
    /// Whether they said no to the latest offer of one.
    pub declined_rematch: bool,
    pub score: usize,
    /// How many they have said in this round.
    pub phrases: u32,
    /// Under rules with weapons.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub arsenal: Option<ArsenalShown>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ArsenalShown {
    /// For each weapon of the rules.
    pub left: Vec<u8>,
    /// The ordinary turns that must come before the next.
    pub wait: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameShown {
    pub you_fire_first: bool,
    pub your_turn: bool,
    /// How many have been fired, by both sides.
    pub shots: usize,
    pub shots_due: usize,
    pub target: ChartShown,
    pub own: Option<ChartShown>,
    /// The hash of the hidden fleet.
    pub seal: String,
    pub end: Option<VerdictShown>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VerdictShown {
    pub result: Ending,
    #[cfg_attr(test, ts(type = "Message"))]
    pub message: Message,
    /// The fleet that the player fired at.
    pub revealed: Vec<ShipShown>,
    /// Opens the seal.
    pub salt: String,
}

impl Snapshot {
    /// What the player in `slot` is told, where `present` says who has the room open.
    pub fn of(
        room: &Room,
        present: [bool; 2],
        slot: Slot,
        cursor: &mut Cursor,
    ) -> Result<Self, Refusal> {
        let slot = room.viewer(slot);
        let you = room.occupant(slot).ok_or(Refusal::WrongToken)?;
        let viewer = Viewer { room, slot, is_player: true, present };
        let side = room.side_of(slot);
        let ships = match room.table() {
            Some(table) => table.view(side).own_board().map(Board::ships),
            None => you.fleet.as_ref().map(Fleet::ships),
        };
        Ok(Self {
            rules: room.ruleset().name(),
            round: room.round(),
            called_off: viewer.called_off(),
            you: PlayerShown::of(viewer, slot).ok_or(Refusal::WrongToken)?,
            opponent: PlayerShown::of(viewer, slot.other()),
            day: room.table().and_then(Table::day).map(|day| day.to_string()),
            fleet: ships.map(|ships| ShipShown::all(room.rules(), ships)),
            last_fleet: you.last_fleet.as_ref().filter(|_| ships.is_none()).map(Fleet::positions),
            game: match room.stage() {
                Stage::Started(play) => viewer.narrator().map(|it| GameShown::of(room, play, it)),
                Stage::Gathering | Stage::CalledOff => None,
            },
            device: room.is_on_one_device().then(|| DeviceShown::of(room, slot)),
            clock: room.clock(),
            placing_time: room.placing_time(),
            deadline: None,
            events: viewer.events(cursor),
            cursor: *cursor,
        })
    }
}

impl From<Deadline> for DeadlineShown {
    fn from(deadline: Deadline) -> Self {
        let count = |left: Duration, unit: Duration| {
            left.as_nanos().div_ceil(unit.as_nanos()).try_into().unwrap_or(u32::MAX)
        };
        match deadline {
            Deadline::CallOff(left) => Self::CallOffInMs(count(left, Duration::from_millis(1))),
            Deadline::Loss(left) => Self::LossInMs(count(left, Duration::from_millis(1))),
            Deadline::Claim(left) => Self::ClaimInMinutes(count(left, Duration::from_mins(1))),
        }
    }
}

impl DeviceShown {
    fn of(room: &Room, viewer: Slot) -> Self {
        let next = room.next_at_device();
        Self {
            next: next.and_then(|slot| room.occupant(slot)).map(|who| who.seat.name().into()),
            you_are_next: next == Some(viewer),
            hand_over: room.awaits_hand_over(),
        }
    }
}

impl PlayerShown {
    pub(super) fn of(viewer: Viewer<'_>, slot: Slot) -> Option<Self> {
        let (room, side) = (viewer.room, viewer.room.side_of(slot));
        let who = room.occupant(slot).filter(|who| who.seat.role != Role::Nobody)?;
        Some(Self {
            name: who.seat.name().into(),
            is_person: who.seat.is_person(),
            level: who.seat.level(),
            present: viewer.is_present(slot),
            ready: room.is_ready(slot),
            wants_rematch: who.wants_rematch,
            declined_rematch: who.declined_rematch,
            score: room.table().map_or(0, |table| table.view(side).player(side).score()),
            phrases: who.said.map_or(0, |(_, count)| count),
            arsenal: ArsenalShown::of(room, side),
        })
    }
}

impl ArsenalShown {
    fn of(room: &Room, side: Side) -> Option<Self> {
        let weapons = Some(room.rules().weapons()).filter(|all| !all.is_empty())?;
        let arsenal = room.table().map_or(Arsenal::new(room.rules()), |it| it.view(side).arsenal());
        Some(Self {
            left: weapons.iter().map(|it| arsenal.left(it.id())).collect(),
            wait: arsenal.wait(),
        })
    }
}

impl GameShown {
    fn of(room: &Room, play: &Play, narrator: Narrator<'_>) -> Self {
        let (view, side) = (narrator.view(), narrator.view().side());
        let has_a_turn_here = room.next_at_device().is_some() && !room.awaits_hand_over();
        Self {
            you_fire_first: side == Side::First,
            your_turn: view.to_move() == Some(side) || has_a_turn_here,
            shots: view.log().len(),
            shots_due: view.shots_due(),
            target: view.target().into(),
            own: view.own_chart().map(ChartShown::from),
            seal: play.seals[side.index()].hash.clone(),
            end: VerdictShown::of(play, narrator),
        }
    }
}

impl VerdictShown {
    fn of(play: &Play, narrator: Narrator<'_>) -> Option<Self> {
        let (table, side) = (&play.table, narrator.view().side());
        Some(Self {
            result: Ending::of(table.verdict()?, side),
            message: narrator.verdict()?,
            revealed: ShipShown::all(table.rules(), table.revealed_to(side)?.ships()),
            salt: play.seals[side.index()].salt.clone(),
        })
    }
}
