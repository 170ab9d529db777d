//! All that is chosen once, and kept from one run to the next.

use battleship_session::coords;
use battleship_text::{Message, msg};
use ratatui::layout::Rect;

use super::coordinates::Coordinates;
use super::failure::Failure;
use crate::tui::canvas::{Canvas, centred, extent};
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::KeyHint;
use crate::tui::widgets::list::Item;

#[derive(Debug, Default)]
pub struct Settings {
    /// Each with its name, and what it is set to.
    entries: Vec<(Setting, Message, Message)>,
    selected: usize,
}

#[derive(Clone, Copy, Debug)]
enum Setting {
    Coordinates,
    Learning,
}

impl Screen for Settings {
    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        self.selected = input.select(self.selected, self.entries.len()).unwrap_or(self.selected);
        match input {
            Input::Key(Key::Enter | Key::Char(' ')) | Input::Choose(_) => {
                match self.entries[self.selected].0 {
                    Setting::Coordinates => Coordinates::open(context),
                    Setting::Learning => {
                        let stored = context.archive.set_learning(!context.archive.learning());
                        self.enter(context);
                        Failure::unless(
                            stored.map(|()| Flow::Stay),
                            msg!("terminal-settings-not-kept"),
                        )
                    }
                }
            }
            Input::Key(Key::Esc) => Flow::Back,
            _ => Flow::Stay,
        }
    }

    fn enter(&mut self, context: &mut Context) {
        let learning = msg!("terminal-settings-learns", learning = context.archive.learning());
        self.entries = vec![
            (Setting::Coordinates, msg!("terminal-coords-title"), coords::summary(context.coords)),
            (Setting::Learning, msg!("terminal-settings-learning"), learning),
        ];
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut column = canvas.column(centred(area, 64, 1 + extent(self.entries.len())));
        column.heading(msg!("terminal-menu-settings"));
        for (number, (_, name, value)) in self.entries.iter().enumerate() {
            let (name, about) = (&name.to_string(), &value.to_string());
            Item { number, name, about, is_selected: number == self.selected }
                .draw(&mut column, 12);
        }
    }

    fn title(&self) -> String {
        msg!("terminal-menu-settings").to_string()
    }

    fn keys(&self) -> Vec<KeyHint> {
        let change = KeyHint::key(Key::Enter, msg!("terminal-key-change"));
        vec![KeyHint::choose(), change, KeyHint::back()]
    }
}
