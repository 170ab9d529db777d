use std::time::Duration;

use battleship_rules::{Cell, Chart, Dice, Fleet, Outcome, Rules, Seed, Side, View};

use super::{Ending, Forfeit, Opponent};

/// A bot as a referee drives it, whether it is built in or a program. The methods follow the
/// lines of the protocol. After a forfeit, it is ready for the next game.
pub trait Contestant {
    /// What it calls itself, once it has said.
    fn name(&self) -> Option<&str>;

    /// It has a new opponent, and is to forget the last.
    fn meet(&mut self, opponent: Opponent);

    /// A game begins, in which it plays `side`.
    fn begin(&mut self, rules: &Rules, side: Side, seed: u64) -> Result<(), Forfeit>;

    /// Its own fleet. Only a built-in player uses `dice`.
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Fleet, Forfeit>;

    /// A legal volley.
    fn aim(&mut self, turn: Turn<'_>) -> Result<&[Cell], Forfeit>;

    /// What came of a shot that `by` fired.
    fn hear(&mut self, by: Side, cell: Cell, outcome: Outcome);

    /// The game has ended, and it may be shown the opponent's fleet.
    fn finish(&mut self, ending: Ending, revealed: Option<&Fleet>);

    /// Ends any process of its own, and gives the CPU time of all that it has had, if known.
    fn dismiss(&mut self) -> Option<Duration> {
        None
    }
}

/// What a bot knows when it is to fire.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    pub chart: &'a Chart,
    pub shots: usize,
}

impl<'a> From<View<'a>> for Turn<'a> {
    fn from(view: View<'a>) -> Self {
        Self { chart: view.target(), shots: view.shots_due() }
    }
}

/// The number to give a bot for `seed`: one that fits an integer in any language.
pub fn bot_seed(seed: Seed) -> u64 {
    seed.dice().below(1 << 31) as u64
}
