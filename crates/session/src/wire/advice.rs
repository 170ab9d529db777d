//! Hints, advice and reviews, in the shapes that the page draws. All of this is slow.

use battleship_engine::{Odds, ShotReview};
use battleship_rules::{Cell, Chart, Rules, Side};
use serde::Serialize;

use super::snapshot::Sea;
use crate::Refusal;
use crate::advisor::{self, Advisor};
use crate::review::PlayerReview;
use crate::room::Room;
use crate::text::outcome_word;

#[derive(Debug, Serialize)]
pub struct Hint {
    odds: Vec<f64>,
    /// The likeliest open cells, one for each shot that is due.
    best: Vec<Cell>,
    text: String,
}

#[derive(Debug, Serialize)]
pub struct Advice {
    #[serde(flatten)]
    hint: Hint,
    sea: Sea,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Review {
    accuracy: f64,
    luck: f64,
    expert_shots: usize,
    summary: Vec<String>,
    shots: Vec<ReviewedShot>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReviewedShot {
    cell: Cell,
    result: &'static str,
    chance: f64,
    best: Cell,
    best_chance: f64,
    remarked: bool,
    text: String,
    sea: Sea,
    odds: Vec<f64>,
}

impl From<&crate::table::Hint> for Hint {
    fn from(hint: &crate::table::Hint) -> Self {
        Self::of(&hint.advice, hint.best.len())
    }
}

/// Advice after the results in `lines`, or why the first impossible one is refused.
pub fn advise(rules: &Rules, lines: &[String]) -> Result<Advice, Refusal> {
    let advisor = Advisor::read(rules, &lines.join("\n"))
        .map_err(|bad| Refusal::Advice(bad.cause.to_string()))?;
    let mut hint = Hint::of(advisor.advice(), 1);
    hint.text = format!("{} {}", hint.text, advisor.advice().basis());
    Ok(Advice { hint, sea: advisor.chart().into() })
}

/// The review of the shots of `side`, as JSON.
pub fn review(room: &Room, side: Side) -> Result<String, Refusal> {
    let report = PlayerReview::of(room.finished_table()?, side)
        .ok_or_else(|| Refusal::failed("a finished game has no review"))?;
    let shot = |(index, reviewed): (usize, &ShotReview)| ReviewedShot {
        cell: reviewed.shot.cell,
        result: outcome_word(reviewed.shot.outcome),
        chance: reviewed.chance,
        best: reviewed.best,
        best_chance: reviewed.best_chance,
        remarked: reviewed.remark.is_some(),
        text: report.shot_sentence(index),
        sea: (&reviewed.chart).into(),
        odds: in_reading_order(&reviewed.odds, &reviewed.chart),
    };
    let review = Review {
        accuracy: report.review.accuracy,
        luck: report.review.luck,
        expert_shots: report.review.expert_shots,
        summary: report.summary(),
        shots: report.review.shots.iter().enumerate().map(shot).collect(),
    };
    serde_json::to_string(&review).map_err(Refusal::failed)
}

impl Hint {
    fn of(advice: &advisor::Advice, shots: usize) -> Self {
        let odds = in_reading_order(&advice.odds, advice.chart());
        Self { odds, best: advice.likeliest(shots), text: advice.sentence() }
    }
}

/// To four places, which keeps a stored review small. What is possible stays above 0.
fn in_reading_order(odds: &Odds, chart: &Chart) -> Vec<f64> {
    let rounded =
        |chance: f64| if chance > 0.0 { (chance * 1e4).round().max(1.0) / 1e4 } else { 0.0 };
    chart.rules().grid().cells().map(|cell| rounded(odds.at(cell))).collect()
}
