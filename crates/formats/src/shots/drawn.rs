//! A board as it stands, drawn in a file.

use battleship_rules::{Notation, Outcome, Rules};
use battleship_text::{Message, cell_range_in, msg};

use super::table::{Table, parse_alone};
use super::{Entry, ShotResult, outcome};
use crate::Fault;
use crate::drawing::Drawing;
use crate::rows::{DELIMITERS, lines, words};

const WATER: char = '~';

fn mark(glyph: char) -> Option<Outcome> {
    if glyph == '#' { Some(Outcome::Sunk(None)) } else { outcome::named_by(&glyph.to_string()) }
}

fn is_open(glyph: char) -> bool {
    Drawing::EMPTY.contains(glyph) || glyph == '?'
}

pub(super) fn find(text: &str, rules: &Rules) -> Result<Option<Drawing>, Fault> {
    let knows = |glyph| {
        is_open(glyph) || [WATER, Drawing::ISLAND].contains(&glyph) || mark(glyph).is_some()
    };
    if let Some(drawing) = Drawing::find(text, rules.grid(), knows)? {
        return Ok(Some(drawing));
    }
    // The rows of a board that is drawn with other marks could otherwise pass for titles.
    let found = Drawing::find(text, rules.grid(), |_| true);
    let at = match &found {
        Ok(drawing) => drawing.as_ref().map(|drawing| *drawing.lines.start()),
        Err(fault) => fault.line,
    };
    // Short results, one below the other, may look like a board too.
    let line = lines(text).find(|&(number, _)| Some(number) == at);
    let is_a_result = |(_, line)| parse_alone(line, rules).is_ok();
    let is_a_table =
        || lines(text).take(at.unwrap_or(0)).any(|it| Table::titled(it.1, rules).is_some());
    if line.is_some_and(is_a_result) || is_a_table() { Ok(None) } else { found }
}

/// Refuses a drawing's `line` that has a result or more marks among the notes beside it.
pub(super) fn check_row(line: &str, rules: &Rules) -> Result<(), Message> {
    let cells: Vec<_> = line.split(DELIMITERS).map(str::trim).collect();
    let marks = cells.iter().filter(|cell| cell.chars().count() == 1).count();
    let is_a_result = |cell: &&str| cells.len() > 2 && parse_alone(cell, rules).is_ok();
    if marks > usize::from(rules.grid().columns()) + 1 || cells.iter().any(is_a_result) {
        return Err(msg!("shots-more-beside-board"));
    }
    Ok(())
}

/// Refuses a `line` beside a drawing that gives its marks other meanings, or its columns labels.
pub(super) fn check_title(line: &str, drawing: &Drawing, rules: &Rules) -> Result<(), Message> {
    let is_label = |word: &&str| word.chars().count() <= 2 && word.contains(char::is_alphanumeric);
    if words(line).into_iter().filter(is_label).count()
        >= usize::from(rules.grid().columns()).max(5)
    {
        return Err(msg!("shots-unreadable-labels"));
    }
    let pieces = line.split(|c: char| c.is_whitespace() || "=:,;()\"'".contains(c));
    let mut pieces: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
    // A dash between a mark and its meaning is no mark.
    if !line.contains(['=', ':']) || drawing.cells().all(|(_, glyph)| glyph != '-') {
        pieces.retain(|&piece| piece != "-");
    }
    pieces.retain(|piece| !["–", "—", "means", "is", "for", "a"].contains(piece));
    let meaning = |word: &str| match &*word.to_lowercase() {
        "water" => Some(Outcome::Miss),
        "ship" => Some(Outcome::Hit(None)),
        _ => outcome::named_by(word).filter(|_| word.chars().count() > 1),
    };
    let is_drawn =
        |word: &str| word.parse().ok().filter(|&it| drawing.cells().any(|(_, glyph)| glyph == it));
    let first = pieces.iter().find(|word| word.chars().count() == 1 || meaning(word).is_some());
    let step = usize::from(first.is_some_and(|word| meaning(word).is_some()));
    let differing = pieces.windows(2).find_map(|pair| {
        let (glyph, meant) = (is_drawn(pair[step])?, meaning(pair[1 - step])?);
        // People call both a miss and an open cell water.
        let is_water = mark(glyph).is_none() && pair[1 - step].eq_ignore_ascii_case("water")
            || glyph == WATER
                && meant == Outcome::Miss
                && drawing.cells().any(|(_, it)| is_open(it));
        (mark(glyph) != Some(meant) && !is_water).then_some(pair[step])
    });
    differing.map_or(Ok(()), |mark| Err(msg!("shots-key-differs", mark)))
}

/// Its marks, in no order, each with its line.
pub(super) fn entries(drawing: &Drawing, rules: &Rules) -> Result<Vec<(usize, Entry)>, Fault> {
    let (first, last) = (*drawing.lines.start(), *drawing.lines.end());
    // Otherwise the advice, and any result below, would name cells that are others on this board.
    let own = rules.notation();
    if !drawing.suits(own) {
        let range = cell_range_in(own, rules.grid());
        let other = drawing.notation().map_or("none", Notation::name);
        return Err(Fault::at(first, msg!("shots-labels-differ", range, other)));
    }
    drawing.check_islands(rules)?;
    // An island may be drawn as anything but a result.
    let cells = (drawing.cells())
        .filter(|&(cell, glyph)| !rules.islands().contains(cell) || mark(glyph).is_some());
    let mut open = cells.clone().filter(|&(_, glyph)| is_open(glyph));
    let first_open = open.next().map(|(_, glyph)| glyph);
    if let Some((cell, _)) = open.find(|&(_, glyph)| Some(glyph) != first_open) {
        return Err(Fault::at(drawing.line_of(cell), msg!("shots-two-open-marks")));
    }
    let draws_open_cells = first_open.is_some();
    let mut entries = vec![(first, Entry::AnyOrder)];
    for (cell, glyph) in cells.filter(|&(_, glyph)| !is_open(glyph)) {
        let outcome = match mark(glyph) {
            Some(outcome) => outcome,
            None if glyph == WATER && !draws_open_cells => continue,
            None if glyph == WATER && !rules.touching() => Outcome::Miss,
            None => {
                let cause = msg!("shots-unknown-mark", mark = glyph, cell = own.format(cell));
                return Err(Fault::at(drawing.line_of(cell), cause));
            }
        };
        entries
            .push((drawing.line_of(cell), Entry::Result(ShotResult { cell, outcome, clue: None })));
    }
    entries.push((last, Entry::InOrder));
    Ok(entries)
}
