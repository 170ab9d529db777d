//! Each way to forfeit.

use serde_json::{Value, json};

use super::AMPLE;
use super::mock::FLEET;
use crate::harness::{Scratch, assert_has};

/// The one kind of fault for which `bot` loses both of two games.
#[track_caller]
fn fault(scratch: &Scratch, bot: &str, options: &str) -> Value {
    let mut report = scratch.report(&format!("arena {bot} random --games 2 --seed 1 {options}"));
    let [loser, winner] = [0, 1].map(|bot| report["bots"][bot].take());
    assert_eq!([&loser["forfeits"], &loser["losses"], &winner["wins"]], [2, 2, 2], "{loser}");
    assert_eq!((&loser["faults"][0]["count"], &winner["mean_shots"]), (&json!(2), &Value::Null));
    loser["faults"][0].clone()
}

#[test]
fn each_wrong_answer_is_named() {
    let overlap = FLEET.replace("Battleship:0,1,H", "Battleship:2,0,V");
    for (cases, kind, reason) in [
        ("hello) echo hello 2 mock ;;", "malformed", "the version, 1, after `hello`"),
        ("place) echo thinking ;;", "malformed", "but found `thinking`"),
        ("place) echo shots 1,1 ;;", "malformed", "expected `fleet`"),
        ("fire) echo shots B7 ;;", "malformed", "a cell as x,y"),
        (r"fire) printf 'shots \377\033\n' ;;", "malformed", "`\u{fffd}?`"),
        ("place) echo fleet Carrier:0,0,H ;;", "illegal", "the fleet lacks: Battleship"),
        (&format!("place) echo fleet {overlap} ;;"), "illegal", "crosses the Carrier at 2 0"),
        ("fire) echo shots 3,4 ;;", "illegal", "3,4 is a repeat"),
        ("fire) echo shots 10,0 ;;", "illegal", "10,0 is off the board"),
        ("fire) echo shots 1,1 2,2 ;;", "illegal", "takes 1 shot, not 2"),
        ("fire) exit 3 ;;", "crash", "exit status: 3"),
        ("fire) kill -s TERM $$ ;;", "crash", "SIGTERM"),
        ("fire) exec sleep 60 >&- ;;", "crash", "closed its standard output"),
        ("fire) cat /dev/zero ;;", "flood", "more than 64 KiB"),
    ] {
        let scratch = Scratch::new();
        let fault = fault(&scratch, scratch.mock(cases), AMPLE);
        assert_eq!(fault["kind"], kind, "{cases}: {fault}");
        assert_has(fault["reason"].as_str().unwrap(), reason);
    }
}

#[test]
fn a_repeat_loses_only_the_turn_where_the_rules_say_so() {
    let scratch = Scratch::new();
    let bot = scratch.mock(r#"fire) echo shots 3,4 ;; result) echo "$rest" >> log ;;"#);
    let report = scratch.report(&format!("arena {bot} hard --rules shared --games 2 {AMPLE}"));
    assert_eq!([&report["bots"][0]["losses"], &report["bots"][0]["forfeits"]], [2, 0]);
    assert_has(&scratch.read("log"), "3,4 repeat\n");
    // Two such bots would never end their game.
    let report = scratch.report(&format!("arena {bot} {bot} --rules shared --games 1 {AMPLE}"));
    assert_has(&report["bots"].to_string(), "it wasted 100");
    let out = scratch.run(&format!("play --rules shared --opponent {bot}"), "0 0\n0 1\n0 2\n").ok();
    assert!(out.matches("mock fires").count() == 3 && !out.contains("forfeit"), "{out}");
}

#[test]
fn a_program_remembers_nothing_of_another_match() {
    let scratch = Scratch::new();
    let bot = scratch.mock("game) n=0; games=$((games + 1)); echo $games >> log ;;");
    scratch.on_threads(1, &format!("arena {bot} easy --games 9 --match 3 {AMPLE}")).ok();
    assert_eq!(scratch.read("log"), "1\n2\n3\n".repeat(3));
}

#[test]
fn a_hang_is_cut_short_at_the_start_and_in_play() {
    let scratch = Scratch::new();
    let silent = fault(&scratch, "'cmd:sleep 60'", "--start-time 50ms --move-time 60s");
    assert_has(silent["reason"].as_str().unwrap(), "no answer within 50ms");
    for cases in ["fire) sleep 60 ;;", "fire) yes >&2 ;;", "fire) printf shots; sleep 60 ;;"] {
        let fault = fault(&scratch, scratch.mock(cases), "--start-time 60s --move-time 50ms");
        assert_eq!(fault["kind"], "timeout", "{cases}");
    }
}

#[test]
fn a_slow_start_is_not_held_to_the_move_time() {
    let scratch = Scratch::new();
    let bot = scratch.script("sleep 0.2; echo hello 1 slow; sleep 60");
    let report =
        scratch.report(&format!("arena {bot} easy --games 1 --start-time 60s --move-time 10ms"));
    assert_eq!(report["bots"][0]["name"], "slow");
}

#[test]
fn the_end_of_standard_error_is_shown_short_and_printable() {
    let scratch = Scratch::new();
    let bot = scratch.mock(r"fire) seq 100000 >&2; printf 'no \033[2J luck' >&2; exit 1 ;;");
    let text = scratch.run(&format!("arena {bot} easy --games 1 {AMPLE}"), "").ok();
    assert_has(&text, "    > fire 1\n  the end of its standard error:\n    99992\n");
    assert!(text.ends_with("    100000\n    no ?[2J luck\n"), "{text}");
}

#[test]
fn a_bot_is_started_afresh_after_a_forfeit_and_only_then() {
    let scratch = Scratch::new();
    let bot = scratch.mock(
        "hello) echo start >> log; echo hello 1 mock ;;
         match) echo match >> log ;;
         over) echo over >> log; [ -e crashed ] || { touch crashed; exit 1; } ;;",
    );
    let report = scratch.report(&format!("arena {bot} easy --games 4 {AMPLE}"));
    assert_eq!((&report["games"], &report["bots"][0]["forfeits"]), (&json!(4), &json!(1)));
    assert_eq!(scratch.read("log"), "start\nmatch\nover\nstart\nmatch\nover\nover\n");
}

