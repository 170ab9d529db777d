//! However the referee ends, no process is left behind.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use super::AMPLE;
use crate::harness::Scratch;

/// Starts a child of the bot's, which holds a named pipe open for as long as it lives.
const CHILD: &str =
    "(trap '' HUP INT TERM; exec > pipe; echo up; touch up; sleep 60; echo survived) &
                     until [ -e up ]; do sleep 0.01; done";

/// Runs `line` until the bot's child is up, sends any `signal`, and gives the referee's output.
#[track_caller]
fn outlived_by_nothing(scratch: &Scratch, line: &str, signal: Option<Signal>) -> String {
    let pipe = scratch.path("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut command = scratch.command(line);
    let referee: Child = command
        .env("RAYON_NUM_THREADS", "1")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let pid = Pid::from_child(&referee);
    let (sender, last_words) = std::sync::mpsc::channel();
    thread::spawn(move || {
        let mut pipe = BufReader::new(File::open(pipe).unwrap());
        let mut words = String::new();
        pipe.read_line(&mut words).unwrap();
        if let Some(signal) = signal {
            kill_process(pid, signal).unwrap();
        }
        pipe.read_to_string(&mut words).unwrap();
        sender.send(words).unwrap();
    });
    assert_eq!(last_words.recv_timeout(std::time::Duration::from_mins(2)).unwrap(), "up\n");
    String::from_utf8(referee.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn a_bots_children_end_with_it() {
    for cases in ["over) CHILD ;;", "fire) CHILD; echo nonsense ;;", "quit) CHILD; sleep 60 ;;"] {
        let scratch = Scratch::new();
        let bot = scratch.mock(&cases.replace("CHILD", CHILD));
        outlived_by_nothing(&scratch, &format!("arena {bot} easy --games 1 {AMPLE}"), None);
    }
}

#[test]
fn ctrl_c_prints_what_was_played_and_blames_nobody() {
    for command in ["arena easy", "bench"] {
        let scratch = Scratch::new();
        let hang = format!("game) n=0; g=$((g + 1)); if [ $g = 4 ]; then {CHILD}; sleep 60; fi ;;");
        let line =
            format!("{command} {} --games 100 --match 20 --json {AMPLE}", scratch.mock(&hang));
        let report: Value =
            serde_json::from_str(&outlived_by_nothing(&scratch, &line, Some(Signal::INT))).unwrap();
        assert!(report["games"] == 3 && report["interrupted"] == true, "{report}");
        assert!(report["bots"].as_array().unwrap().iter().all(|bot| bot["forfeits"] == 0));
    }
}

#[test]
fn a_killed_referee_takes_its_bots_along() {
    for (command, signal) in [
        ("arena easy BOT --move-time 60s --start-time 60s", Signal::KILL),
        ("arena easy BOT --move-time 60s --start-time 60s", Signal::TERM),
        ("play --rules classic --opponent BOT", Signal::INT),
    ] {
        let scratch = Scratch::new();
        let bot = scratch.mock(&format!("place) {CHILD}; sleep 60 ;;"));
        outlived_by_nothing(&scratch, &command.replace("BOT", bot), Some(signal));
    }
}
