use std::io::{self, Write};

use battleship_arena::bench::Bench;
use battleship_arena::contest::Entrant;
use battleship_engine::Placer;
use battleship_session::contestant::OpponentKind;

use super::contest;
use crate::local::input::load_rules;

/// Count the shots that a bot needs to sink many fleets
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level (random, easy, normal, hard or expert), or "cmd:PROGRAM ARGS". A second bot is
    /// compared with the first on the same fleets
    #[arg(value_name = "BOT", required = true, num_args = 1..=2, action = clap::ArgAction::Set)]
    bots: Vec<Entrant>,
    /// A preset, or a rules file
    #[arg(long, value_name = "NAME|FILE", default_value = contest::DEFAULT_RULES)]
    rules: String,
    /// How many fleets to sink
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = contest::games())]
    games: u32,
    /// How the fleets are hidden: uniform, people, apart, rim, or expert (as it hides its own)
    #[arg(long, value_name = "NAME", default_value_t = Placer::Uniform)]
    placement: Placer,
    /// Reveal each fleet once it is sunk, and let the bot learn over N games at a time
    #[arg(long = "match", value_name = "N", value_parser = contest::games())]
    match_length: Option<u32>,
    /// Tell the bot that it faces a person
    #[arg(long)]
    as_person: bool,
    #[command(flatten)]
    options: contest::Options,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let bots = self.bots;
        let rules = load_rules(&self.rules)?;
        let match_length = self.match_length.unwrap_or(1);
        let bench = Bench {
            placer: self.placement,
            dealer: self.placement.dealer(&rules)?,
            contest: self.options.contest(&bots, rules, self.games, match_length)?,
            bots,
            opponent: if self.as_person { OpponentKind::Person } else { OpponentKind::Bot },
        };
        let summary = bench.run();
        let mut out = io::stdout().lock();
        if self.options.json {
            writeln!(out, "{}", summary.to_json())?;
        } else {
            summary.write(&mut out)?;
        }
        Ok(())
    }
}
