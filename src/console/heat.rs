//! Odds drawn as a board of numbers.

use anstyle::{AnsiColor, Style};
use battleship_engine::Odds;
use battleship_rules::{Cell, Chart, Mark, Notation};
use battleship_session::advisor::{Advice, Advisor};
use battleship_session::text::squares;
use battleship_text::figures::bare_percent_to;
use battleship_text::{Message, msg};

use super::panel::{Panel, style_of};

pub fn key() -> Message {
    msg!("terminal-console-heat-key")
}

pub fn of_advice(advice: &Advice, notation: Notation) -> Panel {
    let chart = advice.chart();
    draw(chart, Some(&advice.odds), &advice.best, None, chart.rules().show_wrecks(), notation)
}

/// Wrecks are marked as a drawn board marks them. While no layout fits, there are no numbers.
pub fn of_advisor(advisor: &Advisor) -> Panel {
    let advice = advisor.advice().ok();
    let best = advice.map_or(&[][..], |advice| &advice.best);
    draw(
        advisor.chart(),
        advice.map(|advice| &advice.odds),
        best,
        None,
        true,
        advisor.chart().rules().notation(),
    )
}

/// The chance at each open cell, with `*` on the `best` and `@` on the one `aimed` at.
pub fn map(
    chart: &Chart,
    odds: &Odds,
    best: &[Cell],
    aimed: Option<Cell>,
    notation: Notation,
) -> Panel {
    draw(chart, Some(odds), best, aimed, true, notation)
}

fn draw(
    chart: &Chart,
    odds: Option<&Odds>,
    best: &[Cell],
    aimed: Option<Cell>,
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
        let (pointer, style) = match Some(cell) {
            _ if text.len() == width => ("", style),
            here if here == aimed => ("@", style.bold().underline()),
            _ if best.contains(&cell) => ("*", style.bold()),
            _ => ("", style),
        };
        (format!("{:>width$}", format!("{pointer}{text}")), style)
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
