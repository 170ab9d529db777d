//! The page for one entry's author alone: it has the evidence of their faults.

use battleship_rules::Notation;
use battleship_session::review::Habit;
use battleship_session::text::reasons::unit;
use maud::{Markup, html};

use super::replay::replay;
use super::{Report, page};
use crate::contest::Sample;
use crate::costs::{Costs, word};
use crate::plural::counted;

impl Report<'_> {
    /// The name and the text of each entry's page, and of the record of its game.
    pub fn own_pages(&self) -> Vec<(String, String)> {
        let entries = self.contest.bots.iter().enumerate();
        let files =
            entries.filter_map(|(bot, it)| Some((bot, it.entry()?))).flat_map(|(bot, entry)| {
                let record = format!("{}-game.json", entry.file_name);
                let page =
                    (format!("{}-results.html", entry.file_name), self.own_page(bot, &record));
                let sample = self.bots.conduct[bot].sample.as_ref();
                [page].into_iter().chain(sample.map(|sample| (record, sample.table.to_json())))
            });
        files.collect()
    }

    fn own_page(&self, bot: usize, record: &str) -> String {
        let (name, conduct) = (&self.names[bot], &self.bots.conduct[bot]);
        let faults: Vec<_> =
            conduct.slowness(name).into_iter().chain(conduct.paragraphs(name)).collect();
        let ranked = self.ranking.marks.iter().flatten().count();
        let body = html! {
            @if let Some(rank) = self.ranking.rank(bot) {
                h2 { "Rank " (rank) " of " (ranked) }
                dl { @for column in &self.ranking.columns { div { dt { (column.title) } dd { (column.shown(bot)) } } } }
            }
            h2 { "Faults" }
            @for fault in &faults { pre.fault { (fault) } }
            @if faults.is_empty() { p { "It had none." } }
            (self.habit_section(bot))
            @if let Some(sample) = &conduct.sample {
                h2 { "A game to replay" }
                p.faint {
                    "It did not count for the ranking. Choose a shot, and step with the arrow keys. "
                    "Yellow, orange and red mark mistakes, from slight to grave. For the whole review, run "
                    code { "battleship review " (record) } "."
                }
                (replay(sample))
            } @else if conduct.absence.is_none() {
                p.faint { "The run had no time for a game to replay." }
            }
            div.details { (self.details[bot]) }
        };
        page(&format!("{name}: {}", self.title), &self.heading, &body)
    }

    fn habit_section(&self, bot: usize) -> Markup {
        let sample = self.bots.conduct[bot].sample.as_ref();
        let Some((costs, games)) = self.costs[bot].clone().or_else(|| mean_costs(sample?)) else {
            return html! {};
        };
        let is_a_duel = sample.is_some_and(|sample| sample.table.sides().count() == 2);
        let unit = if is_a_duel { unit(&self.contest.rules) } else { "shots" };
        html! {
            h2 { "Its costliest habit" }
            @if let Some(habit) = Habit::costliest(&costs.habits) {
                p.habit { strong { (word(habit).replace('-', " ")) ". " } (habit.advice().text(Notation::Letters)) }
            } @else {
                p { "No habit cost it enough to mind." }
            }
            p.faint {
                "The " (unit) " that it lost in a game, against the best play, over "
                (counted(games as usize, "game")) ":"
            }
            table { tbody {
                @for (kind, cost) in costs.by_kind() {
                    tr { th scope="row" { (kind.replace('-', " ")) } td { (format!("{cost:.1}")) } }
                }
            } }
        }
    }
}

fn mean_costs(sample: &Sample) -> Option<(Costs, u32)> {
    let (mut sum, games) = (Costs::default(), sample.costs.len().try_into().ok()?);
    sample.costs.iter().for_each(|costs| sum.add(costs));
    Some((sum.over(games)?, games))
}
