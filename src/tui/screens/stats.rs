//! Results by rules and opponent, with the trend and the hiding places of the selected row.

mod view;

use battleship_session::stats::Stats;
use ratatui::layout::Rect;

use super::failure::Failure;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::KeyHint;
use crate::tui::work::{Slow, Watch};

#[derive(Debug, Default)]
pub struct StatsScreen {
    gathered: Slow<Stats>,
    /// The same with each game's marks, which takes far longer.
    reviewed: Slow<Stats>,
    reviewing: Watch,
    learning: bool,
    selected: usize,
}

impl StatsScreen {
    fn stats(&self) -> Option<&Stats> {
        self.reviewed.ready().or(self.gathered.ready())
    }
}

impl Screen for StatsScreen {
    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        let rows = self.stats().map_or(0, |stats| stats.results.len());
        self.selected = input.select(self.selected, rows).unwrap_or(self.selected);
        match input {
            Input::Key(Key::Esc) => Flow::Back,
            Input::Key(Key::Char(' ')) => {
                let switched = context.archive.set_learning(!self.learning);
                self.learning = context.archive.learning();
                Failure::unless(switched.map(|()| Flow::Stay), "The setting cannot be stored")
            }
            _ => Flow::Stay,
        }
    }

    fn enter(&mut self, context: &mut Context) {
        self.learning = context.archive.learning();
    }

    fn refresh(&mut self, context: &mut Context) {
        self.gathered.poll(|| {
            let archive = context.archive.clone();
            context.spawn(move || archive.stats())
        });
        if let Some(stats) = self.gathered.ready() {
            self.reviewed.poll(|| {
                let (mut stats, archive) = (stats.clone(), context.archive.clone());
                let progress = self.reviewing.progress();
                context.spawn(move || {
                    archive.review_latest(&mut stats, &progress);
                    stats
                })
            });
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn title(&self) -> String {
        "Stats".into()
    }

    fn keys(&self) -> Vec<KeyHint> {
        let switch = if self.learning { "stop learning" } else { "start learning" };
        vec![
            KeyHint::group("↑↓", "choose"),
            KeyHint::key(Key::Char(' '), switch),
            KeyHint::key(Key::Esc, "back"),
        ]
    }
}
