//! What a page may say over its socket.

use battleship_rules::{Cell, ShipPosition};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::limits::MAX_MESSAGE;
use super::refusal::Refusal;
use super::secret::Token;

/// One message from a page.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum ClientMessage {
    /// The first message. The token travels here because addresses end up in logs.
    Hello(Token),
    /// A move, which counts once however often it is sent.
    Move {
        /// How many rematches came before the game that it is meant for.
        round: u32,
        /// What the player does.
        action: Action,
    },
}

/// What a player may do.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    /// Hides a whole fleet.
    Place(Vec<ShipPosition>),
    /// Takes a turn.
    Fire {
        /// How many shots had been fired in the position that it is meant for.
        after: usize,
        /// The cells, in order.
        volley: Vec<Cell>,
    },
    /// Calls off a game that has not begun.
    Leave,
    /// Gives up.
    Resign,
    /// Asks for another game, or agrees to one.
    Rematch,
}

impl ClientMessage {
    /// Reads one message.
    ///
    /// # Errors
    /// If it is too long, or not a message.
    pub fn parse(bytes: &[u8]) -> Result<Self, Refusal> {
        parse(bytes)
    }
}

/// Reads a socket message or a request's body.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    if bytes.len() > MAX_MESSAGE {
        return Err(Refusal::TooLarge);
    }
    serde_json::from_slice(bytes).map_err(|cause| Refusal::Malformed(cause.to_string()))
}
