//! `review`, plain and as JSON.

use serde_json::json;

use crate::support::*;

/// One ship of three on two rows of four: a sure thing once it is hit.
pub fn finished_game() -> Desk {
    let rules =
        "width = 4\nheight = 2\nagain_on_hit = true\nships = [{name = 'Long Boat', size = 3}]";
    let desk = Desk::new().with("strip.toml", rules).with("fleet.txt", "LongBoat A1 H");
    let args = "--rules strip.toml --config fleet.txt --fleet random --opponent random --seed 1";
    let out = desk.ok(&format!("play {args} --save game.json"), "A1\nD2\nB1\nC1\n");
    assert_eq!(last_line(&out), "Game over: you win in 4 shots.");
    desk
}

#[test]
fn json_gives_each_shots_chance_beside_the_best() {
    let review = finished_game().json("review --json", "");
    assert_eq!((&review["winner"], &review["rules"]), (&json!("first"), &json!("house")));
    let player = &review["players"][0];
    let column = |key: &str| -> serde_json::Value {
        player["shots"].as_array().unwrap().iter().map(|shot| shot[key].clone()).collect()
    };
    assert_eq!(column("cell"), json!([[0, 0], [3, 1], [1, 0], [2, 0]]));
    assert_eq!(column("result"), json!(["hit", "miss", "hit", "sunk"]));
    assert_eq!(column("ship"), json!([null, null, null, "LongBoat"]));
    assert_eq!(column("chance"), json!([0.25, 0.0, 1.0, 1.0]));
    assert_eq!(column("best_chance"), json!([0.5, 1.0, 1.0, 1.0]));
    assert_eq!(column("remark"), json!([null, "could-not-hit", null, null]));
    assert_eq!((&player["hits"], &player["luck"]), (&json!(3), &json!(0.75)));
}

#[test]
fn a_piped_review_lists_every_shot_then_the_chart_and_the_summary() {
    assert_says(
        &finished_game().ok("review game.json", ""),
        &[
            "Game over: you win in 4 shots.",
            "Your shots\nShot 1 at A1, hit: chance 25%; best 50% at B1.\n",
            "Shot 2 at D2, miss: chance 0%; best 100% at B1. ",
            "Shot 4 at C1, sunk Long Boat: chance 100%, the best on offer.",
            "100% | .##\n",
            " 50% |..##\n",
            "     +xoxx\n",
            "You fired 4 shots, with 3 hits.\nAccuracy: ",
            "Luck: +0.8 hits",
            "Expert sinks the same fleet in ",
            "Computer's shots",
        ],
    );
}

#[test]
fn an_unfinished_game_reveals_nothing() {
    let desk = Desk::new();
    assert_says(&desk.refused("review", "", 1), &["no finished game"]);
    desk.ok("play --fleet random --save game.json", "0 0\n");
    for args in ["review game.json", "review game.json --json"] {
        assert_says(&desk.refused(args, "", 1), &["unfinished", "resume"]);
    }
}

#[test]
fn a_game_resigned_before_any_shot_can_be_reviewed() {
    let desk = Desk::new();
    desk.ok("play --rules shared --save game.json", "Ada\nBo\nresign\n");
    assert_says(&desk.ok("review", ""), &["Ada fired no shots.", "Bo fired no shots."]);
}
