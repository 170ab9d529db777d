use std::fmt;
use std::str::FromStr;

use battleship_rules::Seed;
use serde::Serialize;

/// The seed of a contest, in a form that `--seed` takes back.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
pub enum ContestSeed {
    Number(u64),
    /// Too long for a bot to find by trying seeds until one gives the number that it was told.
    Full(Seed),
}

impl ContestSeed {
    /// The seed of one game, whichever worker plays it.
    pub fn of_game(self, series: usize, game: u32) -> Seed {
        let seed = match self {
            Self::Number(number) => Seed::from(number),
            Self::Full(seed) => seed,
        };
        seed.branch((series as u64) << u32::BITS | u64::from(game))
    }
}

impl FromStr for ContestSeed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (text.parse().map(Self::Full))
            .or_else(|_| text.parse().map(Self::Number))
            .map_err(|_| "a seed is a whole number, or the 64 digits that an earlier run printed")
    }
}

impl fmt::Display for ContestSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Full(seed) => f.write_str(&seed.to_hex()),
        }
    }
}
