//! Every key and every glyph, on one page.

use battleship_text::{Message, msg};
use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::tui::canvas::{Canvas, centred, fitted, split};
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::theme::{ACCENT, MUTED};
use crate::tui::widgets::KeyHint;
use crate::tui::widgets::board::legend;

fn sections() -> [(Message, Vec<(&'static str, Message)>); 3] {
    [
        (
            msg!("terminal-keys-everywhere"),
            vec![
                ("a…z 0…9", msg!("terminal-keys-type")),
                ("←↓↑→", msg!("terminal-keys-move")),
                ("esc", msg!("terminal-keys-escape")),
                ("^C", msg!("terminal-keys-quit")),
            ],
        ),
        (
            msg!("terminal-keys-placing"),
            vec![
                ("enter", msg!("terminal-keys-put")),
                ("space", msg!("terminal-keys-turn")),
                ("^F", msg!("terminal-keys-mirror")),
                ("tab", msg!("terminal-keys-take")),
                ("^R", msg!("terminal-keys-random")),
                ("^T", msg!("terminal-keys-undo-step")),
            ],
        ),
        (
            msg!("terminal-keys-firing"),
            vec![
                ("enter", msg!("terminal-keys-fire")),
                ("tab", msg!("terminal-keys-weapon")),
                ("^T", msg!("terminal-keys-undo-cell")),
                ("^O", msg!("terminal-keys-hints")),
                ("resign", msg!("terminal-keys-resign")),
            ],
        ),
    ]
}

#[derive(Debug)]
pub struct Help;

impl Screen for Help {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        if matches!(input, Input::Key(Key::Enter | Key::Esc)) { Flow::Back } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (left, right) = split(centred(area, 78, 22), 45, 3);
        let mut column = canvas.column(left);
        for (title, keys) in sections() {
            column.heading(title);
            for (key, action) in keys {
                column.line(vec![fitted(key, 9).fg(ACCENT).bold(), action.to_string().into()]);
            }
            column.gap();
        }
        column.line(msg!("terminal-keys-control").to_string().fg(MUTED));
        let mut column = canvas.column(right);
        column.heading(msg!("terminal-keys-legend"));
        for line in legend::all() {
            column.line(line);
        }
    }

    fn title(&self) -> String {
        msg!("terminal-keys-title").to_string()
    }

    fn keys(&self) -> Vec<KeyHint> {
        vec![KeyHint::back()]
    }

    fn is_help(&self) -> bool {
        true
    }
}
