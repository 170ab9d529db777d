//! What a line of a list of shots says.

use battleship_rules::{Cell, Clue, Outcome, Rules, ShipClass};
use battleship_text::{Message, Value, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShotResult {
    pub cell: Cell,
    pub outcome: Outcome,
    pub clue: Option<Clue>,
}

/// One step, which `undo` takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Result(ShotResult),
    /// Takes the place of a cell's result.
    Change(ShotResult),
    Clear(Cell),
    /// The results that follow are marks of a board as it stands.
    AnyOrder,
    /// The results that follow come as they are fired, after all before.
    InOrder,
}

/// A line that would be taken under `rules`.
pub fn example_result(rules: &Rules) -> String {
    format!("{} miss", rules.notation().example(rules.grid()))
}

impl ShotResult {
    pub const fn is_sinking(self) -> bool {
        matches!(self.outcome, Outcome::Sunk(_))
    }

    /// Whether one ship of `rules` might cover both this cell and `other`.
    pub fn may_share_a_ship(self, other: Cell, rules: &Rules) -> bool {
        let (across, down) =
            (self.cell.column.abs_diff(other.column), self.cell.row.abs_diff(other.row));
        let bends_so_far = |it: &ShipClass| !it.shape().is_straight() && across + down < it.size();
        across == 0 || down == 0 || rules.classes().iter().any(bends_so_far)
    }

    /// Whether this and the `other` outcome name the same ship, or one of them names none.
    pub fn may_name(self, other: Outcome) -> bool {
        self.outcome.class().zip(other.class()).is_none_or(|(own, other)| own == other)
    }

    /// As it is typed: `E8 sunk Cruiser`, `E8 sunk 3`, `E6 to E8 sunk` or `E6, E7, F7 sunk`.
    pub fn to_line(self, rules: &Rules) -> String {
        // Wording the message would bring the whole catalogue into the page's WebAssembly.
        let (at, outcome) = (|cell| rules.notation().format(cell), self.outcome_words(rules));
        let place = match self.clue {
            Some(Clue::Wreck(it)) if !it.shape().is_straight() => {
                it.cells().map(at).collect::<Vec<_>>().join(", ")
            }
            Some(Clue::Wreck(it)) => format!("{} to {}", at(it.start()), at(it.end())),
            _ => at(self.cell),
        };
        format!("{place} {outcome}")
    }

    /// The same, for a viewer of any notation.
    pub fn message(self, rules: &Rules) -> Message {
        let outcome = self.outcome_words(rules);
        match self.clue {
            Some(Clue::Wreck(it)) if !it.shape().is_straight() => {
                msg!("shots-shaped-wreck", cells = it.cells().collect::<Value>(), outcome)
            }
            Some(Clue::Wreck(it)) => {
                msg!("shots-wreck", start = it.start(), end = it.end(), outcome)
            }
            _ => msg!("shots-result", cell = self.cell, outcome),
        }
    }

    fn outcome_words(self, rules: &Rules) -> String {
        let word = match self.outcome {
            Outcome::Miss => "miss",
            Outcome::Hit(_) => "hit",
            Outcome::Sunk(_) => "sunk",
            Outcome::Repeat => "repeat",
        };
        let ship = self.outcome.class().map(|class| format!(" {}", rules.class(class).name()));
        match (ship.unwrap_or_default(), self.clue) {
            (ship, Some(Clue::Size(size))) => format!("{word}{ship} {size}"),
            (ship, _) => format!("{word}{ship}"),
        }
    }
}

impl Entry {
    /// As it is typed.
    pub fn to_line(self, rules: &Rules) -> String {
        match self {
            Self::Result(result) => result.to_line(rules),
            Self::Change(result) => format!("change {}", result.to_line(rules)),
            Self::Clear(cell) => format!("clear {}", rules.notation().format(cell)),
            Self::AnyOrder => "any order".into(),
            Self::InOrder => "in order".into(),
        }
    }

    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Result(ShotResult { cell, .. })
            | Self::Change(ShotResult { cell, .. })
            | Self::Clear(cell) => Some(cell),
            Self::AnyOrder | Self::InOrder => None,
        }
    }
}
