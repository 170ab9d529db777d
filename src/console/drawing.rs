//! A board with a reason drawn on it.

use anstyle::{AnsiColor, Style};
use battleship_rules::{Chart, Mark, Notation};
use battleship_session::review::{Drawing, Sign};
use battleship_session::text::squares;
use battleship_text::figures::bare_percent_to;
use unicode_width::UnicodeWidthStr;

use super::heat;
use super::panel::{self, Panel, SHIP, USUAL_WIDTH};

/// The board, and under it the key.
pub fn lines(chart: &Chart, drawing: &Drawing, notation: Notation) -> Vec<String> {
    let is_a_heat_map = drawing.odds.is_some() && drawing.ships.is_empty();
    let board = if is_a_heat_map { heat::of_drawing } else { with_signs }(chart, drawing, notation);
    let signs = drawing.key_with_glyphs(chart).into_iter();
    let signs = signs.map(|(_, glyph, meaning)| format!("({glyph}) {}", meaning.text(notation)));
    let marks = squares::key(chart).map(|(mark, meaning)| {
        let square = squares::square(chart.rules().boards(), mark, None);
        let sample = if is_a_heat_map { squares::glyph(mark).into() } else { square };
        format!("{} {meaning}", sample.trim_start())
    });
    [vec![board.to_string()], side_by_side(signs), side_by_side(marks)].concat()
}

/// As many `entries` to a line as fit whole on the usual screen.
fn side_by_side(entries: impl Iterator<Item = String>) -> Vec<String> {
    const GAP: &str = "   ";
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut().filter(|it| it.width() + GAP.len() + entry.width() <= USUAL_WIDTH) {
            Some(line) => line.extend([GAP, &entry]),
            None => lines.push(entry),
        }
    }
    lines
}

fn with_signs(chart: &Chart, drawing: &Drawing, notation: Notation) -> Panel {
    let rules = chart.rules();
    Panel::of_cells(rules, notation, |cell| {
        match (drawing.ship_at(chart, cell), drawing.sign_at(chart, cell), &drawing.odds) {
            (ship @ Some(_), ..) => (squares::square(rules.boards(), Mark::Open, ship), SHIP),
            (_, Some((sign, glyph)), _) => (sign.square(glyph, rules.boards()), style_of(sign)),
            (.., Some(odds)) => {
                (format!("{:>2} ", bare_percent_to(odds.at(cell), odds.step())), Style::new())
            }
            _ => panel::square(rules, chart.mark(cell), None),
        }
    })
}

fn style_of(sign: Sign) -> Style {
    match sign {
        Sign::Shot | Sign::Here => AnsiColor::Magenta.on_default().bold(),
        Sign::Better | Sign::There => AnsiColor::Green.on_default().bold(),
        Sign::Wreck => panel::style_of(Mark::Wreck),
        Sign::Aimed | Sign::Marked | Sign::Odds => AnsiColor::Yellow.on_default().bold(),
    }
}
