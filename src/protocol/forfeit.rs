use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use super::Malformed;

/// What a program did wrong. Safe to print.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    #[error("it could not be started: {0}")]
    Unstartable(String),
    #[error("it stopped running ({0}){hint}", hint = if .0.success() { "; one process must play many games" } else { "" })]
    Exited(ExitStatus),
    #[error("it closed its standard output")]
    Closed,
    #[error("it timed out: no answer within {0:?}; does it end each line and flush its output?")]
    Late(Duration),
    #[error("it timed out: it did not read its input within {0:?}")]
    Deaf(Duration),
    #[error("it flooded its output: more than 64 KiB where one line was due")]
    Flooded,
    #[error("its answer was malformed: {0}")]
    Malformed(#[from] Malformed),
    #[error("its fleet was illegal: {0}")]
    Fleet(String),
    #[error("its shots were illegal: {0}")]
    Shots(String),
}

impl Fault {
    /// The word under which faults like this one are counted.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Unstartable(_) | Self::Exited(_) | Self::Closed => "crash",
            Self::Late(_) | Self::Deaf(_) => "timeout",
            Self::Flooded => "flood",
            Self::Malformed(_) => "malformed",
            Self::Fleet(_) | Self::Shots(_) => "illegal",
        }
    }
}

/// A fault that costs a game, with what the bot's author needs to find it. Safe to print.
#[derive(Clone, Debug)]
pub struct Forfeit {
    pub fault: Fault,
    /// The last lines to the bot, after `> `, and any answer, after `< `.
    pub exchange: Vec<String>,
    /// The last lines of its standard error.
    pub stderr: Vec<String>,
}

impl std::error::Error for Forfeit {}

/// The fault, and then its evidence on indented lines.
impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.fault)?;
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
