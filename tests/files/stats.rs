use serde_json::json;

use super::records::fixture;
use crate::harness::Scratch;

/// The same moves, in a game that was begun at another time.
fn another_duel(number: u64) -> String {
    let mut record: serde_json::Value = serde_json::from_str(&fixture("v1-duel-won")).unwrap();
    record["started"] = (record["started"].as_u64().unwrap() - number).into();
    record.to_string()
}

fn with_history() -> Scratch {
    let scratch = Scratch::new();
    for name in ["v1-duel-won", "v1-salvo-expert-resigned", "v1-shared-unfinished"] {
        scratch.write(&format!("home/games/2026-01/{name}.json"), fixture(name));
    }
    let hinted = another_duel(1).replace("\"hints\":[0,0]", "\"hints\":[2,0]");
    scratch.write("home/games/with-hints.json", hinted);
    scratch.write("home/games/damaged.json", "{");
    scratch
}

#[test]
fn with_no_games_it_says_so_and_makes_nothing() {
    let scratch = Scratch::new();
    assert!(scratch.ok("stats", "").starts_with("No games yet"));
    assert_eq!(scratch.json("stats --json", "")["finished"], 0);
    assert!(!scratch.path("home").exists());
}

#[test]
fn results_go_by_rules_and_level_and_damaged_records_are_counted() {
    let stats = with_history().json("stats --json", "");
    assert_eq!((&stats["finished"], &stats["unfinished"]), (&json!(3), &json!(1)));
    assert_eq!(stats["damaged"].as_array().unwrap().len(), 1);
    let duel = json!({
        "rules": "duel", "opponent": "easy", "played": 2, "won": 2, "lost": 0, "drawn": 0,
        "hinted": 1, "mean_shots_to_win": 16.0, "fewest_shots_to_win": 16, "hit_rate": 0.875,
    });
    // Its value depends on how many games there was time to review.
    let mut results = stats["results"][0].clone();
    assert!(results.as_object_mut().unwrap().remove("mean_shots_lost").is_some());
    assert_eq!(results, duel);
    let salvo = &stats["results"][1];
    assert_eq!((&salvo["opponent"], &salvo["lost"]), (&json!("expert"), &json!(1)));
    assert!(salvo["mean_shots_to_win"].is_null());
}

#[test]
fn a_copy_of_a_record_counts_once_whatever_its_version() {
    let scratch = with_history();
    for name in ["v1-duel-won", "v1-shared-unfinished"] {
        let copy = fixture(name).replace(r#""version":1"#, r#""version":4"#);
        scratch.write(&format!("home/games/copy-of-{name}.json"), copy);
    }
    let stats = scratch.json("stats --json", "");
    assert_eq!((&stats["finished"], &stats["unfinished"]), (&json!(3), &json!(1)));
}

#[test]
fn the_map_shows_the_persons_own_ships_row_by_row() {
    let hiding = &with_history().json("stats --json", "")["hiding"][0];
    assert_eq!((&hiding["rules"], &hiding["fleets"]), (&json!("duel"), &json!(2)));
    assert_eq!(hiding["shares"][6], json!([0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]));
}

#[test]
fn the_text_marks_games_with_hints_and_shows_a_long_history_over_time() {
    let scratch = with_history();
    assert!(!scratch.ok("stats", "").contains("Over time"));
    for number in 2..12 {
        scratch.write(&format!("home/games/2025-12/{number}.json"), another_duel(number));
    }
    let out = scratch.ok("stats --plain", "");
    for wanted in
        ["13 games finished, and 1 unfinished", "damaged.json", "won*", "Over time, under duel"]
    {
        assert!(out.contains(wanted), "{wanted}: {out}");
    }
}

#[test]
fn expert_learns_from_the_records_until_it_is_told_not_to() {
    let scratch = with_history();
    let fleets_learned = |more: &str| {
        let play = "play --opponent expert --fleet random --save game.json";
        scratch.ok(&format!("{play} {more}"), "");
        let record: serde_json::Value = serde_json::from_str(&scratch.read("game.json")).unwrap();
        record["seats"][1]["habits"]["fleets"].as_array().unwrap().len()
    };
    assert_eq!((fleets_learned(""), fleets_learned("--seed 1")), (2, 0));
    assert!(scratch.ok("stats --learning off", "").starts_with("Learning is off"));
    assert_eq!(fleets_learned(""), 0);
    scratch.ok("stats --learning on", "");
    assert_eq!(fleets_learned(""), 2);
}

#[test]
fn a_review_gives_its_game_the_shots_lost_and_an_old_accuracy_is_not_used() {
    let scratch = Scratch::new();
    scratch.write("home/games/game.json", fixture("v1-left-wounded"));
    let review = &scratch.json("review home/games/game.json --json", "")["players"][0];
    let scores: serde_json::Value =
        serde_json::from_str(&scratch.read("home/index/scores-2")).unwrap();
    let game = scores.as_object().unwrap().keys().next().unwrap();
    scratch.write("home/index/accuracy-0.1.0", json!({ game: 0.01 }).to_string());

    let stats = scratch.json("stats --json", "");
    for key in ["accuracy", "shots_lost"] {
        let [kept, reviewed] = [&stats["games"][0], review].map(|it| it[key].as_f64().unwrap());
        assert!((kept - reviewed).abs() < 1e-9, "{key}");
    }
    assert!(stats["costliest_habit"].is_string());
    assert!(scratch.ok("stats", "").contains("To do better"));
}

#[test]
fn a_game_against_a_fleet_from_a_file_sets_no_personal_best() {
    let scratch = Scratch::new();
    scratch.write("fleet.txt", include_str!("../fleets/reference.txt"));
    let shots = "2 2\n3 2\n4 2\n3 3\n4 3\n5 3\n6 3\n4 5\n4 6\n5 6\n6 6\n7 6\n8 6\n9 6\n";
    let play = "play --config fleet.txt --fleet random --opponent random --save game.json";
    scratch.ok(play, shots);
    let results = &scratch.json("stats --json", "")["results"][0];
    assert_eq!((&results["won"], &results["fewest_shots_to_win"]), (&json!(1), &json!(null)));
}
