//! The boards for people to look at. They are drawn from charts, so no ship shows until it is hit.

use battleship_rules::{Cell, Chart, Mark};
use battleship_session::text::squares;
use numpy::ndarray::Array2;

use crate::array::of_cells;
use crate::episode::Episode;

/// The board that the first agent fires at, and then its own if it has one.
pub fn charts(episode: &Episode) -> Vec<&Chart> {
    let (referee, side) = (episode.referee(), episode.side_of(0));
    let own = referee.view(side).and_then(|view| view.own_chart());
    std::iter::once(referee.chart(side)).chain(own).collect()
}

/// The charts side by side, labelled in the rules' notation.
pub fn text(charts: &[&Chart]) -> String {
    let boards: Vec<_> = charts.iter().map(|chart| lines(chart)).collect();
    let line = |index: usize| {
        boards.iter().map(|lines| &*lines[index]).collect::<Vec<_>>().join("    ") + "\n"
    };
    (0..boards[0].len()).map(line).collect()
}

fn lines(chart: &Chart) -> Vec<String> {
    let (grid, notation) = (chart.rules().grid(), chart.rules().notation());
    let line = |label: String, square: &dyn Fn(u8) -> String| {
        (0..grid.columns()).fold(format!("{label:>2}"), |line, x| format!("{line}{:>3}", square(x)))
    };
    let glyph = |cell| glyph(chart.mark(cell));
    let heading = line(String::new(), &|column| notation.column_label(column));
    let row = |row| line(notation.row_label(row), &|column| glyph(Cell::new(column, row)).into());
    std::iter::once(heading).chain((0..grid.rows()).map(row)).collect()
}

pub const fn glyph(mark: Mark) -> char {
    match mark {
        Mark::Wreck => squares::WRECK,
        mark => squares::glyph(mark),
    }
}

/// Each cell's index in the palette of `_render.py`.
pub fn colours(chart: &Chart) -> Array2<u8> {
    of_cells(chart.rules().grid(), |cell| match chart.mark(cell) {
        Mark::Open => 0,
        Mark::Miss | Mark::Water => 1,
        Mark::Hit => 2,
        Mark::Wreck => 3,
        Mark::Island => 4,
    })
}
