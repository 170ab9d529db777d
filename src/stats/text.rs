//! The output of `stats --plain`. Print it through `anstream`, which drops unwanted colour.

use std::fmt;

use anstyle::Style;

use super::{Hiding, Played, Results, Stats};
use crate::archive::Ending;
use crate::columns::{in_columns, or_dash};
use crate::console::panel::{HIT, Panel, painted};
use crate::input::shown;
use crate::narration::{counted, rules_name};

const LATEST_GAMES: usize = 10;
const PERIODS: usize = 6;
const MOST_MAPS: usize = 3;
const MOST_DAMAGED: usize = 3;

/// Whether `expert` learns from the records, and how to change that.
pub fn learning_sentence(learning: bool) -> &'static str {
    if learning {
        "Learning is on: expert studies your past fleets. To stop: stats --learning off"
    } else {
        "Learning is off: expert ignores your past fleets. To start: stats --learning on"
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sections = vec![self.overview()];
        if !self.games.is_empty() {
            sections.push(results(&self.results));
            sections.extend(self.trend());
            sections.push(latest(&self.games));
        }
        sections.extend(self.hiding.iter().take(MOST_MAPS).map(map));
        sections.push(learning_sentence(self.learning).to_owned());
        f.write_str(&sections.join("\n\n"))
    }
}

impl Stats {
    fn overview(&self) -> String {
        let mut lines = vec![match (self.games.len(), self.unfinished) {
            (0, 0) => "No games yet. Each game that you play at a terminal will show here.".into(),
            (finished, 0) => format!("{} finished.", counted(finished, "game")),
            (finished, more) => {
                format!("{} finished, and {more} unfinished.", counted(finished, "game"))
            }
        }];
        if !self.damaged.is_empty() {
            lines.push(format!(
                "Skipped {}, damaged or from a newer release:",
                counted(self.damaged.len(), "record")
            ));
            lines.extend(
                self.damaged.iter().take(MOST_DAMAGED).map(|path| format!("  {}", shown(path))),
            );
            lines.extend(
                (self.damaged.len() > MOST_DAMAGED).then(|| "  and more: see --json".into()),
            );
        }
        lines.join("\n")
    }

    /// Shots under different rules do not compare, so this follows the rules played most.
    fn trend(&self) -> Option<String> {
        let yours = |rules| {
            let is_yours = move |game: &&Played| {
                game.summary.rules == rules && game.summary.opponent != "human"
            };
            self.games.iter().filter(is_yours)
        };
        let rules =
            self.results.iter().map(|r| r.rules).max_by_key(|&rules| yours(rules).count())?;
        let games: Vec<_> =
            Some(yours(rules).collect::<Vec<_>>()).filter(|games| games.len() > LATEST_GAMES)?;
        let rows = games.chunks(games.len().div_ceil(PERIODS)).map(|period| {
            let results = Results::of(period);
            let reviewed: Vec<f64> = period.iter().filter_map(|game| game.accuracy).collect();
            let accuracy =
                super::ratio(1, reviewed.len()).map(|part| part * reviewed.iter().sum::<f64>());
            [
                period[0].summary.date(),
                results.played.to_string(),
                results.won.to_string(),
                or_dash(results.mean_shots_to_win.map(|shots| format!("{shots:.1}"))),
                percent(results.hit_rate),
                percent(accuracy),
            ]
        });
        let titles = ["From", "Games", "Won", "Shots to win", "Hit rate", "Accuracy"];
        Some(table(&format!("Over time, under {rules} rules"), titles, 1, rows))
    }
}

fn results(results: &[Results]) -> String {
    let rows = results.iter().map(|results| {
        let yours = |count: usize| or_dash((results.opponent != "human").then_some(count));
        [
            results.rules.to_owned(),
            results.opponent.to_owned(),
            results.played.to_string(),
            yours(results.won),
            yours(results.lost),
            results.drawn.to_string(),
            results.hinted.to_string(),
            or_dash(results.mean_shots_to_win.map(|shots| format!("{shots:.1}"))),
            or_dash(results.fewest_shots_to_win),
        ]
    });
    let titles =
        ["Rules", "Opponent", "Played", "Won", "Lost", "Drawn", "Hinted", "Shots to win", "Best"];
    table("Results", titles, 2, rows)
}

fn latest(games: &[Played]) -> String {
    let games = &games[games.len().saturating_sub(LATEST_GAMES)..];
    let rows = games.iter().map(|game| {
        let summary = &game.summary;
        let mark = if summary.hinted { "*" } else { "" };
        [
            summary.date(),
            summary.rules.to_owned(),
            summary.opponent.to_owned(),
            format!("{}{mark}", summary.ending.map_or("", Ending::word)),
            summary.shots.to_string(),
            percent(game.hit_rate()),
            percent(game.accuracy),
        ]
    });
    let titles = ["Started", "Rules", "Opponent", "Result", "Shots", "Hit rate", "Accuracy"];
    let mut text = table("Latest games", titles, 4, rows);
    if games.iter().any(|game| game.summary.hinted) {
        text += "\n* with hints";
    }
    text + "\nHit rate is the share of shots that hit. Accuracy is the review's mark for aim."
}

fn map(hiding: &Hiding) -> String {
    let shares = hiding.shares();
    let most = shares.iter().flatten().copied().fold(0.0, f64::max);
    let panel = Panel::of_cells(&hiding.rules, |cell| {
        let share = shares[usize::from(cell.row)][usize::from(cell.column)];
        let text = if share > 0.0 { format!("{:.0}", 100.0 * share) } else { ".".into() };
        (format!("{text:>4}"), if share >= 0.75 * most { HIT } else { Style::new() })
    });
    let (rules, fleets) = (rules_name(&hiding.rules), counted(hiding.fleets, "fleet"));
    panel.titled(&format!("Where you hide ships under {rules} rules, in % of {fleets}")).to_string()
}

/// The first `words` columns are set to the left, and the numbers after them to the right.
fn table<const N: usize>(
    heading: &str,
    titles: [&str; N],
    words: usize,
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let rows: Vec<_> =
        std::iter::once(titles.map(String::from)).chain(rows).map(Vec::from).collect();
    let lines = in_columns(words, &rows);
    format!("{}\n{}", painted(heading, Style::new().bold()), lines.join("\n"))
}

fn percent(share: Option<f64>) -> String {
    or_dash(share.map(|share| format!("{:.0}%", 100.0 * share)))
}
