//! Text in so many columns.

use battleship_session::text::padded;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The lines of `text`, none wider than `width`.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    // Chinese has no spaces to break at. Unicode's rules find its breaks, but would cut a link too.
    let has_spaces = text.width() <= text.chars().count() || text.contains("://");
    let breaks =
        if has_spaces { WordSeparator::AsciiSpace } else { WordSeparator::Custom(between_breaks) };
    let lines = textwrap::wrap(text, Options::new(width).word_separator(breaks));
    lines.into_iter().map(String::from).collect()
}

fn between_breaks(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    let word = move |(end, _)| Word::from(&line[std::mem::replace(&mut start, end)..end]);
    // A flag such as `--lang` stays whole.
    let is_allowed = |&(end, _): &(usize, _)| end == line.len() || !line[..end].ends_with('-');
    Box::new(unicode_linebreak::linebreaks(line).filter(is_allowed).map(word))
}

/// `text`, cut with an ellipsis if it is wider than `width` columns.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used < width
    };
    text.chars().take_while(fits).chain((width > 0).then_some('…')).collect()
}

/// `text` in exactly `width` columns.
pub fn fitted(text: &str, width: usize) -> String {
    padded(shortened(text, width), width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_breaks_between_characters_but_not_before_a_closing_mark_or_within_a_cell() {
        assert_eq!(wrap("命中了，再打 A10。", 6), ["命中", "了，再", "打", "A10。"]);
    }

    #[test]
    fn a_flag_among_chinese_stays_whole() {
        assert_eq!(wrap("加上 --lang 或 -", 8), ["加上", "--lang", "或 -"]);
    }
}
