//! Reads `E5 miss`, `E7 hit Cruiser` and the like, as typed or as a spreadsheet saves them.

use battleship_rules::{Cell, ClassId, FleetError, Notation, Outcome, Rules};

use super::ResultError;
use crate::text::sentence;

const COLUMN_TITLES: [&str; 6] = ["cell", "square", "shot", "result", "row", "x"];
/// How much of a line is searched for a cell.
const MOST_WORDS: usize = 12;

/// A line that would be taken under `rules`.
pub fn example(rules: &Rules) -> String {
    format!("{} miss", rules.notation().example(rules.grid()))
}

/// The lines of `text` that should hold a result, with their numbers from 1. Blank lines and
/// `#` comments are left out, and so are a title and a header above the first result.
pub fn lines<'a>(text: &'a str, rules: &Rules) -> impl Iterator<Item = (usize, &'a str)> {
    let filled = (1..).zip(text.lines()).filter(|(_, line)| !content(line).is_empty());
    let is_heading = |(_, line): &(usize, &str)| is_heading(content(line), rules);
    // With nothing but headings, the text is no list of shots, and its first line says why.
    let headings = filled.clone().position(|line| !is_heading(&line)).unwrap_or(0);
    filled.skip(headings)
}

/// A mistyped result still holds a cell, starts like one, or has its outcome.
fn is_heading(line: &str, rules: &Rules) -> bool {
    let words: Vec<_> =
        line.split(is_separator).filter(|word| !word.is_empty()).take(MOST_WORDS).collect();
    let is_cell = |words: &[&str]| rules.notation().parse(&words.join(" "), rules.grid()).is_ok();
    let starts_like_cell =
        words.first().is_some_and(|word| word.len() <= 4 && word.contains(char::is_numeric));
    let is_header = !line.contains(char::is_numeric) && position_of(line, &COLUMN_TITLES).is_some();
    !(starts_like_cell || words.windows(1).chain(words.windows(2)).any(is_cell))
        && (is_header || split_at_outcome(line).is_none())
        && !swaps_axes(line, rules)
}

/// Whether `line` is a header that puts rows and columns the other way round from `rules`.
fn swaps_axes(line: &str, rules: &Rules) -> bool {
    let order = position_of(line, &["row", "y"]).zip(position_of(line, &["column", "col", "x"]));
    order.is_some_and(|(row, column)| (row < column) != (rules.notation() == Notation::RowCol))
}

/// Where in `line` the first of `titles` is, in words.
fn position_of(line: &str, titles: &[&str]) -> Option<usize> {
    line.split(is_separator)
        .position(|word| titles.iter().any(|title| word.eq_ignore_ascii_case(title)))
}

pub fn parse(line: &str, rules: &Rules) -> Result<(Cell, Outcome), ResultError> {
    if !line.contains(char::is_numeric) && swaps_axes(line, rules) {
        let first = if rules.notation() == Notation::RowCol { "row" } else { "column" };
        return Err(ResultError::Unreadable(format!(
            "Under these rules the {first} comes first; swap the two columns."
        )));
    }
    let Some((cell, outcome, ship)) = split_at_outcome(content(line)) else {
        let example = example(rules);
        return Err(ResultError::Unreadable(format!(
            "A result is a cell and then miss, hit or sunk, like {example}."
        )));
    };
    let cell = cell.replace(is_separator, " ");
    let cell = (rules.notation().parse(&cell, rules.grid()))
        .map_err(|typo| ResultError::Unreadable(typo.to_string()))?;
    let outcome = match (outcome, class(ship, rules)?) {
        (Outcome::Hit(_), class) => Outcome::Hit(class),
        (Outcome::Sunk(_), class) => Outcome::Sunk(class),
        (_, None) => outcome,
        (_, Some(_)) => return Err(ResultError::Unreadable("A miss names no ship.".into())),
    };
    Ok((cell, outcome))
}

fn class(name: &str, rules: &Rules) -> Result<Option<ClassId>, ResultError> {
    let name = name.trim_matches(is_padding);
    if name.is_empty() {
        return Ok(None);
    }
    let unknown = || ResultError::Unreadable(sentence(FleetError::unknown_ship(rules, name)));
    rules.class_named(name).map(|class| Some(class.id())).ok_or_else(unknown)
}

/// What comes before the first word for an outcome, that outcome, and what follows.
fn split_at_outcome(line: &str) -> Option<(&str, Outcome, &str)> {
    let mut start = 0;
    line.split_inclusive(|c: char| !c.is_alphabetic()).find_map(|piece| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let (before, after) = (&line[..start], &line[start + word.len()..]);
        start += piece.len();
        let outcome = match word.to_ascii_lowercase().as_str() {
            "miss" | "missed" => Outcome::Miss,
            "hit" => Outcome::Hit(None),
            "sunk" | "sank" => Outcome::Sunk(None),
            _ => return None,
        };
        Some((before, outcome, after))
    })
}

/// The line without its comment and padding. A `#` before a digit is part of a ship's name.
fn content(line: &str) -> &str {
    let line = line.trim_start_matches(is_separator);
    let is_comment = |&at: &usize| at == 0 || !line[at + 1..].starts_with(char::is_numeric);
    let end = line.match_indices('#').map(|(at, _)| at).find(is_comment).unwrap_or(line.len());
    line[..end].trim_end_matches(is_separator)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:|\"'“”‘’\u{feff}".contains(c)
}

fn is_padding(c: char) -> bool {
    is_separator(c) || ".!".contains(c)
}
