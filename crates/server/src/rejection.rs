//! Every way in which the server says no.

use battleship_session::Refusal;
use battleship_session::api::{RefusalKind, Refused, ServerMessage};
use battleship_text::msg;
use hyper::StatusCode;

use crate::log;
use crate::response::{self, Response};

/// What a client of any other version is sent. Every release reads this form, so it never changes.
const OTHER_VERSION: &str = concat!(
    r#"{"type":"refused","kind":"other-version","status":412,"reason":"#,
    r#""this page and the server are of different versions; reload the page"}"#
);

/// Why a request or a move was refused. That changes nothing, unless it says that it may have.
#[derive(Debug)]
pub enum Rejection {
    /// The session would not have it.
    Refused(Refusal),
    ForeignOrigin,
    NoWebSocket,
    NoSuchGame,

    TooFast,
    /// This and the next two hold the limit that was reached.
    ClientConnections(usize),
    AllConnections(usize),
    ClientGames(u32),
    StoreFull,
    Busy,

    Store,
    /// The change may have been stored all the same.
    StoreUnsure,
    Damaged,
    Internal,
}

impl Rejection {
    /// Logs a cause that is no player's business.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        log::error(format_args!("{cause:#}"));
        Self::Internal
    }

    pub fn to_refused(&self) -> Refused {
        use RefusalKind::{Failed, Forbidden, Malformed, NoSuchGame, TooMany, Unavailable};
        let (kind, reason) = match *self {
            Self::Refused(ref refusal) => return refusal.into(),
            Self::ForeignOrigin => (Forbidden, msg!("server-foreign-origin")),
            Self::NoWebSocket => (Malformed, msg!("server-no-web-socket")),
            Self::NoSuchGame => (NoSuchGame, msg!("server-no-such-game")),
            Self::TooFast => (TooMany, msg!("server-too-fast")),
            Self::ClientConnections(count) => (TooMany, msg!("server-client-connections", count)),
            Self::AllConnections(count) => (Unavailable, msg!("server-all-connections", count)),
            Self::ClientGames(count) => (TooMany, msg!("server-client-games", count)),
            Self::StoreFull => (Unavailable, msg!("server-full")),
            Self::Busy => (Unavailable, msg!("server-busy")),
            Self::Store => (Unavailable, msg!("server-store-failed")),
            Self::StoreUnsure => (Unavailable, msg!("server-store-unsure")),
            Self::Damaged => (Failed, msg!("server-game-damaged")),
            Self::Internal => (Failed, msg!("server-failed")),
        };
        Refused { kind, reason, withdrawn: false }
    }

    /// The same over HTTP and over a socket.
    pub fn to_json(&self) -> String {
        match self {
            Self::Refused(Refusal::OtherVersion) => OTHER_VERSION.into(),
            _ => ServerMessage::Refused(self.to_refused()).to_json(),
        }
    }

    pub fn to_response(&self) -> Response {
        response::with_status(self.status(), response::ok(response::JSON, self.to_json().into()))
    }

    pub fn status(&self) -> StatusCode {
        match self.to_refused().kind {
            RefusalKind::Malformed => StatusCode::BAD_REQUEST,
            RefusalKind::Forbidden => StatusCode::FORBIDDEN,
            RefusalKind::NoSuchGame => StatusCode::NOT_FOUND,
            RefusalKind::NotAllowed | RefusalKind::SeatTaken | RefusalKind::CalledOff => {
                StatusCode::CONFLICT
            }
            RefusalKind::OtherVersion => StatusCode::PRECONDITION_FAILED,
            RefusalKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            RefusalKind::Impossible => StatusCode::UNPROCESSABLE_ENTITY,
            RefusalKind::TooMany => StatusCode::TOO_MANY_REQUESTS,
            RefusalKind::Failed => StatusCode::INTERNAL_SERVER_ERROR,
            RefusalKind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Failed(cause) => Self::internal(cause),
            refusal => Self::Refused(refusal),
        }
    }
}
