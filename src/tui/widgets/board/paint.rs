//! Draws a [`Picture`] as tiles. Larger ones are square, with half blocks for their edges.

use battleship_rules::{Cell, Mark};
use battleship_text::msg;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use super::window::Window;
use super::{Face, Fit, Picture, Pointer};
use crate::tui::canvas::{Canvas, extent};
use crate::tui::input::Input;
use crate::tui::theme::{ACCENT, CAUTION, GOLD, INK, MUTED};

impl Picture {
    /// Draws at the top left of `area`. Each board on a screen has its own `number`, 0 or 1.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, fit: Fit, number: usize) {
        let window = fit.window(area, &mut canvas.traces.corners[number], &self.focus);
        let mut painter = Painter { picture: self, window: &window, canvas };
        painter.labels();
        for cell in window.cells() {
            painter.cell(cell);
        }
        if fit.scrolls() {
            painter.scroll_signs(area.y + fit.size().height - 1);
        }
    }
}

struct Painter<'p, 'a> {
    picture: &'p Picture,
    window: &'p Window,
    canvas: &'p mut Canvas<'a>,
}

impl Painter<'_, '_> {
    fn labels(&mut self) {
        let Window { area, columns, rows, .. } = self.window.clone();
        let Picture { notation, cursor, .. } = *self.picture;
        let style = |is_lit| if is_lit { Style::new().fg(CAUTION).bold() } else { MUTED.into() };
        for column in columns.clone() {
            let (x, _) = self.window.text_start(Cell::new(column, rows.start));
            let label = format!("{:>2}", notation.column_label(column));
            let is_lit = cursor.is_some_and(|cursor| cursor.column == column);
            self.canvas.put(x, area.y, &label, style(is_lit));
        }
        for row in rows {
            let (_, y) = self.window.text_start(Cell::new(columns.start, row));
            let label = format!("{:>2}", notation.row_label(row));
            self.canvas.put(area.x, y, &label, style(cursor.is_some_and(|at| at.row == row)));
        }
    }

    fn cell(&mut self, cell: Cell) {
        if self.canvas.has_colour && self.window.scale > 1 {
            self.large_tile(cell);
        }
        let (tile, (x, y)) = (self.picture.tile(cell), self.window.text_start(cell));
        let text = tile.face.text(self.picture.boards);
        let style = self.style(cell);
        self.canvas.put(x, y, &text, style);
        if let Some(pointer) = tile.pointer {
            self.pointer(pointer, &text, (x, y), style.bold());
        }
        if self.picture.is_clickable {
            self.canvas.on_click(self.window.spot(cell), Input::Press(cell));
        }
    }

    /// Its signs take the place of brackets or of a space, and never of a glyph or a digit.
    fn pointer(&mut self, pointer: Pointer, text: &str, (x, y): (u16, u16), style: Style) {
        let [before, after] = pointer.signs().map(String::from);
        match text.chars().collect::<Vec<_>>()[..] {
            ['[' | '(' | '!' | '/', ..] | [' ', _, ' '] => {
                self.canvas.put(x, y, &before, style);
                self.canvas.put(x + 2, y, &after, style);
            }
            [' ', ' ', _] => self.canvas.put(x + 1, y, &before, style),
            [' ', ..] => self.canvas.put(x, y, &before, style),
            _ if self.window.scale > 1 => self.canvas.put(x - 1, y, &before, CAUTION),
            _ => {}
        }
    }

    /// A large tile has gutters, except where its ship or its island goes on.
    fn large_tile(&mut self, cell: Cell) {
        let (spot, hull) = (self.window.spot(cell), self.picture.tile(cell).hull);
        let is_land = |cell| self.picture.tile(cell).face == Face::Mark(Mark::Island);
        let is_joined = |next| {
            hull.is_some() && self.picture.tile(next).hull == hull || is_land(cell) && is_land(next)
        };
        let [joins_right, joins_below, joins_across] = [(1, 0), (0, 1), (1, 1)]
            .map(|(right, down)| self.beside(cell, right, down).is_some_and(is_joined));
        let (width, paper) =
            (usize::from(spot.width) - usize::from(!joins_right), self.paper(cell));
        for y in spot.top()..spot.bottom() {
            if y + 1 < spot.bottom() || joins_below {
                self.canvas.put(spot.x, y, &" ".repeat(width), Style::new().bg(paper));
            } else {
                self.canvas.put(spot.x, y, &"▀".repeat(width), paper);
            }
        }
        // The inside of a bend.
        if joins_right && joins_below && !joins_across {
            let notch = Style::new().fg(paper).bg(Color::Reset);
            self.canvas.put(spot.right() - 1, spot.bottom() - 1, "▀", notch);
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
        let label = msg!("terminal-more-board").to_string();
        self.canvas.put(area.x + 3, y, &label, MUTED);
        let start = area.x + 4 + extent(label.width());
        for ((sign, beyond), x) in ways.into_iter().zip((start..).step_by(2)) {
            if let Some(beyond) = beyond {
                self.canvas.put(x, y, sign, ACCENT);
                self.canvas.on_click(Rect::new(x, y, 2, 1), Input::Point(beyond));
            }
        }
    }

    fn beside(&self, cell: Cell, right: i8, down: i8) -> Option<Cell> {
        self.picture.grid.step(cell, right, down).filter(|&next| self.window.shows(next))
    }

    fn paper(&self, cell: Cell) -> Color {
        self.colours(cell).1
    }

    /// The cursor lights a cell up, unless that would hide a hit, an island, or whether a ship fits.
    fn colours(&self, cell: Cell) -> (Color, Color) {
        match self.picture.tile(cell).face {
            face @ (Face::Mark(Mark::Hit | Mark::Wreck | Mark::Island)
            | Face::ShownWreck
            | Face::Fits
            | Face::Clashes
            | Face::Crossed(_)) => face.colours(),
            _ if self.picture.cursor == Some(cell) => (INK, GOLD),
            face => face.colours(),
        }
    }

    fn style(&self, cell: Cell) -> Style {
        let tile = self.picture.tile(cell);
        let is_cursor = self.picture.cursor == Some(cell);
        let style = Style::from(self.colours(cell));
        let style = if tile.face.is_bold() { style.bold() } else { style };
        match (is_cursor, tile.is_latest) {
            (true, _) if !self.canvas.has_colour => style.reversed(),
            (false, true) => style.fg(GOLD).bold().underlined(),
            _ => style,
        }
    }
}
