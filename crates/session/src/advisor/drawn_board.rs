//! A board as it stands, drawn in a file.

use battleship_rules::unstable::sheet::Drawing;
use battleship_rules::{Announce, CellSet, Notation, Outcome, Rules, printable, unstable};

use super::{BadLine, Entry, ResultError, Told};

const WATER: char = '~';

fn mark(glyph: char) -> Option<Outcome> {
    match glyph {
        'o' | 'O' | 'm' | 'M' => Some(Outcome::Miss),
        'x' | 'X' | 'h' | 'H' => Some(Outcome::Hit(None)),
        '#' | 's' | 'S' => Some(Outcome::Sunk(None)),
        _ => None,
    }
}

fn is_open(glyph: char) -> bool {
    Drawing::EMPTY.contains(glyph) || glyph == '?'
}

pub(super) fn find(text: &str, rules: &Rules) -> Result<Option<Drawing>, BadLine> {
    let knows = |glyph| is_open(glyph) || glyph == WATER || mark(glyph).is_some();
    Drawing::find(text, rules.grid(), knows).map_err(|error| fault(error.line, error.message))
}

/// Its marks, in no order, each with its line.
pub(super) fn entries(drawing: &Drawing, rules: &Rules) -> Result<Vec<(usize, Entry)>, BadLine> {
    let (first, last) = (*drawing.lines.start(), *drawing.lines.end());
    // Otherwise the advice would name cells that are others on this board.
    match (drawing.letters_are_rows, rules.notation()) {
        (Some(true), Notation::Letters | Notation::Cyrillic) => {
            return Err(fault(
                first,
                "this board's letters are its rows; add --coords row-letters",
            ));
        }
        (Some(false), Notation::RowLetters) => {
            return Err(fault(first, "this board's letters are its columns; add --coords letters"));
        }
        _ => {}
    }
    let mut open = drawing.cells().filter(|&(_, glyph)| is_open(glyph));
    let first_open = open.next().map(|(_, glyph)| glyph);
    if let Some((cell, _)) = open.find(|&(_, glyph)| Some(glyph) != first_open) {
        let cause = "open cells are drawn in two ways, so one may mean a miss; draw a miss as o";
        return Err(fault(drawing.line_of(cell), cause));
    }
    let draws_open_cells = first_open.is_some();
    let wrecks =
        walled_in(drawing, rules, |glyph| is_open(glyph) || glyph == WATER && !draws_open_cells);
    let mut entries = vec![(first, Entry::AnyOrder)];
    for (cell, glyph) in drawing.cells().filter(|&(_, glyph)| !is_open(glyph)) {
        let outcome = match mark(glyph) {
            Some(_) if wrecks.contains(cell) => Outcome::Sunk(None),
            Some(outcome) => outcome,
            None if glyph == WATER && !draws_open_cells => continue,
            None if glyph == WATER && !rules.touching() => Outcome::Miss,
            None => {
                let (glyph, at) = (printable(&glyph.to_string()), rules.notation().format(cell));
                let key = "draw . for an open cell, o for a miss, x for a hit and # for a wreck";
                let cause = format!("the \"{glyph}\" at {at} is no clear mark; {key}");
                return Err(fault(drawing.line_of(cell), cause));
            }
        };
        entries.push((drawing.line_of(cell), Entry::Result(Told { cell, outcome, clue: None })));
    }
    entries.push((last, Entry::InOrder));
    Ok(entries)
}

/// Hits with no open cell beside them have sunk, though many boards do not say so.
fn walled_in(drawing: &Drawing, rules: &Rules, is_open: impl Fn(char) -> bool) -> CellSet {
    let drawn = |is: &dyn Fn(char) -> bool| -> CellSet {
        drawing.cells().filter(|&(_, glyph)| is(glyph)).map(|(cell, _)| cell).collect()
    };
    let (grid, hits) = (rules.grid(), drawn(&|glyph| mark(glyph) == Some(Outcome::Hit(None))));
    let ways_out = drawn(&|glyph| is_open(glyph) || mark(glyph) == Some(Outcome::Sunk(None)));
    let has_sunk = |group: &CellSet| {
        rules.announce() != Announce::None
            && !group.iter().flat_map(|cell| grid.neighbours(cell)).any(|it| ways_out.contains(it))
    };
    unstable::groups(grid, hits).filter(has_sunk).fold(CellSet::default(), |all, group| all | group)
}

fn fault(line: usize, cause: impl std::fmt::Display) -> BadLine {
    BadLine { line, cause: ResultError::Unreadable(crate::text::sentence(cause)) }
}
