//! `export` and `import`.

use std::time::UNIX_EPOCH;

use battleship_rules::{Preset, Seed, Side};
use battleship_session::table::{Role, Seat, Setup, Table};
use serde_json::{Value, json};

use super::records::{fixture, saving_to};
use crate::harness::{Scratch, assert_has, assert_says, quoted, sample};

const OLD_EXPORT: &str = include_str!("../exports/c7d3257.jsonl");
const SEAT: &str = r#"{"format":"battleship-seat","version":1,"servers":["https://games.example.org"],"game":"abc","token":"0123"}"#;

fn counts(scratch: &Scratch) -> [Value; 2] {
    let stats = scratch.json("stats --json", "");
    ["finished", "unfinished"].map(|key| stats[key].clone())
}

/// The same game before its last `count` moves.
fn earlier(record: &str, count: usize) -> Value {
    let mut record: Value = serde_json::from_str(record).unwrap();
    let moves = record["moves"].as_array_mut().unwrap();
    moves.truncate(moves.len() - count);
    record
}

#[test]
fn one_file_takes_every_game_to_another_machine_however_often_it_is_imported() {
    let (here, there) = (Scratch::new().with("old.jsonl", OLD_EXPORT), Scratch::new());
    here.ok("import old.jsonl", "");
    here.ok("daily --date 2026-12-25", "A1\nB2\n");
    here.ok(&saving_to("game.json"), "A1\n");
    assert_has(&here.ok("export all.jsonl", ""), "Wrote 5 games to all.jsonl.");
    assert_has(&here.refused("export all.jsonl", "", 1), "there already");

    there.write("all.jsonl", here.read("all.jsonl"));
    assert_says(&there.ok("import all.jsonl", ""), &["3 games added.", "2 unfinished games"]);
    assert_eq!(there.ok("import all.jsonl", ""), "5 games already here.\n");
    assert_eq!(counts(&there), [3, 2]);
    let sorted = |scratch: &Scratch| {
        scratch
            .ok("export", "")
            .lines()
            .map(String::from)
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(sorted(&there), sorted(&here));
    assert_has(&there.ok("daily --date 2026-12-24", ""), "Streak: 2 days.");
    assert_has(&there.ok("daily --date 2026-12-25", "B2\n"), "B2 was already fired at");
}

#[test]
fn a_later_state_takes_the_place_of_an_earlier_and_a_game_that_forked_is_kept_twice() {
    let (scratch, won) = (Scratch::new(), fixture("v1-duel-won"));
    let import = |record: &Value| {
        scratch.write("game.json", format!("{record:#}"));
        scratch.ok("import game.json", "")
    };
    import(&earlier(&won, 3));
    assert_has(&import(&earlier(&won, 4)), "already here");
    import(&earlier(&won, 1));
    assert_eq!(counts(&scratch), [0, 1]);
    import(&earlier(&won, 0));
    assert_has(&import(&earlier(&won, 1)), "already here");
    assert_eq!(counts(&scratch), [1, 0]);

    let mut fork = earlier(&won, 1);
    fork["moves"].as_array_mut().unwrap().push(json!({ "by": "first", "action": "resign" }));
    import(&fork);
    assert_eq!(counts(&scratch), [2, 0]);
}

#[test]
fn two_states_in_one_file_are_one_game_in_either_order() {
    let won = fixture("v1-duel-won");
    for [first, second] in [[3, 0], [0, 3]] {
        let lines = format!("{}\n{}\n", earlier(&won, first), earlier(&won, second));
        let scratch = Scratch::new().with("all.jsonl", lines);
        assert_eq!(scratch.ok("import all.jsonl", ""), "1 game added.\n1 game already here.\n");
        assert_eq!(counts(&scratch), [1, 0]);
    }
}

#[test]
fn a_game_with_a_program_is_kept_beside_one_whose_fleet_answered_otherwise() {
    let rules = Preset::named("classic").unwrap().rules();
    let seats = [Seat::person("Ada"), Seat::new("Bot", Role::Program)];
    let begun = Setup::new(rules.clone(), seats, Seed::from(1)).start(UNIX_EPOCH).unwrap();
    let after = |mut table: Table, turns| {
        for cell in rules.grid().cells().take(turns) {
            for side in Side::BOTH {
                table.fire(side, &[cell]).unwrap();
            }
        }
        table
    };
    let placed_afresh = after(begun.without_stand_in(Side::Second, Seed::from(2)), 41);
    let whole = after(begun, 40);
    let scratch = Scratch::new();
    for table in [whole.with_stand_in(Side::Second), whole.clone(), placed_afresh.clone()] {
        scratch.write("game.json", table.to_json());
        assert_has(&scratch.ok("import game.json", ""), "1 unfinished game");
    }
    assert_says(&scratch.ok("export", ""), &[&whole.to_json()]);
    assert_eq!(counts(&scratch), [0, 2]);
}

#[cfg(unix)]
#[test]
fn a_game_that_is_being_played_is_not_replaced() {
    let won = fixture("v1-duel-won");
    let scratch = Scratch::new().with("won.json", &won);
    scratch.write("begun.json", earlier(&won, 3).to_string());
    scratch.ok("import begun.json", "");
    let record = std::fs::File::open(&scratch.json_files("home/games")[0]).unwrap();
    record.lock().unwrap();
    assert_has(&scratch.refused("import won.json", "", 1), "being played in another window");
    assert_eq!(counts(&scratch), [0, 1]);
    record.unlock().unwrap();
    assert_eq!(scratch.ok("import won.json", ""), "1 game added.\n");
}

#[test]
fn a_damaged_game_is_brought_back_by_the_file_that_it_came_from() {
    let scratch = Scratch::new().with("won.json", fixture("v1-duel-won"));
    scratch.ok("import won.json", "");
    std::fs::write(&scratch.json_files("home/games")[0], "{").unwrap();
    assert_eq!(scratch.ok("import won.json", ""), "1 game added.\n");
    assert_eq!(counts(&scratch), [1, 0]);
}

#[test]
fn a_file_that_is_cut_at_both_ends_gives_its_whole_lines_unchanged() {
    let mut won = earlier(&fixture("v1-duel-won"), 0);
    won["seats"][0]["name"] = "Зоя".into();
    let line = format!("{won}\n");
    let (start, end) = line.as_bytes().split_at(line.find('З').unwrap() + 1);
    let scratch = Scratch::new().with("cut.jsonl", [end, line.as_bytes(), start].concat());
    let run = scratch.run("import cut.jsonl", "");
    assert_eq!(run.out, "1 game added.\n");
    assert_says(&run.err, &["cut.jsonl, line 1: ", "cut.jsonl, line 3: "]);
    assert_has(&scratch.ok("export", ""), "Зоя");

    let utf16 = format!("\u{feff}{line}{line}");
    scratch
        .write("wide.jsonl", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(scratch.ok("import wide.jsonl", ""), "2 games already here.\n");
}

#[test]
fn a_file_of_something_else_is_not_refused_line_by_line() {
    let scratch = Scratch::new().with("log.jsonl", "{\"format\":\"log\"}\n".repeat(1000));
    let faults = scratch.refused("import log.jsonl", "", 1);
    assert_says(&faults, &["log.jsonl, line 5: ", "log.jsonl: and 995 more lines"]);
}

#[test]
fn of_two_records_of_a_daily_game_the_one_that_keeps_the_streak_is_exported() {
    let day = jiff::civil::date(2026, 1, 2);
    let daily = |today| Table::daily(day, today, UNIX_EPOCH).to_json();
    let (on_time, late) = (daily(day), daily(day.tomorrow().unwrap()));
    for [a, b] in [[&on_time, &late], [&late, &on_time]] {
        let scratch = Scratch::new().with("home/games/a.json", a).with("home/games/b.json", b);
        assert_eq!(scratch.ok("export", ""), on_time);
    }
}

#[test]
fn a_daily_game_that_is_finished_in_a_file_of_its_own_adds_to_the_streak() {
    let solved = OLD_EXPORT.lines().find(|line| line.contains(r#""day":"2026-12-24""#)).unwrap();
    let last =
        &earlier(solved, 0)["moves"].as_array_mut().unwrap().pop().unwrap()["action"]["fire"][0];
    let cell =
        battleship_rules::Notation::Letters.format(serde_json::from_value(last.clone()).unwrap());
    let scratch = Scratch::new().with("daily.json", earlier(solved, 1).to_string());
    scratch.ok("resume daily.json", format!("{cell}\n"));
    assert_has(&scratch.ok("review daily.json", ""), "Streak: 1 day.");
}

#[test]
fn an_old_game_that_is_imported_does_not_pass_for_the_one_played_last() {
    let scratch = Scratch::new().with("old.json", fixture("v1-duel-won"));
    scratch.ok(&saving_to("game.json"), "resign\n");
    scratch.ok("import old.json", "");
    assert_eq!(scratch.json("review --json", ""), scratch.json("review game.json --json", ""));
}

#[test]
fn a_file_of_several_games_is_reviewed_at_its_latest_and_never_called_damaged() {
    let scratch = Scratch::new().with("all.jsonl", format!("{OLD_EXPORT}{SEAT}\n"));
    scratch.write("latest.json", OLD_EXPORT.lines().next().unwrap());
    let run = scratch.run("review all.jsonl --json", "");
    assert_has(&run.err, "battleship import all.jsonl");
    assert_eq!(run.json(), scratch.json("review latest.json --json", ""));
    assert_has(&scratch.refused("resume all.jsonl", "", 1), "holds several games");

    scratch.write("seat.jsonl", SEAT);
    assert_has(&scratch.refused("review seat.jsonl", "", 1), "holds no finished game");
}

#[test]
fn an_export_of_no_games_is_imported_as_none() {
    let scratch = Scratch::new();
    scratch.ok("export all.jsonl", "");
    scratch.write("saved.jsonl", "\u{feff}\r\n");
    assert_eq!(
        scratch.ok("import all.jsonl saved.jsonl", ""),
        "all.jsonl holds no games.\nsaved.jsonl holds no games.\n"
    );
    assert_has(&scratch.refused("review all.jsonl", "", 1), "all.jsonl holds no games.");
}

#[test]
fn a_fault_is_named_and_costs_only_its_own_line() {
    let won = fixture("v1-duel-won");
    let lines = [&won[..200], won.trim(), &SEAT.replace("abc", "../abc"), SEAT];
    let scratch = Scratch::new().with("all.jsonl", lines.join("\r\n")).with("notes.txt", "A1 H");
    let abandoned = quoted(&sample("records/v3-abandoned.json"));
    let run = scratch.run(&format!("import all.jsonl notes.txt none.json {abandoned}"), "");
    assert_says(&run.out, &["2 games added.", "battleship join https://games.example.org/g/abc\n"]);
    assert_says(
        &run.err,
        &[
            "all.jsonl, line 1: the record is damaged",
            "all.jsonl, line 3: this seat is damaged",
            "notes.txt: this is not a Battleship record",
            "none.json: ",
        ],
    );
    assert_eq!(run.status, 1);

    let export = scratch.run("export", "");
    assert_has(&export.err, "whoever has it can play for you");
    assert_eq!(export.ok().lines().last(), Some(SEAT));
}
