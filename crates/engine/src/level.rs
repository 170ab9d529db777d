use std::fmt;
use std::str::FromStr;

use battleship_rules::{Dice, Fleet, Rules, printable};
use serde::{Deserialize, Serialize};

use crate::{Dealer, Habits};

/// How well a [`Bot`](crate::Bot) plays. It is shown and parsed by its name in lower case.
///
/// ```
/// use battleship_engine::Level;
///
/// assert_eq!("expert".parse(), Ok(Level::Expert));
/// assert!(Level::Easy < Level::Hard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Fires anywhere: a yardstick rather than an opponent.
    Random,
    /// Fires at random, then tries next to a hit.
    Easy,
    /// Hunts on a lattice and follows lines.
    Normal,
    /// Shoots as well as its opponent, whose rating is in its [`Habits`](crate::Habits). Having no
    /// strength of its own, it is in neither list of levels, and its name is not parsed.
    Matched,
    /// Works from the odds, with a simple hunting plan.
    Hard,
    /// Plans its hunt, hands over no sinking on a shared board, hides its fleet, and learns habits.
    Expert,
}

/// A name that is no [`Level`].
///
/// ```
/// use battleship_engine::Level;
///
/// let error = "admiral".parse::<Level>().unwrap_err();
/// assert!(error.to_string().ends_with("random, easy, normal, hard, expert"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level \"{0}\"; the levels are {names}", names = Level::names())]
pub struct UnknownLevel(String);

impl Level {
    /// Every level of a fixed strength, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Normal, Self::Hard, Self::Expert];
    /// The levels to offer a person, weakest first.
    pub const OPPONENTS: &[Self] = Self::ALL.split_at(1).1;

    /// What the command line calls it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Matched => "matched",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// One line about how it plays.
    #[must_use]
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Random => "Fires anywhere, whatever it hits.",
            Self::Easy => "Fires at random, then tries next to a hit.",
            Self::Normal => "Hunts in a pattern and follows lines, as a careful person does.",
            Self::Matched => "Plays as well as you do, and gets better as you do.",
            Self::Hard => "Works out the odds for every cell.",
            Self::Expert => "Plans ahead, hides well, and learns your habits.",
        }
    }

    /// Hides a fleet as this level does in a first game.
    #[must_use]
    pub fn place(self, rules: &Rules, dice: &mut Dice) -> Fleet {
        self.place_against(rules, &Habits::default(), dice)
    }

    /// Hides a fleet from an opponent with these `habits`. `expert` leans to the places that
    /// [its shots](Habits::learn_incoming) keep coming to late.
    #[must_use]
    pub fn place_against(self, rules: &Rules, habits: &Habits, dice: &mut Dice) -> Fleet {
        match self {
            Self::Expert => Dealer::expert(rules, habits).deal(dice),
            _ => Fleet::random(rules, dice),
        }
    }

    fn names() -> String {
        Self::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let level = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name));
        level.copied().ok_or_else(|| UnknownLevel(printable(name)))
    }
}
