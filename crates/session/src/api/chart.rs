//! What has been announced about a board.

use battleship_rules::{
    Cell, Chart, Mark, Orientation, Outcome, Placement, Rules, Ship, ShipClass, ShipPosition,
};
use serde::{Deserialize, Serialize};

use crate::text::squares::{WRECK, glyph};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChartShown {
    /// A character for each cell, in reading order, since every move carries two boards.
    pub marks: String,
    /// For each class of ship.
    pub afloat: Vec<u8>,
    /// The sunk ships whose place follows from what was told.
    #[serde(default)]
    pub wrecks: Vec<ShipShown>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShipShown {
    pub name: String,
    #[cfg_attr(test, ts(type = "Cell"))]
    pub start: Cell,
    #[cfg_attr(test, ts(type = "Orientation"))]
    pub orientation: Orientation,
    pub sunk: bool,
}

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
        let marks = chart.rules().grid().cells().map(|cell| chart.mark(cell));
        let wreck = |(class, at)| ShipShown::new(chart.rules().class(class), at, true);
        Self {
            wrecks: chart.known_wrecks().map(wreck).collect(),
            marks: marks.map(|it| if it == Mark::Wreck { WRECK } else { glyph(it) }).collect(),
            afloat: chart.rules().classes().iter().map(|class| chart.afloat(class)).collect(),
        }
    }
}

impl ShipShown {
    pub(super) fn new(class: &ShipClass, at: Placement, sunk: bool) -> Self {
        let ShipPosition { name, start, orientation } = class.position(at);
        Self { name, start, orientation, sunk }
    }

    pub(super) fn all(rules: &Rules, ships: &[Ship]) -> Vec<Self> {
        let shown =
            |ship: &Ship| Self::new(rules.class(ship.class()), ship.placement(), ship.is_sunk());
        ships.iter().map(shown).collect()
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
