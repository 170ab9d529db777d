//! A tournament's results, for scripts and spreadsheets.

use std::io::Write;

use battleship_session::text::rules_name;
use serde::Serialize;
use serde_json::{Value, json};

use super::TournamentSummary;
use super::results::Score;
use crate::contest::Estimate;

/// One bot's results: a line of CSV, and most of an object of JSON.
#[derive(Serialize)]
struct Row {
    name: String,
    bot: String,
    elo: Option<f64>,
    elo_margin: Option<f64>,
    wins: u32,
    draws: u32,
    losses: u32,
    forfeits: u32,
    mean_shots: Option<f64>,
}

impl TournamentSummary<'_> {
    /// The bots come in the order that they were entered.
    pub fn to_json(&self) -> Value {
        let contest = &self.tournament.contest;
        let entered: Vec<_> = (0..self.names.len()).collect();
        let bots = entered.iter().map(|&bot| {
            let mut row = json!(self.row(bot, str::to_owned));
            row["faults"] = self.standing(bot).forfeits.to_json();
            row
        });
        let pairings = self.pairings(&entered).map(|([name, opponent], score)| {
            json!({
                "name": name,
                "opponent": opponent,
                "wins": score.wins,
                "draws": score.draws,
                "losses": score.losses,
                "score": score.share().map(|share| share.value),
                "standard_error": score.share().and_then(|share| share.error),
            })
        });
        let noise =
            self.leads_within_noise().into_iter().map(|pair| pair.map(|bot| &self.names[bot]));
        json!({
            "rules": rules_name(&contest.rules),
            "seed": contest.seed,
            "games": self.results.games(),
            "interrupted": self.was_interrupted(),
            "bots": bots.collect::<Value>(),
            "pairings": pairings.collect::<Value>(),
            "within_noise": noise.collect::<Vec<_>>(),
        })
    }

    /// A line for each bot, best first.
    pub fn write_csv(&self, out: impl Write) -> csv::Result<()> {
        // Quotes keep a name whole where a spreadsheet also splits at semicolons.
        let mut csv =
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
        self.ranking.iter().try_for_each(|&bot| csv.serialize(self.row(bot, as_text)))?;
        Ok(csv.flush()?)
    }

    fn row(&self, bot: usize, text: fn(&str) -> String) -> Row {
        let standing = self.standing(bot);
        let Score { wins, draws, losses } = standing.total();
        let elo = self.ratings.elo(bot);
        let rounded = |value: f64| (value * 100.0).round() / 100.0 + 0.0;
        Row {
            name: text(&self.names[bot]),
            bot: text(&self.tournament.bots[bot].to_string()),
            elo: elo.map(|elo| rounded(elo.value)),
            elo_margin: elo.and_then(Estimate::margin).map(rounded),
            wins,
            draws,
            losses,
            forfeits: standing.forfeits.count(),
            mean_shots: standing.shots.mean().map(|mean| rounded(mean.value)),
        }
    }
}

/// An apostrophe stops a spreadsheet from reading a cell as a formula or a number.
fn as_text(cell: &str) -> String {
    if cell.starts_with(char::is_alphabetic) { cell.to_owned() } else { format!("'{cell}") }
}
