//! Reads a result from the columns of a table.

use battleship_rules::unstable::sheet::{Column, Header, Order, Row, number, words};
use battleship_rules::{Cell, Notation, Outcome, Rules, unstable};

use super::result_line::{self, Line, is_lettered, uncommented};
use super::{Entry, ResultError, outcome, ticks};

const WANTED: [Column; 7] = [
    Column::Result,
    Column::IsMiss,
    Column::IsHit,
    Column::IsSunk,
    Column::Name,
    Column::Size,
    Column::Player,
];

/// The columns of a list of shots, and the notation that they call for.
pub(super) struct Table {
    header: Header,
    rules: Rules,
}

impl Table {
    /// The table that `line` heads, if it is a header.
    pub(super) fn titled(line: &str, rules: &Rules) -> Option<Self> {
        let mut header = Header::read(line, &WANTED)?;
        if ![Column::Result, Column::IsMiss, Column::IsHit].into_iter().any(|it| header.has(it)) {
            let after_cell =
                header.columns.iter().rposition(|it| matches!(it, Column::Cell(_)))? + 1;
            match header.columns.get_mut(after_cell) {
                Some(next @ (Column::Extra | Column::Untitled)) => *next = Column::Result,
                _ => header.columns.push(Column::Result),
            }
        }
        let notation = match (header.order(), rules.notation()) {
            (Some(Order::RowFirst), Notation::Letters) => Notation::RowLetters,
            (Some(Order::ColumnFirst), Notation::RowLetters) => Notation::Letters,
            (Some(Order::RowFirst), Notation::Xy) => Notation::RowCol,
            (Some(Order::ColumnFirst), Notation::RowCol) => Notation::Xy,
            (_, notation) => notation,
        };
        Some(Self { header, rules: rules.with_notation(notation) })
    }

    /// The table of a row with no header, if it has one cell and one result.
    pub(super) fn implied_by(line: &str, rules: &Rules) -> Option<Self> {
        let holding = |text: &str| match outcome::split(text) {
            Some((before, ..)) if words(before).is_empty() => Some(Column::Result),
            _ if result_line::cells(text, rules).is_ok() => Some(Column::CELL),
            _ => unstable::class_nearest(rules, text).map(|_| Column::Name),
        };
        let is_row_first = rules.notation() == Notation::RowCol;
        let order = if is_row_first { Order::RowFirst } else { Order::ColumnFirst };
        let mut header = Header::implied_by(line, order, holding)?;
        // A word before the shot is more likely who fired than a note.
        let start = line.split(header.delimiter?).take_while(|text| holding(text).is_none());
        for (column, text) in header.columns.iter_mut().zip(start) {
            if *column == Column::Extra
                && text.contains(char::is_alphabetic)
                && !text.contains(char::is_numeric)
            {
                *column = Column::Player;
            }
        }
        let count = |wanted| header.count(|column| column == wanted);
        // A number after `sunk` could be the turn or the ship's size.
        let is_clear = count(Column::Result) == 1
            && count(Column::CELL) <= 1
            && !outcome::split(line).is_some_and(|(_, _, after)| {
                words(after).first().is_some_and(|next| number(next).is_some())
                    && header.columns.ends_with(&[Column::Extra])
            });
        is_clear.then(|| Self { header, rules: rules.clone() })
    }

    pub(super) fn header(&self) -> &Header {
        &self.header
    }

    /// Whether it reads cells the other way round from `rules`.
    pub(super) fn turns(&self, rules: &Rules) -> bool {
        self.rules.notation() != rules.notation()
    }

    pub(super) fn parse(&self, line: &str) -> Result<Line, ResultError> {
        let (line, mut best) = (uncommented(line), None);
        self.header.for_each_row(line, |row| {
            if best.as_ref().is_none_or(Result::is_err) {
                let read = self.of_row(row);
                best = if read.is_ok() { Some(read) } else { best.take().or(Some(read)) };
            }
        });
        match best {
            Some(read) if read.is_ok() || self.header.goes_by_position(line) => read,
            _ => result_line::parse(line, &self.rules),
        }
    }

    fn of_row(&self, row: &Row<'_, '_>) -> Result<Line, ResultError> {
        let (rules, result) = (&self.rules, ticks::result(row, &self.header)?);
        let (_, outcome, rest) = (outcome::split(&result))
            .filter(|(before, ..)| before.trim().is_empty())
            .ok_or_else(|| ResultError::unreadable("Its result must be miss, hit or sunk."))?;
        let cells = self.cells(row)?;

        let is_ship = |name: &String| rules.class_named(name).is_some();
        let under = |column| row.under(column).map(|words| words.join(" "));
        // People write `-` or `none` where no ship was hit.
        let is_named = outcome.is_hit() && !rest.contains(char::is_alphabetic);
        let name = (under(Column::Name).chain(under(Column::Extra)).find(is_ship))
            .or_else(|| under(Column::Name).find(|name| !is_nothing(name)))
            .or_else(|| under(Column::Untitled).find(|_| !self.header.has(Column::Name)))
            .filter(|_| is_named);
        let size = under(Column::Size).next().filter(|_| matches!(outcome, Outcome::Sunk(_)));
        let rest = [rest.to_owned()].into_iter().chain(name).chain(size).collect::<Vec<_>>();
        let entry = Entry::Result(outcome::told(&cells, outcome, &rest.join(" "), rules)?);
        Ok(Line { entry, shooter: under(Column::Player).next() })
    }

    fn cells(&self, row: &Row<'_, '_>) -> Result<Vec<Cell>, ResultError> {
        // A column for each axis may hold the letter second, or a number such as `7.0`.
        match row.points(self.rules.notation()).as_deref() {
            Some(&[point])
                if !self.header.has(Column::CELL)
                    && row.cell_words().len() == 2
                    && point.is_lettered() == is_lettered(&self.rules)
                    && let Some(cell) =
                        point.cell().filter(|&it| self.rules.grid().contains(it)) =>
            {
                Ok(vec![cell])
            }
            _ => result_line::cells(&row.cell_words().join(" "), &self.rules),
        }
    }
}

fn is_nothing(name: &str) -> bool {
    ["none", "n/a", "na", "null", "nan", "unknown", "?"].contains(&name.to_lowercase().as_str())
}
