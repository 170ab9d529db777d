use std::fmt;
use std::process::Command;

use anyhow::ensure;
use battleship_rules::printable;

/// A program and its arguments, from `cmd:PROGRAM ARGS`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    text: String,
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    const PREFIX: &str = "cmd:";

    /// Splits `bot` into words, honouring quotes. Gives `None` if it does not begin with `cmd:`.
    pub fn parse(bot: &str) -> Option<Result<Self, String>> {
        let text = bot.strip_prefix(Self::PREFIX)?.trim();
        // On Windows a backslash separates folders, so it must not escape.
        let escaped = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
        Some(match shlex::split(&escaped).as_deref() {
            Some([program, arguments @ ..]) => Ok(Self {
                text: printable(text),
                program: program.clone(),
                arguments: arguments.to_vec(),
            }),
            Some([]) => Err("name a program after cmd:, as in \"cmd:python3 bot.py\"".into()),
            None => Err("a quote in the command is never closed".into()),
        })
    }

    /// The command as it was typed, safe to print.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Checks that the program exists and may be run, without running it.
    pub fn check(&self) -> anyhow::Result<()> {
        let program = printable(&self.program);
        ensure!(
            !self.program.contains('/') || std::path::Path::new(&self.program).is_file(),
            "cannot run {self}: there is no executable \"{program}\"; give a script its \
             interpreter, as in \"cmd:python3 bot.py\", and a program its path, as in cmd:./bot"
        );
        Ok(())
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::PREFIX, self.text)
    }
}
