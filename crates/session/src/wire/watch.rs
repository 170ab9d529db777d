//! All that an onlooker is told about a room: what both players know, and no more. A game in play
//! is read through its charts alone.

use battleship_rules::Side;
use serde::{Deserialize, Serialize};

use super::{ChartShown, DeadlineShown, LogCursor, PlayerShown, ShipShown, ShotShown};
use crate::room::{Chair, Room, Stage, Time};
use crate::table::Table;

/// In each list here, the host comes first.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Spectacle {
    pub rules: String,
    pub round: u32,
    pub called_off: bool,
    pub players: Vec<PlayerShown>,
    pub deadline: Option<DeadlineShown>,
    pub game: Option<WatchedGame>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WatchedGame {
    /// Which of the players.
    pub to_move: Option<usize>,
    /// The board that each fires at.
    pub targets: Vec<ChartShown>,
    /// The ships on each of those, once the game is over.
    pub revealed: Vec<Vec<ShipShown>>,
    pub log_from: usize,
    /// Here `yours` means the host's.
    pub log: Vec<ShotShown>,
    pub verdict: Option<String>,
}

impl Spectacle {
    pub fn of(room: &Room, present: [bool; 2], time: Time, cursor: &mut LogCursor) -> Self {
        let player = |chair: Chair| PlayerShown::of(room, chair, present[chair.index()]);
        cursor.follow(room.round(), Chair::Host);
        let sides = Chair::BOTH.map(|chair| room.side_of(chair));
        Self {
            rules: room.ruleset().name(),
            round: room.round(),
            called_off: matches!(room.stage(), Stage::CalledOff),
            players: Chair::BOTH.into_iter().filter_map(player).collect(),
            deadline: room.deadline(time).map(DeadlineShown::from),
            game: room.table().map(|table| WatchedGame::of(table, sides, cursor)),
        }
    }
}

impl WatchedGame {
    fn of(table: &Table, sides: [Side; 2], cursor: &mut LogCursor) -> Self {
        let narrator = table.narrator_to(sides[0], None);
        let (log_from, log) = cursor.advance(narrator);
        let revealed = sides.iter().filter_map(|&side| table.revealed_to(side));
        Self {
            to_move: sides.iter().position(|&side| table.to_move() == Some(side)),
            targets: sides.map(|side| table.view(side).target().into()).into(),
            revealed: revealed.map(|board| ShipShown::all(table.rules(), board.ships())).collect(),
            log_from,
            log,
            verdict: narrator.verdict(),
        }
    }
}
