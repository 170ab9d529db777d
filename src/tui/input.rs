//! What a person did, in terms that need no knowledge of the layout.

use battleship_rules::Cell;
pub use ratatui::crossterm::event::KeyCode as Key;

/// One thing for a screen to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A screen with a prompt gets no character but a space on an empty line.
    Key(Key),
    /// This letter, with Ctrl.
    Control(char),
    Paste(String),
    /// A line was entered at the prompt. An empty one comes as the Enter key.
    Line(String),
    /// The line at the prompt has changed.
    Typing,
    /// The mouse is over a cell.
    Point(Cell),
    /// A cell was clicked.
    Press(Cell),
    /// The right button was clicked.
    OtherButton,
    /// The item with this number was clicked.
    Choose(usize),
}

impl Input {
    /// The move right and down that a key asks for.
    pub fn direction(&self) -> Option<(i8, i8)> {
        match self {
            Self::Key(Key::Left) => Some((-1, 0)),
            Self::Key(Key::Down) => Some((0, 1)),
            Self::Key(Key::Up) => Some((0, -1)),
            Self::Key(Key::Right) => Some((1, 0)),
            Self::Key(Key::Home) => Some((i8::MIN, 0)),
            Self::Key(Key::End) => Some((i8::MAX, 0)),
            Self::Key(Key::PageUp) => Some((0, i8::MIN)),
            Self::Key(Key::PageDown) => Some((0, i8::MAX)),
            _ => None,
        }
    }

    /// The line that was entered, be it empty.
    pub fn line(&self) -> Option<&str> {
        match self {
            Self::Line(line) => Some(line),
            Self::Key(Key::Enter) => Some(""),
            _ => None,
        }
    }

    /// Where this input leaves the selection in a list of `length`, if it moves selections at all.
    pub fn select(&self, selected: usize, length: usize) -> Option<usize> {
        const PAGE: usize = 10;
        let wanted = match *self {
            Self::Choose(item) => item,
            Self::Key(Key::Up | Key::Char('k')) => selected.saturating_sub(1),
            Self::Key(Key::Down | Key::Char('j')) => selected + 1,
            Self::Key(Key::PageUp) => selected.saturating_sub(PAGE),
            Self::Key(Key::PageDown) => selected + PAGE,
            Self::Key(Key::Home) => 0,
            Self::Key(Key::End) => length,
            _ => return None,
        };
        Some(wanted.min(length.saturating_sub(1)))
    }
}

/// The small Latin letter on the key that typed `letter`, so that hot keys work with Caps Lock, and
/// in a Russian layout.
pub fn hot_key(letter: char) -> char {
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    let mut keys = "йцукенгшщзфывапролдячсмить".chars().zip("qwertyuiopasdfghjklzxcvbnm".chars());
    keys.find_map(|(russian, latin)| (russian == letter).then_some(latin)).unwrap_or(letter)
}
