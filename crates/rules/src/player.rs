use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::text::{MAX_NAME, is_unprintable};

/// One of the two seats of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// Fires first.
    First,
    /// Fires second.
    Second,
}

impl Side {
    /// Both, in the order they fire.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Its position in [`Side::BOTH`].
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// Someone in a game, as both sides know them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    pub(crate) score: usize,
    pub(crate) shots: usize,
}

impl Player {
    /// The longest name, in characters.
    pub const MAX_NAME: usize = MAX_NAME;

    /// A player who has not fired. The name loses its control characters and is cut to
    /// [`Player::MAX_NAME`], so it is safe to print. One that would show as nothing is empty.
    #[must_use]
    pub fn new(name: &str) -> Self {
        let visible = name.trim().chars().filter(|&c| !is_unprintable(c));
        let name = visible.take(MAX_NAME).collect::<String>().trim().to_owned();
        let name = if name.width() == 0 { String::new() } else { name };
        Self { name, score: 0, shots: 0 }
    }

    /// What they are called.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One point for each ship that they were told they sank.
    #[must_use]
    pub const fn score(&self) -> usize {
        self.score
    }

    /// How many shots they have fired, lost ones included.
    #[must_use]
    pub const fn shots(&self) -> usize {
        self.shots
    }
}
