//! The words beside a [`Battle`]'s boards: the scores, the key and the log.

use battleship_rules::{Outcome, Shot, Side};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::Battle;
use crate::tui::canvas::{Column, fitted, shortened};
use crate::tui::theme::{ACCENT, BAD, GOOD, MUTED};
use crate::tui::widgets::board::legend;

pub fn scores(battle: &Battle, column: &mut Column<'_, '_>) {
    const FIGURES: &str = " sunk hits shots";
    let view = battle.view();
    let width = usize::from(column.rest.width).saturating_sub(FIGURES.len()).min(20);
    column.heading("Score");
    column.line(format!("{:width$}{FIGURES}", "").fg(MUTED));
    for side in Side::BOTH.into_iter().take(battle.table().sides().count()) {
        let player = view.player(side);
        let hits = view.log().iter().filter(|shot| shot.by == side && shot.outcome.is_hit());
        let is_you = battle.table().lone_person() == Some(side);
        column.line(vec![
            if view.to_move() == Some(side) { "▸ " } else { "  " }.fg(ACCENT),
            fitted(if is_you { "You" } else { player.name() }, width.saturating_sub(2)).into(),
            format!("{:5}", player.score()).bold(),
            format!("{:5}{:6}", hits.count(), player.shots()).fg(MUTED),
        ]);
    }
}

/// The commonest glyphs, if there is room for them.
pub fn legend(battle: &Battle, column: &mut Column<'_, '_>) {
    let entries = legend::in_play(battle.view().rules().boards());
    if usize::from(column.rest.height) >= 2 + entries.len() {
        column.gap();
        column.heading("Key");
        for entry in entries {
            column.line(entry);
        }
    }
}

/// The newest first, and last of all what was said before the game.
pub fn log(battle: &Battle, column: &mut Column<'_, '_>) {
    column.heading("Log");
    let view = battle.view();
    let rows = usize::from(column.rest.height);
    // All that has happened since the viewer's own last turn began is news.
    let own_turn = view.turns().rfind(|shots| shots[0].by == battle.viewer);
    let news = own_turn.map_or(0, |shots| shots[0].turn);
    for turn in view.turns().rev().take(rows) {
        let style = if turn[0].turn >= news { Style::new() } else { MUTED.into() };
        let gravest = turn
            .iter()
            .max_by_key(|shot| (matches!(shot.outcome, Outcome::Sunk(_)), shot.outcome.is_hit()));
        entry(
            column,
            &sign(battle, gravest.unwrap_or(&turn[0])),
            &battle.narrator().volley(turn),
            style,
        );
    }
    for notice in &battle.sitting.notices {
        entry(column, &Span::raw("  "), notice, MUTED.into());
    }
}

fn sign(battle: &Battle, shot: &Shot) -> Span<'static> {
    let hurts = battle.view().own_board().is_some() && shot.by != battle.viewer;
    let colour = if hurts { BAD } else { GOOD };
    match shot.outcome {
        Outcome::Miss => "o ".fg(MUTED),
        Outcome::Repeat => "! ".fg(MUTED),
        Outcome::Hit(_) => "X ".fg(colour).bold(),
        Outcome::Sunk(_) => "# ".fg(colour).bold(),
    }
}

/// An entry is shown whole or not at all.
fn entry(column: &mut Column<'_, '_>, sign: &Span<'_>, text: &str, style: Style) {
    let lines = textwrap::wrap(text, usize::from(column.rest.width).saturating_sub(2));
    if lines.len() > column.rest.height.into() {
        column.take(u16::MAX);
    }
    for (number, line) in lines.into_iter().enumerate() {
        let lead = if number == 0 { sign.clone() } else { "  ".into() };
        column.line(vec![lead, Span::styled(line, style)]);
    }
}

/// A name that leaves room for the rest of its line.
pub fn short_name(battle: &Battle, side: Side) -> String {
    shortened(battle.view().player(side).name(), 16)
}
