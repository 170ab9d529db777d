use std::fmt::{self, Display};

use battleship_rules::{FleetError, IllegalMove, Notation};
use battleship_text::{Message, msg};

/// Why a request or a move was refused. A refusal changes nothing.
#[derive(Debug)]
pub enum Refusal {
    Malformed(Message),
    /// With the limit, in bytes.
    TooLarge(usize),
    /// The other end speaks a version of the messages that this one does not.
    OtherVersion,
    WrongToken,
    WithdrawnToken,
    SeatTaken,
    /// The invite was taken back.
    CalledOff,
    /// The room holds only its latest game.
    NoSuchRound,
    Illegal(IllegalMove),
    Fleet(FleetError),
    /// The game has moved on since the request was made.
    Stale,
    /// Something that this game does not allow, or not now.
    NotAllowed(Message),
    /// Results, rules or a record that no game could have.
    Impossible(Message),
    /// The fault is the program's, and the cause is for its log.
    Failed(String),
}

impl Refusal {
    pub fn unreadable(cause: impl Display) -> Self {
        Self::Malformed(msg!("refusal-unreadable", cause = cause.to_string()))
    }

    pub fn failed(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }

    pub fn unfinished() -> Self {
        Self::NotAllowed(msg!("refusal-unfinished"))
    }
}

impl From<IllegalMove> for Refusal {
    fn from(cause: IllegalMove) -> Self {
        Self::Illegal(cause)
    }
}

impl From<FleetError> for Refusal {
    fn from(cause: FleetError) -> Self {
        Self::Fleet(cause)
    }
}

impl From<&Refusal> for Message {
    fn from(refusal: &Refusal) -> Self {
        match refusal {
            Refusal::Malformed(why) | Refusal::NotAllowed(why) | Refusal::Impossible(why) => {
                why.clone()
            }
            Refusal::TooLarge(bytes) => msg!("refusal-too-large", kibibytes = bytes / 1024),
            Refusal::OtherVersion => msg!("refusal-other-version"),
            Refusal::WrongToken => msg!("refusal-wrong-token"),
            Refusal::WithdrawnToken => msg!("refusal-withdrawn-token"),
            Refusal::SeatTaken => msg!("refusal-seat-taken"),
            Refusal::CalledOff => msg!("refusal-called-off"),
            Refusal::Illegal(cause) => cause.into(),
            Refusal::Fleet(cause) => cause.into(),
            Refusal::NoSuchRound => msg!("request-no-such-round"),
            Refusal::Stale => msg!("refusal-stale"),
            Refusal::Failed(cause) => msg!("other-error", cause),
        }
    }
}

/// For logs and for errors that end a command. A player is shown its [`Message`].
impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Message::from(self).text(Notation::default()))
    }
}

impl std::error::Error for Refusal {}
