//! Takes a line apart, and reads the numbers, cells and directions in it.

use crate::text::FILE_PUNCTUATION;
use crate::{Cell, Notation, Orientation, Placement, Rules};

/// A line of more words is prose or junk, and not worth matching in every way.
pub(super) const MOST_WORDS: usize = 64;

/// The runs of text between separators, quotes and brackets. None of those tell names apart.
pub(super) fn words(text: &str) -> Vec<&str> {
    let separates =
        |c: char| c.is_whitespace() || ",:=".contains(c) || FILE_PUNCTUATION.contains(c);
    text.split(separates).filter(|word| !word.trim_matches(['-', '_']).is_empty()).collect()
}

/// The cells of a table's row, empty ones included. Quotes and brackets hold a cell together.
pub(super) fn fields(line: &str, delimiter: char) -> Vec<&str> {
    let (mut quoted, mut bracketed) = (false, false);
    let ends_field = |c: char| {
        match c {
            '"' => quoted = !quoted,
            '(' | ')' if !quoted => bracketed = c == '(',
            _ => {}
        }
        c == delimiter && !quoted && !bracketed
    };
    line.split(ends_field).collect()
}

/// `line` as the part before its comment, and the comment. A `#` in a ship's name starts none.
pub(super) fn split_comment<'a>(line: &'a str, rules: &Rules) -> (&'a str, &'a str) {
    let spells = |name: &str, at: usize| {
        name.match_indices('#').any(|(offset, _)| {
            let written = at.checked_sub(offset).and_then(|from| line.get(from..from + name.len()));
            written.is_some_and(|written| written.eq_ignore_ascii_case(name))
        })
    };
    let is_in_a_name = |at: usize| {
        (rules.classes().iter().filter(|class| class.name().contains('#')))
            .any(|class| spells(class.name(), at) || spells(&class.compact_name(), at))
    };
    let start = line.match_indices('#').map(|(at, _)| at).find(|&at| !is_in_a_name(at));
    line.split_at(start.unwrap_or(line.len()))
}

/// A whole number, which a spreadsheet may write as `2.0` or `2E+00`.
#[expect(clippy::cast_possible_truncation, reason = "one too long to hold stays off any board")]
pub(super) fn number(word: &str) -> Option<i32> {
    let whole = word.parse::<f64>().ok().filter(|value| value.fract() == 0.0)?;
    Some((whole as i16).into())
}

/// A start cell as a file gives it, on the board or not.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    pub(super) column: i32,
    pub(super) row: i32,
    pub(super) notation: Notation,
}

impl Start {
    /// `B7`, or two words that are the column and the row in the order of `numbers`.
    pub(super) fn read(words: &[&str], numbers: Notation) -> Option<Self> {
        match *words {
            [word] => {
                let (letter, row) = word.split_at_checked(1)?;
                let row = row.strip_prefix('-').unwrap_or(row);
                row.bytes().all(|b| b.is_ascii_digit()).then(|| Self::lettered(letter, row))?
            }
            [row, column] if numbers == Notation::RowCol => Self::of(column, row, numbers),
            [column, row] => Self::of(column, row, numbers),
            _ => None,
        }
    }

    /// A column that is a letter makes the row count from 1.
    pub(super) fn of(column: &str, row: &str, numbers: Notation) -> Option<Self> {
        let numbered =
            || Some(Self { column: number(column)?, row: number(row)?, notation: numbers });
        Self::lettered(column, row).or_else(numbered)
    }

    fn lettered(column: &str, row: &str) -> Option<Self> {
        let &[letter @ (b'a'..=b'z' | b'A'..=b'Z')] = column.as_bytes() else { return None };
        let column = (letter.to_ascii_uppercase() - b'A').into();
        Some(Self { column, row: number(row)? - 1, notation: Notation::Letters })
    }

    /// The cell, unless it is too far out to be one.
    pub(super) fn cell(self) -> Option<Cell> {
        Some(Cell::new(self.column.try_into().ok()?, self.row.try_into().ok()?))
    }
}

/// One of the four ways that a ship can run from its start cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Direction {
    orientation: Orientation,
    backward: bool,
}

impl Direction {
    pub(super) const RIGHT: Self = Self { orientation: Orientation::Horizontal, backward: false };

    pub(super) fn read(word: &str) -> Option<Self> {
        let (orientation, backward) = match word.to_ascii_lowercase().as_str() {
            "hr" | "right" => (Orientation::Horizontal, false),
            "hl" | "left" => (Orientation::Horizontal, true),
            "vd" => (Orientation::Vertical, false),
            "vu" | "up" => (Orientation::Vertical, true),
            word => (Orientation::parse(word)?, false),
        };
        Some(Self { orientation, backward })
    }

    /// Where a ship of `size` lies, unless that is past the top or the left edge.
    pub(super) fn lay(self, mut start: Start, size: u8) -> Option<Placement> {
        let back = if self.backward { i32::from(size) - 1 } else { 0 };
        match self.orientation {
            Orientation::Horizontal => start.column -= back,
            Orientation::Vertical => start.row -= back,
        }
        Some(Placement::new(start.cell()?, self.orientation, size))
    }
}
