use serde_json::json;

use crate::records::fixture;
use crate::support::Scratch;

fn with_history() -> Scratch {
    let scratch = Scratch::new();
    for name in ["v1-duel-won", "v1-salvo-expert-resigned", "v1-shared-unfinished"] {
        scratch.write(&format!("home/games/2026-01/{name}.json"), fixture(name));
    }
    let hinted = fixture("v1-duel-won").replace("\"hints\":[0,0]", "\"hints\":[2,0]");
    scratch.write("home/games/with-hints.json", hinted);
    scratch.write("home/games/damaged.json", "{");
    scratch
}

#[test]
fn with_no_games_it_says_so_and_makes_nothing() {
    let scratch = Scratch::new();
    assert!(scratch.ok(&["stats"], "").starts_with("No games yet"));
    assert_eq!(scratch.json(&["stats", "--json"])["finished"], 0);
    assert!(!scratch.path("home").exists());
}

#[test]
fn results_go_by_rules_and_level_and_damaged_records_are_counted() {
    let stats = with_history().json(&["stats", "--json"]);
    assert_eq!((&stats["finished"], &stats["unfinished"]), (&json!(3), &json!(1)));
    assert_eq!(stats["damaged"].as_array().unwrap().len(), 1);
    let duel = json!({
        "rules": "duel", "opponent": "easy", "played": 2, "won": 2, "lost": 0, "drawn": 0,
        "hinted": 1, "mean_shots_to_win": 16.0, "fewest_shots_to_win": 16, "hit_rate": 0.875,
    });
    assert_eq!(stats["results"][0], duel);
    let salvo = &stats["results"][1];
    assert_eq!((&salvo["opponent"], &salvo["lost"]), (&json!("expert"), &json!(1)));
    assert!(salvo["mean_shots_to_win"].is_null());
}

#[test]
fn the_map_shows_the_persons_own_ships_row_by_row() {
    let hiding = &with_history().json(&["stats", "--json"])["hiding"][0];
    assert_eq!((&hiding["rules"], &hiding["fleets"]), (&json!("duel"), &json!(2)));
    assert_eq!(hiding["shares"][6], json!([0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]));
}

#[test]
fn the_text_marks_games_with_hints_and_shows_a_long_history_over_time() {
    let scratch = with_history();
    assert!(!scratch.ok(&["stats"], "").contains("Over time"));
    for copy in 0..10 {
        scratch.write(&format!("home/games/2025-12/{copy}.json"), fixture("v1-duel-won"));
    }
    let out = scratch.ok(&["stats", "--plain"], "");
    for wanted in
        ["13 games finished, and 1 unfinished", "damaged.json", "won*", "Over time, under duel"]
    {
        assert!(out.contains(wanted), "{wanted}: {out}");
    }
}

#[test]
fn expert_learns_from_the_records_until_it_is_told_not_to() {
    let scratch = with_history();
    let fleets_learned = |more: &[&str]| {
        let play = ["play", "--opponent", "expert", "--fleet", "random", "--save", "game.json"];
        scratch.ok(&[&play[..], more].concat(), "");
        let record: serde_json::Value = serde_json::from_str(&scratch.read("game.json")).unwrap();
        record["seats"][1]["habits"]["fleets"].as_array().unwrap().len()
    };
    assert_eq!((fleets_learned(&[]), fleets_learned(&["--seed", "1"])), (2, 0));
    assert!(scratch.ok(&["stats", "--learning", "off"], "").starts_with("Learning is off"));
    assert_eq!(fleets_learned(&[]), 0);
    scratch.ok(&["stats", "--learning", "on"], "");
    assert_eq!(fleets_learned(&[]), 2);
}
