//! What a tournament and a bench both hand out: a gradebook, a page for the class, and a page for
//! each entry.

mod axis;
mod class_page;
mod gradebook;
mod own_page;
mod ranking;
mod replay;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(crate) use self::class_page::{name_link, table};
pub(crate) use self::ranking::{Column, NOISE, Ranking};
pub(crate) use self::replay::islands;
use crate::contest::{BotReports, Contest};
use crate::costs::Costs;

const STYLE: &str = include_str!("report/style.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// The results of a contest. Each list has an item for each bot, in the order that they entered.
#[derive(Debug)]
pub struct Report<'a> {
    pub(crate) contest: &'a Contest,
    pub(crate) bots: &'a BotReports,
    /// Those for others to see.
    pub(crate) names: Vec<String>,
    pub(crate) title: &'static str,
    pub(crate) heading: Vec<String>,
    /// How to read the ranking.
    pub(crate) key: String,
    pub(crate) ranking: Ranking,
    /// The figures of the gradebook.
    pub(crate) figures: Vec<Column>,
    /// What follows the ranking on the class's page.
    pub(crate) sections: Markup,
    /// What more there is to show of each bot, on both pages.
    pub(crate) details: Vec<Markup>,
    /// The mean costs of each, and over how many games, where the contest reviewed them.
    pub(crate) costs: Vec<Option<(Costs, u32)>>,
}

/// A whole page, which has no script and loads nothing.
fn page(title: &str, heading: &[String], body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { main {
                h1 { bdi { (title) } }
                @for line in heading { p.faint { (line) } }
                (body)
            } }
        }
    };
    page.into_string()
}
