//! What is shown while the keyboard changes hands: nothing that either player must not see.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use super::KeyHint;
use crate::tui::canvas::{Canvas, centred, extent};
use crate::tui::input::{Input, Key};
use crate::tui::theme::{ACCENT, MUTED};

/// Asks for `name`, and tells the `news` that both have heard.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, name: &str, news: &[String]) {
    let news = &news[news.len().saturating_sub(10)..];
    let card = centred(area, 76, 8 + extent(news.len()) + u16::from(!news.is_empty()));
    canvas.render(Block::bordered().border_type(BorderType::Rounded).fg(ACCENT), card);
    canvas.on_click(card, Input::Choose(0));
    let mut column = canvas.column(card.inner(Margin::new(2, 2)));
    column.line(Line::from("Hand over to").centered().fg(MUTED));
    column.line(Line::from(name).centered().bold());
    column.gap();
    for sentence in news {
        column.line(Line::from(sentence.as_str()).centered().reset());
    }
    if !news.is_empty() {
        column.gap();
    }
    column.line(Line::from("Press Enter when only you can see the screen.").centered().fg(MUTED));
}

/// Whether `input` says that the next player is ready.
pub fn is_ready(input: &Input) -> bool {
    matches!(input, Input::Key(Key::Enter) | Input::Choose(_))
}

pub fn key() -> KeyHint {
    KeyHint::key(Key::Enter, "I am ready")
}
