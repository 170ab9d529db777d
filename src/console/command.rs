//! The words that are not a name, a cell or a ship, and the help that lists them.

use battleship_rules::{Boards, Rules, ShipClass};

/// What was typed at a prompt.
#[derive(Debug)]
pub enum Answer {
    Command(Command),
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Quit,
    Resign,
    /// Draw the boards once.
    Board,
    /// Draw the boards unasked, or stop doing so.
    Boards(bool),
    Ships,
    Shots,
    Hint,
    Undo,
    Random,
}

impl Command {
    /// A command is a whole line, so `Undo A1 H` places a ship called Undo.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.to_ascii_lowercase();
        Some(match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            ["help" | "?"] => Self::Help,
            ["quit" | "exit"] => Self::Quit,
            ["resign"] => Self::Resign,
            ["board" | "boards"] => Self::Board,
            ["board" | "boards", "on"] => Self::Boards(true),
            ["board" | "boards", "off"] => Self::Boards(false),
            ["ships"] => Self::Ships,
            ["shots"] => Self::Shots,
            ["hint"] => Self::Hint,
            ["undo"] => Self::Undo,
            ["random"] => Self::Random,
            _ => return None,
        })
    }
}

pub const NAME_HELP: [&str; 2] =
    ["Type a name, or just Enter for none.", "resign gives the game up, and quit leaves it."];

pub const HAND_OVER_HELP: [&str; 2] = [
    "Enter on an empty line starts your turn, and shows your ships.",
    "resign gives the game up, and quit leaves it.",
];

const ALWAYS: [&str; 4] = [
    "  board       draws the boards now",
    "  boards off  stops drawing them unasked, until boards on",
    "  resign      gives the game up",
    "  quit        leaves the game",
];

pub fn placing_help(rules: &Rules) -> Vec<String> {
    let notation = rules.notation();
    let ship = rules.classes().first().map_or("", ShipClass::name);
    let corner = notation.format([0, 0].into());
    let mut lines = vec![
        "Type a ship's name or symbol, then its start cell, then H or V.".into(),
        format!("Answer one at a time, or on one line, like {ship} {corner} H."),
        cell_form(rules),
        "H runs right from the start cell, and V runs down.".into(),
        "  undo        takes back the last step".into(),
        "  random      places the rest at random".into(),
        "  move SHIP   moves a placed ship; give its name or one of its cells".into(),
        "  ships       tells where your ships are".into(),
    ];
    lines.extend(ALWAYS.map(String::from));
    lines
}

pub fn firing_help(rules: &Rules) -> Vec<String> {
    let mut lines = vec![cell_form(rules)];
    let (hit, miss) = if rules.boards() == Boards::Shared { ('x', 'o') } else { ('X', 'O') };
    let water = if rules.touching() { "" } else { ", and ~ is water beside a wreck" };
    lines.push(format!("On a board, {hit} is a hit and {miss} is a miss{water}."));
    if rules.salvo() {
        lines.push("Give a volley on one line, or a few cells at a time.".into());
        lines.push("  undo        takes back the last cell aimed at".into());
    }
    let commands = [
        "  hint        gives the likeliest cell, and marks the game as helped",
        "  ships       tells which ships are afloat",
        "  shots       tells the hits and misses in words",
    ];
    lines.extend(commands.into_iter().chain(ALWAYS).map(String::from));
    lines
}

/// How to write a cell, as a sentence.
pub fn cell_form(rules: &Rules) -> String {
    let (notation, grid) = (rules.notation(), rules.grid());
    let (form, example) = (notation.description(), notation.example(grid));
    format!("A cell is {form}, like {example}; {}.", notation.range(grid))
}
