//! Hints and advice. A client draws with their numbers, and prints only their words.

use battleship_engine::Odds;
use battleship_rules::{Cell, Chart, Rules, StrikeDraft};
use battleship_text::Message;
use battleship_text::figures::bare_percent_to;
use serde::Serialize;

use super::ChartShown;
use crate::advisor::{Advice, Advisor};
use crate::table::Hint;

/// Each cell's chance of holding a ship, in reading order.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OddsShown {
    /// To four places, which keeps a stored review small. What is possible stays above 0.
    pub odds: Vec<f64>,
    /// As people read them, less the sign: `21`, `<1`.
    pub percents: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintShown {
    #[serde(flatten)]
    pub odds: OddsShown,
    /// The best shot or volley.
    #[cfg_attr(test, ts(type = "Cell[]"))]
    pub best: Vec<Cell>,
    /// The weapon to fire instead, if one is ready and better.
    #[cfg_attr(test, ts(type = "Strike | null"))]
    pub strike: Option<StrikeDraft>,
    #[cfg_attr(test, ts(type = "Message"))]
    pub text: Message,
    /// What there is to add to that headline, such as its reason.
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub detail: Option<Message>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AdviceShown {
    #[serde(flatten)]
    pub hint: HintShown,
    pub sea: ChartShown,
    /// Where each weapon would do most.
    #[cfg_attr(test, ts(type = "Strike[]"))]
    pub aims: Vec<StrikeDraft>,
    /// If no layout fits the marks, there are no odds, and the text says where to look.
    pub fits: bool,
    /// Whether a new result is a mark of the board as it stands, rather than the latest shot.
    pub any_order: bool,
    /// What to send next time, in the preset's own notation. To undo, leave off the last.
    pub lines: Vec<String>,
    /// The result at each marked cell, for the viewer to read.
    #[cfg_attr(test, ts(type = "Message[]"))]
    pub results: Vec<Message>,
}

impl OddsShown {
    pub(super) fn of(odds: &Odds, chart: &Chart) -> Self {
        Self::new(chart.rules().grid().cells().map(|cell| odds.at(cell)), odds.step())
    }

    fn new(chances: impl Iterator<Item = f64>, step: u8) -> Self {
        let rounded =
            |chance: f64| if chance > 0.0 { (chance * 1e4).round().max(1.0) / 1e4 } else { 0.0 };
        let (odds, percents) = chances.map(|it| (rounded(it), bare_percent_to(it, step))).unzip();
        Self { odds, percents }
    }
}

impl FromIterator<f64> for OddsShown {
    fn from_iter<I: IntoIterator<Item = f64>>(chances: I) -> Self {
        Self::new(chances.into_iter(), 1)
    }
}

impl HintShown {
    fn of(advice: &Advice, detail: Option<Message>) -> Self {
        let (odds, best) = (OddsShown::of(&advice.odds, advice.chart()), advice.best.clone());
        let strike = advice.strike.map(|it| StrikeDraft::of(it, advice.chart().rules()));
        Self { odds, best, strike, text: advice.headline(), detail }
    }
}

impl From<&Hint> for HintShown {
    fn from(Hint { advice, .. }: &Hint) -> Self {
        Self::of(advice, advice.reason.clone())
    }
}

impl AdviceShown {
    pub(super) fn of(advisor: &Advisor, preset: &Rules) -> Self {
        let hint = match advisor.advice() {
            Ok(advice) => HintShown::of(advice, Some(advice.reason_and_basis())),
            Err(no_layout) => HintShown {
                odds: OddsShown::from_iter([]),
                best: Vec::new(),
                strike: None,
                text: no_layout.cause.clone(),
                detail: None,
            },
        };
        let (chart, board) = (advisor.chart(), advisor.board());
        let aims = advisor.advice().map_or(&[][..], |advice| &advice.aims);
        Self {
            hint,
            sea: chart.into(),
            aims: aims.iter().map(|&it| StrikeDraft::of(it, preset)).collect(),
            fits: advisor.advice().is_ok(),
            any_order: board.takes_any_order(),
            lines: advisor.entries().iter().map(|entry| entry.to_line(preset)).collect(),
            results: board.results().iter().map(|result| result.message(preset)).collect(),
        }
    }
}
