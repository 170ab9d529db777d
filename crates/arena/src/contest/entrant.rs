//! Who has entered, and the names under which none can pass for another.

use std::collections::HashSet;
use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use anyhow::ensure;
use battleship_engine::Level;
use battleship_session::contestant::BuiltIn;
use unicode_width::UnicodeWidthChar;

use super::absence::Absence;
use super::running_bot::Body;
use crate::protocol::{CommandLine, Conditions, Program};

/// A level, or `cmd:PROGRAM ARGS`.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// Only an entry that is absent has none.
    pub(super) source: Option<Source>,
    pub(super) entry: Option<Box<Entry>>,
    pub(super) absence: Option<Absence>,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    BuiltIn(Level),
    Program(CommandLine),
}

/// What a roster says of a bot.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// It stands, whatever the program calls itself.
    pub name: String,
    /// That name as a part of a file's, which no other entry has.
    pub file_name: String,
    pub build: String,
    /// As the roster has it, unless it is the roster's own.
    pub own_folder: Option<String>,
    /// Its whole row.
    pub cells: Vec<String>,
}

/// The bots of a contest, in the order that they were entered.
#[derive(Debug)]
pub struct Entrants {
    list: Vec<Entrant>,
    /// The [`skeleton`] of each level's name, and of each from a roster.
    reserved: Vec<String>,
    /// The header of the roster, if there is one.
    pub titles: Vec<String>,
    /// Which of its columns names begin in.
    pub name_column: usize,
}

impl Entrant {
    pub const fn command(&self) -> Option<&CommandLine> {
        match &self.source {
            Some(Source::Program(command)) => Some(command),
            _ => None,
        }
    }

    pub(crate) fn entry(&self) -> Option<&Entry> {
        self.entry.as_deref()
    }

    pub(crate) const fn absence(&self) -> Option<&Absence> {
        self.absence.as_ref()
    }

    /// What it is called before a program has named itself.
    pub(crate) fn entered_name(&self) -> String {
        self.roster_name().map_or_else(|| self.to_string(), String::from)
    }

    pub(super) fn body(&self, conditions: &Conditions) -> Body {
        match self.source.as_ref().expect("an entry that is absent has no games") {
            Source::BuiltIn(level) => Body::BuiltIn(Box::new(BuiltIn::new(*level))),
            Source::Program(command) => {
                Body::Program(Box::new(Program::new(command.clone(), conditions.clone())))
            }
        }
    }

    fn roster_name(&self) -> Option<&str> {
        Some(&self.entry()?.name)
    }

    fn names_itself(&self) -> bool {
        self.entry.is_none() && self.command().is_some()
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
        Ok(Self { source: Some(source), entry: None, absence: None })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.source {
            Some(Source::BuiltIn(level)) => level.fmt(f),
            Some(Source::Program(command)) => command.fmt(f),
            None => Ok(()),
        }
    }
}

impl Entrants {
    pub fn new(list: Vec<Entrant>) -> Self {
        let names = list.iter().filter_map(Entrant::roster_name);
        let reserved =
            names.chain(Level::ALL.iter().map(|level| level.name())).map(skeleton).collect();
        Self { list, reserved, titles: Vec::new(), name_column: 0 }
    }

    /// Checks that every program that is not a roster's can be run, and names each that cannot.
    pub fn check(&self) -> anyhow::Result<()> {
        let named = self.iter().filter(|bot| bot.names_itself());
        let faults = named.filter_map(|bot| Some(bot.command()?.check().err()?.to_string()));
        let faults: Vec<_> = faults.collect();
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
        Ok(())
    }

    /// How many are not absent.
    pub fn present(&self) -> usize {
        self.iter().filter(|bot| bot.absence.is_none()).count()
    }

    pub fn has_programs(&self) -> bool {
        self.iter().any(|bot| bot.command().is_some())
    }

    /// A paragraph for each that is absent.
    pub fn absences(&self) -> impl Iterator<Item = String> {
        self.iter().filter_map(|bot| Some(format!("{} {}", bot.entered_name(), bot.absence()?)))
    }

    pub(super) fn mark_absent(&mut self, absences: Vec<Option<Absence>>) {
        for (bot, absence) in self.list.iter_mut().zip(absences) {
            bot.absence = bot.absence.take().or(absence);
        }
    }

