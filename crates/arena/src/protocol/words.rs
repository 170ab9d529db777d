//! The pieces that lines are made of: words, keys, cells and ships.

use std::fmt;

use battleship_rules::{Cell, Orientation, ShipPosition, printable};

/// Why a line could not be read. Safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Malformed(String);

impl Malformed {
    pub(super) fn expected(form: &str, found: &str) -> Self {
        Self(match found.trim() {
            "" => format!("expected {form}, but found nothing"),
            found => format!("expected {form}, but found `{}`", excerpt(found)),
        })
    }
}

/// The start of `text`, safe and short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 200;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// A line's first word, and what follows it.
pub(super) fn split(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}

/// The words of `text` that are not `key=value`.
pub(super) fn plain(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter(|word| !word.contains('='))
}

/// The keys of `text`, with their values.
pub(super) fn keys(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split_whitespace().filter_map(|word| word.split_once('='))
}

pub(super) fn parse_cell(word: &str) -> Result<Cell, Malformed> {
    let cell = || {
        let (x, y) = word.split_once(',')?;
        Some(Cell::new(x.parse().ok()?, y.parse().ok()?))
    };
    cell().ok_or_else(|| Malformed::expected("a cell as x,y from 0, such as `3,4`", word))
}

pub(super) fn parse_ships(text: &str) -> Result<Vec<ShipPosition>, Malformed> {
    let ship = |word: &str| {
        let (name, position) = word.split_once(':')?;
        let (start, orientation) = position.rsplit_once(',')?;
        Some(ShipPosition {
            name: name.to_owned(),
            start: parse_cell(start).ok()?,
            orientation: Orientation::parse(orientation)?,
        })
    };
    let form = "a ship as NAME:x,y,H or NAME:x,y,V";
    plain(text).map(|word| ship(word).ok_or_else(|| Malformed::expected(form, word))).collect()
}

/// Writes a cell as `x,y`.
pub(super) struct Xy(pub Cell);

impl fmt::Display for Xy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0.column, self.0.row)
    }
}

pub(super) fn write_ships(
    f: &mut fmt::Formatter<'_>,
    keyword: &str,
    ships: &[ShipPosition],
) -> fmt::Result {
    f.write_str(keyword)?;
    ships
        .iter()
        .try_for_each(|ship| write!(f, " {}:{},{}", ship.name, Xy(ship.start), ship.orientation))
}
