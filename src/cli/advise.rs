use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use battleship_formats::{Fault, located, text_named};
use battleship_rules::{Cell, Notation, Rules, StrikeDraft};
use battleship_session::advisor::{Advisor, rows};
use battleship_session::coords;
use battleship_text::msg;
use serde::Serialize;

use crate::console::{self, Console};
use crate::local::input;

/// Give the odds and the best shot for a game played elsewhere
///
/// Results come in the order they were fired, one a line: E5 miss, E6 hit, E7 hit Cruiser,
/// E8 sunk Cruiser. To join a game midway, draw its board in the file, or type "any order".
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The results so far, or - for standard input [default: ask for each, unless piped]
    file: Option<PathBuf>,
    /// A preset, or a rules file
    #[arg(long, value_name = "NAME|FILE", default_value = Advisor::DEFAULT_RULES)]
    rules: String,
    /// How cells are written, in the results and the advice [default: as the rules say]
    #[arg(long, value_name = "NOTATION", value_parser = super::coords::parser())]
    coords: Option<Notation>,
    /// Advise on a volley of this many shots [default: as many as a first turn has]
    #[arg(long, value_name = "SHOTS", value_parser = shots())]
    volley: Option<u8>,
    /// Also give what expert would fire against a person
    #[arg(long)]
    expert: bool,
    /// Leave out the heat map, as suits a screen reader
    #[arg(long)]
    no_boards: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    exact: bool,
    guessed: bool,
    margin: f64,
    /// Text, since it may be more than a JSON reader's numbers can hold.
    layouts: Option<String>,
    odds: Vec<Vec<f64>>,
    best: Option<Cell>,
    recommended: Vec<Cell>,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    aims: Vec<StrikeDraft>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expert: Option<Vec<Cell>>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let rules = coords::applied(&input::load_rules(&self.rules)?, self.coords);
        let is_dialogue = self.file.is_none() && !self.json && console::is_interactive();
        let advisor = self.read(&rules)?;
        if is_dialogue {
            return Console::open(!self.no_boards, rules.notation())?.advise(advisor, self.expert);
        }
        if !self.json {
            return Ok(Console::open(!self.no_boards, rules.notation())?
                .give_advice(&advisor, self.expert)?);
        }
        let advice = advisor.advice().map_err(|it| anyhow!(it.cause.text(rules.notation())))?;
        let json = Json {
            exact: advice.odds.is_exact(),
            guessed: advice.odds.is_guess(),
            margin: advice.odds.margin(),
            layouts: advice.odds.layouts().map(|layouts| layouts.to_string()),
            odds: rows(&advice.odds, rules.grid()),
            best: advice.odds.best(),
            recommended: advice.best.clone(),
            reason: advice.reason.as_ref().map(|it| it.english(rules.notation())),
            aims: advice.aims.iter().map(|&it| StrikeDraft::of(it, &rules)).collect(),
            expert: self.expert.then(|| advisor.expert_volley()),
        };
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&json)?)?)
    }

    fn read(&self, rules: &Rules) -> anyhow::Result<Advisor> {
        let stdin = PathBuf::from(msg!("terminal-standard-input").to_string());
        let (source, text) = match &self.file {
            // Results are then asked for, or else nobody would know that it waits for them.
            None if io::stdin().is_terminal() => (&stdin, String::new()),
            Some(path) if path != Path::new("-") => (path, input::read_cells(path, rules)?),
            _ => (&stdin, text_named(&stdin, Ok(io::stdin()), Some(rules.notation()))?),
        };
        Advisor::read(rules, &text, self.volley.map(usize::from)).map_err(
            |Fault { line, cause }| located(source, line, cause.sentence(rules.notation())).into(),
        )
    }
}

/// Reads the size of a volley.
fn shots() -> impl clap::builder::TypedValueParser<Value = u8> {
    clap::builder::RangedU64ValueParser::new().range(1..=Rules::MAX_SHIPS as u64)
}
