use battleship_engine::{Bot, Habits, Level, Situation};
use battleship_rules::{Cell, Dice, Fleet, Outcome, Rules, Seed, Side};

use super::{Contestant, Ending, Forfeit, OpponentKind};

/// A level of the engine, with what it has learned in this match.
#[derive(Debug)]
pub struct BuiltIn {
    level: Level,
    habits: Habits,
    seed: Seed,
    /// Made at the first shot of each game.
    bot: Option<Bot>,
}

impl BuiltIn {
    pub fn new(level: Level) -> Self {
        Self { level, habits: Habits::default(), seed: Seed::from([0; 32]), bot: None }
    }

    /// One that is ready to fire in a game at a table, which holds its habits and its seed.
    pub(crate) fn seated(level: Level, habits: Habits, seed: Seed) -> Self {
        Self { level, habits, seed, bot: None }
    }

    pub fn learn(&mut self, fleet: &Fleet) {
        self.habits.learn(fleet);
    }
}

impl Contestant for BuiltIn {
    fn name(&self) -> Option<&str> {
        Some(self.level.name())
    }

    fn meet(&mut self, opponent: OpponentKind) {
        self.habits = match opponent {
            OpponentKind::Bot => Habits::default(),
            OpponentKind::Person => Habits::of_person(),
        };
    }

    fn begin(&mut self, _: &Rules, _: Side, seed: u64) -> Result<(), Forfeit> {
        (self.seed, self.bot) = (Seed::from(seed), None);
        Ok(())
    }

    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Fleet, Forfeit> {
        Ok(self.level.place(rules, dice))
    }

    fn aim(&mut self, situation: Situation<'_>) -> Result<&[Cell], Forfeit> {
        let new_bot = || Bot::new(self.level, situation.chart().rules(), self.seed, &self.habits);
        Ok(self.bot.get_or_insert_with(new_bot).aim(situation))
    }

    /// Each turn brings its chart, so there is nothing to note.
    fn hear(&mut self, _: Side, _: Cell, _: Outcome) {}

    fn finish(&mut self, _: Ending, revealed: Option<&Fleet>) {
        if let Some(fleet) = revealed {
            self.learn(fleet);
        }
    }
}
