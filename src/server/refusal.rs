//! Every way in which the server says no.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use battleship_rules::{FleetError, IllegalMove};
use serde_json::{Value, json};

/// Why a request or a move was refused. A refusal changes nothing.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the server cannot read that message: {0}")]
    Malformed(String),
    #[error("a message may be at most {} KiB", super::limits::MAX_MESSAGE / 1024)]
    TooLarge,
    #[error("this page is not the server's own; if a proxy serves it, use --behind-proxy")]
    ForeignOrigin,
    #[error("there is no such game; it may have expired")]
    NoSuchGame,
    #[error("you have no seat at this game")]
    WrongToken,
    #[error("this game has no free seat")]
    SeatTaken,

    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error("the game has moved on since that was sent")]
    Stale,
    /// Something that this game does not allow, or not now.
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error("{0}")]
    Advice(String),

    #[error("too many requests from you at once; wait a moment")]
    TooFast,
    #[error("you have {0} connections open, which is the limit; close some tabs")]
    ClientConnections(usize),
    #[error("the server has {0} connections open, which is its limit; try again later")]
    AllConnections(usize),
    #[error("you have {0} unfinished games, which is the limit; finish or leave one")]
    ClientGames(u32),
    #[error("the server has {0} unfinished games, which is its limit; try again later")]
    AllGames(u32),
    #[error("the engine is busy; try again in a moment")]
    EngineBusy,

    #[error("the server cannot use its store, so nothing was changed; try again")]
    Store,
    #[error("the server failed; its log has the cause")]
    Internal,
}

impl Refusal {
    /// Logs a cause that is no player's business.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause:#}");
        Self::Internal
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::ForeignOrigin | Self::WrongToken => StatusCode::FORBIDDEN,
            Self::NoSuchGame => StatusCode::NOT_FOUND,
            Self::SeatTaken | Self::Illegal(_) | Self::Stale | Self::NotAllowed(_) => {
                StatusCode::CONFLICT
            }
            Self::Fleet(_) | Self::Advice(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::TooFast | Self::ClientConnections(_) | Self::ClientGames(_) => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::AllConnections(_) | Self::AllGames(_) | Self::EngineBusy | Self::Store => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// The same over HTTP and over a socket.
    pub fn to_json(&self) -> Value {
        json!({ "type": "refused", "status": self.status().as_u16(), "reason": self.to_string() })
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), Json(self.to_json())).into_response()
    }
}
