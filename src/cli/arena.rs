use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use battleship_arena::contest::{Contest, Entrant};
use battleship_arena::tournament::{Conformance, Records, Tournament};
use battleship_session::text::shown;

use super::contest;
use crate::local::WrongUsage;
use crate::local::input::load_rules;

/// Play a round robin between bots, and rate them
///
/// A cmd: bot is not sandboxed: it can do all that you can. Run only programs that you trust.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Two or more, each a level (random, easy, normal, hard or expert) or "cmd:PROGRAM ARGS"
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<Entrant>,
    /// A preset, or a rules file [default: classic; with --check, all the presets]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// How many games each pairing plays in all
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = contest::games())]
    games: u32,
    /// How many games a bot may learn over before it is told to forget
    #[arg(long = "match", value_name = "N", default_value_t = 20, value_parser = contest::games())]
    match_length: u32,
    /// Also write the standings to a file, as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Save each game in this folder, for `review`
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Play no tournament, but test one cmd: bot and say what it gets wrong
    #[arg(long, conflicts_with_all = ["games", "match_length", "csv", "records", "json"])]
    check: bool,
    #[command(flatten)]
    options: contest::Options,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        if self.check { self.check_bot() } else { self.play() }
    }

    fn contest(&self) -> anyhow::Result<Contest> {
        let rules = load_rules(self.rules.as_deref().unwrap_or(contest::DEFAULT_RULES))?;
        self.options.contest(&self.bots, rules, self.games, self.match_length)
    }

    fn check_bot(&self) -> anyhow::Result<()> {
        let Some(command) = self.bots[0].command().filter(|_| self.bots.len() == 1) else {
            let usage = "--check takes one program, as in --check \"cmd:python3 bot.py\"";
            return Err(WrongUsage(usage.into()).into());
        };
        let check = Conformance { contest: &self.contest()?, all_rules: self.rules.is_none() };
        check.run(command, &mut io::stdout().lock())
    }

    fn play(self) -> anyhow::Result<()> {
        if self.bots.len() < 2 {
            let usage =
                "a tournament takes two bots or more; add a level such as normal, or use --check";
            return Err(WrongUsage(usage.into()).into());
        }
        let contest = self.contest()?;
        let records = self.records.as_deref().map(Records::open).transpose()?;
        if let Some(path) = &self.csv {
            // Found out now, so that no games are played in vain. An old file stays until the end.
            OpenOptions::new()
                .append(true)
                .create(true)
                .open(path)
                .with_context(|| unwritable(path))?;
        }
        let tournament = Tournament { contest, bots: self.bots, records };
        let (summary, played) = tournament.run();

        let mut out = io::stdout().lock();
        let printed = if self.options.json {
            writeln!(out, "{}", summary.to_json())
        } else {
            summary.write(&mut out)
        };
        if let Some(path) = &self.csv {
            let saved =
                File::create(path).map_err(Into::into).and_then(|file| summary.write_csv(file));
            saved.with_context(|| unwritable(path))?;
        }
        played.and(printed.map_err(Into::into))
    }
}

fn unwritable(path: &Path) -> String {
    format!("cannot write {}", shown(path))
}
