//! All that an onlooker is told about a room: what both players know, and no more. A game in play
//! is read through its charts alone.

use battleship_text::Message;
use serde::Serialize;

use super::event::Viewer;
use super::{ChartShown, Cursor, DeadlineShown, Event, PlayerShown, ShipShown};
use crate::room::{Room, Slot, Time};

/// In each list here, the host comes first.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WatchSnapshot {
    pub rules: String,
    pub round: u32,
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub called_off: Option<Message>,
    pub players: Vec<PlayerShown>,
    pub deadline: Option<DeadlineShown>,
    pub game: Option<WatchedGame>,
    pub events: Vec<Event>,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub cursor: Cursor,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WatchedGame {
    /// Which of the players.
    pub to_move: Option<usize>,
    /// The board that each fires at.
    pub targets: Vec<ChartShown>,
    /// The ships on each of those, once the game is over.
    pub revealed: Vec<Vec<ShipShown>>,
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub verdict: Option<Message>,
}

impl WatchSnapshot {
    pub fn of(room: &Room, present: [bool; 2], time: Time, cursor: &mut Cursor) -> Self {
        let viewer = Viewer { room, slot: Slot::Host, is_player: false, present };
        Self {
            rules: room.ruleset().name(),
            round: room.round(),
            called_off: viewer.called_off(),
            players: Slot::BOTH.into_iter().filter_map(|it| PlayerShown::of(viewer, it)).collect(),
            deadline: room.deadline(time).map(DeadlineShown::from),
            game: WatchedGame::of(viewer),
            events: viewer.events(cursor),
            cursor: *cursor,
        }
    }
}

impl WatchedGame {
    fn of(viewer: Viewer<'_>) -> Option<Self> {
        let (table, sides) = (viewer.room.table()?, Slot::BOTH.map(|it| viewer.room.side_of(it)));
        let revealed = sides.iter().filter_map(|&side| table.revealed_to(side));
        Some(Self {
            to_move: sides.iter().position(|&side| table.to_move() == Some(side)),
            targets: sides.map(|side| table.view(side).target().into()).into(),
            revealed: revealed.map(|board| ShipShown::all(table.rules(), board.ships())).collect(),
            verdict: viewer.narrator()?.verdict(),
        })
    }
}