#[test]
fn a_forfeit_before_the_first_shot_is_recorded_and_reveals_nothing() {
    let scratch = Scratch::new();
    let bot = scratch.mock("place) exit 1 ;;");
    let run = scratch.run(
        &format!("arena {} {bot} --games 1 --records games --trace {AMPLE}", super::piped("easy")),
        "",
    );
    assert!(run.err.contains("> over win") && !run.err.contains("> reveal"), "{}", run.err);
    let table = battleship_session::table::Table::from_json(
        &scratch.read("games/battleship-easy-vs-mock-000001.json"),
    );
    assert_has(&table.unwrap().narrator().forfeit().unwrap().to_string(), "stopped running");
}

#[test]
fn a_timeout_names_the_option_that_would_allow_more() {
    let scratch = Scratch::new();
    let silent = fault(&scratch, "'cmd:sleep 60'", "--start-time 20ms");
    assert_has(silent["reason"].as_str().unwrap(), "20ms (--start-time)");
    let slow =
        fault(&scratch, scratch.mock("fire) sleep 60 ;;"), "--start-time 60s --move-time 50ms");
    assert_has(slow["reason"].as_str().unwrap(), "50ms (--move-time)");
}

#[test]
fn a_budget_is_told_to_the_bot_and_covers_all_of_its_answers_in_a_game() {
    let scratch = Scratch::new();
    // No one answer takes a tenth of the budget, and a game needs at least 17.
    let bot = scratch.mock(
        r#"game) n=0; echo "$rest" >> log ;;
           fire) sleep 0.03; echo "shots $((n % 10)),$((n / 10))"; n=$((n + 1)) ;;"#,
    );
    let fault = fault(&scratch, bot, "--start-time 60s --game-time 400ms");
    assert_has(fault["reason"].as_str().unwrap(), "over 400ms in all (--game-time)");
    assert_has(&scratch.read("log"), " time=400 ");
    // With a budget and no --move-time, one answer may take more than the usual second.
    let bot = scratch.mock(&format!("place) sleep 1.1; echo fleet {FLEET} ;;"));
    let report =
        scratch.report(&format!("arena {bot} easy --games 1 --start-time 60s --game-time 60s"));
    assert_eq!(report["bots"][0]["forfeits"], 0, "{report}");
}

#[test]
fn a_bot_that_keeps_failing_is_withdrawn_and_flatters_nobody() {
    let scratch = Scratch::new();
    let line = format!(
        "arena easy normal {} --games 60 --seed 1 {AMPLE}",
        scratch.mock("fire) exit 1 ;;")
    );
    let text = scratch.on_threads(1, &line).ok();
    assert_eq!(text, scratch.on_threads(5, &line).ok());
    assert_has(&text, "mock was withdrawn, after 10 forfeits within 20 games.");

    let (report, alone) =
        (scratch.report(&line), scratch.report("arena easy normal --games 60 --seed 1"));
    let failing = &report["bots"][2];
    assert_eq!(
        [&failing["withdrawn"], &failing["forfeits"], &failing["elo"]],
        [&json!(true), &json!(10), &Value::Null]
    );
    assert_eq!((&report["games"], &report["interrupted"]), (&json!(70), &json!(false)));
    for key in ["elo", "wins", "losses"] {
        assert_eq!(report["bots"][1][key], alone["bots"][1][key]);
    }
    assert_eq!(scratch.report(&format!("{line} --no-withdrawal"))["bots"][2]["forfeits"], 120);
}

#[test]
fn a_bench_goes_on_for_the_bot_that_is_not_withdrawn() {
    let scratch = Scratch::new();
    let report = scratch
        .report(&format!("bench {} easy --games 50 {AMPLE}", scratch.mock("fire) exit 1 ;;")));
    assert_eq!([&report["bots"][0]["forfeits"], &report["games"]], [10, 50], "{report}");
    assert!(report["bots"][0]["withdrawn"] == true && report["interrupted"] == false);
}
