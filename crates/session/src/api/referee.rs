//! The server's part, for a page that has none: a call in, and a reply out.
//!
//! It keeps no game. The page sends the room with each call, and stores the one that comes back
//! before it shows the answer. So a referee can be stopped at any time, and tabs can share a game.

use std::time::{Duration, UNIX_EPOCH};

use battleship_rules::Seed;
use battleship_text::msg;
use serde::{Deserialize, Serialize};

use super::{Answer, Cursor, Outcome, Refused, Route, Snapshot, check_version, parse, to_json};
use crate::Refusal;
use crate::room::{Change, Room, Slot, Token};

/// A request, with all that a server would know without being told.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Call {
    #[cfg_attr(test, ts(type = "Version"))]
    version: u32,
    /// Fresh for each call: 64 hexadecimal digits.
    #[cfg_attr(test, ts(type = "string"))]
    random: Seed,
    /// In seconds since 1970.
    now: u32,
    /// As a reply last gave it.
    #[cfg_attr(test, ts(optional))]
    room: Option<String>,
    /// As the last state gave it.
    #[cfg_attr(test, ts(optional, type = "unknown"))]
    cursor: Option<Cursor>,
    /// `state` only asks how the room stands. `step` deals, or makes one move of the computer's.
    #[cfg_attr(test, ts(type = "keyof Requests | \"state\" | \"step\""))]
    name: String,
    /// As JSON.
    body: String,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reply {
    #[cfg_attr(test, ts(type = "unknown"))]
    answer: Option<Answer>,
    refused: Option<Refused>,
    /// If it is new or has changed.
    room: Option<String>,
    /// What a socket would tell after a `state`, a `step` or a `move`.
    state: Option<Snapshot>,
    /// Whether the room waits for a `step`.
    awaits_step: bool,
}

#[derive(Debug, Default)]
pub struct Referee {
    /// The latest room and its text. If that comes back, its computer need not start afresh.
    latest: Option<(String, Room)>,
}

impl Referee {
    /// Reads a `Call` and writes its `Reply`. This may be slow.
    pub fn answer(&mut self, call: &str) -> String {
        let reply = parse(call.as_bytes()).and_then(|call| self.reply_to(&call));
        let refused =
            |refusal| Reply { refused: Some(Refused::from(&refusal)), ..Reply::default() };
        to_json(&reply.unwrap_or_else(refused))
    }

    fn reply_to(&mut self, call: &Call) -> Result<Reply, Refusal> {
        check_version(Some(call.version))?;
        let mut room = call.room.as_deref().map(|text| self.open(text)).transpose()?;
        // Whoever has a room in hand has its seat, so the token proves nothing.
        let token = Token::from("");
        let (answer, change) = match (&*call.name, &mut room) {
            ("state", Some(_)) => (None, Change::Nothing),
            ("step", Some(room)) => (None, step(room, call)?),
            (name, room) => {
                let request = Route::named(name)?.parse(call.body.as_bytes())?;
                match request.answer(room.as_ref(), &token, call.random)? {
                    Outcome::Answer(answer) => (Some(answer), Change::Nothing),
                    Outcome::Update(update, answer) => {
                        (Some(answer), update(room.as_mut().ok_or(Refusal::WrongToken)?)?)
                    }
                    Outcome::NewRoom(new) => {
                        return Ok(Reply { room: Some(self.keep(*new)), ..Reply::default() });
                    }
                }
            }
        };
        let Some(room) = room else { return Ok(Reply { answer, ..Reply::default() }) };
        let is_play = matches!(answer, None | Some(Answer::Move(())));
        let state =
            || Snapshot::of(&room, [true; 2], Slot::Host, &mut call.cursor.unwrap_or_default());
        Ok(Reply {
            answer,
            refused: None,
            state: is_play.then(state).transpose()?,
            awaits_step: room.has_task(),
            room: (!matches!(change, Change::Nothing)).then(|| self.keep(room)),
        })
    }

    fn open(&self, text: &str) -> Result<Room, Refusal> {
        match &self.latest {
            Some((latest, room)) if latest == text => Ok(room.clone()),
            _ => Room::from_json(text).map_err(|_| Refusal::Impossible(msg!("room-unreadable"))),
        }
    }

    fn keep(&mut self, room: Room) -> String {
        self.latest.insert((room.to_json(), room)).0.clone()
    }
}

fn step(room: &mut Room, call: &Call) -> Result<Change, Refusal> {
    let now = UNIX_EPOCH + Duration::from_secs(call.now.into());
    room.task().map_or(Ok(Change::Nothing), |task| room.complete(task.run(call.random, now)))
}
