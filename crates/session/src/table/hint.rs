//! Hints: given on a person's own turn, and counted once for it however often they are looked at.

use battleship_engine::{Impossible, Situation};
use battleship_rules::{Arsenal, Chart, Side, View};
use battleship_text::Message;

use super::Table;
use crate::advisor::Advice;
use crate::text::weapons;

/// The work of finding a hint, free of its table so that it can run on another thread.
#[derive(Debug)]
pub struct HintRequest {
    shots_before: usize,
    chart: Chart,
    shots_due: usize,
    arsenal: Arsenal,
}

/// The advice for one turn. Show it only once [`Table::count_hint`] has agreed.
#[derive(Clone, Debug)]
pub struct Hint {
    shots_before: usize,
    pub advice: Advice,
}

impl HintRequest {
    /// For the turn that is about to be taken at the target of `view`.
    pub fn of(view: View<'_>) -> Self {
        let chart = view.target().clone();
        Self {
            shots_before: view.log().len(),
            chart,
            shots_due: view.shots_due(),
            arsenal: weapons::of_mover(view),
        }
    }

    /// This is the slow part.
    pub fn run(self) -> Result<Hint, Impossible> {
        let turn = Situation::new(&self.chart, self.shots_due).with_arsenal(self.arsenal);
        let advice = Advice::in_play(turn)?;
        Ok(Hint { shots_before: self.shots_before, advice })
    }
}

impl Hint {
    /// Whether it is for the turn that is being played in `view`.
    pub fn is_current(&self, view: View<'_>) -> bool {
        view.to_move().is_some() && view.log().len() == self.shots_before
    }

    /// What it says in words, beside or in place of a heat map.
    pub fn sentences(&self) -> Vec<Message> {
        let basis = (!self.advice.odds.is_exact()).then(|| self.advice.basis());
        basis.into_iter().chain([self.advice.sentence()]).collect()
    }
}

impl Table {
    /// The work of finding a hint for `side`, if it is their turn.
    pub fn ask_hint(&self, side: Side) -> Option<HintRequest> {
        (self.to_move() == Some(side)).then(|| HintRequest::of(self.view(side)))
    }

    /// Marks the turn as helped, and says whether `hint` may be shown. One that the game has
    /// moved on from is not counted.
    pub fn count_hint(&mut self, hint: &Hint) -> bool {
        let Some(side) = self.to_move().filter(|&side| hint.is_current(self.view(side))) else {
            return false;
        };
        if !std::mem::replace(&mut self.is_hinted, true) {
            self.hints[side.index()] = self.hints(side).saturating_add(1);
            self.hinted_turns.push(self.view(side).turns().count());
        }
        true
    }

    /// Whether `side` is known to have had no hint in this `turn` of the game.
    pub fn is_unaided(&self, side: Side, turn: usize) -> bool {
        let all: u64 = self.hints.into_iter().map(u64::from).sum();
        let are_all_listed = self.hinted_turns.len() as u64 >= all;
        self.hints(side) == 0 || are_all_listed && !self.hinted_turns.contains(&turn)
    }
}
