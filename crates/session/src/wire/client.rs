//! What a page may say over its socket.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Refusal;
use crate::room::{Action, Token};

/// The longest socket message or request body, in bytes.
pub const MAX_MESSAGE: usize = 8 * 1024;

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
        return Err(Refusal::TooLarge(MAX_MESSAGE));
    }
    serde_json::from_slice(bytes).map_err(|cause| Refusal::Malformed(cause.to_string()))
}
