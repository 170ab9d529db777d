//! The pieces that lines are made of: words, keys, cells and ships.

use std::fmt;
use std::str::FromStr;

use battleship_rules::{Cell, Orientation, ShipPosition, StrikeDraft, printable};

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

pub(super) fn number<T: FromStr>(key: &str, value: &str) -> Result<T, Malformed> {
    value.parse().map_err(|_| Malformed::expected(&format!("a number after `{key}=`"), value))
}

/// Reads `NAME:VALUE,NAME:VALUE`, where each has that `form`.
pub(super) fn named<T>(
    list: &str,
    form: &str,
    value: impl Fn(&str) -> Option<T>,
) -> Result<Vec<(String, T)>, Malformed> {
    let item = |text: &str| text.split_once(':').and_then(|it| Some((it.0.into(), value(it.1)?)));
    list.split(',').map(|text| item(text).ok_or_else(|| Malformed::expected(form, text))).collect()
}

/// Writes such a list as the value of `key`, after a space, unless it is empty.
pub(super) fn write_named(
    f: &mut fmt::Formatter<'_>,
    key: &str,
    items: impl Iterator<Item = (impl fmt::Display, impl fmt::Display)>,
) -> fmt::Result {
    items.enumerate().try_for_each(|(index, (name, value))| match index {
        0 => write!(f, " {key}={name}:{value}"),
        _ => write!(f, ",{name}:{value}"),
    })
}

/// `NAME:x,y,H`.
fn placed(word: &str) -> Option<(String, Cell, Orientation)> {
    let (name, position) = word.split_once(':')?;
    let (cell, orientation) = position.rsplit_once(',')?;
    Some((name.into(), parse_cell(cell).ok()?, Orientation::parse(orientation)?))
}

pub(super) fn parse_ships(text: &str) -> Result<Vec<ShipPosition>, Malformed> {
    let ship = |word| match placed(word) {
        Some((name, start, orientation)) => Ok(ShipPosition { name, start, orientation }),
        None => Err(Malformed::expected("a ship as NAME:x,y,H or NAME:x,y,V", word)),
    };
    plain(text).map(ship).collect()
}

pub(super) fn parse_strike(text: &str) -> Result<StrikeDraft, Malformed> {
    let mut words = plain(text);
    match (words.next().and_then(placed), words.next()) {
        (Some((weapon, cell, orientation)), None) => Ok(StrikeDraft { weapon, cell, orientation }),
        _ => Err(Malformed::expected("one weapon as NAME:x,y,H or NAME:x,y,V", text)),
    }
}

pub(super) fn write_strike(f: &mut fmt::Formatter<'_>, strike: &StrikeDraft) -> fmt::Result {
    write!(f, "strike {}:{},{}", strike.weapon, Xy(strike.cell), strike.orientation)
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
