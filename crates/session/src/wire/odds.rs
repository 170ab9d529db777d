//! Hints and advice. A client draws with their numbers, and prints only their words.

use battleship_engine::Odds;
use battleship_rules::{Cell, Chart};
use serde::{Deserialize, Serialize};

use super::ChartShown;
use crate::advisor::Advice;
use crate::table::Hint;
use crate::text::bare_percent;

/// Each cell's chance of holding a ship, in reading order.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OddsShown {
    /// To four places, which keeps a stored review small. What is possible stays above 0.
    pub odds: Vec<f64>,
    /// As people read them, less the sign: `21`, `<1`.
    pub percents: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintShown {
    #[serde(flatten)]
    pub odds: OddsShown,
    /// The best shot or volley.
    #[cfg_attr(test, ts(type = "Cell[]"))]
    pub best: Vec<Cell>,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AdviceShown {
    #[serde(flatten)]
    pub hint: HintShown,
    pub sea: ChartShown,
}

impl OddsShown {
    pub(super) fn of(odds: &Odds, chart: &Chart) -> Self {
        chart.rules().grid().cells().map(|cell| odds.at(cell)).collect()
    }
}

impl FromIterator<f64> for OddsShown {
    fn from_iter<I: IntoIterator<Item = f64>>(chances: I) -> Self {
        let rounded =
            |chance: f64| if chance > 0.0 { (chance * 1e4).round().max(1.0) / 1e4 } else { 0.0 };
        let (odds, percents) =
            chances.into_iter().map(|chance| (rounded(chance), bare_percent(chance))).unzip();
        Self { odds, percents }
    }
}

impl HintShown {
    fn of(advice: &Advice, text: String) -> Self {
        Self { odds: OddsShown::of(&advice.odds, advice.chart()), best: advice.best.clone(), text }
    }
}

impl From<&Hint> for HintShown {
    fn from(Hint { advice, .. }: &Hint) -> Self {
        Self::of(advice, advice.sentence())
    }
}

impl From<&Advice> for AdviceShown {
    fn from(advice: &Advice) -> Self {
        let hint = HintShown::of(advice, format!("{} {}", advice.sentence(), advice.basis()));
        Self { hint, sea: advice.chart().into() }
    }
}
