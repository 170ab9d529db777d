//! A refusal, as a client is told it.

use battleship_text::{Message, Value, msg};
use serde::{Deserialize, Deserializer, Serialize};

use crate::Refusal;

/// Nothing was changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refused {
    pub kind: RefusalKind,
    /// A clause. The refusal of another version holds plain words, since every release must read it.
    #[serde(deserialize_with = "message_or_words")]
    #[cfg_attr(test, ts(type = "Message"))]
    pub reason: Message,
    /// Whether the token had a seat, until its player replaced it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub withdrawn: bool,
}

/// As much of a refusal's cause as a client can act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RefusalKind {
    Malformed,
    /// The seat is not the client's.
    Forbidden,
    NoSuchGame,
    /// The game has both of its players.
    SeatTaken,
    /// Nobody can join the game any more.
    CalledOff,
    /// The game does not allow it, or not now.
    NotAllowed,
    OtherVersion,
    TooLarge,
    /// No game could have that fleet, result, record or those rules.
    Impossible,
    /// The client has reached a limit.
    TooMany,
    Failed,
    /// The same may succeed later.
    Unavailable,
}

impl From<&Refusal> for Refused {
    fn from(refusal: &Refusal) -> Self {
        let kind = match refusal {
            Refusal::Malformed(_) => RefusalKind::Malformed,
            Refusal::TooLarge(_) => RefusalKind::TooLarge,
            Refusal::OtherVersion => RefusalKind::OtherVersion,
            Refusal::WrongToken | Refusal::WithdrawnToken => RefusalKind::Forbidden,
            Refusal::NoSuchRound => RefusalKind::NoSuchGame,
            Refusal::SeatTaken => RefusalKind::SeatTaken,
            Refusal::CalledOff => RefusalKind::CalledOff,
            Refusal::Illegal(_) | Refusal::Stale | Refusal::NotAllowed(_) => {
                RefusalKind::NotAllowed
            }
            Refusal::Fleet(_) | Refusal::Impossible(_) => RefusalKind::Impossible,
            Refusal::Failed(_) => RefusalKind::Failed,
        };
        // The cause of a failure is in a programmer's words.
        let reason =
            if kind == RefusalKind::Failed { msg!("request-failed") } else { refusal.into() };
        Self { kind, reason, withdrawn: matches!(refusal, Refusal::WithdrawnToken) }
    }
}

fn message_or_words<'de, D: Deserializer<'de>>(from: D) -> Result<Message, D::Error> {
    Ok(match Value::deserialize(from)? {
        Value::Message(message) => message,
        cause => msg!("other-error", cause),
    })
}
