//! What a person did, in terms that need no knowledge of the layout.

use battleship_rules::{Cell, Grid};
pub use ratatui::crossterm::event::KeyCode as Key;

/// One thing for a screen to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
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
    /// The move right and down that an arrow key or one of `hjkl` asks for.
    pub fn direction(&self) -> Option<(i8, i8)> {
        match self {
            Self::Key(Key::Left | Key::Char('h')) => Some((-1, 0)),
            Self::Key(Key::Down | Key::Char('j')) => Some((0, 1)),
            Self::Key(Key::Up | Key::Char('k')) => Some((0, -1)),
            Self::Key(Key::Right | Key::Char('l')) => Some((1, 0)),
            Self::Key(Key::Home) => Some((i8::MIN, 0)),
            Self::Key(Key::End) => Some((i8::MAX, 0)),
            Self::Key(Key::PageUp) => Some((0, i8::MIN)),
            Self::Key(Key::PageDown) => Some((0, i8::MAX)),
            _ => None,
        }
    }

    /// Where this input leaves a cursor on `grid`, if it moves cursors at all.
    pub fn steer(&self, cursor: Cell, grid: Grid) -> Option<Cell> {
        if let Self::Point(cell) | Self::Press(cell) = *self {
            return Some(cell).filter(|&cell| grid.contains(cell));
        }
        let (right, down) = self.direction()?;
        let column = cursor.column.saturating_add_signed(right).min(grid.columns() - 1);
        let row = cursor.row.saturating_add_signed(down).min(grid.rows() - 1);
        Some(Cell::new(column, row))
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

/// The cell that a cursor starts on.
pub fn middle(grid: Grid) -> Cell {
    Cell::new((grid.columns() - 1) / 2, (grid.rows() - 1) / 2)
}
