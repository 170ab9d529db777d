//! Shots and verdicts, as sentences.

use std::fmt::Display;

use battleship_rules::{Boards, Cell, Outcome, Preset, Rules, Shot, Side, Verdict, View};

use super::{counted, status};
use crate::table::Concession;

/// Tells a game to one listener.
#[derive(Clone, Copy, Debug)]
pub struct Narrator<'a> {
    view: View<'a>,
    /// The side that is called "you". Where two people share a screen, both go by name.
    you: Option<Side>,
    concession: Option<&'a Concession>,
}

impl<'a> Narrator<'a> {
    pub fn new(view: View<'a>, you: Option<Side>) -> Self {
        Self { view, you, concession: None }
    }

    /// Says what lay behind a resignation, which a view does not tell.
    pub(crate) fn with_concession(self, concession: Option<&'a Concession>) -> Self {
        Self { concession, ..self }
    }

    pub fn view(self) -> View<'a> {
        self.view
    }

    pub fn is_you(self, side: Side) -> bool {
        self.you == Some(side)
    }

    /// Whether nobody fires back.
    pub fn is_solitaire(self) -> bool {
        self.view.rules().boards() == Boards::Own && self.view.own_board().is_none()
    }

    /// The shots of whoever fired last, since the turn came to them.
    pub fn news(self) -> &'a [Shot] {
        if self.is_solitaire() {
            return self.view.turns().next_back().unwrap_or_default();
        }
        self.view.log().chunk_by(|a, b| a.by == b.by).next_back().unwrap_or_default()
    }

    /// `You fire at B7: hit.`
    pub fn shot(self, shot: Shot) -> String {
        let rules = self.view.rules();
        let owner = if self.you == Some(shot.by.other()) && rules.boards() == Boards::Own {
            "your"
        } else {
            "the"
        };
        let ship = |class| format!("{owner} {}", rules.class(class).name());
        let result = match shot.outcome {
            Outcome::Miss => "miss".into(),
            Outcome::Hit(None) => "hit".into(),
            Outcome::Hit(Some(class)) => format!("hit on {}", ship(class)),
            Outcome::Sunk(None) => "hit, and a ship is sunk".into(),
            Outcome::Sunk(Some(class)) => format!("hit, and {} is sunk", ship(class)),
            Outcome::Repeat if rules.has_volleys() => {
                "already fired at, so the shot is lost".into()
            }
            Outcome::Repeat => "already fired at, so the turn is lost".into(),
        };
        let cell = rules.notation().format(shot.cell);
        let lay = span(rules, shot).map(|span| format!(" It lay {span}.")).unwrap_or_default();
        format!("{} at {cell}: {result}.{lay}", self.does(shot.by, "You", "fire"))
    }

    /// A turn in one line: `You: B2 hit, C2 sunk Destroyer, 3 misses.`
    pub fn volley(self, shots: &[Shot]) -> String {
        let [first, _, ..] = shots else {
            return shots.iter().map(|&shot| self.shot(shot)).collect();
        };
        let (misses, others): (Vec<&Shot>, _) =
            shots.iter().partition(|shot| shot.outcome == Outcome::Miss);
        let part = |&shot: &Shot| {
            let words = wording(self.view.rules(), (shot.cell, shot.outcome));
            span(self.view.rules(), shot).map(|span| format!("{words} {span}")).unwrap_or(words)
        };
        let mut parts: Vec<_> = others.into_iter().map(part).collect();
        match misses.len() {
            0 => {}
            1 => parts.push("1 miss".into()),
            misses => parts.push(format!("{misses} misses")),
        }
        let who =
            if self.you == Some(first.by) { "You" } else { self.view.player(first.by).name() };
        format!("{who}: {}.", parts.join(", "))
    }

    /// `Game over: you win in 43 shots.`, once the game has ended.
    pub fn verdict(self) -> Option<String> {
        let verdict = self.view.verdict()?;
        if self.is_solitaire() && verdict.winner() != Some(Side::First) {
            let shots = counted(self.view.player(Side::First).shots(), "shot");
            return Some(format!("Game over: you resign after {shots}."));
        }
        let leader = verdict.winner().unwrap_or(Side::First);
        let (own, other) = (self.view.player(leader), self.view.player(leader.other()));
        // A script tells verdicts apart by how they start, so a name must not pass for one.
        let is_misleading = ["draw", "you win"]
            .iter()
            .any(|start| format!("{} wins", own.name()).starts_with(start));
        let result = match verdict.winner() {
            None => "draw".into(),
            winner if is_misleading && winner != self.you => format!("\"{}\" wins", own.name()),
            Some(side) => self.does(side, "you", "win"),
        };
        let resigned = matches!(verdict, Verdict::Resigned(_));
        let manner = self.concession.unwrap_or(&Concession::Resigned).manner();
        let how = if resigned { format!(" {manner}") } else { String::new() };
        let tally = match self.view.rules().boards() {
            Boards::Shared => format!(", {} to {}", own.score(), other.score()),
            Boards::Own if resigned => format!(" after {}", counted(own.shots(), "shot")),
            Boards::Own => format!(" in {}", counted(own.shots(), "shot")),
        };
        Some(format!("Game over: {result}{how}{tally}."))
    }

    /// `Your` or `Ada's`, to start a title with.
    pub fn whose(self, side: Side) -> String {
        if self.you == Some(side) {
            "Your".into()
        } else {
            format!("{}'s", self.view.player(side).name())
        }
    }

    /// `Your fleet` or `Ada's fleet`.
    pub fn fleet_title(self, owner: Side) -> String {
        format!("{} fleet", self.whose(owner))
    }

    fn does(self, side: Side, you: &str, verb: &str) -> String {
        if self.you == Some(side) {
            format!("{you} {verb}")
        } else {
            format!("{} {verb}s", self.view.player(side).name())
        }
    }
}

/// `from C3 to C5`, if `shot` showed a wreck that is longer than its own cell.
fn span(rules: &Rules, shot: Shot) -> Option<String> {
    shot.wreck.filter(|wreck| wreck.size() > 1).map(|wreck| status::place(rules, wreck))
}

/// A result as it is typed: `E8 sunk Cruiser`.
pub fn wording(rules: &Rules, (cell, outcome): (Cell, Outcome)) -> String {
    format!("{} {}", rules.notation().format(cell), told(rules, outcome))
}

/// `sunk Cruiser`.
pub fn told(rules: &Rules, outcome: Outcome) -> String {
    let ship = outcome.class().and_then(|class| rules.classes().get(class.index()));
    let ship = ship.map(|ship| format!(" {}", ship.name())).unwrap_or_default();
    format!("{}{ship}", outcome_word(outcome))
}

pub fn outcome_word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Miss => "miss",
        Outcome::Hit(_) => "hit",
        Outcome::Sunk(_) => "sunk",
        Outcome::Repeat => "repeat",
    }
}

/// The preset's name, or `house`.
pub fn rules_name(rules: &Rules) -> &'static str {
    Preset::matching(rules).map_or("house", Preset::name)
}

/// An error's message as a sentence, with a capital and a closing mark.
pub fn sentence(message: impl Display) -> String {
    let message = message.to_string();
    let mut letters = message.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    let stop = if message.ends_with(['.', '?', '!']) { "" } else { "." };
    format!("{capital}{}{stop}", letters.as_str())
}
