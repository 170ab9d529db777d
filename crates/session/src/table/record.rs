//! A table as JSON. Loading replays the moves through the referee, and never runs a bot.

use std::fmt;

use battleship_rules::{
    Cell, Fleet, IllegalMove, Notation, Rules, RulesDraft, Seed, ShipPosition, Side, StrikeDraft,
    Verdict,
};
use battleship_text::{Message, msg};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Deserializer, Serialize, de};
use sha2::{Digest, Sha256};

use super::{Seat, Table};
use crate::Concession;
use crate::daily::parse_day;

const FORMAT: &str = "battleship-record";
/// Each version has only added to the one before, so one reader takes them all.
const VERSION: u32 = 5;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "they are the keys of the format")]
struct Record {
    format: String,
    version: u32,
    started: u64,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "read_day")]
    day: Option<Date>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    late: bool,
    rules: RulesDraft,
    seats: [Seat; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    you: Option<Side>,
    seed: Seed,
    fleets: Vec<Vec<ShipPosition>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    known_fleet: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stand_in: bool,
    hints: [u32; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted_turns: Vec<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
    moves: Vec<Move>,
}

impl Record {
    /// Before version 4 a record did not say, so its player has the benefit of the doubt: the game
    /// was on time if its day had begun, and not yet ended, in any time zone.
    fn is_late(&self) -> bool {
        let Some(day) = self.day.filter(|_| self.version < 4) else { return self.late };
        let day_in = |hours| {
            let time = Timestamp::from_second(self.started.try_into().ok()?).ok()?;
            Some(Offset::constant(hours).to_datetime(time).date())
        };
        !day_in(-12).zip(day_in(14)).is_some_and(|(west, east)| (west..=east).contains(&day))
    }
}

/// The date's own reader would bring its library's every error message into the page's download.
fn read_day<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Date>, D::Error> {
    let day = Option::<String>::deserialize(from)?;
    let unreadable = || de::Error::custom("expected a day like 2026-12-25");
    day.map(|day| parse_day(&day).ok_or_else(unreadable)).transpose()
}

/// Read first, so that a newer record is told from a damaged one.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Move {
    by: Side,
    action: Action,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Fire(Vec<Cell>),
    Strike(StrikeDraft),
    Resign,
    Forfeit(String),
    TimeOut,
    Abandon,
}

/// Why a record was refused.
#[derive(Debug, thiserror::Error)]
pub struct RecordError(pub Message);

/// In letters. The WebAssembly passes on the message instead.
impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text(Notation::Letters))
    }
}

impl Table {
    /// The record, which holds the hidden fleets and the seed.
    #[must_use]
    pub fn to_json(&self) -> String {
        let record = Record {
            format: FORMAT.into(),
            version: VERSION,
            started: self.started,
            day: self.day,
            late: self.is_late,
            rules: self.rules().clone().into(),
            seats: self.seats.clone(),
            you: self.you.filter(|_| self.verdict().is_some()),
            seed: self.seed,
            fleets: self.fleets.iter().map(Fleet::positions).collect(),
            known_fleet: self.has_known_fleet,
            stand_in: self.has_stand_in,
            hints: self.hints,
            hinted_turns: self.hinted_turns.clone(),
            hinted: self.is_hinted,
            moves: self.moves(),
        };
        json(&record) + "\n"
    }

    /// The same for every state of one game, in whatever version and by whoever it was stored.
    /// A daily game begins in the same way for everyone.
    pub fn origin(&self) -> String {
        // While a program plays, the fleet that it fires at may be stored as a stand-in.
        let stood_in = self.program_side().map(|it| it.other().index().min(self.fleets.len() - 1));
        let fleets = self.fleets.iter().enumerate().filter(|&(owner, _)| Some(owner) != stood_in);
        let fleets: Vec<_> = fleets.map(|(_, fleet)| fleet.positions()).collect();
        match self.day {
            Some(day) => day.to_string(),
            None => fingerprint(&json(&(self.started, self.rules(), &self.seats, fleets))),
        }
    }

    /// Names the game as it now stands: its origin and its moves.
    pub fn id(&self) -> String {
        fingerprint(&json(&(self.origin(), self.moves())))
    }

