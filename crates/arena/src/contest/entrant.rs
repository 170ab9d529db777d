use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use battleship_engine::Level;
use battleship_session::contestant::{BuiltIn, Contestant};

use crate::protocol::{CommandLine, Conditions, Program};

/// A bot as the command line names it: a level, or `cmd:PROGRAM ARGS`. Each worker makes its own
/// [`Contestant`] from it.
#[derive(Clone, Debug)]
pub struct Entrant {
    source: Source,
    given_name: OnceLock<String>,
    was_warned_of: Arc<AtomicBool>,
}

#[derive(Clone, Debug)]
enum Source {
    BuiltIn(Level),
    Program(CommandLine),
}

impl Entrant {
    pub const fn command(&self) -> Option<&CommandLine> {
        match &self.source {
            Source::BuiltIn(_) => None,
            Source::Program(command) => Some(command),
        }
    }

    pub fn contestant(&self, conditions: &Conditions) -> Box<dyn Contestant> {
        match &self.source {
            Source::BuiltIn(level) => Box::new(BuiltIn::new(*level)),
            Source::Program(command) => Box::new(Program::new(command.clone(), conditions.clone())),
        }
    }

    /// Keeps the name that one of its contestants has given, if it is the first to.
    pub fn note_name(&self, contestant: &dyn Contestant) {
        if let Some(name) = contestant.name() {
            self.given_name.get_or_init(|| name.to_owned());
        }
    }

    /// The name that it gave, or else what it was entered as. Safe to print.
    pub fn name(&self) -> &str {
        match &self.source {
            Source::BuiltIn(level) => level.name(),
            Source::Program(command) => self.given_name.get().map_or(command.text(), |name| name),
        }
    }

    /// True only the first time that it is asked.
    pub(super) fn is_first_warning(&self) -> bool {
        !self.was_warned_of.swap(true, Ordering::Relaxed)
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(bot: &str) -> Result<Self, String> {
        let source = match CommandLine::parse(bot) {
            Some(command) => Source::Program(command?),
            None => Source::BuiltIn(bot.parse().map_err(|unknown| {
                format!("{unknown}; a program is given as \"cmd:PROGRAM ARGS\"")
            })?),
        };
        Ok(Self { source, given_name: OnceLock::new(), was_warned_of: Arc::default() })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.source {
            Source::BuiltIn(level) => level.fmt(f),
            Source::Program(command) => command.fmt(f),
        }
    }
}

/// The name of each entrant, with `#2` after the second of a name, and so on.
pub fn distinct_names(entrants: &[Entrant]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for entrant in entrants {
        let mut name = entrant.name().to_owned();
        let mut number = 1;
        while names.contains(&name) {
            number += 1;
            name = format!("{} #{number}", entrant.name());
        }
        names.push(name);
    }
    names
}
