//! Finds out who can play, before any game.

use std::path::Path;
use std::time::Duration;

use anyhow::ensure;

use super::absence::{Absence, AbsenceKind};
use super::{Contest, Entrant};
use crate::protocol::build;

const LONGEST_BUILD: Duration = Duration::from_mins(2);

impl Contest {
    /// Builds each entry of a roster that asks for it, and marks those that cannot play as absent.
    pub fn call_the_roll(&mut self) -> anyhow::Result<()> {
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
        let cause = if stop.is_out_of_time() { "the time ran out" } else { "it was interrupted" };
        ensure!(builds.is_empty() || !self.is_stopped(), "{cause} before any game");
        self.bots.mark_absent(absences);
        Ok(())
    }
}

/// The script that builds `bot`, and where.
fn build_of(bot: &Entrant) -> Option<(&str, &Path)> {
    let (script, folder) = (&*bot.entry()?.build, bot.command()?.folder());
    (!script.is_empty() && folder.is_dir()).then_some((script, folder))
}
