use std::fmt;

use serde::{Deserialize, Serialize};

/// The headings under which forfeits are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ForfeitKind {
    Crash,
    Flood,
    Illegal,
    Malformed,
    Timeout,
}

impl ForfeitKind {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::Flood => "flood",
            Self::Illegal => "illegal",
            Self::Malformed => "malformed",
            Self::Timeout => "timeout",
        }
    }
}

/// A fault that costs a game, with what the bot's author needs to find it. Safe to print.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Forfeit {
    pub kind: ForfeitKind,
    /// What the bot did, as a clause.
    pub reason: String,
    /// The last lines to the bot, after `> `, and any answer, after `< `.
    pub exchange: Vec<String>,
    /// The last lines of its standard error.
    pub stderr: Vec<String>,
}

impl Forfeit {
    /// The fault on one line, for a person who is playing the bot.
    pub fn summary(&self) -> String {
        match self.stderr.last() {
            None => self.reason.clone(),
            Some(last) => format!("{}; its standard error ends: {}", self.reason, last.trim()),
        }
    }
}

impl std::error::Error for Forfeit {}

/// The fault, and then its evidence on indented lines.
impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.reason)?;
        for (title, lines) in
            [("the last lines", &self.exchange), ("the end of its standard error", &self.stderr)]
        {
            if !lines.is_empty() {
                write!(f, "\n  {title}:\n    {}", lines.join("\n    "))?;
            }
        }
        Ok(())
    }
}
