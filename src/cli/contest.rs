//! The options that `bench` and `arena` share.

mod outputs;
mod system;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use battleship_arena::contest::roster;
use battleship_arena::contest::{Contest, ContestSeed, Entrant, Entrants, Journal};
use battleship_arena::protocol::Conditions;
use battleship_formats::{Fault, Roster, located};
use battleship_rules::Rules;
use battleship_session::text::rules_name;

use self::outputs::{Outputs, pages_folder};
pub use self::system::unwritable;
use self::system::{check_writable, most_workers, stop_on_ctrl_c, warn_of_crowding};
use super::duration;
use crate::local::input::read_text;
use crate::local::system_seed;

/// The rules that are played when none are named.
pub const DEFAULT_RULES: &str = "classic";
pub const MOST_GAMES: u32 = 100_000_000;
const USUAL_MOVE_TIME: Duration = Duration::from_secs(1);

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Enter the bots of a table, such as a CSV file, with the columns name, folder, command and build
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// End within this time, such as 10m, even if not all --games are played. A slow bot gets fewer
    #[arg(long, value_name = "TIME", value_parser = duration::parse)]
    time: Option<Duration>,
    /// Keep the progress in this file, and go on from it if it has any
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Play the same games as another run with this seed [default: one from the system]
    #[arg(long, value_name = "N")]
    seed: Option<ContestSeed>,
    /// How long a cmd: bot may take over each answer, such as 300ms or 2s [default: 1s, or all that
    /// is left of --game-time]
    #[arg(long, value_name = "TIME", value_parser = duration::parse)]
    move_time: Option<Duration>,
    /// How long a cmd: bot may take over all of its answers in a game
    #[arg(long, value_name = "TIME", value_parser = duration::parse)]
    game_time: Option<Duration>,
    /// How long a cmd: bot may take to start and answer hello
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = duration::parse)]
    start_time: Duration,
    /// Let a bot play on, even after 10 forfeits within 20 games
    #[arg(long)]
    no_withdrawal: bool,
    /// Copy every line exchanged with a cmd: bot to standard error, one game at a time
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    pub outputs: Outputs,
}

impl Options {
    /// The entries of any roster, and then the bots that were `named`.
    pub fn entrants(&self, named: &[Entrant]) -> anyhow::Result<Entrants> {
        self.roster
            .as_deref()
            .map_or_else(|| Ok(Entrants::new(named.into())), |it| enter(it, named))
    }

    /// A contest that Ctrl-C ends early, and the journal that it is to be resumed from.
    pub fn contest(
        &self,
        bots: Entrants,
        rules: Rules,
        games: u32,
        match_length: u32,
    ) -> anyhow::Result<(Contest, Option<Journal>)> {
        let journal = self.resume.as_deref().map(Journal::open).transpose()?;
        let seed = self.seed.or_else(|| journal.as_ref()?.seed());
        if seed.is_none() && journal.as_ref().is_some_and(Journal::is_begun) {
            writeln!(
                io::stderr(),
                "The last run was cut off with its seed kept from the bots, so the games that are \
                left have a new one."
            )?;
        }
        let seed = seed.map_or_else(|| system_seed().map(ContestSeed::Full), Ok)?;
        let Self { start_time, game_time, trace, .. } = *self;
        let move_time = self.move_time.or(game_time).unwrap_or(USUAL_MOVE_TIME);
        // The last part of the time is for writing the results.
        let stop =
            stop_on_ctrl_c(self.time.and_then(|it| Instant::now().checked_add(it / 40 * 39)))?;
        let conditions = Conditions {
            start_time,
            move_time,
            game_time,
            is_lenient: false,
            trace,
            reword: None,
            stop,
        };
        let (most_workers, withdraws) = (most_workers(), !self.no_withdrawal);
        let has_programs = bots.has_programs();
        let is_seed_secret = has_programs && self.seed.is_none();
        if has_programs && !trace {
            warn_of_crowding(most_workers)?;
        }
        let contest = Contest {
            bots,
            rules_name: rules_name(&rules),
            rules,
            seed,
            is_seed_secret,
            games,
            match_length,
            time: self.time,
            conditions,
            most_workers,
            withdraws,
            takes_samples: self.outputs.html.is_some(),
        };
        Ok((contest, journal))
    }

    /// Finds out now that each output can be written, and any `other`, so that no games are played
    /// in vain. None may be an input, such as the file of the `rules`.
    pub fn check_outputs(&self, rules: Option<&str>, other: Option<&Path>) -> anyhow::Result<()> {
        let inputs = self.roster.iter().chain(&self.resume).map(PathBuf::as_path);
        let inputs = inputs.chain(rules.map(Path::new));
        let (csv, html) = (self.outputs.csv.as_deref(), self.outputs.html.as_deref());
        check_writable([csv, html, other].into_iter().flatten(), inputs)?;
        let pages = html.filter(|_| self.roster.is_some()).and_then(pages_folder);
        pages.map_or(Ok(()), |it| std::fs::create_dir_all(&it).with_context(|| unwritable(&it)))
    }
}

/// Builds the entries, and tells at once who is absent. Fails unless the `least` number can play.
pub fn call_the_roll(contest: &mut Contest, least: usize) -> anyhow::Result<()> {
    contest.call_the_roll()?;
    let absences: Vec<_> = contest.bots.absences().collect();
    ensure!(contest.bots.present() >= least, "too few bots can play\n{}", absences.join("\n"));
    let mut first_lines = absences.iter().filter_map(|absence| absence.lines().next());
    Ok(first_lines.try_for_each(|line| writeln!(io::stderr(), "{line}"))?)
}

/// Reads a number of games.
pub fn games() -> impl clap::builder::TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=i64::from(MOST_GAMES))
}

fn enter(path: &Path, named: &[Entrant]) -> anyhow::Result<Entrants> {
    let home = path.parent().unwrap_or(Path::new(""));
    let refuse = |faults: Vec<Fault>| {
        let lines = faults.into_iter().map(|it| located(path, it.line, it.cause).to_string());
        anyhow!(lines.collect::<Vec<_>>().join("\n"))
    };
    let roster = Roster::read(&read_text(path)?).map_err(|fault| refuse(vec![fault]))?;
    let entries = roster::entrants(&roster, home).map_err(refuse)?;
    for (line, note) in roster::notes(&roster, &entries) {
        writeln!(io::stderr(), "{}", located(path, Some(line), note))?;
    }
    let mut entrants = Entrants::new([&entries, named].concat());
    (entrants.titles, entrants.name_column) = (roster.titles, roster.name_column);
    Ok(entrants)
}
