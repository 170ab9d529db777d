//! Why an entry of a roster does not play.

use std::fmt;

#[derive(Clone, Debug)]
pub struct Absence {
    pub kind: AbsenceKind,
    /// Safe to print. It may quote commands, paths and a compiler, on further lines too.
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AbsenceKind {
    /// There is nothing that could be run.
    Missing,
    BuildFailed,
    /// It has not said that it understands the rules.
    Refused,
}

impl Absence {
    pub(super) fn missing(cause: impl Into<String>) -> Self {
        Self { kind: AbsenceKind::Missing, cause: cause.into() }
    }
}

impl AbsenceKind {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Missing => "absent",
            Self::BuildFailed => "build-failed",
            Self::Refused => "refused",
        }
    }
}

/// What follows the entry's name. Anyone may see it.
impl fmt::Display for AbsenceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Missing => "is absent",
            Self::BuildFailed => "could not be built",
            Self::Refused => "cannot play these rules",
        })
    }
}

impl fmt::Display for Absence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.kind, self.cause)
    }
}
