use serde::{Deserialize, Serialize};

use crate::text::excerpt;
use crate::{Cell, Grid};

/// How people write a cell.
///
/// ```
/// use battleship_rules::{Cell, Grid, Notation};
///
/// let grid = Grid::new(10, 10).unwrap();
/// assert_eq!(Notation::Letters.parse("b 7", grid), Ok(Cell::new(1, 6)));
/// assert_eq!(Notation::RowCol.format(Cell::new(1, 6)), "6 1");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Notation {
    /// Column letter, then row from 1: `B7`.
    #[default]
    Letters,
    /// Column, then row, both from 0: `1 6`.
    Xy,
    /// Row, then column, both from 0: `6 1`.
    RowCol,
}

/// Why some text is not a cell. The message shows the right form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// It is not written in the notation.
    #[error("{}. Type {}, like {}.", not_a_cell(.text), .notation.description(), .notation.example(*.grid))]
    #[non_exhaustive]
    Unreadable {
        /// The start of what was typed, safe to print.
        text: String,
        /// The notation expected.
        notation: Notation,
        /// The board.
        grid: Grid,
    },
    /// It is well written, but the board has no such cell.
    #[error("{text} is off the board: {}. Type a cell like {}.", .notation.range(*.grid), .notation.example(*.grid))]
    #[non_exhaustive]
    OffBoard {
        /// The start of what was typed, safe to print.
        text: String,
        /// The notation expected.
        notation: Notation,
        /// The board.
        grid: Grid,
    },
}

fn not_a_cell(text: &str) -> String {
    if text.is_empty() { "No cell was given".into() } else { format!("\"{text}\" is not a cell") }
}

impl Notation {
    /// Writes `cell`.
    #[must_use]
    pub fn format(self, cell: Cell) -> String {
        let (column, row) = (self.column_label(cell.column), self.row_label(cell.row));
        match self {
            Self::Letters => format!("{column}{row}"),
            Self::Xy => format!("{column} {row}"),
            Self::RowCol => format!("{row} {column}"),
        }
    }

    /// What is written above `column`.
    #[must_use]
    pub fn column_label(self, column: u8) -> String {
        match self {
            Self::Letters => ('A'..='Z').nth(column.into()).unwrap_or('?').to_string(),
            Self::Xy | Self::RowCol => column.to_string(),
        }
    }

    /// What is written beside `row`.
    #[must_use]
    pub fn row_label(self, row: u8) -> String {
        (u16::from(row) + u16::from(self == Self::Letters)).to_string()
    }

    /// The form in words, to follow "Type".
    #[must_use]
    pub const fn description(self) -> &'static str {
        match self {
            Self::Letters => "a column letter and a row number",
            Self::Xy => "x y: the column, then the row",
            Self::RowCol => "x y: the row, then the column",
        }
    }

    /// A cell of `grid` off the diagonal, so that it shows the order.
    #[must_use]
    pub fn example(self, grid: Grid) -> String {
        let row = (grid.rows() - 1).min(4);
        self.format(Cell::new((grid.columns() - 1).min(row - 1).min(2), row))
    }

    /// The extent of `grid` in words.
    #[must_use]
    pub fn range(self, grid: Grid) -> String {
        let (left, right) = (self.column_label(0), self.column_label(grid.columns() - 1));
        let (top, bottom) = (self.row_label(0), self.row_label(grid.rows() - 1));
        format!("columns run from {left} to {right} and rows from {top} to {bottom}")
    }

    /// Reads one cell, in any case and with any usual separator.
    ///
    /// # Errors
    /// If `text` is not exactly one cell of `grid` in this notation.
    pub fn parse(self, text: &str, grid: Grid) -> Result<Cell, CellError> {
        match *self.parse_list(text, grid)? {
            [cell] => Ok(cell),
            _ => Err(CellError::Unreadable { text: excerpt(text), notation: self, grid }),
        }
    }

    /// Reads one cell or more, such as a volley.
    ///
    /// # Errors
    /// If `text` holds anything but cells of `grid` in this notation.
    pub fn parse_list(self, text: &str, grid: Grid) -> Result<Vec<Cell>, CellError> {
        let unreadable = || CellError::Unreadable { text: excerpt(text), notation: self, grid };
        let parts = parts(text).ok_or_else(unreadable)?;
        let (pairs @ [_, ..], []) = parts.as_chunks() else { return Err(unreadable()) };
        let cell = |&[first, second]: &[&str; 2]| {
            let (column, row) = self.coordinates(first, second).ok_or_else(unreadable)?;
            let cell = u8::try_from(column).and_then(|x| Ok(Cell::new(x, row.try_into()?)));
            cell.ok().filter(|&cell| grid.contains(cell)).ok_or_else(|| {
                let gap = if self == Self::Letters { "" } else { " " };
                let text = excerpt(&format!("{first}{gap}{second}").to_uppercase());
                CellError::OffBoard { text, notation: self, grid }
            })
        };
        pairs.iter().map(cell).collect()
    }

    /// Column and row from 0, on the board or not.
    fn coordinates(self, first: &str, second: &str) -> Option<(i64, i64)> {
        let second = number(second)?;
        match (self, first.as_bytes()) {
            (Self::Letters, [letter]) if letter.is_ascii_alphabetic() => {
                Some((i64::from(letter.to_ascii_uppercase() - b'A'), second.saturating_sub(1)))
            }
            (Self::Letters, _) => None,
            (Self::Xy, _) => Some((number(first)?, second)),
            (Self::RowCol, _) => Some((second, number(first)?)),
        }
    }
}

/// A whole number; one too long to hold is still a number, and far off any board.
fn number(part: &str) -> Option<i64> {
    part.ends_with(|c: char| c.is_ascii_digit()).then(|| part.parse().unwrap_or(i64::MAX))
}

/// Splits `text` into runs of letters and runs of digits, or `None` at any other character
/// that is no separator. A dash joins two parts (`B-7`) or else is a minus sign (`3 -1`).
fn parts(text: &str) -> Option<Vec<&str>> {
    let mut parts = Vec::new();
    let mut rest = text;
    let mut after_part = false;
    while let Some(first) = rest.chars().next() {
        let tail = &rest[first.len_utf8()..];
        let is_minus =
            first == '-' && !after_part && tail.starts_with(|c: char| c.is_ascii_digit());
        let after = if first.is_ascii_digit() || is_minus {
            tail.trim_start_matches(|c: char| c.is_ascii_digit())
        } else if first.is_ascii_alphabetic() {
            tail.trim_start_matches(|c: char| c.is_ascii_alphabetic())
        } else if first.is_whitespace() || ",;:./-()[]".contains(first) {
            (rest, after_part) = (tail, false);
            continue;
        } else {
            return None;
        };
        parts.push(&rest[..rest.len() - after.len()]);
        (rest, after_part) = (after, true);
    }
    Some(parts)
}
