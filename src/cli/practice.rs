use anyhow::{Context, bail};
use battleship_rules::Notation;
use battleship_session::coach::{Course, Difficulty, Offer, Topic};
use battleship_text::msg;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::coords::Coords;
use super::play::Look;
use crate::local::archive::Archive;
use crate::local::{self, WrongUsage};
use crate::tui;

const MISTAKES: &str = "mistakes";

/// Get better with lessons, drills and your own mistakes
#[derive(Debug, clap::Args)]
pub struct Args {
    /// What to drill [default: choose from a list]
    #[arg(ignore_case = true, value_parser = topics())]
    topic: Option<String>,
    /// Take the topic's lesson, in place of its drills
    #[arg(long, requires = "topic")]
    lesson: bool,
    /// How hard the first drill is [default: as far as you have got]
    #[arg(long, requires = "topic", conflicts_with = "lesson", ignore_case = true, value_parser = difficulties())]
    difficulty: Option<Difficulty>,
    /// The same seed gives the same positions
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    #[command(flatten)]
    cells: Coords,
    #[command(flatten)]
    look: Look,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (archive, seed) = (Archive::open(), self.seed.map_or_else(local::small_seed, Ok)?);
        let course =
            self.topic.as_deref().map(|topic| self.course(topic, &archive, seed)).transpose()?;
        if self.look.is_full_screen() {
            return tui::practice(course, seed, self.cells.coords);
        }
        self.look.console(Notation::default())?.practise(course, seed, self.cells.coords)
    }

    fn course(&self, name: &str, archive: &Archive, seed: u32) -> anyhow::Result<Course> {
        let topic = Topic::named(name);
        if self.lesson && !topic.is_some_and(Topic::has_lesson) {
            bail!(WrongUsage(msg!("terminal-practice-no-lesson", name).to_string()));
        }
        if self.difficulty.is_some() && !topic.is_some_and(Topic::has_drills) {
            bail!(WrongUsage(msg!("terminal-practice-no-difficulty", name).to_string()));
        }
        let sources = match topic {
            None => archive.practice_menu(seed)?.mistakes,
            Some(topic) if self.lesson || !topic.has_drills() => {
                vec![Offer::lesson(topic, &archive.done()?).source(seed)]
            }
            Some(topic) => {
                let offer = Offer::drills(topic, &archive.done()?);
                vec![
                    Offer { difficulty: self.difficulty.or(offer.difficulty), ..offer }
                        .source(seed),
                ]
            }
        };
        Course::of(sources)?.context(msg!("terminal-practice-no-mistakes"))
    }
}

fn topics() -> PossibleValuesParser {
    PossibleValuesParser::new(Topic::ALL.map(Topic::name).into_iter().chain([MISTAKES]))
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).map(|name| {
        let named = Difficulty::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name));
        named.expect("only their names are possible")
    })
}
