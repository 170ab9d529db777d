//! The output of `stats --json`.

use battleship_session::profile::{GameSummary, Hiding};
use battleship_session::text::rules_name;
use serde_json::{Value, json};

use crate::local::archive::Survey;

pub fn of(survey: &Survey, learning: bool) -> Value {
    let Survey { stats, records, damaged } = survey;
    let game = |game: &GameSummary| {
        json!({
            "file": records[&game.id].to_string_lossy(),
            "started": game.started,
            "rules": game.kind,
            "opponent": game.opponent,
            "result": game.result,
            "resigned": game.resigned,
            "shots": game.shots,
            "hits": game.hits,
            "accuracy": game.scores.as_ref().map(|scores| scores.accuracy),
            "shots_lost": game.scores.as_ref().map(|scores| scores.shots_lost),
            "hinted": game.hinted,
        })
    };
    let hiding = |it: &Hiding| json!({ "rules": rules_name(&it.rules), "fleets": it.fleets, "shares": it.shares() });
    json!({
        "finished": stats.games.len(),
        "unfinished": survey.unfinished(),
        "damaged": damaged.iter().map(|path| path.to_string_lossy()).collect::<Value>(),
        "learning": learning,
        "results": stats.results,
        "games": stats.games.iter().map(game).collect::<Value>(),
        "hiding": stats.hiding.iter().map(hiding).collect::<Value>(),
        "costliest_habit": stats.costliest_habit(),
        "rating": stats.rating().map(|it| json!({ "value": it.value, "margin": it.margin })),
    })
}
