//! Users' text: making it safe to show, and matching names loosely.

/// The longest name of a ship or a player, in characters.
pub(crate) const MAX_NAME: usize = 32;

/// Whether `c` means something in a fleet file, and so does not tell ship names apart.
const fn is_file_punctuation(c: char) -> bool {
    matches!(c, '#' | ';' | '|' | '(' | ')' | '[' | ']' | '\u{200b}' | '\u{feff}')
        || matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

/// `text` with every character that could steer a terminal replaced by `?`.
///
/// ```
/// assert_eq!(battleship_rules::printable("Ada\u{1b}[2J"), "Ada?[2J");
/// ```
#[must_use]
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_unprintable(c) { '?' } else { c }).collect()
}

/// Control characters, line separators, and the marks that reorder text.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The start of `text`, safe and short enough to quote in a message.
#[must_use]
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    let (start, more) = match text.char_indices().nth(LONGEST) {
        Some((end, _)) => (&text[..end], "..."),
        None => (text, ""),
    };
    printable(&start.replace('\t', " ")) + more
}

/// A name as JSON and bots have it, without spaces.
pub(crate) fn compact(name: &str) -> String {
    name.split_whitespace().collect()
}

/// What is left of a ship's name when case, spacing and punctuation are set aside.
pub(crate) fn name_key(name: &str) -> String {
    key_letters(name).collect()
}

/// The [`name_key`], for a comparison that can stop at the first difference.
pub(crate) fn key_letters(name: &str) -> impl Iterator<Item = char> + Clone {
    name.chars()
        .filter(|&c| !(c.is_whitespace() || matches!(c, '_' | '-') || is_file_punctuation(c)))
        .flat_map(char::to_lowercase)
}
