//! What screens draw on. It notes what each spot means to the mouse, so that only drawing knows
//! the layout.

use std::fmt::Display;

use battleship_rules::Cell;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::input::Input;
use super::theme::{Depth, MUTED};

/// What one frame leaves for the mouse, and for the next frame.
#[derive(Debug, Default)]
pub struct Traces {
    hotspots: Vec<(Rect, Input)>,
    /// The top left cell in sight on each board, so that a board scrolls only when it must.
    pub corners: [[u8; 2]; 2],
    /// Where the text cursor is, while something is being typed.
    pub caret: Option<Position>,
}

impl Traces {
    /// What a click at `position` means.
    pub fn click(&self, position: Position) -> Option<Input> {
        let hotspot = self.hotspots.iter().rev().find(|(area, _)| area.contains(position));
        hotspot.map(|(_, input)| input.clone())
    }

    /// The cell at `position`.
    pub fn cell(&self, position: Position) -> Option<Cell> {
        if let Some(Input::Press(cell)) = self.click(position) { Some(cell) } else { None }
    }
}

/// One frame. Whatever falls outside it is dropped.
#[derive(Debug)]
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub traces: &'a mut Traces,
    pub has_colour: bool,
    /// What the screen has drawn on, which a prompt goes directly below.
    pub page: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, traces: &'a mut Traces, depth: Depth) -> Self {
        traces.hotspots.clear();
        traces.caret = None;
        Self { page: buffer.area, buffer, traces, has_colour: depth != Depth::None }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn put(&mut self, x: u16, y: u16, text: &str, style: impl Into<Style>) {
        if self.buffer.area.contains(Position { x, y }) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    /// Makes a click in `area` mean `input`.
    pub fn on_click(&mut self, area: Rect, input: Input) {
        self.traces.hotspots.push((area, input));
    }

    /// Makes a click mean nothing on whatever has been drawn in `area`, which is now covered.
    pub fn ignore_clicks(&mut self, area: Rect) {
        self.traces.hotspots.retain(|(spot, _)| !spot.intersects(area));
    }

    /// Says one thing in the middle of `area`, which is otherwise empty.
    pub fn placeholder(&mut self, area: Rect, text: impl Display) {
        self.render(
            Line::from(text.to_string()).centered().fg(MUTED),
            centred(area, area.width, 1),
        );
    }

    /// Starts writing at the top of `area`.
    pub fn column<'c>(&'c mut self, area: Rect) -> Column<'c, 'a> {
        Column { canvas: self, rest: area }
    }
}

/// Writes down an area line by line, and stops at its foot.
#[derive(Debug)]
pub struct Column<'c, 'a> {
    pub canvas: &'c mut Canvas<'a>,
    /// The part not yet written on.
    pub rest: Rect,
}

impl Column<'_, '_> {
    /// Sets aside the next `rows`, or as many as are left.
    pub fn take(&mut self, rows: u16) -> Rect {
        let height = rows.min(self.rest.height);
        let taken = Rect { height, ..self.rest };
        self.rest.y += height;
        self.rest.height -= height;
        taken
    }

    pub fn gap(&mut self) {
        self.take(1);
    }

    pub fn line<'l>(&mut self, line: impl Into<Line<'l>>) -> Rect {
        let row = self.take(1);
        self.canvas.render(line.into(), row);
        row
    }

    /// A line that can be clicked.
    pub fn button<'l>(&mut self, line: impl Into<Line<'l>>, input: Input) {
        let row = self.line(line);
        self.canvas.on_click(row, input);
    }

    /// Sentences, wrapped.
    pub fn text(&mut self, text: impl Display, style: impl Into<Style>) {
        let style = style.into();
        for line in self.wrap(&text.to_string()) {
            self.line(Line::styled(line, style));
        }
    }

    pub fn wrap(&self, text: &str) -> Vec<String> {
        // A cell that is written as two numbers stays on one line.
        let is_within_a_cell = |at: usize| {
            text[..at].ends_with(|it: char| it.is_ascii_digit())
                && text[at + 1..].starts_with(|it: char| it.is_ascii_digit())
        };
        let bound: String = text
            .char_indices()
            .map(|(at, it)| if it == ' ' && is_within_a_cell(at) { '\u{a0}' } else { it })
            .collect();
        let lines = textwrap::wrap(&bound, usize::from(self.rest.width));
        lines.iter().map(|line| line.replace('\u{a0}', " ")).collect()
    }

    /// A title with a rule after it.
    pub fn heading(&mut self, title: impl Display) {
        let width = usize::from(self.rest.width);
        let title = shortened(&title.to_string(), width);
        let rule = "─".repeat(width.saturating_sub(title.width() + 1));
        self.line(vec![title.bold(), " ".into(), rule.fg(MUTED)]);
    }
}

/// `text`, cut with an ellipsis if it is wider than `width` columns.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used < width
    };
    text.chars().take_while(fits).chain((width > 0).then_some('…')).collect()
}

/// `text` in exactly `width` columns.
pub fn fitted(text: &str, width: usize) -> String {
    let text = shortened(text, width);
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}

/// A count of rows or columns, in the type that the terminal counts them in.
pub fn extent(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// `share` of `whole`, to the nearest, where `share` runs from 0 to 1.
pub fn portion(share: f64, whole: u16) -> u16 {
    let wanted = share * f64::from(whole);
    (0..whole).find(|&part| f64::from(part) + 0.5 > wanted).unwrap_or(whole)
}

/// The middle of `area`, at most this large.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The first `width` columns of `area`, and what is left after a `gap`.
pub fn split(area: Rect, width: u16, gap: u16) -> (Rect, Rect) {
    let skipped = (width + gap).min(area.width);
    let left = Rect { width: width.min(area.width), ..area };
    (left, Rect { x: area.x + skipped, width: area.width - skipped, ..area })
}
