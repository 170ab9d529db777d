//! The words of a [`Battle`]: what to do now, the scores and the log.

use battleship_rules::{Outcome, Shot, Side};
use battleship_session::text::{counted, percent};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Battle, Mode};
use crate::tui::canvas::{Column, fitted, shortened};
use crate::tui::input::{Input, Key};
use crate::tui::theme::{ACCENT, BAD, FIRE, FOAM, GOLD, GOOD, INK, MINT, MUTED};
use crate::tui::widgets::Notice;
use crate::tui::widgets::board::{cell_order, legend};

/// What is happening, and then whatever the viewer should know about it.
pub fn prompt(battle: &Battle, column: &mut Column<'_, '_>) {
    let rules = battle.view().rules();
    if let Some(verdict) = battle.table().narrator().verdict() {
        banner(battle, column, &verdict);
    } else if let Mode::Typing(field) = &battle.mode {
        let example = format!("like {}", rules.notation().example(rules.grid()));
        field.draw(column, &example, true);
    } else {
        column.text(&headline(battle), Style::new().bold());
    }
    if let Some(notice) = &battle.notice {
        notice.draw(column);
    } else if let Some(fault) = battle.table().forfeit_sentence() {
        Notice::caution(fault).draw(column);
    } else if matches!(battle.mode, Mode::Passing) {
        let next = short_name(battle, battle.viewer.other());
        let line = format!("Press Enter to hand over to {next}.");
        column.button(line.fg(ACCENT), Input::Key(Key::Enter));
    } else if !battle.is_over() {
        column.text(&detail(battle), MUTED);
    }
    if let Some(warning) = &battle.warning {
        Notice::caution(warning).draw(column);
    }
}

fn banner(battle: &Battle, column: &mut Column<'_, '_>, verdict: &str) {
    let winner = battle.view().verdict().and_then(battleship_rules::Verdict::winner);
    let style = match (winner, battle.table().lone_person()) {
        _ if !column.canvas.has_colour => Style::new().reversed(),
        (None, _) => Style::from((INK, GOLD)),
        (Some(winner), Some(person)) if winner != person => Style::from((FOAM, FIRE)),
        (Some(_), _) => Style::from((INK, MINT)),
    };
    for line in column.wrap(verdict) {
        column.line(Line::styled(line, style.bold()).centered());
    }
}

fn headline(battle: &Battle) -> String {
    let (view, table) = (battle.view(), battle.table());
    let your = match table.lone_person() {
        Some(_) => "Your".into(),
        None => format!("{}, your", short_name(battle, battle.viewer)),
    };
    let cursor = view.rules().notation().format(battle.cursor());
    match (&battle.mode, view.log().last(), view.shots_due()) {
        (Mode::Resigning, ..) => match table.lone_person() {
            Some(_) => "Resign, and lose? y or n".into(),
            None => format!("{}, resign? y or n", short_name(battle, battle.viewer)),
        },
        (Mode::Passing, Some(&shot), 1) => battle.narrator().shot(shot),
        (Mode::Passing, ..) => "The volley has landed.".into(),
        _ if !battle.is_viewers_turn() => {
            format!("{} is aiming…", short_name(battle, table.to_move().unwrap_or(battle.viewer)))
        }
        (.., 1) => format!("{your} shot: {cursor}"),
        (.., due) if battle.is_volley_ready() => {
            format!("{your} {due} shots are aimed: Enter fires.")
        }
        (.., due) => {
            let left = counted(due - battle.aimed.len(), "shot");
            format!("{your} volley: {cursor}, with {left} to aim")
        }
    }
}

fn detail(battle: &Battle) -> String {
    let notation = battle.view().rules().notation();
    let odds = battle
        .hint
        .current(battle.table())
        .and_then(|h| Some((&h.advice.odds, h.advice.odds.best()?)));
    match odds {
        _ if !battle.shows_hint || matches!(battle.mode, Mode::Typing(_)) => {
            cell_order(battle.view().rules()).into()
        }
        None => "Working out the odds…".into(),
        Some((odds, best)) => format!(
            "Best: {}, {}{}. Here: {}.",
            notation.format(best),
            if odds.is_exact() { "" } else { "about " },
            percent(odds.at(best)),
            percent(odds.at(battle.cursor())),
        ),
    }
}

pub fn scores(battle: &Battle, column: &mut Column<'_, '_>) {
    const FIGURES: &str = " sunk hits shots";
    let view = battle.view();
    let width = usize::from(column.rest.width).saturating_sub(FIGURES.len()).min(20);
    column.heading("Score");
    column.line(format!("{:width$}{FIGURES}", "").fg(MUTED));
    for side in Side::BOTH {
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
pub fn legend(column: &mut Column<'_, '_>) {
    let line: Line<'_> = legend::in_play().flat_map(|entry| entry + Span::raw("   ")).collect();
    if column.rest.height >= 3 && line.width() <= column.rest.width.into() {
        column.gap();
        column.heading("Key");
        column.line(line);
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
