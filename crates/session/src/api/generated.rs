//! The page's files that Rust writes. They are committed, so that the page has no build step.

#![expect(clippy::disallowed_methods, reason = "only these tests touch files")]

mod aiming;
mod placing;
mod sentences;
mod striking;
mod typescript;

use std::fs;
use std::path::Path;

use battleship_rules::{Cell, Dice, Preset, Rules};
use serde_json::{Value, json};

use crate::api::PresetShown;

const REGENERATE: &str = "REGENERATE=1 cargo test --lib generated";

#[test]
fn the_pages_types_are_fresh() {
    check_fresh("js/wire.d.ts", &typescript::declarations());
}

#[test]
fn the_pages_placing_cases_are_fresh() {
    check_fresh("tests/cases/placing.jsonl", &placing::cases());
}

#[test]
fn the_pages_aiming_cases_are_fresh() {
    check_fresh("tests/cases/aiming.jsonl", &aiming::cases());
}

#[test]
fn the_pages_striking_cases_are_fresh() {
    check_fresh("tests/cases/striking.jsonl", &striking::cases());
}

#[test]
fn the_pages_sentences_are_fresh() {
    check_fresh("tests/cases/sentences.jsonl", &sentences::cases());
}

#[track_caller]
fn check_fresh(file: &str, fresh: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web").join(file);
    if std::env::var_os("REGENERATE").is_some() {
        fs::write(&path, fresh).unwrap();
    }
    // By lines, since a checkout may have changed their ends.
    let is_fresh = fs::read_to_string(&path).is_ok_and(|kept| kept.lines().eq(fresh.lines()));
    assert!(is_fresh, "web/{file} is stale. Run `{REGENERATE}`, then `.ci/page`.");
}

/// A line for each of the rules, followed by a line for each of its cases.
fn case_lines(all: &[Rules], cases: impl Fn(&Rules) -> Vec<Value>) -> String {
    let lines = all.iter().flat_map(|rules| {
        let preset = PresetShown::of(&rules.clone().into());
        [json!({ "preset": preset })].into_iter().chain(cases(rules))
    });
    lines.map(|line| line.to_string() + "\n").collect()
}

fn preset(name: &str) -> Rules {
    Preset::named(name).unwrap().rules().clone()
}

/// On a board that is not square, which would show a row taken for a column.
fn house(settings: &str) -> Rules {
    let ships =
        r#"ships = [{ name = "Tug Boat", size = 2 }, { name = "Raft", size = 1, count = 2 }]"#;
    Rules::from_toml(&format!("width = 6\nheight = 4\n{settings}\n{ships}")).unwrap()
}

fn any_cell(rules: &Rules, dice: &mut Dice) -> Cell {
    rules.grid().cells().nth(dice.below(rules.grid().area())).unwrap()
}
