//! What only a tournament's pages have: the cross table, and maps of where each bot fires and hides.

use battleship_text::figures::percent;
use maud::{Markup, html};

use super::TournamentSummary;
use super::heatmap::Heatmap;
use super::score::Score;
use crate::plural::counted;
use crate::report::{islands, name_link, table};

impl TournamentSummary<'_> {
    pub(super) fn cross_section(&self, names: &[String]) -> Markup {
        let cell = |bot: usize, other: usize| {
            let pairing = self.standing(bot).against[other];
            let Some(share) = pairing.share() else { return html! { td.none {} } };
            let Score { wins, draws, losses } = pairing.score;
            let title = format!(
                "{} against {}: won {wins}, drew {draws}, lost {losses}",
                names[bot], names[other]
            );
            html! {
                td.ahead[share.value > 0.5] style=(depth((2.0 * share.value - 1.0).abs())) title=(title) {
                    (format!("{:.0}", 100.0 * share.value))
                }
            }
        };
        let ranked = || (1_usize..).zip(self.rated().iter().copied());
        let rows = html! {
            thead { tr {
                th {} th.name { "bot" }
                @for (rank, bot) in ranked() { th title=(names[bot]) { (rank) } }
            } }
            tbody { @for (rank, bot) in ranked() { tr {
                td.none { (rank) }
                (name_link(bot, &names[bot]))
                @for &other in self.rated() { (cell(bot, other)) }
            } } }
        };
        let key = "Each row's share of the points against each column, in percent.";
        table("cross", "Cross table", key, &rows)
    }

    pub(super) fn maps(&self, bot: usize) -> Markup {
        let style = &self.standing(bot).style;
        html! {
            div.maps { (self.map("Where it fires", &style.fired)) (self.map("Where it hides", &style.hid)) }
        }
    }

    /// Each map has a scale of its own, since a fleet covers far fewer cells than a hunt.
    fn map(&self, title: &str, heatmap: &Heatmap) -> Markup {
        let most = heatmap.shares().fold(0.0, f64::max);
        let (grid, games) =
            (self.tournament.contest.rules.grid(), counted(heatmap.games as usize, "game"));
        html! { @if most > 0.0 {
            figure {
                svg role="img" aria-label=(title) viewBox={ "0 0 " (grid.columns()) " " (grid.rows()) } {
                    @for (cell, share) in grid.cells().zip(heatmap.shares()) {
                        rect x=(cell.column) y=(cell.row) width="1" height="1" fill-opacity=(format!("{:.2}", share / most)) {}
                    }
                    (islands(&self.tournament.contest.rules))
                }
                figcaption { strong { (title) } br; "darkest: " (percent(most)) " of " (games) }
            }
        } }
    }
}

fn depth(share: f64) -> String {
    format!("--depth:{share:.2}")
}
