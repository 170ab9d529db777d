use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use battleship_arena::Records;
use battleship_arena::bench::Bench;
use battleship_arena::contest::Entrant;
use battleship_engine::Placer;
use battleship_session::contestant::OpponentKind;
use battleship_session::text::rules_name;
use serde_json::json;

use super::contest::{self, unwritable};
use crate::local::input::load_rules;

/// Count the shots that a bot needs to sink many fleets
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level (random, easy, normal, hard or expert), or "cmd:PROGRAM ARGS". A second bot is
    /// compared with the first on the same fleets. For more, use --roster
    #[arg(value_name = "BOT", required_unless_present = "roster", num_args = 1..=2, action = clap::ArgAction::Set)]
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
    #[arg(long = "match", value_name = "N", default_value_t = 1, value_parser = contest::games())]
    match_length: u32,
    /// Tell the bot that it faces a person
    #[arg(long)]
    as_person: bool,
    /// Review every game, and rank by the shots lost to mistakes, which takes the luck out
    #[arg(long)]
    review: bool,
    /// Count a shot that is repeated, illegal or unreadable as wasted, and not as a forfeit
    #[arg(long)]
    lenient: bool,
    /// Also write each game's result to a file, as CSV
    #[arg(long, value_name = "FILE")]
    each_game: Option<PathBuf>,
    #[command(flatten)]
    options: contest::Options,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let bots = self.options.entrants(&self.bots)?;
        let rules = load_rules(&self.rules)?;
        let name = rules_name(&rules);
        let rules = if self.lenient { Bench::lenient_rules(rules)? } else { rules };
        let (placer, dealer) = (self.placement, self.placement.dealer(&rules)?);
        bots.check()?;
        let (mut contest, mut journal) =
            self.options.contest(bots, rules, self.games, self.match_length)?;
        (contest.rules_name, contest.conditions.is_lenient) = (name, self.lenient);
        let outputs = &self.options.outputs;
        let mut records = outputs.records(journal.as_ref())?;
        if contest.bots.len() > 1 && contest.bots.has_programs() {
            records = records.map(Records::held_back).transpose()?;
        }
        self.options.check_outputs(Some(&self.rules), self.each_game.as_deref())?;
        if let Some(journal) = &mut journal {
            let terms = [
                ("command", json!("bench")),
                ("--placement", json!(placer.name())),
                ("--as-person", json!(self.as_person)),
                ("--review", json!(self.review)),
                ("--lenient", json!(self.lenient)),
            ];
            journal.agree(&contest, &terms)?;
        }
        contest::call_the_roll(&mut contest, 1)?;
        let each_game = self.each_game.map(|it| File::create(&it).with_context(|| unwritable(&it)));
        let opponent = match placer {
            _ if self.as_person => OpponentKind::Person,
            Placer::Uniform => OpponentKind::RandomFleets,
            _ => OpponentKind::Bot,
        };
        let bench = Bench { contest, placer, dealer, opponent, reviews: self.review, records };
        let (summary, played) = bench.run(journal, each_game.transpose()?);
        let mut out = io::stdout().lock();
        let printed = if outputs.json {
            writeln!(out, "{}", summary.to_json())
        } else {
            summary.write(&mut out)
        };
        played.and(outputs.save(|| summary.report())).and(printed.map_err(Into::into))
    }
}
