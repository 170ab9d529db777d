//! Every key and every glyph, on one page.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::tui::canvas::{Canvas, centred, fitted, split};
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::theme::{ACCENT, MUTED};
use crate::tui::widgets::KeyHint;
use crate::tui::widgets::board::legend;

const KEYS: [(&str, &[(&str, &str)]); 3] = [
    (
        "Everywhere",
        &[
            ("a…z 0…9", "type at the prompt; try help"),
            ("←↓↑→", "move; or use the mouse"),
            ("esc", "clear the line, or go back"),
            ("^C", "quit; each move is already saved"),
        ],
    ),
    (
        "Placing ships",
        &[
            ("enter", "put the ship down"),
            ("space", "turn it; or right-click"),
            ("tab", "take another ship, or pick one up"),
            ("^R", "place the rest at random"),
            ("^T", "take back the last step"),
        ],
    ),
    (
        "Firing",
        &[
            ("enter", "fire, mark, or hurry the computer"),
            ("^T", "take back a cell of a volley"),
            ("^O", "hints on or off; they are recorded"),
            ("resign", "type it to give up"),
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
                column.line(vec![fitted(key, 9).fg(ACCENT).bold(), Span::raw(*action)]);
            }
            column.gap();
        }
        column.line("^C is Ctrl and C.".fg(MUTED));
        let mut column = canvas.column(right);
        column.heading("On a board");
        for line in legend::all() {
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
