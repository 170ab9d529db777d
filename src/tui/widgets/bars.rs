//! A bar chart.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::tui::canvas::{Canvas, Column, extent, portion};
use crate::tui::theme::MUTED;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// The columns that the scale takes.
const SCALE: u16 = 5;

/// Heights run from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Bar {
    pub height: f64,
    pub colour: Color,
}

/// The room for bars, beside a scale.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    area: Rect,
    pitch: u16,
}

impl Plot {
    /// Draws a scale up to `top`, and makes room for `count` bars, or as many as fit.
    pub fn new(column: &mut Column<'_, '_>, rows: u16, top: &str, count: usize) -> Self {
        let area = column.take(rows);
        for y in area.top()..area.bottom() {
            let label = match y {
                _ if y == area.top() => top,
                _ if y + 1 == area.bottom() => "0",
                _ => "",
            };
            column.canvas.put(area.x, y, &format!("{label:>4}▕"), MUTED);
        }
        let area = Rect { x: area.x + SCALE, width: area.width.saturating_sub(SCALE), ..area };
        Self { area, pitch: (area.width / extent(count.max(1))).clamp(1, 3) }
    }

    pub fn capacity(self) -> usize {
        (self.area.width / self.pitch).into()
    }

    /// Draws the bar in place `number`, and gives its room.
    pub fn draw(self, canvas: &mut Canvas<'_>, number: usize, bar: Bar) -> Rect {
        let x = self.area.x + self.pitch * extent(number);
        let spot = Rect { x, width: self.pitch.max(2) - 1, ..self.area };
        let eighths = portion(bar.height, 8 * spot.height).max(u16::from(bar.height > 0.0));
        for (y, floor) in (spot.top()..spot.bottom()).rev().zip((0..).step_by(8)) {
            let glyph = EIGHTHS[usize::from(eighths.saturating_sub(floor).min(8))];
            canvas.put(x, y, &glyph.repeat(spot.width.into()), bar.colour);
        }
        spot
    }
}
