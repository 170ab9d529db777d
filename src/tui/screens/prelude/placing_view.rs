//! How [`Placing`] looks.

use battleship_rules::{Chart, FleetError, ShipClass};
use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};

use super::placing::Placing;
use crate::tui::canvas::{Canvas, Column, extent, fitted, shortened};
use crate::tui::input::{Input, Key};
use crate::tui::theme::{ACCENT, GOOD, MUTED};
use crate::tui::widgets::board::{Face, Picture, cell_order};
use crate::tui::widgets::{KeyHint, Notice, Stage, list};

/// Kept for what the player is told, so that the list above it stays still.
const MESSAGE_ROWS: u16 = 11;

impl Placing {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, notices: &[String]) {
        let stage = Stage::new(area, self.draft.rules().grid());
        stage.draw(canvas, &self.picture());
        let mut column = canvas.column(stage.panel);
        column.heading("Your fleet");
        self.draw_classes(&mut column);
        column.gap();
        self.draw_prompt(&mut column);
        let needed: usize = notices.iter().map(|notice| column.wrap(notice).len()).sum();
        column.take(column.rest.height.saturating_sub(extent(needed) + 1));
        for notice in notices {
            column.text(notice, MUTED);
        }
    }

    pub fn keys(&self) -> Vec<KeyHint> {
        let (undo, rotate) = (KeyHint::letter('u', "undo"), KeyHint::letter('r', "rotate"));
        let place = KeyHint::key(Key::Enter, "place");
        match self.held {
            Some(held) if held.is_lifted => {
                vec![
                    KeyHint::group("←↓↑→", "move"),
                    place,
                    rotate,
                    KeyHint::key(Key::Esc, "put back"),
                ]
            }
            Some(_) => vec![
                KeyHint::group("←↓↑→", "move"),
                place,
                rotate,
                KeyHint::key(Key::Tab, "ship"),
                KeyHint::letter('s', "random"),
                undo,
            ],
            None => vec![
                KeyHint::key(Key::Enter, "ready"),
                KeyHint::letter('s', "shuffle"),
                KeyHint::key(Key::Char(' '), "move a ship"),
                undo,
                KeyHint::key(Key::Esc, "menu"),
            ],
        }
    }

    fn picture(&self) -> Picture {
        let rules = self.draft.rules();
        let mut picture = Picture::of(&Chart::new(rules));
        picture.add_ships(self.draft.ships(), rules);
        let Some((ghost, fault)) = self.ghost() else {
            picture.add_cursor(self.cursor);
            return picture;
        };
        let face = if fault.is_some() { Face::Clashes } else { Face::Fits };
        for cell in ghost.cells() {
            let crossed = self.draft.ship_at(cell).map(|ship| rules.class(ship.class()).symbol());
            picture.set(cell, crossed.map_or(face, Face::Crossed), Some(ghost));
        }
        picture.add_cursor(self.cursor);
        picture
    }

    fn draw_classes(&self, column: &mut Column<'_, '_>) {
        let classes = self.draft.rules().classes();
        let held = self.held.map(|held| held.class.index());
        let rows = column.rest.height.saturating_sub(MESSAGE_ROWS);
        for index in list::page(held.unwrap_or(0), classes.len(), rows) {
            self.draw_class(column, &classes[index], held == Some(index));
        }
    }

    fn draw_class(&self, column: &mut Column<'_, '_>, class: &ShipClass, is_held: bool) {
        const HULL: usize = 6;
        let left = self.draft.remaining().filter(|other| other.id() == class.id()).count();
        let (sign, style) = match left {
            _ if is_held => ("▸ ".fg(ACCENT), Style::new().bold()),
            0 => ("✓ ".fg(GOOD), MUTED.into()),
            _ => ("  ".into(), Style::new()),
        };
        let name = fitted(class.name(), usize::from(column.rest.width).min(34) - HULL - 8);
        let hull = shortened(&"■".repeat(class.size().into()), HULL);
        let tally = match usize::from(class.count()) {
            1 => String::new(),
            count => format!("{}/{count}", count - left),
        };
        let hull = format!(" {hull:HULL$}").fg(if left == 0 { MUTED } else { ACCENT });
        let line = vec![sign, name.set_style(style), hull, format!("{tally:>5}").fg(MUTED)];
        column.button(line, Input::Choose(class.id().index()));
    }

    fn draw_prompt(&self, column: &mut Column<'_, '_>) {
        let (rules, bold) = (self.draft.rules(), Style::new().bold());
        let fault = if let Some((held, (ghost, fault))) = self.held.zip(self.ghost()) {
            let (name, start) =
                (rules.class(held.class).name(), rules.notation().format(ghost.start()));
            column.text(&format!("{name} at {start} {}", held.orientation), bold);
            column.text(cell_order(rules), MUTED);
            fault
        } else {
            column.text("The fleet is placed.", bold);
            column.text("Press Enter when you are ready.", MUTED);
            None
        };
        column.gap();
        if self.is_dead_end {
            Notice::refusal(format_args!("{}: undo, or move a ship", FleetError::DeadEnd))
                .draw(column);
        } else if let Some(notice) = self.notice.clone().or(fault.map(Notice::caution)) {
            notice.draw(column);
            if self.can_pick_up() {
                column.text("Space picks up the placed ship.", MUTED);
            }
        }
    }
}
