//! A program as a person's opponent.

use battleship_rules::Side;
use battleship_session::table::Table;

use crate::{Ran, Scratch, assert_has, piped};

/// Every cell of a `classic` board, one a line.
fn sweep() -> String {
    let cells = (1..=10).flat_map(|row| ('A'..='J').map(move |column| format!("{column}{row}\n")));
    cells.collect()
}

fn play(scratch: &Scratch, bot: &str, input: &str) -> Ran {
    let line =
        format!("play --rules classic --fleet random --seed 1 --save game.json --opponent {bot}");
    Ran::of(scratch.command(&line), input)
}

#[test]
fn a_person_plays_a_whole_game_against_a_program() {
    let scratch = Scratch::new();
    let bot = scratch.mock(r#"match|reveal|over) echo "$order $rest" >> log ;;"#);
    assert_has(&play(&scratch, bot, &sweep()).ok(), "Game over: you win in 42 shots");
    let log = scratch.read("log");
    assert!(
        log.starts_with("match opponent=person\nreveal Carrier:") && log.ends_with("\nover loss\n"),
        "{log}"
    );
    assert!(!scratch.read("game.json").contains("mock.sh"));
}

#[test]
fn a_program_that_fails_forfeits_with_its_last_words() {
    let scratch = Scratch::new();
    let out = play(&scratch, scratch.mock("fire) echo out of ideas >&2; exit 1 ;;"), "A1\n").ok();
    assert_has(&out, "out of ideas");
    assert_has(&out, "Game over: you win by forfeit");
    play(&scratch, scratch.mock("place) echo fleet ;;"), "").fails(1, "the fleet lacks");
}

#[test]
fn a_resumed_program_is_told_the_game_so_far() {
    let (scratch, bot, sweep) = (Scratch::new(), piped("normal"), sweep());
    let (before, after) = sweep.split_at(60);
    play(&scratch, &bot, before).ok();
    let resume = format!("resume game.json --opponent {bot}");
    assert_has(&Ran::of(scratch.command(&resume), after).ok(), "Game over:");
    let table = Table::from_json(&scratch.read("game.json")).unwrap();
    assert_eq!(
        (table.forfeit_sentence(), table.seat(Side::Second).name()),
        (None, "battleship-normal")
    );
}
