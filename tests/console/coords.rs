//! `--coords`, on the commands that open a record.

use battleship_rules::Notation;

use crate::harness::*;

fn after_a_hit_at_4_2() -> Scratch {
    let scratch = Scratch::new().with("config.txt", REFERENCE);
    scratch.ok("play --seed 1 --fleet random --save game.json", "4 2\n");
    scratch
}

#[test]
fn every_notation_is_a_value() {
    let error = Scratch::new().refused("play --coords polar", "", 2);
    assert_says(&error, &Notation::ALL.iter().map(|it| it.name()).collect::<Vec<_>>());
}

#[test]
fn a_game_is_resumed_in_another_notation_and_its_record_keeps_its_own() {
    let scratch = after_a_hit_at_4_2();
    let out = scratch.ok("resume game.json --coords row-letters", "C5\nc4\n");
    assert_says(&out, &["C5 was already fired at.", "You fire at C4: hit."]);
    assert_says(&scratch.read("game.json"), &[r#""coords":"xy""#]);
    assert_says(&scratch.ok("resume game.json", "shots\n"), &["Hits: 3 2, 4 2."]);
}

#[test]
fn a_review_words_its_cells_as_asked_and_its_json_keeps_x_and_y() {
    let scratch = after_a_hit_at_4_2();
    scratch.ok("resume game.json", "9 9\nresign\n");
    for (coords, first, better) in [("cyrillic", "Д3", "Е3"), ("row-letters", "C5", "C6")] {
        let out = scratch.ok(&format!("review game.json --coords {coords}"), "");
        assert_says(&out, &[&format!("Better: {better}"), &format!("Shot 1 at {first}: hit")]);
        let shots =
            &scratch.json(&format!("review --json --coords {coords}"), "")["players"][0]["shots"];
        assert_eq!(shots[0]["cell"], serde_json::json!([4, 2]));
        assert_says(shots[1]["reason"].as_str().unwrap(), &[better]);
    }
}

#[test]
fn a_daily_game_is_the_same_in_any_notation() {
    let scratch = Scratch::new();
    let out = scratch.ok("daily --date 2026-01-01 --coords cyrillic", "б7\n");
    assert_says(&out, &["You fire at Б7"]);
    assert_says(&scratch.ok("daily --date 2026-01-01", "B7\n"), &["B7 was already fired at."]);
}

#[test]
fn a_record_is_of_the_newest_version_whatever_its_rules() {
    for keys in [
        "coords = 'row-col'\nsalvo = true",
        "volley = 1\nshow_wrecks = false",
        "coords = 'row-letters'",
        "coords = 'cyrillic'",
        "volley = 2",
        "show_wrecks = true",
    ] {
        let rules = format!("{keys}\nships = [{{name = 'Raft', size = 2}}]");
        let scratch = Scratch::new().with("house.toml", rules);
        scratch.ok("play --rules house.toml --fleet random --save game.json", "");
        assert_says(&scratch.read("game.json"), &[r#""version":5,"#]);
        scratch.ok("resume game.json", "resign\n");
    }
}