    /// Whether this is the game at `earlier`, as it stood then or later.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.origin() == earlier.origin() && self.moves().starts_with(&earlier.moves())
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = (self.view(Side::First).turns())
            .map(|shots| Move {
                by: shots[0].by,
                action: match shots[0].strike {
                    Some(strike) => Action::Strike(StrikeDraft::of(strike, self.rules())),
                    None => Action::Fire(shots.iter().map(|shot| shot.cell).collect()),
                },
            })
            .collect();
        if let (Some(Verdict::Resigned(by)), Some(why)) = (self.verdict(), self.concession()) {
            let action = match why {
                Concession::Resigned => Action::Resign,
                Concession::Forfeit(fault) => Action::Forfeit(fault.clone()),
                Concession::OutOfTime => Action::TimeOut,
                Concession::Abandoned => Action::Abandon,
            };
            moves.push(Move { by, action });
        }
        moves
    }

    /// Checks a whole record, and gives the table as it stood.
    ///
    /// # Errors
    /// If the record is damaged, or comes from a newer release.
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        Self::replay(read(json).map_err(RecordError)?).map_err(RecordError)
    }

    fn replay(record: Record) -> Result<Self, Message> {
        let is_late = record.is_late();
        let rules = Rules::try_from(record.rules)
            .map_err(|cause| msg!("record-damaged", cause = Message::from(&cause)))?;
        let fleets = (record.fleets.iter().zip(1..))
            .map(|(positions, number)| {
                Fleet::from_positions(&rules, positions).map_err(|cause| {
                    msg!("record-damaged-fleet", number, cause = Message::from(&cause))
                })
            })
            .collect::<Result<_, _>>()?;
        let mut table = Self::new(record.seats, record.seed, fleets, record.started)
            .map_err(|_| msg!("record-damaged-fleets"))?;
        (table.hints, table.is_hinted) = (record.hints, record.hinted);
        table.hinted_turns = record.hinted_turns;
        (table.day, table.has_known_fleet) = (record.day, record.known_fleet);
        (table.has_stand_in, table.is_late, table.you) = (record.stand_in, is_late, record.you);
        for (Move { by, action }, number) in record.moves.iter().zip(1..) {
            table.apply(*by, action).map_err(|cause| {
                msg!("record-damaged-move", number, cause = Message::from(&cause))
            })?;
        }
        if table.you.is_some() && !(table.is_between_people() && table.verdict().is_some()) {
            return Err(msg!("record-damaged-you"));
        }
        if table.verdict().is_none() {
            table.seat_computers();
        }
        Ok(table)
    }

    fn apply(&mut self, side: Side, action: &Action) -> Result<(), IllegalMove> {
        self.concession = Some(match action {
            Action::Fire(volley) => return self.game.fire(side, volley).map(drop),
            Action::Strike(it) => return self.game.strike(side, it.check(self.rules())?).map(drop),
            Action::Resign => Concession::Resigned,
            Action::Forfeit(fault) => Concession::Forfeit(battleship_rules::printable(fault)),
            Action::TimeOut => Concession::OutOfTime,
            Action::Abandon => Concession::Abandoned,
        });
        self.game.resign(side)
    }
}

fn read(json: &str) -> Result<Record, Message> {
    let damaged = |cause: serde_json::Error| msg!("record-damaged", cause = cause.to_string());
    let mut values = serde_json::Deserializer::from_str(json).into_iter();
    let label: Option<Label> = values.next().transpose().map_err(damaged)?;
    match label.as_ref().map(|it| (it.format.as_deref(), it.version)) {
        Some((Some(_), _)) if matches!(values.next(), Some(Ok(_))) => Err(msg!("record-several")),
        Some((Some(FORMAT), Some(version))) if version > VERSION.into() => {
            Err(msg!("record-newer", version, newest = VERSION))
        }
        None | Some((Some(FORMAT), Some(1..))) => serde_json::from_str(json).map_err(damaged),
        _ => Err(msg!("record-other-kind")),
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record has only keys that JSON allows")
}

/// A short name for `text` that is the same on every machine.
pub fn fingerprint(text: &str) -> String {
    const_hex::encode(&Sha256::digest(text)[..8])
}
