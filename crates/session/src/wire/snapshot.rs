//! All that one player's page is told about a room. A game in play is read through its [`View`]
//! alone, which cannot hold a hidden ship.

use battleship_engine::Level;
use battleship_rules::{
    Board, Cell, Chart, Fleet, Mark, Orientation, Rules, Ship, Shot, Side, View,
};
use serde::Serialize;

use crate::room::{Chair, Play, Room, Stage};
use crate::text::{Narrator, outcome_word};

/// How much of the log a page has had, so that each shot is sent to it once.
#[derive(Debug, Default)]
pub struct Told {
    round: u32,
    shots: usize,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename = "state", rename_all = "camelCase")]
pub struct Snapshot<'a> {
    rules: &'static str,
    round: u32,
    called_off: bool,
    you: Option<Player<'a>>,
    opponent: Option<Player<'a>>,
    /// The player's own fleet, once placed.
    fleet: Option<Vec<ShipShown>>,
    game: Option<Game<'a>>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Player<'a> {
    name: &'a str,
    level: Option<Level>,
    present: bool,
    ready: bool,
    wants_rematch: bool,
    score: usize,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Game<'a> {
    your_turn: bool,
    shots_due: usize,
    target: Sea,
    own: Option<Sea>,
    seal: &'a str,
    /// How many shots came before those in `log`.
    log_from: usize,
    log: Vec<Entry>,
    end: Option<End<'a>>,
}

/// What is known about one board.
#[derive(Debug, Serialize)]
pub struct Sea {
    /// A character for each cell, in reading order.
    marks: String,
    /// For each class of ship.
    afloat: Vec<u8>,
}

#[derive(Debug, Serialize)]
struct Entry {
    yours: bool,
    turn: usize,
    cell: Cell,
    result: &'static str,
    text: String,
}

#[derive(Debug, Serialize)]
struct End<'a> {
    result: &'static str,
    text: String,
    revealed: Vec<ShipShown>,
    salt: &'a str,
}

#[derive(Debug, Serialize)]
struct ShipShown {
    name: String,
    start: Cell,
    orientation: Orientation,
    sunk: bool,
}

impl<'a> Snapshot<'a> {
    /// What the player in `chair` is told, where `present` says who has the room open.
    pub fn of(room: &'a Room, present: [bool; 2], chair: Chair, told: &mut Told) -> Self {
        if told.round != room.round() {
            *told = Told { round: room.round(), shots: 0 };
        }
        let side = room.side_of(chair);
        let ships = match room.table() {
            Some(table) => table.view(side).own_board().map(Board::ships),
            None => room.occupant(chair).and_then(|who| who.fleet.as_ref()).map(Fleet::ships),
        };
        Self {
            rules: room.preset().name(),
            round: room.round(),
            called_off: matches!(room.stage(), Stage::CalledOff),
            you: Player::of(room, present, chair),
            opponent: Player::of(room, present, chair.other()),
            fleet: ships.map(|ships| ShipShown::all(room.preset().rules(), ships)),
            game: match room.stage() {
                Stage::Started(play) => Some(Game::of(play, side, told)),
                Stage::Gathering | Stage::CalledOff => None,
            },
        }
    }
}

impl<'a> Player<'a> {
    fn of(room: &'a Room, present: [bool; 2], chair: Chair) -> Option<Self> {
        let side = room.side_of(chair);
        let who = room.occupant(chair)?;
        let level = room.level().filter(|_| !who.seat.is_person());
        Some(Self {
            name: who.seat.name(),
            level,
            present: level.is_some() || present[chair.index()],
            ready: room.is_ready(chair),
            wants_rematch: who.wants_rematch,
            score: room.table().map_or(0, |table| table.view(side).player(side).score()),
        })
    }
}

impl<'a> Game<'a> {
    fn of(play: &'a Play, side: Side, told: &mut Told) -> Self {
        let view = play.table.view(side);
        let log_from = std::mem::replace(&mut told.shots, view.log().len());
        Self {
            your_turn: view.to_move() == Some(side),
            shots_due: view.shots_due(),
            target: view.target().into(),
            own: view.own_chart().map(Sea::from),
            seal: &play.seals[side.index()].hash,
            log_from,
            log: view.log().iter().skip(log_from).map(|&shot| Entry::of(view, shot)).collect(),
            end: End::of(play, side),
        }
    }
}

impl From<&Chart> for Sea {
    fn from(chart: &Chart) -> Self {
        let glyph = |cell| match chart.mark(cell) {
            Mark::Open => '-',
            Mark::Miss => 'o',
            Mark::Hit => 'x',
            Mark::Wreck => '#',
            Mark::Water => '~',
        };
        Self {
            marks: chart.rules().grid().cells().map(glyph).collect(),
            afloat: chart.rules().classes().iter().map(|class| chart.afloat(class)).collect(),
        }
    }
}

impl Entry {
    fn of(view: View<'_>, shot: Shot) -> Self {
        Self {
            yours: shot.by == view.side(),
            turn: shot.turn,
            cell: shot.cell,
            result: outcome_word(shot.outcome),
            text: Narrator::new(view, Some(view.side())).shot(shot),
        }
    }
}

impl<'a> End<'a> {
    fn of(play: &'a Play, side: Side) -> Option<Self> {
        let table = &play.table;
        Some(Self {
            result: match table.verdict()?.winner() {
                Some(winner) if winner == side => "win",
                Some(_) => "loss",
                None => "draw",
            },
            text: Narrator::new(table.view(side), Some(side)).verdict()?,
            revealed: ShipShown::all(table.rules(), table.revealed_to(side)?.ships()),
            salt: &play.seals[side.index()].salt,
        })
    }
}

impl ShipShown {
    fn all(rules: &Rules, ships: &[Ship]) -> Vec<Self> {
        let shown = |ship: &Ship| Self {
            name: rules.class(ship.class()).compact_name(),
            start: ship.placement().start(),
            orientation: ship.placement().orientation(),
            sunk: ship.is_sunk(),
        };
        ships.iter().map(shown).collect()
    }
}
