//! Rules as TOML.

use toml::de::DeTable;

use super::error::Key;
use super::{Rules, RulesDraft, RulesError, RulesProblem};
use crate::text::{excerpt, printable};

impl Rules {
    /// Reads and checks a rules file.
    ///
    /// # Errors
    /// If the text is not TOML, has an unknown key, contradicts itself, or has a fleet that
    /// cannot fit.
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        let line_at = |offset: usize| text.bytes().take(offset).filter(|&b| b == b'\n').count() + 1;
        let draft: RulesDraft = toml::from_str(text).map_err(|cause| {
            let line = cause.span().map(|span| line_at(span.start));
            let text = line.and_then(|line| text.lines().nth(line - 1)).map(excerpt);
            let problem = RulesProblem::Toml { cause: plain_words(cause.message()), text };
            RulesError { problem, key: None, line }
        })?;
        Self::try_from(draft).map_err(|mut error| {
            error.line = error.key.and_then(|key| offset_of(key, text)).map(line_at);
            error
        })
    }
}

/// The parser's message in the words of the manual, and of a length that can be read.
fn plain_words(message: &str) -> String {
    const LONGEST: usize = 240;
    let message: String = message.chars().take(LONGEST).collect();
    printable(&message.replace('\n', "; "))
        .replace("unknown field", "unknown key")
        .replace("missing field", "missing key")
        .replace("unknown variant", "unknown value")
        .replace("expected i64", "expected a whole number")
        .replace("expected a boolean", "expected true or false")
        .replace("invalid float, expected `nan`", "expected true, false, a number or a quoted word")
        .replace("expected a sequence", "expected a list in [ ], or entries under [[ ]]")
        .replace("expected a string", "expected text in quotes")
}

fn offset_of(key: Key, text: &str) -> Option<usize> {
    let document = DeTable::parse(text).ok()?.into_inner();
    let value = match key {
        Key::Top(key) => document.get(key)?,
        Key::Entry(list, index, key) => {
            let entry = document.get(list)?.get_ref().get(index)?;
            entry.get_ref().get(key).unwrap_or(entry)
        }
    };
    Some(value.span().start)
}
