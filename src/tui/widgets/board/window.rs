//! How large cells are drawn, and which of them are in sight.

use std::ops::Range;

use battleship_rules::{Cell, Grid};
use battleship_session::text::squares;
use ratatui::layout::{Rect, Size};

/// The columns left of the first cell: a row's label, and a gutter.
const MARGIN: u16 = 3;
const LARGEST_SCALE: u16 = 3;

/// The best way to put a board into some room.
///
/// At scale 1 a cell is just its text. A character is about twice as tall as it is wide, so a
/// larger cell takes `scale` rows and twice as many columns, of which the last column and half row
/// are a gutter.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    grid: Grid,
    pub(super) scale: u16,
    columns: u8,
    rows: u8,
}

impl Fit {
    /// The largest cells with which all of `grid` fits `room`, or else a part of it to scroll.
    pub fn new(grid: Grid, room: Size) -> Self {
        let whole = |scale| Self { grid, scale, columns: grid.columns(), rows: grid.rows() };
        let fits = |fit: &Self| fit.size().width <= room.width && fit.size().height <= room.height;
        (1..=LARGEST_SCALE).rev().map(whole).find(fits).unwrap_or_else(|| {
            let part = |cells: u16, all: u8| u8::try_from(cells).unwrap_or(all).clamp(1, all);
            let columns = part(room.width.saturating_sub(MARGIN) / pitch(1), grid.columns());
            Self { columns, rows: part(room.height.saturating_sub(2), grid.rows()), ..whole(1) }
        })
    }

    /// The room that it takes, labels included.
    pub fn size(self) -> Size {
        let width = MARGIN + pitch(self.scale) * u16::from(self.columns);
        Size::new(width, 1 + self.scale * u16::from(self.rows) + u16::from(self.scrolls()))
    }

    pub fn scrolls(self) -> bool {
        (self.columns, self.rows) != (self.grid.columns(), self.grid.rows())
    }

    /// Moves `corner` as little as brings each of `focus` into sight, and opens a window there.
    pub(super) fn window(self, area: Rect, corner: &mut [u8; 2], focus: &[Cell]) -> Window {
        let [left, top] = corner;
        for cell in focus {
            *left = (*left).clamp((cell.column + 1).saturating_sub(self.columns), cell.column);
            *top = (*top).clamp((cell.row + 1).saturating_sub(self.rows), cell.row);
        }
        *left = (*left).min(self.grid.columns() - self.columns);
        *top = (*top).min(self.grid.rows() - self.rows);
        let (columns, rows) = (*left..*left + self.columns, *top..*top + self.rows);
        Window { area, scale: self.scale, columns, rows }
    }
}

/// The cells in sight, and where each is on the screen.
#[derive(Clone, Debug)]
pub(super) struct Window {
    pub area: Rect,
    pub scale: u16,
    pub columns: Range<u8>,
    pub rows: Range<u8>,
}

impl Window {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |x| Cell::new(x, row)))
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.columns.contains(&cell.column) && self.rows.contains(&cell.row)
    }

    /// The room of a cell in sight, with its gutters.
    pub fn spot(&self, cell: Cell) -> Rect {
        let width = pitch(self.scale);
        let x = self.area.x + MARGIN + width * u16::from(cell.column - self.columns.start);
        let y = self.area.y + 1 + self.scale * u16::from(cell.row - self.rows.start);
        Rect::new(x, y, width, self.scale)
    }

    /// Where the text of a cell in sight starts.
    pub fn text_start(&self, cell: Cell) -> (u16, u16) {
        let spot = self.spot(cell);
        (spot.x + self.scale.saturating_sub(2), spot.y + (self.scale - 1) / 2)
    }
}

/// The columns from one cell to the next.
fn pitch(scale: u16) -> u16 {
    (2 * scale).max(squares::WIDTH)
}
