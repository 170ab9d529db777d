//! Asking two people what they are called.

use battleship_rules::Player;
use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, centred};
use crate::tui::input::{Input, Key};
use crate::tui::theme::MUTED;
use crate::tui::widgets::Field;

#[derive(Debug)]
pub struct Names {
    fields: [Field; 2],
    current: usize,
}

impl Names {
    pub fn new() -> Self {
        Self { fields: [(); 2].map(|()| Field::new(Player::MAX_NAME)), current: 0 }
    }

    /// Gives both names, once they are entered.
    pub fn handle(&mut self, input: &Input) -> Option<[String; 2]> {
        match input {
            Input::Key(Key::Enter) if self.current == 1 => {
                return Some(self.fields.each_ref().map(|field| field.text().to_owned()));
            }
            Input::Key(Key::Enter | Key::Tab | Key::BackTab | Key::Up | Key::Down) => {
                self.current = 1 - self.current;
            }
            Input::Choose(field) => self.current = 1.min(*field),
            _ => self.fields[self.current].edit(input),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, notices: &[String]) {
        let questions = [("Who fires first?", "Player 1"), ("Who fires second?", "Player 2")];
        let mut column = canvas.column(centred(area, 48, 10));
        for (number, (question, example)) in questions.into_iter().enumerate() {
            column.canvas.on_click(Rect { height: 2, ..column.rest }, Input::Choose(number));
            column.heading(question);
            self.fields[number].draw(&mut column, example, number == self.current);
            column.gap();
        }
        for notice in notices {
            column.text(notice, MUTED);
        }
    }
}
