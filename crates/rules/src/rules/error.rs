use crate::printable;

/// Why a set of rules was refused. The message gives the cause and the mend, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RulesError {
    message: String,
    pub(super) key: Option<Key>,
    pub(super) line: Option<usize>,
}

/// The part of a draft that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Top(&'static str),
    OfShip(usize, &'static str),
}

impl RulesError {
    pub(super) fn new(key: impl Into<Option<Key>>, message: impl AsRef<str>) -> Self {
        Self { message: printable(message.as_ref()), key: key.into(), line: None }
    }

    /// The line at fault, from 1, where the rules came from TOML.
    #[must_use]
    pub const fn line(&self) -> Option<usize> {
        self.line
    }
}
