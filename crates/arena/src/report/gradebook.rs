//! The roster as it came, with each entry's results beside it.

use super::{Column, Report};
use crate::spreadsheet::{self, as_text, defused};

/// Without it, Excel takes UTF-8 for the machine's own code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

impl Report<'_> {
    /// A line for each bot: in the order of the roster, or without one, best first.
    pub fn to_csv(&self) -> anyhow::Result<Vec<u8>> {
        let (bots, has_roster) = (&self.contest.bots, !self.contest.bots.titles.is_empty());
        let (all, conduct) = (bots.len(), &self.bots.conduct);
        let name = |bot: usize| as_text(&self.bots.names[bot]);
        let text = |text: String| (!text.is_empty()).then(|| as_text(&text));
        let before = [
            Column::new("name", all, |bot| Some(name(bot))),
            Column::new("bot", all, |bot| text(bots[bot].to_string())),
        ];
        let after = [
            Column::new("rank", all, |bot| self.ranking.rank(bot)),
            Column::new("status", all, |bot| Some(conduct[bot].status())),
            Column::new("cause", all, |bot| text(conduct[bot].causes())),
        ];
        let is_taken = |title: &str| bots.titles.iter().any(|it| it.eq_ignore_ascii_case(title));
        let before = before.iter().filter(|it| !bots.titles.contains(&it.title));
        let added: Vec<_> = before.chain(&self.figures).chain(&after).collect();
        let titles = added.iter().map(|Column { title, .. }| match &**title {
            "name" | "bot" => title.clone(),
            _ if is_taken(title) => format!("battleship_{title}"),
            _ => title.clone(),
        });

        let mut csv = spreadsheet::writer(Vec::new());
        csv.write_record(bots.titles.iter().map(|title| defused(title)).chain(titles))?;
        let order = if has_roster { &(0..all).collect() } else { &self.ranking.order };
        for &bot in order {
            let own = (0..bots.titles.len()).map(|column| match bots[bot].entry() {
                Some(entry) => defused(&entry.cells[column]),
                None if column == bots.name_column => name(bot),
                None => String::new(),
            });
            let cells = added.iter().map(|column| column.cells[bot].clone().unwrap_or_default());
            csv.write_record(own.chain(cells))?;
        }
        let text = csv.into_inner()?;
        Ok([if has_roster && !text.is_ascii() { BYTE_ORDER_MARK } else { &[] }, &text].concat())
    }
}
