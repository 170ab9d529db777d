//! `bot`, `bench`, `arena` and `cmd:` opponents, through the real binary.

mod bench;
#[cfg(unix)]
mod class;
#[cfg(unix)]
mod conformance;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod mock;
#[cfg(unix)]
mod opponent;
#[cfg(unix)]
mod referee;
#[cfg(unix)]
mod resume;
#[cfg(unix)]
mod signals;
mod sprt;
mod tournament;
mod variants;

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_battleship");
/// Time limits that only a hang could reach.
const AMPLE: &str = "--move-time 60s --start-time 60s";

/// A folder of its own for one test, which is also the program's home and current folder.
struct Scratch(TempDir);

/// What a finished command wrote.
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Scratch {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split as a shell would split it.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(shlex::split(line).unwrap()).current_dir(&self.0);
        command.env("BATTLESHIP_HOME", self.path("home"));
        command
    }

    fn run(&self, line: &str) -> Ran {
        Ran::of(self.command(line), "")
    }

    fn on_threads(&self, threads: u8, line: &str) -> Ran {
        let mut command = self.command(line);
        command.env("RAYON_NUM_THREADS", threads.to_string());
        Ran::of(command, "")
    }

    fn json(&self, line: &str) -> Value {
        self.run(&format!("{line} --json")).json()
    }
}

impl Ran {
    fn of(command: Command, input: &str) -> Self {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input).timeout(Duration::from_mins(2)).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    fn fails(&self, status: i32, cause: &str) {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        assert_has(&self.err, cause);
    }
}

/// A level played over the protocol, quoted for [`Scratch::command`].
fn piped(level: &str) -> String {
    format!("\"cmd:'{}' bot {level}\"", BINARY.replace('\\', "/"))
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
