//! A sentence for the player, with a tone that shows in its sign as well as its colour.

use std::fmt::Display;

use battleship_rules::printable;
use ratatui::style::Style;

use crate::tui::canvas::Column;
use crate::tui::theme::{BAD, CAUTION, MUTED};

#[derive(Clone, Debug)]
pub struct Notice {
    text: String,
    style: Style,
}

impl Notice {
    /// Something worth knowing.
    pub fn note(text: impl Display) -> Self {
        Self::new("", text, MUTED.into())
    }

    /// Something to think about before going on.
    pub fn caution(text: impl Display) -> Self {
        Self::new("! ", text, Style::new().fg(CAUTION).bold())
    }

    /// Why something was refused.
    pub fn refusal(text: impl Display) -> Self {
        Self::new("! ", text, Style::new().fg(BAD).bold())
    }

    /// A line of an error, left as it is since it may start with a path.
    pub fn quoted(line: &str) -> Self {
        Self { text: printable(line), style: BAD.into() }
    }

    fn new(sign: &str, text: impl Display, style: Style) -> Self {
        let text = printable(&text.to_string());
        let mut letters = text.chars();
        let capital = letters.next().map(char::to_uppercase).into_iter().flatten();
        let sentence: String = capital.chain(letters).collect();
        let stop = if sentence.ends_with(['.', '?']) { "" } else { "." };
        Self { text: format!("{sign}{sentence}{stop}"), style }
    }

    pub fn draw(&self, column: &mut Column<'_, '_>) {
        column.text(&self.text, self.style);
    }
}
