//! What has been announced about a board.

use battleship_rules::{Chart, Mark, Outcome};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChartShown {
    /// A character for each cell, in reading order.
    #[cfg_attr(test, ts(type = "string"))]
    pub marks: Marks,
    /// For each class of ship.
    pub afloat: Vec<u8>,
}

/// Sent as one string, since every move carries two boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks(pub Vec<Mark>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum OutcomeShown {
    Miss,
    Hit,
    Sunk,
    Repeat,
}

impl From<&Chart> for ChartShown {
    fn from(chart: &Chart) -> Self {
        Self {
            marks: Marks(chart.rules().grid().cells().map(|cell| chart.mark(cell)).collect()),
            afloat: chart.rules().classes().iter().map(|class| chart.afloat(class)).collect(),
        }
    }
}

impl From<Outcome> for OutcomeShown {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Miss => Self::Miss,
            Outcome::Hit(_) => Self::Hit,
            Outcome::Sunk(_) => Self::Sunk,
            Outcome::Repeat => Self::Repeat,
        }
    }
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.0.iter().copied().map(glyph).collect::<String>())
    }
}

impl<'de> Deserialize<'de> for Marks {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let all = [Mark::Open, Mark::Miss, Mark::Hit, Mark::Wreck, Mark::Water];
        let mark = |read| all.into_iter().find(|&mark| glyph(mark) == read);
        let marks: Option<_> = String::deserialize(from)?.chars().map(mark).collect();
        marks.map(Self).ok_or_else(|| Error::custom("a cell has an unknown mark"))
    }
}

const fn glyph(mark: Mark) -> char {
    match mark {
        Mark::Open => '-',
        Mark::Miss => 'o',
        Mark::Hit => 'x',
        Mark::Wreck => '#',
        Mark::Water => '~',
    }
}
