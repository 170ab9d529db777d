//! Results by rules and opponent, with the hiding places of the selected row, and the rating.

mod view;

use battleship_session::profile::Stats;
use battleship_text::msg;
use ratatui::layout::Rect;

use super::failure::Failure;
use crate::local::archive::Survey;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::KeyHint;
use crate::tui::work::{Slow, Watch};

#[derive(Debug, Default)]
pub struct StatsScreen {
    gathered: Slow<Survey>,
    /// The same with each game's scores, which takes far longer.
    reviewed: Slow<Survey>,
    reviewing: Watch,
    learning: bool,
    selected: usize,
}

impl StatsScreen {
    fn survey(&self) -> Option<&Survey> {
        self.reviewed.ready().or(self.gathered.ready())
    }

    fn stats(&self) -> Option<&Stats> {
        Some(&self.survey()?.stats)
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
                Failure::unless(switched.map(|()| Flow::Stay), msg!("terminal-stats-not-stored"))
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
            context.spawn(move || archive.survey())
        });
        if let Some(survey) = self.gathered.ready() {
            self.reviewed.poll(|| {
                let (mut survey, archive) = (survey.clone(), context.archive.clone());
                let progress = self.reviewing.progress();
                context.spawn(move || {
                    archive.review_latest(&mut survey, &progress);
                    survey
                })
            });
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn title(&self) -> String {
        msg!("stats-title").to_string()
    }

    fn keys(&self) -> Vec<KeyHint> {
        let switch = msg!("terminal-stats-key-learning", learning = self.learning);
        vec![KeyHint::choose(), KeyHint::key(Key::Char(' '), switch), KeyHint::back()]
    }
}
