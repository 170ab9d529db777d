//! Rows to choose from.

use std::ops::Range;

use battleship_rules::{Notation, Preset, ShipClass};
use battleship_session::coords;
use battleship_session::ruleset::Ruleset;
use battleship_text::msg;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::fleet::outline;
use crate::tui::canvas::{Column, fitted};
use crate::tui::input::Input;
use crate::tui::theme::{ACCENT, FOAM, MUTED, SEA, SPRAY};

/// The columns of the longest name of a preset, and a space.
pub const PRESET_WIDTH: usize = 15;

/// One choice: a name, and a few words about it.
#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    /// What a click on it chooses.
    pub number: usize,
    pub name: &'a str,
    pub about: &'a str,
    pub is_selected: bool,
}

impl Item<'_> {
    /// Draws it across the column, with `name_width` columns for the name.
    pub fn draw(self, column: &mut Column<'_, '_>, name_width: usize) {
        let name = fitted(self.name, name_width);
        let rest = usize::from(column.rest.width).saturating_sub(name_width + 4);
        let about = fitted(self.about, rest);
        let line = if self.is_selected {
            let bar = if column.canvas.has_colour {
                Style::new().bg(SEA)
            } else {
                Style::new().reversed()
            };
            Line::from(vec![format!(" ▸ {name} ").fg(FOAM).bold(), about.fg(SPRAY)]).style(bar)
        } else {
            Line::from(vec![format!("   {name} ").into(), about.fg(MUTED)])
        };
        column.button(line, Input::Choose(self.number));
    }
}

/// The page of a list of `length` that holds `selected`, when `rows` fit.
pub fn page(selected: usize, length: usize, rows: u16) -> Range<usize> {
    let rows = usize::from(rows).max(1);
    let start = selected / rows * rows;
    start..length.min(start + rows)
}

/// Every preset with a line about it, and the fleet and cells of the selected one.
pub fn presets(column: &mut Column<'_, '_>, selected: usize, coords: Option<Notation>) {
    column.heading(msg!("terminal-presets"));
    for (number, preset) in Preset::all().iter().enumerate() {
        let (name, about) =
            (preset.name(), &Ruleset::from(preset.rules().clone()).summary().to_string());
        Item { number, name, about, is_selected: number == selected }.draw(column, PRESET_WIDTH);
    }
    column.gap();
    let rules = Preset::all()[selected].rules();
    let hull = |it: &ShipClass| outline(it).unwrap_or_else(|| "■".repeat(it.size().into()));
    let hulls: Vec<_> = rules.ships().map(hull).collect();
    let (grid, notation) = (rules.grid(), coords.unwrap_or(rules.notation()));
    let board = msg!("terminal-preset-board", width = grid.columns(), height = grid.rows());
    let board = fitted(&format!("   {board}"), PRESET_WIDTH + 4);
    let cells = msg!("terminal-preset-cells", example = coords::EXAMPLE);
    let cells = format!("   {}", cells.text(notation));
    column.line(vec![board.into(), hulls.join(" ").fg(ACCENT), cells.fg(MUTED)]);
}
