//! A board's cells as text, three columns each.

use battleship_rules::{Boards, Chart, Mark};
use battleship_text::{Message, msg};

/// How many columns a cell takes.
pub const WIDTH: u16 = 3;
/// The glyph of a wreck in the advisor, and under rules that show wrecks.
pub const WRECK: char = '#';

/// `[X]` on a board of one's own, and `  x` on a shared one. A `ship` shows until it is hit.
pub fn square(boards: Boards, mark: Mark, ship: Option<char>) -> String {
    let glyph = match (mark, boards) {
        (Mark::Island, Boards::Own) => return "/^\\".into(),
        (Mark::Open, Boards::Own) => ship.unwrap_or(' '),
        (Mark::Open, Boards::Shared) => ship.unwrap_or(glyph(mark)),
        (_, Boards::Own) => glyph(mark).to_ascii_uppercase(),
        (_, Boards::Shared) => glyph(mark),
    };
    framed(boards, glyph)
}

/// A cell of a wreck, under rules that show wrecks.
pub fn wreck(boards: Boards) -> String {
    framed(boards, WRECK)
}

fn framed(boards: Boards, glyph: char) -> String {
    match boards {
        Boards::Own => format!("[{glyph}]"),
        Boards::Shared => format!("  {glyph}"),
    }
}

/// The glyph of a mark, as a shared board and a heat map draw it.
pub const fn glyph(mark: Mark) -> char {
    match mark {
        Mark::Open => '-',
        Mark::Miss => 'o',
        Mark::Hit | Mark::Wreck => 'x',
        Mark::Water => '~',
        Mark::Island => '^',
    }
}

/// What each mark means that `chart` has. A wreck is left to whatever draws it.
pub fn key(chart: &Chart) -> impl Iterator<Item = (Mark, Message)> {
    let marks = [
        (Mark::Miss, msg!("terminal-legend-miss")),
        (Mark::Hit, msg!("terminal-legend-hit")),
        (Mark::Water, msg!("terminal-legend-water")),
        (Mark::Island, msg!("terminal-legend-island")),
    ];
    let cells = chart.rules().grid().cells();
    marks.into_iter().filter(move |(mark, _)| cells.clone().any(|cell| chart.mark(cell) == *mark))
}
