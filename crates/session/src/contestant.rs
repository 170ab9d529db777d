//! Bots, as whoever referees a game sees them.

mod built_in;
mod forfeit;

use std::sync::Arc;
use std::time::Duration;

use battleship_engine::{Habits, Situation};
use battleship_rules::{Dice, Fleet, Move, Rules, Seed, Shot, Side, Verdict};

pub use self::built_in::BuiltIn;
pub use self::forfeit::{Forfeit, ForfeitKind};

/// A bot as a referee drives it, whether it is built in or a program. The methods follow the
/// lines of the bot protocol. After a forfeit, it is ready for the next game.
pub trait Contestant: Send + std::fmt::Debug {
    /// What it calls itself, once it has said.
    fn name(&self) -> Option<&str>;

    /// It has a new opponent, and is to forget the last.
    fn meet(&mut self, opponent: OpponentKind);

    /// A game begins, in which it plays `side`.
    fn begin(&mut self, rules: &Rules, side: Side, seed: u64) -> Result<(), Forfeit>;

    /// Its own fleet. Only a built-in player uses `dice`.
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Fleet, Forfeit>;

    /// A legal move.
    fn play(&mut self, situation: Situation<'_>) -> Result<Move, Forfeit>;

    /// What came of a shot of either side's.
    fn hear(&mut self, shot: &Shot);

    /// The game has ended, and it may be shown the opponent's fleet.
    fn finish(&mut self, ending: Ending, revealed: Option<&Fleet>);

    /// Ends any process of its own, and gives the CPU time of all that it has had, if known.
    fn dismiss(&mut self) -> Option<Duration> {
        None
    }

    /// A way for another thread to cut short any wait for it.
    fn interrupter(&self) -> Option<Arc<dyn Interrupt>> {
        None
    }
}

/// Makes a [`Contestant`] give up what it is doing, and fail at anything more.
pub trait Interrupt: Send + Sync + std::fmt::Debug {
    fn interrupt(&self);
}

/// Whom a bot faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpponentKind {
    Bot,
    Person,
    /// Nobody chooses the fleets: every legal layout is equally likely.
    RandomFleets,
}

impl OpponentKind {
    /// What the engine is to expect of one that has shown no fleet yet.
    pub fn habits(self) -> Habits {
        match self {
            Self::Bot => Habits::default(),
            Self::Person => Habits::of_person(),
            Self::RandomFleets => Habits::of_random_fleets(),
        }
    }
}

/// How a game ended for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Ending {
    Win,
    Loss,
    Draw,
}

impl Ending {
    pub fn of(verdict: Verdict, side: Side) -> Self {
        match verdict.winner() {
            Some(winner) if winner == side => Self::Win,
            Some(_) => Self::Loss,
            None => Self::Draw,
        }
    }
}

/// The number to give a bot for `seed`: one that fits an integer in any language.
pub fn bot_seed(seed: Seed) -> u64 {
    seed.dice().below(1 << 31) as u64
}
