//! Draws a [`Picture`] as square tiles, using half blocks for their edges.

use battleship_rules::{Cell, Mark};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::window::Window;
use super::{Face, Fit, Picture, Ring};
use crate::tui::canvas::{Canvas, extent};
use crate::tui::input::Input;
use crate::tui::theme::{ACCENT, CAUTION, GOLD, INK, MUTED};

impl Picture {
    /// Draws at the top left of `area`. Each board on a screen has its own `number`, 0 or 1.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, fit: Fit, number: usize) {
        let window = fit.window(area, &mut canvas.traces.corners[number], &self.focus);
        let mut painter = Painter { picture: self, cursor: self.cursor(), window: &window, canvas };
        painter.labels();
        for cell in window.cells() {
            painter.cell(cell);
        }
        for &(cell, ring) in self.rings.iter().filter(|(cell, _)| window.shows(*cell)) {
            painter.ring(cell, ring);
        }
        if fit.scrolls() {
            painter.scroll_signs(area.y + fit.size().height - 1);
        }
    }
}

struct Painter<'p, 'a> {
    picture: &'p Picture,
    cursor: Option<Cell>,
    window: &'p Window,
    canvas: &'p mut Canvas<'a>,
}

impl Painter<'_, '_> {
    fn labels(&mut self) {
        let Window { area, columns, rows, scale } = self.window.clone();
        let style = |is_lit| if is_lit { Style::new().fg(CAUTION).bold() } else { MUTED.into() };
        for column in columns.clone() {
            let label = self.picture.notation.column_label(column);
            // Small cells have room for only every other label of two digits.
            if scale > 1 || label.len() == 1 || column.is_multiple_of(2) {
                let (x, _) = self.window.centre(Cell::new(column, rows.start));
                let is_lit = self.cursor.is_some_and(|cursor| cursor.column == column);
                self.canvas.put(x, area.y, &label, style(is_lit));
            }
        }
        for row in rows {
            let (_, y) = self.window.centre(Cell::new(columns.start, row));
            let label = format!("{:>2}", self.picture.notation.row_label(row));
            let is_lit = self.cursor.is_some_and(|cursor| cursor.row == row);
            self.canvas.put(area.x, y, &label, style(is_lit));
        }
    }

    fn cell(&mut self, cell: Cell) {
        if self.canvas.has_colour && self.window.scale == 1 {
            self.small_tile(cell);
        } else if self.canvas.has_colour {
            self.large_tile(cell);
        }
        let face = self.picture.tile(cell).face;
        let (text, (x, y)) = (self.text(cell), self.window.centre(cell));
        let style = if face.is_bold() { self.style(cell).bold() } else { self.style(cell) };
        self.canvas.put(x - extent(text.chars().count() / 2), y, &text, style);
        if self.picture.is_clickable {
            self.canvas.on_click(self.window.spot(cell), Input::Press(cell));
        }
    }

    /// A small tile reaches half a character to each side of its glyph.
    fn small_tile(&mut self, cell: Cell) {
        let ((x, y), paper) = (self.window.centre(cell), self.paper(cell));
        if cell.column == self.window.columns.start {
            self.canvas.put(x - 1, y, "▐", paper);
        }
        match self.beside(cell, 1, 0).map(|next| self.paper(next)) {
            Some(next) if next == paper => self.canvas.put(x + 1, y, " ", Style::new().bg(paper)),
            next => self.canvas.put(x + 1, y, "▌", (paper, next.unwrap_or(Color::Reset))),
        }
    }

    /// A large tile has gutters, except where its ship goes on.
    fn large_tile(&mut self, cell: Cell) {
        let (spot, hull) = (self.window.spot(cell), self.picture.tile(cell).hull);
        let joins = |right, down| {
            let next = self.beside(cell, right, down);
            hull.is_some() && next.is_some_and(|next| self.picture.tile(next).hull == hull)
        };
        let width = usize::from(spot.width) - usize::from(!joins(1, 0));
        let (paper, joins_below) = (self.paper(cell), joins(0, 1));
        for y in spot.top()..spot.bottom() {
            if y + 1 < spot.bottom() || joins_below {
                self.canvas.put(spot.x, y, &" ".repeat(width), Style::new().bg(paper));
            } else {
                self.canvas.put(spot.x, y, &"▀".repeat(width), paper);
            }
        }
    }

    fn ring(&mut self, cell: Cell, ring: Ring) {
        let (x, y) = self.window.centre(cell);
        let reach = 1 + extent(self.text(cell).chars().count() / 2);
        let is_in_gutter = self.window.scale > 1 && reach == self.window.scale;
        let style = match ring {
            Ring::Cursor if !self.canvas.has_colour => Style::new().reversed(),
            _ if is_in_gutter => Style::new().fg(CAUTION).bg(Color::Reset),
            Ring::Latest if self.cursor != Some(cell) => self.style(cell).fg(GOLD),
            _ => self.style(cell),
        };
        for (x, sign) in [x - reach, x + reach].into_iter().zip(ring.signs()) {
            self.canvas.put(x, y, sign, style.bold());
        }
    }

    /// Says which ways there is more to see. A click on a sign goes a page that way.
    fn scroll_signs(&mut self, y: u16) {
        let (Window { area, columns, rows, .. }, grid) = (self.window, self.picture.grid);
        let here =
            self.picture.focus.last().copied().unwrap_or(Cell::new(columns.start, rows.start));
        let back = |range: &std::ops::Range<u8>| {
            (range.start > 0).then(|| range.start.saturating_sub(range.end - range.start))
        };
        let on = |range: &std::ops::Range<u8>, all: u8| {
            (range.end < all).then(|| (2 * range.end - range.start).min(all) - 1)
        };
        let ways = [
            ("◂", back(columns).map(|column| Cell { column, ..here })),
            ("▴", back(rows).map(|row| Cell { row, ..here })),
            ("▾", on(rows, grid.rows()).map(|row| Cell { row, ..here })),
            ("▸", on(columns, grid.columns()).map(|column| Cell { column, ..here })),
        ];
        self.canvas.put(area.x + 3, y, "more", MUTED);
        for ((sign, beyond), x) in ways.into_iter().zip((area.x + 8..).step_by(2)) {
            if let Some(beyond) = beyond {
                self.canvas.put(x, y, sign, ACCENT);
                self.canvas.on_click(Rect::new(x, y, 2, 1), Input::Point(beyond));
            }
        }
    }

    fn beside(&self, cell: Cell, right: i8, down: i8) -> Option<Cell> {
        self.picture.grid.step(cell, right, down).filter(|&next| self.window.shows(next))
    }

    fn text(&self, cell: Cell) -> String {
        self.picture.tile(cell).face.text(self.window.scale)
    }

    fn paper(&self, cell: Cell) -> Color {
        self.colours(cell).1
    }

    /// The cursor lights a cell up, unless that would hide a hit, or whether a ship fits.
    fn colours(&self, cell: Cell) -> (Color, Color) {
        match self.picture.tile(cell).face {
            face @ (Face::Mark(Mark::Hit | Mark::Wreck)
            | Face::Fits
            | Face::Clashes
            | Face::Crossed(_)) => face.colours(),
            _ if self.cursor == Some(cell) => (INK, GOLD),
            face => face.colours(),
        }
    }

    fn style(&self, cell: Cell) -> Style {
        let style = Style::from(self.colours(cell));
        if self.cursor == Some(cell) && !self.canvas.has_colour { style.reversed() } else { style }
    }
}
