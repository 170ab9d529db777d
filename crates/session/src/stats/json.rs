//! The output of `stats --json`.

use serde::Serialize;

use super::{GameResult, Hiding, Played, Results, Stats};
use crate::review::Habit;
use crate::text::rules_name;

#[derive(Serialize)]
struct StatsJson<'a> {
    finished: usize,
    unfinished: usize,
    damaged: Vec<String>,
    learning: bool,
    results: &'a [Results],
    games: Vec<GameJson>,
    hiding: Vec<HidingJson>,
    costliest_habit: Option<Habit>,
}

#[derive(Serialize)]
struct GameJson {
    file: String,
    started: u64,
    rules: &'static str,
    opponent: &'static str,
    result: Option<GameResult>,
    resigned: bool,
    shots: usize,
    hits: usize,
    accuracy: Option<f64>,
    shots_lost: Option<f64>,
    hinted: bool,
}

#[derive(Serialize)]
struct HidingJson {
    rules: &'static str,
    fleets: usize,
    shares: Vec<Vec<f64>>,
}

impl Stats {
    pub fn to_json(&self) -> serde_json::Result<String> {
        let game = |Played { summary, marks, .. }: &Played| GameJson {
            file: summary.path.display().to_string(),
            started: summary.started,
            rules: summary.rules,
            opponent: summary.opponent,
            result: summary.result,
            resigned: summary.resigned,
            shots: summary.shots,
            hits: summary.hits,
            accuracy: marks.as_ref().map(|marks| marks.accuracy),
            shots_lost: marks.as_ref().map(|marks| marks.shots_lost),
            hinted: summary.hinted,
        };
        let hiding = |hiding: &Hiding| HidingJson {
            rules: rules_name(&hiding.rules),
            fleets: hiding.fleets,
            shares: hiding.shares(),
        };
        serde_json::to_string(&StatsJson {
            finished: self.games.len(),
            unfinished: self.unfinished,
            damaged: self.damaged.iter().map(|path| path.display().to_string()).collect(),
            learning: self.learning,
            results: &self.results,
            games: self.games.iter().map(game).collect(),
            hiding: self.hiding.iter().map(hiding).collect(),
            costliest_habit: self.costliest_habit().map(|(habit, ..)| habit),
        })
    }
}
