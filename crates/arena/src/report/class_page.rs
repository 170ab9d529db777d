//! The page for a whole class to see. It has no command or path, no seed from which fleets could be
//! worked out, and of what a bot wrote, only its name.

use maud::{Markup, html};

use super::axis::Axis;
use super::{NOISE, Report, page};

impl Report<'_> {
    pub fn to_html(&self) -> String {
        let body = html! {
            (self.ranking_section())
            (self.sections)
            h2 { "Each bot" }
            div.cards { @for &bot in &self.ranking.order { (self.card(bot)) } }
        };
        page(self.title, &self.heading, &body)
    }

    fn ranking_section(&self) -> Markup {
        let ranking = &self.ranking;
        let axis = Axis::around(ranking.marks.iter().flatten().copied());
        let (mark, rest) = ranking.columns.split_at(2);
        let rows = html! {
            thead { tr {
                th { "rank" } th.name { "bot" }
                @for column in mark { th { (column.title) } }
                th.chart { (axis.labels()) }
                @for column in rest { th { (column.title) } }
            } }
            tbody { @for &bot in &ranking.order { tr {
                td { (ranking.rank_cell(bot)) }
                (name_link(bot, &self.names[bot]))
                @for column in mark { td { (column.shown(bot)) } }
                td.chart { (axis.interval(ranking.marks[bot])) }
                @for column in rest { td { (column.shown(bot)) } }
            } } }
        };
        let key =
            format!("{} {NOISE} marks a gap to the bot above that may be only noise.", self.key);
        table("ratings", "Ranking", &key, &rows)
    }

    fn card(&self, bot: usize) -> Markup {
        let name = &self.names[bot];
        html! {
            section.card id={ "bot-" (bot + 1) } {
                h3 { @if let Some(rank) = self.ranking.rank(bot) { (rank) ". " } bdi { (name) } }
                (self.details[bot])
                @for sentence in self.bots.conduct[bot].sentences(name) { p.fault { (sentence) } }
            }
        }
    }
}

/// A section of the page: a table of that `kind`, which scrolls where it cannot fit.
pub fn table(kind: &str, title: &str, key: &str, rows: &Markup) -> Markup {
    html! {
        h2 id=(kind) { (title) }
        p.faint { (key) }
        div.scroll role="region" aria-labelledby=(kind) tabindex="0" { table class=(kind) { (rows) } }
    }
}

/// The head of a bot's row, which leads to its card.
pub fn name_link(bot: usize, name: &str) -> Markup {
    html! { th scope="row" { a href={ "#bot-" (bot + 1) } title=(name) { bdi { (name) } } } }
}
