//! Game names, seat tokens and the seals on hidden fleets, all from the system's randomness.

use std::fmt::{self, Write};

use battleship_rules::{Fleet, ShipPosition};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::refusal::Refusal;

/// Names a game in its link. Whoever has it can take a free seat, so it is unguessable too.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(String);

impl GameId {
    pub fn random() -> Result<Self, Refusal> {
        random_hex::<10>().map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for GameId {
    fn from(id: String) -> Self {
        Self(id)
    }
}

/// Proves that its holder has a seat. Only its [`TokenHash`] is kept.
#[derive(Serialize, Deserialize)]
pub struct Token(String);

/// What the server remembers of a [`Token`]. The time that comparing two takes tells nothing
/// about a token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl Token {
    pub fn random() -> Result<Self, Refusal> {
        random_hex::<32>().map(Self)
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash(hex(&Sha256::digest(&self.0)))
    }
}

impl From<&str> for Token {
    fn from(token: &str) -> Self {
        Self(token.to_owned())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// Commits the server to a hidden fleet: the hash is shown before the first shot, and the salt
/// after the last.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seal {
    pub hash: String,
    pub salt: String,
}

impl Seal {
    /// Hashes `SALT Carrier:5,6,H Battleship:3,3,H ...`.
    pub fn of(fleet: &Fleet) -> Result<Self, Refusal> {
        let salt = random_hex::<32>()?;
        let ships = fleet.positions().into_iter().map(|ship| {
            let ShipPosition { name, start, orientation } = ship;
            format!("{name}:{},{},{orientation}", start.column, start.row)
        });
        let text = [salt.clone()].into_iter().chain(ships).collect::<Vec<_>>().join(" ");
        Ok(Self { hash: hex(&Sha256::digest(text)), salt })
    }
}

fn random_hex<const BYTES: usize>() -> Result<String, Refusal> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(Refusal::internal)?;
    Ok(hex(&bytes))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        let _ = write!(text, "{byte:02x}");
        text
    })
}
