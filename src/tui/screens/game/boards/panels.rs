//! The words beside a game's boards: the scores, the key and the log.

use battleship_rules::{Boards, Outcome, Shot, Side, View};
use battleship_text::msg;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::Scene;
use crate::tui::canvas::{Column, fitted, shortened};
use crate::tui::theme::{ACCENT, BAD, GOOD, MUTED};
use crate::tui::widgets::board::legend;

pub fn scores(scene: &Scene<'_>, column: &mut Column<'_, '_>) {
    let view = scene.view();
    let points = view.rules().boards() == Boards::Shared;
    let headings = [
        msg!("terminal-screen-score-sunk", points),
        msg!("terminal-screen-score-hits"),
        msg!("terminal-screen-score-shots"),
    ];
    let headings = headings.map(|heading| format!(" {heading}"));
    let [first, second, third] = headings.each_ref().map(|heading| heading.width());
    let width = usize::from(column.rest.width).saturating_sub(first + second + third).min(20);
    let is_even = points && !view.rules().has_points();
    column.heading(msg!("terminal-screen-score", points = is_even));
    column.line(format!("{:width$}{}", "", headings.concat()).fg(MUTED));
    for side in Side::BOTH.into_iter().take(if scene.narrator.is_solitaire() { 1 } else { 2 }) {
        let player = view.player(side);
        let you = scene.narrator.is_you(side).then(|| msg!("terminal-screen-you").to_string());
        column.line(vec![
            if view.to_move() == Some(side) { "▸ " } else { "  " }.fg(ACCENT),
            fitted(you.as_deref().unwrap_or(player.name()), width.saturating_sub(2)).into(),
            format!("{:first$}", player.score()).bold(),
            format!("{:second$}{:third$}", player.hits(), player.shots()).fg(MUTED),
        ]);
    }
}

/// The commonest glyphs, if there is room for them.
pub fn legend(scene: &Scene<'_>, column: &mut Column<'_, '_>) {
    let rules = scene.view().rules();
    let mut entries = Vec::from(legend::in_play(rules.boards()));
    entries.extend((!rules.islands().is_empty()).then(legend::island));
    if usize::from(column.rest.height) >= 2 + entries.len() {
        column.gap();
        column.heading(msg!("terminal-screen-key"));
        for entry in entries {
            column.line(entry);
        }
    }
}

/// The newest first, and last of all what was said before the game.
pub fn log(scene: &Scene<'_>, column: &mut Column<'_, '_>) {
    column.heading(msg!("terminal-screen-log"));
    let view = scene.view();
    let rows = usize::from(column.rest.height);
    // All that has happened since the viewer's own last turn began is news.
    let own_turn = view.turns().rfind(|shots| shots[0].by == scene.viewer);
    let news = own_turn.map_or(0, |shots| shots[0].turn);
    for (age, turn) in view.turns().rev().take(rows).enumerate() {
        let style = if turn[0].turn >= news { Style::new() } else { MUTED.into() };
        let gravest = turn
            .iter()
            .max_by_key(|shot| (matches!(shot.outcome, Outcome::Sunk(_)), shot.outcome.is_hit()));
        let text = scene.narrator.turn(turn).text(scene.screen.notation);
        entry(column, &sign(scene, gravest.unwrap_or(&turn[0])), &text, style, age == 0);
    }
    for notice in scene.screen.transport.notices() {
        entry(column, &Span::raw("  "), &notice.text(scene.screen.notation), MUTED.into(), false);
    }
}

fn sign(scene: &Scene<'_>, shot: &Shot) -> Span<'static> {
    let hurts = scene.view().own_board().is_some() && shot.by != scene.viewer;
    let colour = if hurts { BAD } else { GOOD };
    match shot.outcome {
        Outcome::Miss => "o ".fg(MUTED),
        Outcome::Repeat => "! ".fg(MUTED),
        Outcome::Hit(_) => "X ".fg(colour).bold(),
        Outcome::Sunk(_) => "# ".fg(colour).bold(),
    }
}

/// An entry is shown whole or not at all, but for the newest.
fn entry(column: &mut Column<'_, '_>, sign: &Span<'_>, text: &str, style: Style, is_newest: bool) {
    let lines = textwrap::wrap(text, usize::from(column.rest.width).saturating_sub(2));
    if lines.len() > column.rest.height.into() && !is_newest {
        column.take(u16::MAX);
    }
    for (number, line) in lines.into_iter().enumerate() {
        let lead = if number == 0 { sign.clone() } else { "  ".into() };
        column.line(vec![lead, Span::styled(line, style)]);
    }
}

/// A name that leaves room for the rest of its line.
pub fn short_name(view: View<'_>, side: Side) -> String {
    shortened(view.player(side).name(), 16)
}
