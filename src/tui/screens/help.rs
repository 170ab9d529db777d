//! Every key and every glyph, on one page.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::tui::canvas::{Canvas, centred, fitted, split};
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::theme::ACCENT;
use crate::tui::widgets::KeyHint;
use crate::tui::widgets::board::legend;

const KEYS: [(&str, &[(&str, &str)]); 3] = [
    (
        "Everywhere",
        &[
            ("←↓↑→ hjkl", "move; or use the mouse"),
            ("esc", "go back"),
            ("q", "quit; each move is already saved"),
        ],
    ),
    (
        "Placing ships",
        &[
            ("enter", "put the ship down"),
            ("r", "rotate it; or right-click"),
            ("tab", "take another ship"),
            ("space", "pick up a placed ship"),
            ("s", "place the rest at random"),
            ("u", "undo"),
        ],
    ),
    (
        "Firing",
        &[
            ("enter", "fire, or hurry the computer"),
            ("space", "aim part of a volley; u undoes"),
            ("/", "type a cell"),
            ("o", "hint: the odds. It is recorded"),
            ("R", "resign"),
        ],
    ),
];

#[derive(Debug)]
pub struct Help;

impl Help {
    pub const TITLE: &str = "Help";
}

impl Screen for Help {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        if matches!(input, Input::Key(Key::Enter | Key::Esc)) { Flow::Back } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (left, right) = split(centred(area, 78, 20), 45, 3);
        let mut column = canvas.column(left);
        for (title, keys) in KEYS {
            column.heading(title);
            for (key, action) in keys {
                column.line(vec![fitted(key, 11).fg(ACCENT).bold(), Span::raw(*action)]);
            }
            column.gap();
        }
        let mut column = canvas.column(right);
        column.heading("On a board");
        for line in legend::in_play().chain(legend::rest()) {
            column.line(line);
        }
    }

    fn title(&self) -> String {
        Self::TITLE.into()
    }

    fn keys(&self) -> Vec<KeyHint> {
        vec![KeyHint::key(Key::Esc, "back")]
    }
}
