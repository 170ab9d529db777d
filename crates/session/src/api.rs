//! What a client, such as the page, and whoever referees for it say to each other.
//!
//! `request.rs` lists every request and answers it. A type whose name ends in `Shown` is what a
//! client is shown of the type that it is named after.

mod bodies;
mod catalog;
mod chart;
mod coach;
mod daily;
mod drawing;
mod event;
#[cfg(test)]
mod generated;
mod history;
mod odds;
mod referee;
mod refused;
mod request;
mod review;
mod snapshot;
mod socket;
mod standing;
#[cfg(test)]
mod tests;
mod watch;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::bodies::{
    AdviceBody, FleetBody, Invitation, JoinBody, NewGameBody, RecordQuery, Ticket,
};
pub use self::catalog::{Catalog, PresetShown, RulesBody, RulesShown};
pub use self::chart::{ChartShown, OutcomeShown, ShipShown};
pub use self::coach::{AnswerBody, ExerciseShown, FeedbackShown, PlanBody, PlanShown};
pub use self::daily::{CalendarBody, CalendarShown, DailyGameBody};
pub use self::event::{Cursor, Event, EventKind, ShotShown};
pub use self::history::{
    ComparisonBody, HidingShown, LearnedGameBody, RecordBody, RecordReviewBody, RecordReviewShown,
    RecordShown, ScoresShown, StatsBody, StatsShown,
};
pub use self::odds::{AdviceShown, HintShown, OddsShown};
pub use self::referee::Referee;
pub use self::refused::{RefusalKind, Refused};
pub use self::request::{Answer, Outcome, Request, Route, Update, Weight, make_move};
pub use self::review::ReviewShown;
pub use self::snapshot::{
    ArsenalShown, DeadlineShown, DeviceShown, GameShown, PlayerShown, Snapshot, VerdictShown,
};
pub use self::socket::{ClientMessage, PlayerMove, ServerMessage};
pub use self::standing::{
    CollectedBody, Links, MAX_STANDINGS, Standing, StandingAnswer, StandingsBody, TokenBody,
};
pub use self::watch::{WatchSnapshot, WatchedGame};
use crate::Refusal;

/// The longest socket message or request body, in bytes.
pub const MAX_MESSAGE: usize = 8 * 1024;
/// The same for a body that holds a record, a rules file or past games.
pub const MAX_DOCUMENT: usize = 512 * 1024;
/// The same for a body that holds a whole history. Only gzip gets it past [`MAX_DOCUMENT`].
pub const MAX_HISTORY: usize = 32 * MAX_DOCUMENT;

/// Of the messages. Raise it with any change to one: both ends must have the same.
pub const VERSION: u32 = 12;
pub const VERSION_HEADER: &str = "battleship-version";
/// Gives a seat's token. `Authorization` is left to a proxy's password.
pub const TOKEN_HEADER: &str = "battleship-token";

pub fn check_version(stated: Option<u32>) -> Result<(), Refusal> {
    if stated == Some(VERSION) { Ok(()) } else { Err(Refusal::OtherVersion) }
}

/// Reads what a client sent. All JSON is read as text, so that each type's reader is built once.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    let text = str::from_utf8(bytes).map_err(Refusal::unreadable)?;
    serde_json::from_str(text).map_err(Refusal::unreadable)
}

fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message has only keys that JSON allows")
}
