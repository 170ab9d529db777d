//! One line of text being typed.

use battleship_rules::printable;
use ratatui::layout::Position;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::tui::canvas::{Column, extent};
use crate::tui::input::{Input, Key};
use crate::tui::theme::{ACCENT, MUTED};

#[derive(Clone, Debug)]
pub struct Field {
    text: String,
    longest: usize,
}

impl Field {
    /// An empty field that holds up to `longest` characters.
    pub fn new(longest: usize) -> Self {
        Self { text: String::new(), longest }
    }

    /// Safe to print.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn edit(&mut self, input: &Input) {
        match input {
            Input::Key(Key::Char(letter)) => self.add(&letter.to_string()),
            Input::Paste(text) => self.add(&text.split_whitespace().collect::<Vec<_>>().join(" ")),
            Input::Key(Key::Backspace) => drop(self.text.pop()),
            _ => {}
        }
    }

    fn add(&mut self, text: &str) {
        let room = self.longest - self.text.chars().count();
        self.text.extend(printable(text).chars().take(room));
    }

    /// Shows the end of the text, or `example` while there is none.
    pub fn draw(&self, column: &mut Column<'_, '_>, example: &str, has_focus: bool) {
        let sign = if has_focus { "› " } else { "  " };
        let room = usize::from(column.rest.width).saturating_sub(sign.width() + 1);
        let mut tails = self.text.char_indices().map(|(start, _)| &self.text[start..]);
        let shown = tails.find(|tail| tail.width() <= room).unwrap_or_default();
        let text: Span<'_> = if self.text.is_empty() { example.fg(MUTED) } else { shown.bold() };
        let row = column.line(Line::from(vec![sign.fg(ACCENT).bold(), text]));
        if has_focus && !row.is_empty() {
            let x = row.x + extent(sign.width() + shown.width());
            column.canvas.traces.caret = Some(Position::new(x, row.y));
        }
    }
}
