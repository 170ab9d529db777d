//! Hints, advice and reviews. A client draws with their numbers, and prints only their words.

use battleship_engine::{Odds, ShotReview};
use battleship_rules::{Cell, Chart, Side};
use serde::{Deserialize, Serialize};

use super::{ChartShown, OutcomeShown};
use crate::Refusal;
use crate::advisor::Advice;
use crate::review::PlayerReview;
use crate::room::Room;
use crate::table::Hint;
use crate::text::{bare_percent, percent};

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
    /// The likeliest open cells, one for each shot that is due.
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewShown {
    pub accuracy: f64,
    /// `93%`.
    pub accuracy_text: String,
    pub luck: f64,
    /// `+1.5`.
    pub luck_text: String,
    pub expert_shots: usize,
    pub summary: Vec<String>,
    pub shots: Vec<ShotReviewShown>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShotReviewShown {
    #[cfg_attr(test, ts(type = "Cell"))]
    pub cell: Cell,
    pub result: OutcomeShown,
    pub chance: f64,
    #[cfg_attr(test, ts(type = "Cell"))]
    pub best: Cell,
    pub best_chance: f64,
    pub remarked: bool,
    pub text: String,
    /// As it stood when the shot was aimed.
    pub sea: ChartShown,
    #[serde(flatten)]
    pub odds: OddsShown,
}

impl OddsShown {
    fn of(odds: &Odds, chart: &Chart) -> Self {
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

impl From<&Hint> for HintShown {
    fn from(Hint { advice, best, .. }: &Hint) -> Self {
        let odds = OddsShown::of(&advice.odds, advice.chart());
        Self { odds, best: best.clone(), text: advice.sentence() }
    }
}

impl From<&Advice> for AdviceShown {
    fn from(advice: &Advice) -> Self {
        let hint = HintShown {
            odds: OddsShown::of(&advice.odds, advice.chart()),
            best: advice.likeliest(1),
            text: format!("{} {}", advice.sentence(), advice.basis()),
        };
        Self { hint, sea: advice.chart().into() }
    }
}

impl ReviewShown {
    /// Reviews the shots of `side` in a finished game, which is slow.
    pub fn of(room: &Room, side: Side) -> Result<Self, Refusal> {
        let player = PlayerReview::of(room.finished_table()?, side)
            .ok_or_else(|| Refusal::failed("a finished game has no review"))?;
        let shot = |(index, reviewed): (usize, &ShotReview)| ShotReviewShown {
            cell: reviewed.shot.cell,
            result: reviewed.shot.outcome.into(),
            chance: reviewed.chance,
            best: reviewed.best,
            best_chance: reviewed.best_chance,
            remarked: reviewed.remark.is_some(),
            text: player.shot_sentence(index),
            sea: (&reviewed.chart).into(),
            odds: OddsShown::of(&reviewed.odds, &reviewed.chart),
        };
        Ok(Self {
            accuracy: player.review.accuracy,
            accuracy_text: percent(player.review.accuracy),
            luck: player.review.luck,
            luck_text: player.luck(),
            expert_shots: player.review.expert_shots,
            summary: player.summary(),
            shots: player.review.shots.iter().enumerate().map(shot).collect(),
        })
    }
}
