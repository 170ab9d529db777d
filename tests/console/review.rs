//! `review`, plain and as JSON.

use serde_json::json;

use crate::harness::*;

/// One ship of three on two rows of four: a sure thing once it is hit.
pub fn finished_game() -> Scratch {
    let rules =
        "width = 4\nheight = 2\nagain_on_hit = true\nships = [{name = 'Long Boat', size = 3}]";
    let scratch = Scratch::new().with("strip.toml", rules).with("fleet.txt", "LongBoat A1 H");
    let args = "--rules strip.toml --config fleet.txt --fleet random --opponent random --seed 1";
    let out = scratch.ok(&format!("play {args} --save game.json"), "A1\nD2\nB1\nC1\n");
    assert_eq!(last_line(&out), "Game over: you win in 4 shots.");
    scratch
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
    assert_eq!(column("cost"), json!([0.25, 1.0, 0.0, 0.0]));
    assert_eq!(column("grade"), json!(["inaccuracy", "blunder", null, null]));
    assert_eq!(column("better"), json!([[1, 0], [1, 0], null, null]));
    assert_eq!(
        column("reason")[1],
        "A ship has been hit and is still afloat, but D2 is not next to the hit. B1 is more likely to hit it again."
    );
    assert_eq!((&player["shots_lost"], &player["accuracy"]), (&json!(1.25), &json!(0.6875)));
    assert_eq!(player["hits"], 3);
}

#[test]
fn a_piped_review_has_the_advice_the_moments_every_shot_and_the_figures() {
    assert_says(
        &finished_game().ok("review game.json", ""),
        &[
            "Game over: you win in 4 shots.",
            "Your shots\nThe game was too short to tell how well you shot.",
            "To do better: After a hit, keep firing next to it",
            "battleship practice follow-a-hit",
            "Shot 2: Follow a hit",
            " 1 (X)(*)[ ][ ]\n 2 [ ][ ][ ](@)\n(@) The shot: D2   (*) Better: B1   (X) The hit that matters",
            "Every shot\nShot 1 at A1: hit. An inaccuracy: it wastes about 0.2 shots.",
            "Shot 2 at D2: miss. A blunder: it wastes about 1.0 shots. ",
            "Shot 4 at C1: sunk Long Boat. A good shot.",
            "100% | ****\n",
            "     +xoxx\ngrade iB\n",
            "Your fleet takes about ",
            "4 shots in all. ",
            "Mistakes added 1.3, and good luck saved ",
            "In the same positions: Easy ",
            "1 blunder and 1 inaccuracy.",
            "Computer's shots",
        ],
    );
}

#[test]
fn leaving_a_wounded_ship_is_charged_and_explained() {
    let scratch = Scratch::new().with("game.json", include_str!("../records/v1-left-wounded.json"));
    let shot = &scratch.json("review game.json --json", "")["players"][0]["shots"][22];
    assert!(shot["cost"].as_f64() > Some(0.0), "{shot}");
    assert_says(shot["reason"].as_str().unwrap(), &["still afloat"]);
}

#[test]
fn an_unfinished_game_reveals_nothing() {
    let scratch = Scratch::new();
    assert_says(&scratch.refused("review", "", 1), &["no finished game"]);
    scratch.ok("play --fleet random --save game.json", "0 0\n");
    for args in ["review game.json", "review game.json --json"] {
        assert_says(&scratch.refused(args, "", 1), &["unfinished", "resume"]);
    }
}

#[test]
fn a_game_resigned_before_any_shot_can_be_reviewed() {
    let scratch = Scratch::new();
    scratch.ok("play --rules shared --save game.json", "Ada\nBo\nresign\n");
    assert_says(&scratch.ok("review", ""), &["Ada fired no shots.", "Bo fired no shots."]);
}
