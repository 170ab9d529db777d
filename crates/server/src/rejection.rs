//! Every way in which the server says no.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use battleship_session::Refusal;
use serde_json::{Value, json};

/// Why a request or a move was refused. That changes nothing.
#[derive(Debug, thiserror::Error)]
pub enum Rejection {
    /// The session would not have it.
    #[error(transparent)]
    Refused(Refusal),
    #[error("this page is not the server's own; if a proxy serves it, use --behind-proxy")]
    ForeignOrigin,
    #[error("there is no such game; it may have expired")]
    NoSuchGame,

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

impl Rejection {
    /// Logs a cause that is no player's business.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause:#}");
        Self::Internal
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::Refused(Refusal::Malformed(_)) => StatusCode::BAD_REQUEST,
            Self::Refused(Refusal::TooLarge(_)) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::ForeignOrigin | Self::Refused(Refusal::WrongToken) => StatusCode::FORBIDDEN,
            Self::NoSuchGame => StatusCode::NOT_FOUND,
            Self::Refused(
                Refusal::SeatTaken | Refusal::Illegal(_) | Refusal::Stale | Refusal::NotAllowed(_),
            ) => StatusCode::CONFLICT,
            Self::Refused(Refusal::Fleet(_) | Refusal::Advice(_)) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Self::TooFast | Self::ClientConnections(_) | Self::ClientGames(_) => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::AllConnections(_) | Self::AllGames(_) | Self::EngineBusy | Self::Store => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            Self::Internal | Self::Refused(Refusal::Failed(_)) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// The same over HTTP and over a socket.
    pub fn to_json(&self) -> Value {
        json!({ "type": "refused", "status": self.status().as_u16(), "reason": self.to_string() })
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

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        (self.status(), Json(self.to_json())).into_response()
    }
}
