//! Works out from a header what each column of a file holds.

use super::words::{Direction, MOST_WORDS, Start, fields, number, words};
use crate::{Notation, Rules};

pub(super) const DELIMITERS: [char; 4] = [';', '\t', ',', '|'];

const NAME: &[&str] = &["ship", "ships", "name", "type", "class", "kind", "vessel", "boat"];
const COLUMN: &[&str] = &["column", "col", "spalte", "colonne", "columna", "colonna", "coluna"];
const ROW: &[&str] = &["row", "zeile", "reihe", "ligne", "fila", "riga", "linha"];
const DIRECTION: &[&str] = &[
    "direction",
    "dir",
    "orientation",
    "orient",
    "heading",
    "facing",
    "bearing",
    "alignment",
    "hv",
];
const CELL: &[&str] = &[
    "start",
    "starting",
    "cell",
    "square",
    "position",
    "pos",
    "location",
    "loc",
    "origin",
    "coord",
    "coords",
    "coordinate",
    "coordinates",
];
const SIZE: &[&str] = &["size", "length", "len"];
const FAR_END: &[&str] = &["end", "ending", "last", "stern"];
const AXES: &[&str] = &["x", "y"];

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    /// `B7`, or two numbers in this order.
    Cell(Notation),
    X,
    Y,
    Direction,
    Size,
    /// Something of no use to us, such as notes.
    Extra,
    /// A cell that the header leaves empty.
    Untitled,
}

/// The columns of a file.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) columns: Vec<Column>,
    /// What separates the header's own cells, unless that is only space.
    pub(super) delimiter: Option<char>,
}

impl Default for Header {
    fn default() -> Self {
        let columns = vec![Column::Name, Column::Cell(Notation::Xy), Column::Direction];
        Self { columns, delimiter: None }
    }
}

impl Header {
    /// The header that `line` is, if it says where the start cell is, and says so once.
    pub(super) fn read(line: &str) -> Option<Self> {
        let line = line.trim_end_matches(DELIMITERS);
        if line.split(|c: char| !c.is_alphabetic()).nth(4 * MOST_WORDS).is_some() {
            return None;
        }
        let delimited = DELIMITERS.into_iter().find_map(|by| Self::delimited(line, by));
        delimited.or_else(|| Self::spaced(line))
    }

    fn delimited(line: &str, delimiter: char) -> Option<Self> {
        let columns: Vec<_> = fields(line, delimiter).into_iter().map(Column::titled).collect();
        let titled = columns.iter().filter(|&&column| column != Column::Untitled).count();
        let mut header = Self { columns, delimiter: Some(delimiter) };
        // A title such as "Monday, starting position" names a cell too, but nothing else.
        let is_table = header.has(Column::X) || header.has(Column::Name) || titled > 2;
        if !(titled > 1 && is_table && header.gives_one_cell()) {
            return None;
        }
        header.guess_unknown_titles();
        Some(header)
    }

    /// Here a title may be several words, as in `Ship name  Start X  Start Y  Direction`.
    fn spaced(line: &str) -> Option<Self> {
        let columns = words(line).into_iter().map(Column::titled).collect();
        let mut header = Self { columns, delimiter: None };
        if header.has(Column::X) && header.has(Column::Y) {
            header.columns.retain(|column| !matches!(column, Column::Cell(_)));
        }
        header.columns.dedup_by(|a, b| a == b && *a != Column::Extra);
        let is_whole = header.has(Column::Name) && header.has(Column::Direction);
        let has_axes_in_a_row = header
            .columns
            .windows(2)
            .any(|pair| matches!(pair, [Column::X, Column::Y] | [Column::Y, Column::X]));
        if !((is_whole || has_axes_in_a_row) && header.gives_one_cell()) {
            return None;
        }
        header.guess_unknown_titles();
        Some(header)
    }

    /// The columns of a row that has no header, where its own cells leave no doubt about them.
    pub(super) fn implied_by(line: &str, rules: &Rules) -> Option<Self> {
        let (delimiter, cells) = (DELIMITERS.into_iter().map(|by| (by, fields(line, by))))
            .find(|(_, cells)| (2..=MOST_WORDS).contains(&cells.len()))?;
        let mut columns: Vec<_> = cells.iter().map(|cell| Column::holding(cell, rules)).collect();
        let count = |wanted| columns.iter().filter(|&&column| column == wanted).count();
        let cells = (count(Column::Cell(Notation::Xy)), count(Column::X));
        if count(Column::Name) != 1 || count(Column::Direction) != 1 {
            return None;
        }
        match cells {
            (1, _) => {
                columns.iter_mut().filter(|c| **c == Column::X).for_each(|c| *c = Column::Extra);
            }
            // Text before or among the numbers could be a mistyped one.
            (0, 2) if columns.is_sorted_by_key(|&column| column == Column::Extra) => {
                let x = columns.windows(2).position(|pair| pair == [Column::X; 2])?;
                columns[x + 1] = Column::Y;
            }
            _ => return None,
        }
        Some(Self { columns, delimiter: Some(delimiter) })
    }

