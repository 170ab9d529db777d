//! Makes sentences of messages. `web/js/text.js` does the same for the page.

use std::fmt;
use std::sync::LazyLock;

use battleship_rules::{Notation, printable};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::message::{Message, Value};
use crate::msg;

pub(crate) const LANGUAGE: &str = "en";
pub(crate) const SOURCE: &str = include_str!("../locales/en.ftl");

/// In characters. A server's message could otherwise double at each level of nesting.
const LONGEST_PART: usize = 10_000;

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec![LANGUAGE.parse().expect("a language")]);
    // Its marks around each value would show in a terminal.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(SOURCE.into()).map_err(|(_, errors)| errors);
    bundle.add_resource(resource.expect("the catalogue is Fluent")).expect("each key stands once");
    bundle
});

impl Message {
    /// The words, with cells in `notation`. They are safe to print.
    pub fn text(&self, notation: Notation) -> String {
        self.written(Some(notation))
    }

    /// The same, with a capital and a closing mark, for a clause that stands alone.
    pub fn sentence(&self, notation: Notation) -> String {
        let text = self.text(notation);
        let mut letters = text.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        let stop = (!text.ends_with(['.', '?', '!'])).then_some('.');
        capital.chain(letters).chain(stop).collect()
    }

    fn written(&self, notation: Option<Notation>) -> String {
        let Some(pattern) = BUNDLE.get_message(&self.id).and_then(|it| it.value()) else {
            return printable(&self.id);
        };
        let value = |value: &Value| match value {
            Value::Number(number) => FluentValue::from(number),
            other => other.written(notation).chars().take(LONGEST_PART).collect::<String>().into(),
        };
        let args: FluentArgs<'_> =
            self.args.iter().map(|(name, it)| (&**name, value(it))).collect();
        BUNDLE.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
    }
}

impl Value {
    /// As [`Message::text`].
    pub fn text(&self, notation: Notation) -> String {
        self.written(Some(notation))
    }

    fn written(&self, notation: Option<Notation>) -> String {
        let viewers = || {
            debug_assert!(notation.is_some(), "{self:?} needs a notation: call `text`");
            notation.unwrap_or_default()
        };
        match self {
            Self::Text(text) => printable(text),
            Self::Number(number) => number.to_string(),
            Self::Figure(figure) => grouped(&printable(figure)),
            Self::Cell(cell) => viewers().format(*cell),
            Self::Column(column) => viewers().column_label(*column),
            Self::Row(row) => viewers().row_label(*row),
            Self::Message(message) => message.written(notation),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(|item| item.written(notation)).collect();
                items.join(&msg!("list-separator").written(None))
            }
        }
    }
}

fn grouped(figure: &str) -> String {
    let end = figure.find('.').unwrap_or(figure.len());
    let mut text = String::new();
    for (at, digit) in figure.char_indices() {
        text.push(digit);
        if digit.is_ascii_digit() && at + 1 < end && (end - at - 1).is_multiple_of(3) {
            text.push(',');
        }
    }
    text
}

/// For a message that names no cell.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written(None))
    }
}

/// For a value that names no cell.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written(None))
    }
}

impl std::error::Error for Message {}
