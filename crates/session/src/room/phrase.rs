//! Set phrases, which stand in for chat: nobody can be sent what they would not want to read.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Phrase {
    Hello,
    GoodLuck,
    GoodShot,
    Close,
    BackSoon,
    MustGo,
    GoodGame,
    Thanks,
}

impl Phrase {
    pub const ALL: [Self; 8] = [
        Self::Hello,
        Self::GoodLuck,
        Self::GoodShot,
        Self::Close,
        Self::BackSoon,
        Self::MustGo,
        Self::GoodGame,
        Self::Thanks,
    ];

    pub const fn text(self) -> &'static str {
        match self {
            Self::Hello => "Hello!",
            Self::GoodLuck => "Good luck!",
            Self::GoodShot => "Good shot!",
            Self::Close => "That was close!",
            Self::BackSoon => "Back in a moment.",
            Self::MustGo => "I have to go.",
            Self::GoodGame => "Good game!",
            Self::Thanks => "Thanks!",
        }
    }

    /// By its number from 1, or by its words.
    pub fn parse(typed: &str) -> Option<Self> {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let typed = letters(typed);
        let is_meant = |(phrase, number): &(Self, u8)| {
            typed == letters(phrase.text()) || typed == number.to_string()
        };
        Self::ALL.into_iter().zip(1..).find(is_meant).map(|(phrase, _)| phrase)
    }
}