    pub(super) fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    /// The order in which two numbers give a cell.
    pub(super) fn numbers(&self) -> Notation {
        let order = self.columns.iter().find_map(|column| match column {
            Column::Cell(order) => Some(*order),
            Column::X => Some(Notation::Xy),
            Column::Y => Some(Notation::RowCol),
            _ => None,
        });
        order.unwrap_or(Notation::Xy)
    }

    fn gives_one_cell(&self) -> bool {
        let count = |is: fn(&&Column) -> bool| self.columns.iter().filter(is).count();
        let xs = count(|column| matches!(column, Column::X));
        let ys = count(|column| matches!(column, Column::Y));
        let cells = count(|column| matches!(column, Column::Cell(_)));
        matches!((xs, ys, cells), (1, 1, _) | (0, 0, 1))
    }

    /// A wrong guess is safe: a name or a direction that is not there is an error.
    fn guess_unknown_titles(&mut self) {
        let is_extra = |column: &Column| *column == Column::Extra;
        if !self.has(Column::Name) {
            match self.columns.iter().position(is_extra) {
                Some(first) => self.columns[first] = Column::Name,
                None if self.columns[0] == Column::Untitled => self.columns[0] = Column::Name,
                None => self.columns.insert(0, Column::Name),
            }
        }
        if !self.has(Column::Direction) {
            match self.columns.iter().rposition(is_extra) {
                Some(last) => self.columns[last] = Column::Direction,
                None => self.columns.push(Column::Direction),
            }
        }
        if self.has(Column::X) {
            let cells = self.columns.iter_mut().filter(|column| matches!(column, Column::Cell(_)));
            cells.for_each(|column| *column = Column::Extra);
        }
    }
}

impl Column {
    /// Any number counts as an `X`.
    fn holding(cell: &str, rules: &Rules) -> Self {
        match *words(cell) {
            _ if rules.class_named(cell).is_some() => Self::Name,
            [word] if Direction::read(word).is_some() => Self::Direction,
            [word] if number(word).is_some() => Self::X,
            [word] if Start::read(&[word], Notation::Xy).is_some() => Self::Cell(Notation::Xy),
            _ => Self::Extra,
        }
    }

    fn titled(title: &str) -> Self {
        let title = title.to_lowercase();
        let terms: Vec<&str> = title.split(|c: char| !c.is_alphabetic()).flat_map(unglue).collect();
        let find = |wanted: &[&str]| terms.iter().position(|term| wanted.contains(term));
        // In some games x is the row, so "x (row)" is the row.
        let axes = match (find(COLUMN), find(ROW), terms.as_slice()) {
            (None, None, ["c"]) => (Some(0), None),
            (None, None, ["r"]) => (None, Some(0)),
            (None, None, _) => (find(&["x"]), find(&["y"])),
            (column, row, _) => (column, row),
        };
        match axes {
            _ if words(&title).is_empty() && !title.contains('#') => Self::Untitled,
            _ if find(FAR_END).is_some() => Self::Extra,
            _ if find(DIRECTION).is_some() => Self::Direction,
            (Some(x), Some(y)) => Self::Cell(if x < y { Notation::Xy } else { Notation::RowCol }),
            (Some(_), None) => Self::X,
            (None, Some(_)) => Self::Y,
            _ if find(SIZE).is_some() => Self::Size,
            _ if find(CELL).is_some() => Self::Cell(Notation::Xy),
            _ if find(NAME).is_some() => Self::Name,
            _ => Self::Extra,
        }
    }
}

/// Splits a word that is two terms run together, such as `startrow`.
fn unglue(word: &str) -> impl Iterator<Item = &str> {
    let terms = || [NAME, COLUMN, ROW, DIRECTION, CELL, SIZE, FAR_END, AXES].into_iter().flatten();
    let is_ending = |rest: &str| {
        terms().any(|&term| term == rest) || ["s", "no", "num", "number", "index"].contains(&rest)
    };
    let pair = terms()
        .find_map(|&first| Some([first, word.strip_prefix(first).filter(|rest| is_ending(rest))?]));
    pair.unwrap_or([word, ""]).into_iter().filter(|term| !term.is_empty())
}
