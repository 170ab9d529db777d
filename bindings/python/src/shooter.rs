//! A level's aim, in a game that may be copied.

use battleship_engine::{Bot, Level, Situation};
use battleship_rules::{Cell, Seed, Strike};
use battleship_session::contestant::OpponentKind;

#[derive(Debug)]
pub struct Shooter {
    level: Level,
    opponent: OpponentKind,
    seed: Seed,
    /// Made at the first shot.
    bot: Option<Bot>,
}

impl Shooter {
    pub const fn new(level: Level, opponent: OpponentKind, seed: Seed) -> Self {
        Self { level, opponent, seed, bot: None }
    }

    /// The weapon that it would fire, if any.
    pub fn strike(&mut self, situation: Situation<'_>) -> Option<Strike> {
        self.bot(situation).strike(situation)
    }

    /// Its ordinary shots.
    pub fn aim(&mut self, situation: Situation<'_>) -> &[Cell] {
        self.bot(situation).aim(situation)
    }

    fn bot(&mut self, situation: Situation<'_>) -> &mut Bot {
        let rules = situation.chart().rules();
        let new_bot = || Bot::new(self.level, rules, self.seed, &self.opponent.habits());
        self.bot.get_or_insert_with(new_bot)
    }
}

/// A new bot takes up a game exactly as the old one would have gone on.
impl Clone for Shooter {
    fn clone(&self) -> Self {
        Self::new(self.level, self.opponent, self.seed)
    }
}
