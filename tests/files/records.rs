use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use battleship_rules::{Cell, Grid, Notation, Seed, Side, Verdict};
use battleship_session::table::Table;

use crate::harness::{Scratch, sample};

const PLAY: &str = "play --rules classic --fleet random --no-boards";

pub fn fixture(name: &str) -> String {
    fs::read_to_string(sample(&format!("records/{name}.json"))).unwrap()
}

fn renewed(name: &str) -> String {
    Table::from_json(&fixture(name)).unwrap().to_json()
}

pub fn saving_to(file: &str) -> String {
    format!("{PLAY} --save {file}")
}

#[test]
fn records_of_each_version_are_read_and_written_back_in_the_newest() {
    for (name, verdict, shots) in [
        ("v1-duel-won", Some(Verdict::Won(Side::First)), 18),
        ("v1-salvo-expert-resigned", Some(Verdict::Resigned(Side::First)), 20),
        ("v1-shared-unfinished", None, 4),
        ("v2-daily-resigned", Some(Verdict::Resigned(Side::First)), 2),
        ("v2-volleys-and-wrecks-unfinished", None, 6),
        ("v3-abandoned", Some(Verdict::Resigned(Side::First)), 4),
        ("v3-out-of-time", Some(Verdict::Resigned(Side::First)), 4),
        ("v5-islands-and-weapons-won", Some(Verdict::Won(Side::First)), 20),
        ("v5-shared-for-points", Some(Verdict::Won(Side::First)), 11),
    ] {
        let table = Table::from_json(&fixture(name)).unwrap();
        assert_eq!(
            (table.verdict(), table.view(Side::First).log().len()),
            (verdict, shots),
            "{name}"
        );
        let newest = renewed(name).replace(r#""late":true,"#, "");
        assert_eq!(newest, fixture(name).replacen(&format!(":{},", &name[1..2]), ":5,", 1));
        assert_eq!(Table::from_json(&renewed(name)).unwrap().id(), table.id());
    }
}

#[test]
fn a_damaged_or_newer_record_is_refused_and_left_untouched() {
    let (scratch, sound) = (Scratch::new(), fixture("v1-shared-unfinished"));
    let with = |old: &str, new: &str| sound.replacen(old, new, 1);
    for (record, cause) in [
        (with("\"version\":1", "\"version\":6,\"more\":0"), "use a newer battleship"),
        (sound[..sound.len() / 2].to_owned(), "damaged"),
        (with("\"width\":10", "\"width\":99"), "width is 99"),
        (
            with("\"name\":\"LargeBattleship\",\"start\"", "\"name\":\"Ark\",\"start\""),
            "in fleet 1",
        ),
        (with("\"by\":\"first\"", "\"by\":\"second\""), "at move 1"),
        (with("\"hints\"", "\"\\u001b[2J\""), "damaged"),
        ("{\"my\": \"notes\"}".to_owned(), "not a Battleship record"),
    ] {
        scratch.write("game.json", &record);
        for args in ["resume game.json".to_owned(), saving_to("game.json")] {
            let error = scratch.refused(&args, "", 1);
            assert!(error.contains("game.json") && error.contains(cause), "{error}");
            assert!(!error.contains('\u{1b}'), "{error}");
            assert_eq!(scratch.read("game.json"), record);
        }
    }
}

#[test]
fn a_piped_game_is_saved_only_on_request_and_is_then_the_latest() {
    let scratch = Scratch::new();
    scratch.ok(PLAY, "A1\n");
    assert!(!scratch.path("home").exists());
    scratch.ok(&saving_to("older.json"), "A1\n");
    scratch.ok(&saving_to("newer.json"), "A1\n");
    scratch.ok("resume older.json", "B1\n");
    scratch.ok("resume", "C1\n");
    let shots = |file| {
        Table::from_json(&scratch.read(file)).unwrap().view(Side::First).player(Side::First).shots()
    };
    assert_eq!((shots("older.json"), shots("newer.json")), (3, 1));
}

#[test]
fn saving_over_another_game_moves_that_to_the_archive_or_else_is_refused() {
    let (scratch, earlier) = (Scratch::new(), fixture("v1-shared-unfinished"));
    scratch.write("game.json", &earlier);
    scratch.write("home/games", "in the way");
    let refused = scratch.run(&saving_to("game.json"), "A1\n");
    assert!(refused.status == 1 && refused.err.contains("cannot be moved"), "{}", refused.err);
    assert_eq!(scratch.read("game.json"), earlier);

    fs::remove_file(scratch.path("home/games")).unwrap();
    let out = scratch.ok(&saving_to("game.json"), "resign\n");
    assert!(out.contains("game.json goes to the data folder"), "{out}");
    let moved = scratch.json_files("home/games");
    assert_eq!((moved.len(), scratch.read(&moved[0])), (1, renewed("v1-shared-unfinished")));
    assert_ne!(scratch.read("game.json"), earlier);
}

#[test]
fn a_game_that_cannot_be_saved_warns_and_goes_on() {
    let run = Scratch::new().run(&saving_to("no/such/folder.json"), "A1\nresign\n");
    assert_eq!((run.out.clone() + &run.err).matches("not being saved").count(), 1);
    assert!(run.status == 0 && run.out.contains("Game over"), "{}", run.out);
}

#[test]
fn killed_at_any_moment_a_game_has_every_move_that_it_announced() {
    let mut dice = Seed::from(1).dice();
    let cells =
        Grid::new(10, 10).unwrap().cells().map(|cell| Notation::Letters.format(cell) + "\n");
    let input: String = cells.collect();
    for _ in 0..20 {
        let scratch = Scratch::new();
        let mut command = scratch.command(&saving_to("game.json"));
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        game.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut shots = lines.filter_map(|line| announced_cell(&line));

        let mut announced: Vec<Cell> = shots.by_ref().take(1 + dice.below(30)).collect();
        std::thread::sleep(Duration::from_micros(dice.below(3000) as u64));
        game.kill().unwrap();
        game.wait().unwrap();
        announced.extend(shots);

        let table = Table::from_json(&scratch.read("game.json")).unwrap();
        let stored: Vec<Cell> =
            table.view(Side::First).log().iter().map(|shot| shot.cell).collect();
        assert!(
            !announced.is_empty() && stored.starts_with(&announced),
            "{announced:?} {stored:?}"
        );
        if table.verdict().is_none() {
            assert!(scratch.ok("resume", "resign\n").contains("Game over"));
            assert_eq!(scratch.names(), ["game.json", "home"]);
        }
    }
}

#[test]
fn the_next_game_removes_what_killed_ones_left_and_nothing_else() {
    let scratch = Scratch::new();
    scratch.write("earlier/game.json", "");
    scratch.ok(&saving_to("earlier/game.json"), "A1\n");
    let left = ["", "earlier/", "home/", "home/index/"]
        .map(|folder| format!("{folder}.battleship-0123456789abcDEF.staged"));
    let not_ours = [
        ".battleship-backup",
        ".battleship-notes.staged",
        ".battleship-my favourite one.staged",
        ".battleship-0123456789abcdef.json",
        ".battleship-aaaaaaaaaaaaaaaa.staged/notes",
    ];
    for name in left.iter().map(String::as_str).chain(not_ours) {
        scratch.write(name, "{");
    }
    scratch.ok(&saving_to("game.json"), "A1\n");
    assert_eq!(left.map(|name| scratch.path(name).exists()), [false; 4]);
    assert_eq!(not_ours.map(|name| scratch.path(name).exists()), [true; 5]);
}

/// The cell in `You fire at B7: hit.`
fn announced_cell(line: &str) -> Option<Cell> {
    let (_, rest) = line.split_once(" fire at ").or_else(|| line.split_once(" fires at "))?;
    Notation::Letters.parse(rest.split_once(':')?.0, Grid::new(10, 10)?).ok()
}
