use std::fmt;

use battleship_engine::{Bot, Habits, Level, Situation};
use battleship_rules::{Cell, Chart, Dice, Fleet, Move, Rules, Seed, Shot, Side};

use super::{Contestant, Ending, Forfeit, OpponentKind};

/// A level of the engine, with what it has learned in this match.
pub struct BuiltIn {
    level: Level,
    habits: Habits,
    seed: Seed,
    /// Made at the first shot of each game.
    bot: Option<Bot>,
    /// What its own shots have shown in this game, to be learned with the fleet.
    hunt: Option<(Side, Chart)>,
    /// The opponent's shots in this game, to be learned when the next begins.
    incoming: Vec<Cell>,
}

/// A derived one would bring that of every type in the engine into the page's download.
impl fmt::Debug for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BuiltIn").field("level", &self.level).finish_non_exhaustive()
    }
}

impl BuiltIn {
    pub fn new(level: Level) -> Self {
        Self::seated(level, Habits::default(), Seed::from([0; 32]))
    }

    /// One that is ready to fire in a game at a table, which holds its habits and its seed.
    pub(crate) fn seated(level: Level, habits: Habits, seed: Seed) -> Self {
        Self { level, habits, seed, bot: None, hunt: None, incoming: Vec::new() }
    }

    pub fn habits(&self) -> &Habits {
        &self.habits
    }

    /// The opponent has fired at `cell`.
    pub fn note_incoming(&mut self, cell: Cell) {
        self.incoming.push(cell);
    }

    /// Learns from the opponent's `fleet`, and from the `chart` of its own shots at it.
    pub fn learn(&mut self, fleet: &Fleet, chart: &Chart) {
        self.habits.learn_game(fleet, chart);
    }
}

impl Contestant for BuiltIn {
    fn name(&self) -> Option<&str> {
        Some(self.level.name())
    }

    fn meet(&mut self, opponent: OpponentKind) {
        self.habits = opponent.habits();
        self.incoming.clear();
    }

    fn begin(&mut self, rules: &Rules, side: Side, seed: u64) -> Result<(), Forfeit> {
        (self.seed, self.bot) = (Seed::from(seed), None);
        self.hunt = Some((side, Chart::new(rules)));
        self.habits.learn_incoming(self.incoming.drain(..));
        Ok(())
    }

    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Fleet, Forfeit> {
        Ok(self.level.place_against(rules, &self.habits, dice))
    }

    fn play(&mut self, situation: Situation<'_>) -> Result<Move, Forfeit> {
        let new_bot = || Bot::new(self.level, situation.chart().rules(), self.seed, &self.habits);
        Ok(self.bot.get_or_insert_with(new_bot).play(situation))
    }

    fn hear(&mut self, &Shot { by, cell, outcome, wreck, .. }: &Shot) {
        let Some((side, chart)) = &mut self.hunt else { return };
        if by != *side {
            self.note_incoming(cell);
        } else if chart.record_shown(cell, outcome, wreck).is_err() {
            self.hunt = None;
        }
    }

    fn finish(&mut self, _: Ending, revealed: Option<&Fleet>) {
        if let Some((fleet, (_, chart))) = revealed.zip(self.hunt.take()) {
            self.learn(fleet, &chart);
        }
    }
}
