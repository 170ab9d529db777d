//! What each glyph means.

use std::fmt::Display;

use battleship_rules::{Boards, Chart, Mark, Notation};
use battleship_session::review::{Drawing, Sign};
use battleship_session::text::squares;
use battleship_text::{Message, msg};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Face, Pointer};
use crate::tui::theme::CAUTION;

/// What every game on such `boards` shows.
pub fn in_play(boards: Boards) -> [Line<'static>; 3] {
    let last = Face::Mark(Mark::Miss).text(boards).underlined();
    [
        face(boards, Face::Mark(Mark::Miss), &msg!("terminal-legend-miss")),
        face(boards, Face::Mark(Mark::Hit), &msg!("terminal-legend-hit")),
        entry(last, &msg!("terminal-legend-last")),
    ]
}

/// What the marks on `chart` mean, as many to a line as fit beside a board.
fn of_marks(chart: &Chart) -> Vec<Line<'static>> {
    const WIDTH: usize = 33;
    let mut lines: Vec<Line<'static>> = Vec::new();
    for (mark, meaning) in squares::key(chart) {
        let entry = face(chart.rules().boards(), Face::Mark(mark), &meaning);
        match lines.last_mut().filter(|line| line.width() + 2 + entry.width() <= WIDTH) {
            Some(line) => line.extend(["  ".into()].into_iter().chain(entry)),
            None => lines.push(entry),
        }
    }
    lines
}

pub fn island() -> Line<'static> {
    face(Boards::Own, Face::Mark(Mark::Island), &msg!("terminal-legend-island"))
}

pub fn of_drawing(chart: &Chart, drawing: &Drawing, notation: Notation) -> Vec<Line<'static>> {
    let line = |(sign, glyph, meaning): (Sign, char, Message)| {
        let meaning = &meaning.text(notation);
        match sign {
            Sign::Shot if drawing.odds.is_some() => pointer(Pointer::Cursor, meaning),
            Sign::Better if drawing.odds.is_some() => pointer(Pointer::Best, meaning),
            _ => face(Boards::Own, Face::Sign(sign, glyph), meaning),
        }
    };
    drawing.key_with_glyphs(chart).into_iter().map(line).chain(of_marks(chart)).collect()
}

pub fn all() -> impl Iterator<Item = Line<'static>> {
    let own = |shown, meaning| face(Boards::Own, shown, meaning);
    let shared = |mark, meaning| face(Boards::Shared, Face::Mark(mark), meaning);
    let rest = [
        own(Face::Mark(Mark::Open), &msg!("terminal-legend-open")),
        own(Face::ShownWreck, &msg!("terminal-legend-wreck")),
        own(Face::Mark(Mark::Water), &msg!("terminal-legend-water")),
        island(),
        own(Face::Ship('C'), &msg!("terminal-legend-ship")),
        own(Face::Fits, &msg!("terminal-legend-fits")),
        own(Face::Clashes, &msg!("terminal-legend-clashes")),
        own(Face::Crossed('C'), &msg!("terminal-legend-crossed")),
        own(Face::Aimed, &msg!("terminal-legend-aimed")),
        own(Face::Odds { chance: 0.34, step: 1, heat: 1.0 }, &msg!("terminal-legend-odds")),
        own(Face::Odds { chance: 0.0, step: 1, heat: 0.0 }, &msg!("terminal-legend-impossible")),
        own(Face::Odds { chance: 1.0, step: 1, heat: 1.0 }, &msg!("terminal-legend-certain")),
        pointer(Pointer::Cursor, &msg!("terminal-legend-cursor")),
        pointer(Pointer::Best, &msg!("terminal-legend-best")),
        shared(Mark::Open, &msg!("terminal-legend-shared-open")),
        shared(Mark::Miss, &msg!("terminal-legend-shared-miss")),
        shared(Mark::Hit, &msg!("terminal-legend-shared-hit")),
    ];
    in_play(Boards::Own).into_iter().chain(rest)
}

fn face(boards: Boards, face: Face, meaning: &impl Display) -> Line<'static> {
    entry(Span::styled(face.text(boards), Style::from(face.colours())), meaning)
}

fn pointer(pointer: Pointer, meaning: &impl Display) -> Line<'static> {
    entry(format!("{:3}", pointer.signs()[0]).fg(CAUTION).bold(), meaning)
}

fn entry(sample: Span<'static>, meaning: &impl Display) -> Line<'static> {
    vec![sample, " ".into(), meaning.to_string().into()].into()
}
