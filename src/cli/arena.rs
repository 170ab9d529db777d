use std::io::{self, Write};

use anyhow::ensure;
use battleship_arena::contest::{Contest, Entrant, Entrants, Journal};
use battleship_arena::tournament::{Conformance, Hypotheses, Tournament};
use serde_json::json;

use super::contest;
use crate::local::WrongUsage;
use crate::local::input::load_rules;

const USUAL_GAMES: u32 = 200;

/// Play a round robin between bots, and rate them
///
/// A cmd: bot is not sandboxed: it can do all that you can. Run only programs that you trust.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Two or more, each a level (random, easy, normal, hard or expert) or "cmd:PROGRAM ARGS"
    #[arg(value_name = "BOT", required_unless_present = "roster")]
    bots: Vec<Entrant>,
    /// A preset, or a rules file [default: classic; with --check of one bot, all the presets]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// How many games each pairing plays in all [default: 200; with --sprt, as many as it takes]
    #[arg(long, value_name = "N", value_parser = contest::games())]
    games: Option<u32>,
    /// How many games a bot may learn over before it is told to forget
    #[arg(long = "match", value_name = "N", default_value_t = 20, value_parser = contest::games())]
    match_length: u32,
    /// Play no tournament, but test one cmd: bot, or a roster's, and say what it gets wrong
    #[arg(long, conflicts_with_all = ["games", "match_length", "csv", "html", "records", "json", "resume", "time", "sprt"])]
    check: bool,
    #[command(flatten)]
    options: contest::Options,
    #[command(flatten)]
    test: TestArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Testing a change")]
struct TestArgs {
    /// Given a new bot and then the old, play until it is known whether the change helps
    #[arg(long)]
    sprt: bool,
    /// The lead in Elo that is to fail, 19 times in 20
    #[arg(
        long,
        value_name = "ELO",
        default_value_t = 0.0,
        requires = "sprt",
        allow_negative_numbers = true
    )]
    elo0: f64,
    /// The lead in Elo that is to pass, 19 times in 20
    #[arg(
        long,
        value_name = "ELO",
        default_value_t = 10.0,
        requires = "sprt",
        allow_negative_numbers = true
    )]
    elo1: f64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let bots = self.options.entrants(&self.bots)?;
        if self.check { self.check_bots(bots) } else { self.play(bots) }
    }

    fn contest(&self, bots: Entrants) -> anyhow::Result<(Contest, Option<Journal>)> {
        let rules = load_rules(self.rules.as_deref().unwrap_or(contest::DEFAULT_RULES))?;
        let games = if self.test.sprt {
            // Each game is played from both sides.
            self.games.unwrap_or(contest::MOST_GAMES).div_ceil(2)
        } else {
            self.games.unwrap_or(USUAL_GAMES)
        };
        self.options.contest(bots, rules, games, self.match_length)
    }

    fn check_bots(&self, bots: Entrants) -> anyhow::Result<()> {
        bots.check()?;
        let (mut contest, _) = self.contest(bots)?;
        let mut out = io::stdout().lock();
        contest.call_the_roll()?;
        if self.options.roster.is_some() {
            return Conformance { contest: &contest, all_rules: false }.run_for_all(&mut out);
        }
        let Some(command) = self.bots[0].command().filter(|_| self.bots.len() == 1) else {
            let usage =
                "--check takes one program, as in --check \"cmd:python3 bot.py\", or a --roster";
            return Err(WrongUsage(usage.into()).into());
        };
        Conformance { contest: &contest, all_rules: self.rules.is_none() }.run(command, &mut out)
    }

    fn play(self, bots: Entrants) -> anyhow::Result<()> {
        let test = self.test.hypotheses(bots.len())?;
        let usage =
            "a tournament takes two bots or more; add a level such as normal, or use --check";
        ensure!(bots.len() >= 2, WrongUsage(usage.into()));
        bots.check()?;
        let ((mut contest, mut journal), outputs) = (self.contest(bots)?, &self.options.outputs);
        let records = outputs.records(journal.as_ref())?;
        self.options.check_outputs(self.rules.as_deref(), None)?;
        if let Some(journal) = &mut journal {
            journal.agree(&contest, &[("command", json!("arena")), ("--sprt", json!(test))])?;
        }
        contest::call_the_roll(&mut contest, 2)?;
        let tournament = Tournament { contest, test, records };
        let (summary, played) = tournament.run(journal);

        let mut out = io::stdout().lock();
        let printed = if outputs.json {
            writeln!(out, "{}", summary.to_json())
        } else {
            summary.write(&mut out)
        };
        played.and(outputs.save(|| summary.report())).and(printed.map_err(Into::into))
    }
}

impl TestArgs {
    fn hypotheses(&self, bots: usize) -> anyhow::Result<Option<Hypotheses>> {
        const WIDEST: f64 = 1000.0;
        let Self { sprt, elo0, elo1 } = *self;
        let usage = "--sprt takes two bots: the new one, and then the old";
        ensure!(!sprt || bots == 2, WrongUsage(usage.into()));
        let usage = format!("--elo0 must be below --elo1, and both within {WIDEST} of 0");
        ensure!(-WIDEST <= elo0 && elo0 < elo1 && elo1 <= WIDEST, WrongUsage(usage));
        Ok(sprt.then_some(Hypotheses { elo0, elo1 }))
    }
}
