//! One line of a drawing, however its cells are set apart.

use battleship_rules::Grid;

use super::labels::Labels;
use crate::rows::{DELIMITERS, delimiters, fields, number};

pub(super) const BLANK: char = ' ';
/// Twice the widest board, in the most spacious style.
const LONGEST_LINE: usize = 2 * 8 * Grid::MAX_SIDE as usize;
const PADDING: [char; 4] = [' ', '"', '\u{a0}', '\u{feff}'];
/// Follows some emoji, and is no cell of its own.
const EMOJI_STYLE: char = '\u{fe0f}';
/// As it stands among cells in brackets.
const PRINTED_ISLAND: &str = "/^\\";

#[derive(Clone, Debug)]
pub(super) struct DrawnRow {
    pub(super) line: usize,
    /// A character for each cell or nothing for an empty one, after the row's label if it has one.
    pub(super) items: Vec<String>,
    pub(super) is_delimited: bool,
}

impl DrawnRow {
    /// Reads `..C.`, `. . C .`, `,,C,` or `[ ][ ][C][ ]`.
    pub(super) fn read(line: usize, text: &str, grid: Grid) -> Option<Self> {
        if text.len() > LONGEST_LINE {
            return None;
        }
        let text = text.replace(['│', '┃', '║'], "|").replace(EMOJI_STYLE, "");
        let text = &text.replace(PRINTED_ISLAND, "[^]");
        let all = delimited(text);
        let fields = all.iter().map(|field| field.trim_matches(PADDING));
        let fields: Vec<_> = fields.take_while(|field| is_item(field)).collect();
        // A spreadsheet may have notes beside the board.
        let is_delimited = all.len() > 1 && fields.len() == all.len();
        let items = if is_delimited || fields.len() >= grid.columns().into() {
            fields
        } else {
            bracketed(text).or_else(|| framed(text, grid)).or_else(|| spaced_or_packed(text))?
        };
        let plain =
            |item: &str| small_number(item).map_or_else(|| item.into(), |it| it.to_string());
        Some(Self { line, items: items.into_iter().map(plain).collect(), is_delimited })
    }

    pub(super) fn items(&self) -> impl Iterator<Item = &str> + Clone {
        self.items.iter().map(String::as_str)
    }

    /// `None` if a label is among them.
    pub(super) fn glyphs(&self) -> Option<Vec<char>> {
        self.items().map(glyph).collect()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.items().all(str::is_empty)
    }

    pub(super) fn is_mostly(&self, knows: fn(char) -> bool) -> bool {
        2 * self.items().filter_map(glyph).filter(|&it| knows(it)).count() > self.items.len()
    }
}

/// An empty line, or a rule between rows such as `+---+---+`.
pub(super) fn is_spacer(line: &str) -> bool {
    let line = line.trim_matches(|c: char| c.is_whitespace() && c != '\t');
    let is_rule = line.starts_with('+') && line.contains('-') || line.matches("|--").count() > 1;
    let is_boxed = line.contains(['─', '━', '═']) && !line.contains(char::is_alphanumeric);
    line.is_empty() || is_boxed || is_rule && line.chars().all(|c| "+-|: ".contains(c))
}

fn glyph(item: &str) -> Option<char> {
    if item.is_empty() { Some(BLANK) } else { item.parse().ok() }
}

fn is_item(item: &str) -> bool {
    glyph(item).is_some() || small_number(item).is_some()
}

/// A label, or a digit that a program wrote as `1.0`.
fn small_number(item: &str) -> Option<i32> {
    let is_packed = item.len() > 2 && !item.contains(['e', 'E']) && !item.ends_with(".0");
    number(item).filter(|it| (0..100).contains(it) && !is_packed && !item.contains('-'))
}

fn delimited(text: &str) -> Vec<String> {
    let framed = text.trim().strip_suffix('|').map(|it| it.strip_prefix('|').unwrap_or(it));
    // A spreadsheet quotes a row that was pasted into one cell.
    let row = if text.matches('"').count() == 2 { text.trim_matches('"') } else { text };
    delimiters(text).next().map_or_else(Vec::new, |by| fields(framed.unwrap_or(row), by))
}

fn bracketed(text: &str) -> Option<Vec<&str>> {
    let (label, cells) = text.split_once('[')?;
    let cells = cells.trim_end().strip_suffix(']')?.split(']');
    let cells = cells.map(|cell| cell.trim_matches(['[', ' ']));
    let items: Vec<_> = label.split_whitespace().chain(cells).collect();
    items.iter().all(|item| is_item(item)).then_some(items)
}

/// A row between bars may have spaces for water.
fn framed(text: &str, grid: Grid) -> Option<Vec<&str>> {
    let (label, row) = text.trim_end().strip_suffix('|')?.split_once('|')?;
    let cells = row.split_inclusive(|_| true).map(str::trim);
    let is_row = row.chars().count() == usize::from(grid.columns()) && !row.contains('|');
    is_row.then(|| label.split_whitespace().chain(cells).collect())
}

fn spaced_or_packed(text: &str) -> Option<Vec<&str>> {
    let separates = |c: char| {
        c.is_whitespace() || DELIMITERS.contains(&c) || PADDING.contains(&c) || "[]':".contains(c)
    };
    let words: Vec<_> = text.split(separates).filter(|word| !word.is_empty()).collect();
    let (label, packed) = match *words {
        [_, _, _, ..] => return words.iter().all(|word| is_item(word)).then_some(words),
        [label, packed] if is_item(label) => (Some(label), packed),
        [packed] => (None, packed),
        _ => return None,
    };
    let cells = packed.split_inclusive(|_| true);
    let is_row = !is_a_word(packed) || Labels::of(cells.clone()).is_some();
    is_row.then(|| label.into_iter().chain(cells).collect())
}

/// Tells the title `Battleship`, which is as wide as the board, from a row.
fn is_a_word(text: &str) -> bool {
    let mut letters: Vec<char> = text.chars().filter(|c| c.is_alphabetic()).collect();
    letters.sort_by_cached_key(|&letter| u64::from(letter));
    letters.dedup();
    let has_water = text.trim_end_matches('.').contains(['.', '~', '·']) || text.contains("..");
    !has_water && letters.len() > 4 && 2 * letters.len() > text.chars().count()
}
