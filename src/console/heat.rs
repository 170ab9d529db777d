//! Odds drawn as a board of numbers.

use anstyle::{AnsiColor, Style};
use battleship_engine::Odds;
use battleship_rules::{Cell, Chart, Mark, Notation};
use battleship_session::advisor::{Advice, Advisor};
use battleship_session::review::{Drawing, Sign};
use battleship_session::text::squares;
use battleship_text::figures::bare_percent_to;
use battleship_text::{Message, msg};

use super::panel::{Panel, style_of};

pub fn key(strike: bool) -> Message {
    msg!("terminal-console-heat-key", strike)
}

pub fn of_advice(advice: &Advice, notation: Notation) -> Panel {
    let (chart, best) = (advice.chart(), advice.cells());
    draw(chart, Some(&advice.odds), &stars(&best), chart.rules().show_wrecks(), notation)
}

/// Wrecks are marked as a drawn board marks them. While no layout fits, there are no numbers.
pub fn of_advisor(advisor: &Advisor) -> Panel {
    let (chart, advice) = (advisor.chart(), advisor.advice().ok());
    let best = stars(advice.map_or(&[][..], |advice| &advice.best));
    draw(chart, advice.map(|advice| &advice.odds), &best, true, chart.rules().notation())
}

/// The chance at each open cell, after the sign that `drawing` has for a shot there.
pub fn of_drawing(chart: &Chart, drawing: &Drawing, notation: Notation) -> Panel {
    let pointer = |cell| match drawing.sign_at(chart, cell)? {
        (Sign::Shot | Sign::Better | Sign::Aimed, glyph) => Some(glyph),
        _ => None,
    };
    draw(chart, drawing.odds.as_ref(), &pointer, true, notation)
}

fn stars(best: &[Cell]) -> impl Fn(Cell) -> Option<char> {
    |cell| best.contains(&cell).then_some('*')
}

fn draw(
    chart: &Chart,
    odds: Option<&Odds>,
    pointer: &dyn Fn(Cell) -> Option<char>,
    marks_wrecks: bool,
    notation: Notation,
) -> Panel {
    const MOST_ROOMY_COLUMNS: u8 = 19;
    let width = if chart.rules().grid().columns() > MOST_ROOMY_COLUMNS { 3 } else { 4 };
    let top = odds.and_then(|odds| Some(odds.at(odds.best()?))).unwrap_or(1.0);
    Panel::of_cells(chart.rules(), notation, |cell| {
        let (text, style) = match chart.mark(cell) {
            Mark::Open if let Some(odds) = odds => {
                (bare_percent_to(odds.at(cell), odds.step()), warmth(odds.at(cell) / top))
            }
            Mark::Wreck if marks_wrecks => (squares::WRECK.into(), style_of(Mark::Wreck)),
            mark => (squares::glyph(mark).into(), style_of(mark)),
        };
        let (text, style) = match pointer(cell).filter(|_| text.len() < width) {
            Some('@') => (format!("@{text}"), style.bold().underline()),
            Some(pointer) => (format!("{pointer}{text}"), style.bold()),
            None => (text, style),
        };
        (format!("{text:>width$}"), style)
    })
}

/// The colour of a chance that is this `share` of the best.
fn warmth(share: f64) -> Style {
    match share {
        0.9.. => AnsiColor::Magenta.on_default(),
        0.65.. => AnsiColor::Yellow.on_default(),
        0.35.. => Style::new(),
        _ => Style::new().dimmed(),
    }
}
