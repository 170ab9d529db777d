use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_battleship");

/// A folder to run in, with a data folder of its own.
pub struct Scratch(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub error: String,
}

impl Ran {
    pub fn of(command: Command, input: &str) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        Self {
            status: output.status.code().unwrap_or_else(|| panic!("{}", output.status)),
            out: String::from_utf8(output.stdout).unwrap(),
            error: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub fn sample(path: &str) -> String {
    format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))
}

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// What is in the folder itself, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, args: &[&str]) -> Command {
        self.command_of(BINARY, args)
    }

    pub fn command_of(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path());
        command.env("BATTLESHIP_HOME", self.path("home")).env("TZ", "UTC0");
        command
    }

    pub fn run(&self, args: &[&str], input: &str) -> Ran {
        Ran::of(self.command(args), input)
    }

    #[track_caller]
    pub fn ok(&self, args: &[&str], input: &str) -> String {
        let Ran { status, out, error } = self.run(args, input);
        assert_eq!(status, 0, "{args:?}: {error}");
        out
    }

    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.ok(args, "")).unwrap()
    }

    /// The message of a command that must fail with status 1, before it prints anything else.
    #[track_caller]
    pub fn refusal(&self, args: &[&str]) -> String {
        let Ran { status, out, error } = self.run(args, "");
        assert_eq!((status, out.as_str()), (1, ""), "{args:?}: {error}");
        error
    }
}
