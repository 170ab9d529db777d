//! How an [`AdvisorScreen`] looks.

use battleship_rules::ShipClass;
use battleship_session::advisor::Advisor;
use battleship_session::text::{counted, percent, wording};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use super::{AdvisorScreen, Mode};
use crate::tui::canvas::{Canvas, Column};
use crate::tui::input::Key;
use crate::tui::theme::MUTED;
use crate::tui::widgets::board::{Picture, Ring, cell_order};
use crate::tui::widgets::fleet::FleetList;
use crate::tui::widgets::list::{self, Item};
use crate::tui::widgets::{KeyHint, Stage};

/// Kept for the advice and the question, so that what is below stays still.
const TOP_ROWS: u16 = 8;

pub fn draw(screen: &AdvisorScreen, advisor: &Advisor, canvas: &mut Canvas<'_>, area: Rect) {
    let odds = &advisor.advice().odds;
    let mut picture = Picture::of(advisor.chart());
    picture.add_heat(|cell| odds.at(cell));
    if let Some(best) = odds.best() {
        picture.add_ring(best, Ring::Best);
    }
    picture.add_cursor(screen.cursor);
    let stage = Stage::new(area, screen.rules.grid());
    stage.draw(canvas, &picture);

    let mut column = canvas.column(stage.panel);
    draw_advice(screen, advisor, &mut column);
    draw_question(screen, &mut column);
    column.take((stage.panel.y + TOP_ROWS).saturating_sub(column.rest.y).max(1));
    column.heading("Ships");
    FleetList::of_chart(advisor.chart()).draw(&mut column, 6);
    column.gap();
    column.heading(&counted(advisor.shots().len(), "shot"));
    for &shot in advisor.shots().iter().rev().take(column.rest.height.into()) {
        column.line(wording(&screen.rules, shot).fg(MUTED));
    }
}

fn draw_advice(screen: &AdvisorScreen, advisor: &Advisor, column: &mut Column<'_, '_>) {
    let odds = &advisor.advice().odds;
    column.heading(match odds.is_exact() {
        _ if screen.job.is_some() => "Working…",
        true => "Exact odds",
        false => "Sampled odds",
    });
    column.line(odds.best().map_or("The fleet is sunk.".bold(), |best| {
        let cell = screen.rules.notation().format(best);
        format!("Best shot: {cell}, {}", percent(odds.at(best))).bold()
    }));
    column.gap();
}

fn draw_question(screen: &AdvisorScreen, column: &mut Column<'_, '_>) {
    let cell = screen.rules.notation().format(screen.cursor);
    match &screen.mode {
        Mode::Marking => {
            column.text(&format!("What came of {cell}?"), Style::new());
            match &screen.notice {
                Some(notice) => notice.draw(column),
                None => column.text(cell_order(&screen.rules), MUTED),
            }
        }
        Mode::Typing(field) => field.draw(column, &format!("like {cell} miss"), true),
        Mode::Leaving => column.text("Leave, and forget these shots? y or n", Style::new().bold()),
        &Mode::Naming { selected, .. } => {
            column.text(&format!("Which ship was at {cell}?"), Style::new());
            let names = screen.names();
            for number in list::page(selected, names.len(), column.rest.height) {
                let name = names[number].map_or("I was not told", ShipClass::name);
                Item { number, name, about: "", is_selected: number == selected }.draw(column, 28);
            }
        }
    }
}

pub fn keys(mode: &Mode) -> Vec<KeyHint> {
    let (confirm, cancel) = (KeyHint::key(Key::Enter, "record"), KeyHint::key(Key::Esc, "cancel"));
    match mode {
        Mode::Marking => {
            let letters = [
                ('m', "miss"),
                ('x', "hit"),
                ('s', "sunk"),
                ('u', "undo"),
                ('e', "expert"),
                ('/', "type"),
            ];
            let letters = letters.map(|(letter, action)| KeyHint::letter(letter, action));
            letters.into_iter().chain([KeyHint::key(Key::Esc, "back")]).collect()
        }
        Mode::Typing(_) => vec![confirm, cancel],
        Mode::Naming { .. } => vec![KeyHint::group("↑↓", "ship"), confirm, cancel],
        Mode::Leaving => vec![KeyHint::letter('y', "leave"), KeyHint::letter('n', "stay")],
    }
}
