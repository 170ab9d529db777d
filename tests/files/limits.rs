//! A limit on the size of files is met like a full disk.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use battleship_rules::Side;
use battleship_session::table::Table;
use rustix::process::{Pid, Signal, kill_process};

use super::records::{fixture, saving_to};
use crate::harness::{BINARY, Run, Scratch, quoted};

/// Runs with files limited to one block, which is less than any record.
fn run_limited(scratch: &Scratch, line: &str, input: &str) -> Run {
    let shell = format!("-c 'ulimit -c 0; ulimit -f 1; exec \"$@\"' sh {} {line}", quoted(BINARY));
    Run::of(scratch.command_of("sh", &shell), input)
}

#[test]
fn a_game_warns_once_and_goes_on() {
    let scratch = Scratch::new();
    let Run { status, out, .. } = run_limited(&scratch, &saving_to("game.json"), "A1\nresign\n");
    assert_eq!((status, out.matches("not being saved").count()), (0, 1), "{out}");
    assert!(out.contains("File too large") && out.contains("Game over"), "{out}");
    assert_eq!(scratch.names(), ["home"]);
}

#[test]
fn once_the_disk_is_mended_every_way_out_saves_the_moves_made_meanwhile() {
    for way_out in ["quit", "end of input", "signal"] {
        let scratch = Scratch::new();
        let mut command = scratch.command(&saving_to("later/game.json"));
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, mut out) = (game.stdin.take(), BufReader::new(game.stdout.take().unwrap()));
        writeln!(input.as_mut().unwrap(), "A1").unwrap();
        assert!((&mut out).lines().any(|line| line.unwrap().contains("Computer fires")));

        std::fs::create_dir(scratch.path("later")).unwrap();
        match way_out {
            "quit" => writeln!(input.as_mut().unwrap(), "quit").unwrap(),
            "signal" => kill_process(Pid::from_child(&game), Signal::HUP).unwrap(),
            _ => input = None,
        }
        let mut words = String::new();
        out.read_to_string(&mut words).unwrap();
        drop(input);
        assert_eq!(game.wait().unwrap().success(), way_out != "signal");
        assert_eq!(words.contains("The game is saved"), way_out != "signal", "{words}");
        let table = Table::from_json(&scratch.read("later/game.json")).unwrap();
        assert_eq!(table.view(Side::First).log().len(), 2, "{way_out}");
    }
}

#[test]
fn a_resumed_game_keeps_its_last_save() {
    let (scratch, record) = (Scratch::new(), fixture("v1-shared-unfinished"));
    scratch.write("game.json", &record);
    let Run { status, out, .. } = run_limited(&scratch, "resume game.json", "resign\n");
    assert_eq!((status, out.matches("not being saved").count()), (0, 1), "{out}");
    assert_eq!(scratch.read("game.json"), record);
}

#[test]
fn the_server_and_the_arena_say_what_they_cannot_write() {
    for (command, file) in [
        ("serve --listen 127.0.0.1:0 --data store", "store"),
        ("arena easy random --games 2 --records records", "records/easy-vs-random-"),
    ] {
        let scratch = Scratch::new();
        // The second run meets the same fault, and not what the first left half written.
        for _ in 0..2 {
            let Run { status, err: error, .. } = run_limited(&scratch, command, "");
            assert!(status == 1 && error.contains(file), "{command}: {status}, {error}");
        }
    }
}

#[test]
fn a_bot_meets_the_limit_as_it_would_anywhere_else() {
    let scratch = Scratch::new();
    let bot = format!("head -c 9999 /dev/zero >big; kill -l $? >cause; exec '{BINARY}' bot random");
    scratch.write("bot", bot);
    let args = "bench 'cmd:sh bot' --games 1 --start-time 60s --move-time 60s";
    let Run { status, err: error, .. } = run_limited(&scratch, args, "");
    assert_eq!((status, scratch.read("cause").trim()), (0, "XFSZ"), "{error}");
}
