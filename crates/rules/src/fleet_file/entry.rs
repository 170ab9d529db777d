//! Matches one line against the columns of its file.

use super::header::{Column, Header};
use super::words::{Direction, MOST_WORDS, Start, fields, number, words};
use crate::{Rules, ShipClass};

/// A line that has the form of a ship, whether or not the rules know the ship.
#[derive(Clone, Debug)]
pub(super) struct Entry<'a> {
    pub(super) name: String,
    pub(super) class: Option<&'a ShipClass>,
    pub(super) start: Start,
    pub(super) direction: Option<&'a str>,
    pub(super) size: Option<i32>,
}

/// The words of a line that fall under each column.
type Row<'a, 'w> = Vec<(Column, &'w [&'a str])>;

impl<'a> Entry<'a> {
    /// The best reading of `line`, if it has any.
    pub(super) fn read(line: &'a str, header: &Header, rules: &'a Rules) -> Option<Self> {
        let cells = header.delimiter.map(|by| fields(line, by)).unwrap_or_default();
        let cell_words: Vec<_> = cells.iter().copied().map(words).collect();
        let by_position = header.columns.iter().copied().zip(cell_words.iter().map(Vec::as_slice));
        let mut rows: Vec<Row<'a, '_>> = vec![by_position.collect()];

        // Closing up empty cells could slide an extra column's number into a coordinate's place.
        let words = words(line);
        let must_keep_position = header.has(Column::Extra) && cells.len() >= header.columns.len();
        if !must_keep_position && words.len() <= MOST_WORDS {
            let mut columns = loosened(header);
            if header.delimiter.is_none() {
                divide(&columns, &words, &mut Vec::new(), &mut rows);
            }
            columns.retain(|&column| column != Column::Extra);
            divide(&columns, &words, &mut Vec::new(), &mut rows);
        }
        let entries = rows.iter().filter_map(|row| Self::of_row(row, header, rules));
        entries.rev().max_by_key(Self::merit)
    }

    fn of_row(row: &Row<'a, '_>, header: &Header, rules: &'a Rules) -> Option<Self> {
        let under = |wanted: Column| {
            row.iter().filter(move |(column, _)| *column == wanted).map(|&(_, words)| words)
        };
        let first = |column| under(column).next().unwrap_or_default();
        let numbers = header.numbers();
        let start = match (first(Column::X), first(Column::Y)) {
            ([column], [row]) => Start::of(column, row, numbers)?,
            _ => Start::read(first(Column::Cell(numbers)), numbers)?,
        };
        let direction = match first(Column::Direction) {
            [] => None,
            [word] => Some(*word),
            _ => return None,
        };
        let size = first(Column::Size).first().and_then(|word| number(word));
        // Of `Name` and `Type`, the one that counts is the one that the rules know.
        let names = under(Column::Name).filter(|words| !words.is_empty()).map(|w| w.join(" "));
        let (class, name) = names
            .map(|name| (rules.class_named(&name), name))
            .max_by_key(|(class, _)| class.is_some())?;
        Some(Self { name, class, start, direction, size })
    }

    pub(super) fn has_direction(&self) -> bool {
        self.direction.and_then(Direction::read).is_some()
    }

    fn merit(&self) -> (bool, bool, bool) {
        (self.class.is_some(), self.has_direction(), self.direction.is_none())
    }
}

/// The columns as a line of loose words can fill them: one name, and `B7` allowed for `x y`.
fn loosened(header: &Header) -> Vec<Column> {
    let mut columns = Vec::new();
    for &column in header.columns.iter().filter(|&&column| column != Column::Untitled) {
        let is_repeat = columns.contains(&column);
        match (columns.last_mut(), column) {
            (Some(last @ Column::X), Column::Y) => *last = Column::Cell(header.numbers()),
            _ => columns.push(if is_repeat { Column::Extra } else { column }),
        }
    }
    columns
}

/// Adds to `rows` every way to share all of `words` out among `columns`.
fn divide<'a, 'w>(
    columns: &[Column],
    words: &'w [&'a str],
    row: &mut Row<'a, 'w>,
    rows: &mut Vec<Row<'a, 'w>>,
) {
    let Some((&column, later)) = columns.split_first() else {
        rows.extend(words.is_empty().then(|| row.clone()));
        return;
    };
    let widths = match column {
        Column::Name => 1..=words.len(),
        Column::Cell(_) => 1..=2,
        Column::Direction => 0..=1,
        Column::Extra if later.iter().all(|&next| next == column) => words.len()..=words.len(),
        _ => 1..=1,
    };
    for (taken, rest) in widths.filter_map(|width| words.split_at_checked(width)) {
        row.push((column, taken));
        divide(later, rest, row, rows);
        row.pop();
    }
}