    /// What to call a `bot` that has `given` a name, or not. Safe to print.
    pub(crate) fn name(&self, bot: usize, given: Option<&str>) -> String {
        let Some(command) = self[bot].command().filter(|_| self[bot].names_itself()) else {
            return self[bot].entered_name();
        };
        let name = given.unwrap_or(command.text());
        let is_taken = self.reserved.contains(&skeleton(unnumbered(name)));
        if is_taken { format!("{name} (program)") } else { name.into() }
    }

    /// The same as a part of a file's name. Only those of a roster are sure to differ.
    pub(crate) fn file_name(&self, bot: usize, given: Option<&str>) -> String {
        match self[bot].entry() {
            Some(entry) => entry.file_name.clone(),
            None => file_name(&self.name(bot, given.or(Some("unnamed")))),
        }
    }

    /// The name of each, with `#2` after the second of a name, and so on.
    pub(super) fn distinct_names(&self, given: &[Option<&str>]) -> Vec<String> {
        let mut taken = HashSet::new();
        (0..self.len()).map(|bot| numbered(&self.name(bot, given[bot]), &mut taken)).collect()
    }

    /// The programs that have given the name of some other program.
    pub(super) fn namesakes(&self, given: &[Option<&str>]) -> Vec<usize> {
        let named = (0..self.len()).filter(|&bot| self[bot].names_itself());
        let named: Vec<_> =
            named.filter_map(|bot| Some((bot, skeleton(unnumbered(given[bot]?))))).collect();
        let is_shared = |(bot, name): &&(usize, String)| {
            named.iter().any(|(other, theirs)| {
                theirs == name && self[*other].command() != self[*bot].command()
            })
        };
        named.iter().filter(is_shared).map(|&(bot, _)| bot).collect()
    }
}

impl Deref for Entrants {
    type Target = [Entrant];

    fn deref(&self) -> &[Entrant] {
        &self.list
    }
}

/// The same for names that look alike, but for case, spacing or the alphabet of a letter.
pub(super) fn skeleton(name: &str) -> String {
    let is_visible = |c: &char| !c.is_whitespace() && c.width().is_some_and(|width| width > 0);
    let lower: String = name.to_lowercase().chars().filter(is_visible).collect();
    unicode_security::skeleton(&lower).collect()
}

/// The words of `name`, with hyphens between them.
pub(super) fn file_name(name: &str) -> String {
    /// In bytes. Two such names must fit into that of a file.
    const LONGEST: usize = 96;
    let name = &name[..name.floor_char_boundary(LONGEST)];
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    if words.is_empty() { "bot".into() } else { words.join("-") }
}

/// `plain`, or `plain #2` and so on: the first whose [`skeleton`] is not `taken`, and now is.
pub(super) fn numbered(plain: &str, taken: &mut HashSet<String>) -> String {
    let (mut name, mut number) = (plain.to_owned(), 1);
    while !taken.insert(skeleton(&name)) {
        number += 1;
        name = format!("{plain} #{number}");
    }
    name
}

/// `easy`, for `easy #2`.
pub(super) fn unnumbered(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix('#').unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(bots: &[(&str, Option<&str>)]) -> Vec<String> {
        let entrants = Entrants::new(bots.iter().map(|(bot, _)| bot.parse().unwrap()).collect());
        entrants.distinct_names(&bots.iter().map(|&(_, given)| given).collect::<Vec<_>>())
    }

    #[test]
    fn no_program_passes_for_a_level() {
        for name in
            ["expert", "EXPERT", "\u{435}xpert", "ex\u{200b}pert", "e x p e r t", "expert #2"]
        {
            assert_eq!(
                names(&[("cmd:a", Some(name)), ("expert", None)]),
                [format!("{name} (program)"), "expert".into()]
            );
        }
        assert_eq!(
            names(&[("cmd:a", Some("expert2")), ("cmd:easy", None)]),
            ["expert2", "easy (program)"]
        );
    }

    #[test]
    fn names_that_look_alike_are_numbered() {
        let bots =
            [("cmd:a", Some("Ada")), ("cmd:b", Some("\u{410}da")), ("cmd:c", Some("Ada #2"))];
        assert_eq!(names(&bots), ["Ada", "\u{410}da #2", "Ada #2 #2"]);
    }
}
