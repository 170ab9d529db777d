//! The options that `bench` and `arena` share.

use std::time::Duration;

use anyhow::Context;
use battleship_arena::contest::{Contest, ContestSeed, Entrant};
use battleship_arena::protocol::{CommandLine, Conditions, Stop};
use battleship_rules::Rules;

use crate::local::system_seed;

/// The rules that are played when none are named.
pub const DEFAULT_RULES: &str = "classic";

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Play the same games as another run with this seed [default: one from the system]
    #[arg(long, value_name = "N")]
    seed: Option<ContestSeed>,
    /// How long a cmd: bot may take over each answer, such as 300ms or 2s
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = parse_time)]
    move_time: Duration,
    /// How long a cmd: bot may take to start and answer hello
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = parse_time)]
    start_time: Duration,
    /// Copy every line exchanged with a cmd: bot to standard error, one game at a time
    #[arg(long)]
    trace: bool,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
}

impl Options {
    /// A contest between `bots`, which Ctrl-C ends early.
    pub fn contest(
        &self,
        bots: &[Entrant],
        rules: Rules,
        games: u32,
        match_length: u32,
    ) -> anyhow::Result<Contest> {
        bots.iter().filter_map(Entrant::command).try_for_each(CommandLine::check)?;
        let seed = self.seed.map_or_else(|| system_seed().map(ContestSeed::Full), Ok)?;
        let Self { start_time, move_time, trace, .. } = *self;
        let stop = stop_on_ctrl_c()?;
        let conditions = Conditions { start_time, move_time, trace, reword: None, stop };
        Ok(Contest { rules, seed, games, match_length, conditions })
    }
}

/// Reads a number of games.
pub fn games() -> impl clap::builder::TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=100_000_000)
}

fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse::<jiff::SignedDuration>().ok().filter(jiff::SignedDuration::is_positive);
    time.map(jiff::SignedDuration::unsigned_abs)
        .ok_or("a time is a number above zero with its unit, such as 300ms or 2s")
}

/// A second Ctrl-C does not wait for the results.
fn stop_on_ctrl_c() -> anyhow::Result<Stop> {
    const KILLED_BY_CTRL_C: i32 = 130;
    let stop = Stop::default();
    let handler = stop.clone();
    ctrlc::set_handler(move || {
        if handler.is_requested() {
            std::process::exit(KILLED_BY_CTRL_C);
        }
        handler.request();
    })
    .context("cannot watch for Ctrl-C")?;
    Ok(stop)
}
