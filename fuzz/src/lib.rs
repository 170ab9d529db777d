//! What the fuzz targets share.

use std::fmt::Display;

use battleship_rules::{Preset, Rules, printable};

/// The rules to read `input` under. They follow from its length, so a sample needs no prefix.
pub fn rules_for(input: &[u8]) -> &'static Rules {
    Preset::all()[input.len() % Preset::all().len()].rules()
}

/// A message may quote its input, but nothing in it that steers a terminal.
pub fn assert_printable(message: impl Display) {
    for line in message.to_string().split('\n') {
        assert_eq!(line, printable(line));
    }
}
