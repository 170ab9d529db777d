//! Finds out who can play, before any game.

use std::path::Path;
use std::time::Duration;

use anyhow::ensure;

use super::absence::{Absence, AbsenceKind};
use super::{Contest, Entrant};
use crate::protocol::{Feature, Program, build};

const LONGEST_BUILD: Duration = Duration::from_mins(2);

impl Contest {
    /// Marks the entries of a roster that cannot play as absent. Fails for any other bot that cannot.
    pub fn call_the_roll(&mut self) -> anyhow::Result<()> {
        self.build_entries()?;
        if Feature::all_in(&self.rules).is_empty() { Ok(()) } else { self.admit_programs() }
    }

    fn build_entries(&mut self) -> anyhow::Result<()> {
        // Entries that share a folder may share a build too.
        let mut builds: Vec<_> = self.bots.iter().filter_map(build_of).collect();
        builds.sort_unstable();
        builds.dedup();
        let time = self.time.map_or(LONGEST_BUILD, |time| LONGEST_BUILD.min(time / 4));
        let stop = &self.conditions.stop;
        let outcomes = self.side_by_side(&builds, "builds", |&(script, folder)| {
            build(script, folder, time, stop).map_err(|failure| format!("{failure:#}"))
        });
        let absence = |bot: &Entrant| {
            let build = build_of(bot).and_then(|build| builds.binary_search(&build).ok());
            match build.map(|index| &outcomes[index]) {
                Some(Err(cause)) => {
                    Some(Absence { kind: AbsenceKind::BuildFailed, cause: cause.clone() })
                }
                _ => Some(Absence::missing(bot.command()?.check().err()?.to_string())),
            }
        };
        let absences: Vec<_> = self.bots.iter().map(absence).collect();
        if !builds.is_empty() {
            self.ensure_not_stopped()?;
        }
        self.bots.mark_absent(absences);
        Ok(())
    }

    /// Asks each program whether it understands the rules.
    fn admit_programs(&mut self) -> anyhow::Result<()> {
        let refusals = self.side_by_side(&self.bots, "greetings", |bot| {
            let command = bot.command().filter(|_| bot.absence().is_none())?;
            let mut program = Program::new(command.clone(), self.conditions.clone());
            let cause = program.admit(&self.rules).err()?.to_string();
            Some(Absence { kind: AbsenceKind::Refused, cause })
        });
        self.ensure_not_stopped()?;
        let named = self.bots.iter().zip(&refusals).filter(|(bot, _)| bot.entry().is_none());
        let refused: Vec<_> =
            named.filter_map(|(bot, it)| Some(format!("{bot} {}", it.as_ref()?))).collect();
        ensure!(refused.is_empty(), "{}", refused.join("\n"));
        self.bots.mark_absent(refusals);
        Ok(())
    }

    /// After a stop, what a build or a program did says nothing about it.
    fn ensure_not_stopped(&self) -> anyhow::Result<()> {
        let stop = &self.conditions.stop;
        stop.outcome()?;
        let cause = if stop.is_out_of_time() { "the time ran out" } else { "it was interrupted" };
        ensure!(!self.is_stopped(), "{cause} before any game");
        Ok(())
    }
}

/// The script that builds `bot`, and where.
fn build_of(bot: &Entrant) -> Option<(&str, &Path)> {
    let (script, folder) = (&*bot.entry()?.build, bot.command()?.folder());
    (!script.is_empty() && folder.is_dir()).then_some((script, folder))
}
