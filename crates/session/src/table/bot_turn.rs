//! A bot at a table, and the work of choosing its move.

use std::sync::{Arc, Mutex, PoisonError};

use battleship_engine::Situation;
use battleship_rules::{Arsenal, Chart, Fleet, Move, Shot, Side, View};

use super::stream::Stream;
use super::{Role, Table};
use crate::contestant::{BuiltIn, Contestant, Ending, Interrupt};

/// A bot that stays for a whole game, and so keeps what it has worked out.
#[derive(Clone, Debug)]
pub(super) struct SeatedBot {
    listener: Arc<Mutex<Listener>>,
    interrupter: Option<Arc<dyn Interrupt>>,
}

#[derive(Debug)]
struct Listener {
    bot: Box<dyn Contestant>,
    /// How many shots of the game's log it has been told.
    told: usize,
    /// Its answer since then. A front end may drop a decision, and a bot is asked only once.
    chosen: Option<Result<Move, String>>,
}

/// The work of choosing one move, free of its table so that it can run on another thread. It
/// holds only what the bot may know.
#[derive(Debug)]
pub struct BotTurn {
    bot: Option<SeatedBot>,
    side: Side,
    chart: Chart,
    shots_due: usize,
    arsenal: Arsenal,
    log: Vec<Shot>,
}

/// A bot's move, for [`Table::play`].
#[derive(Debug)]
pub struct Decision {
    pub(super) side: Side,
    pub(super) shots_before: usize,
    pub(super) chosen: Result<Move, String>,
}

impl SeatedBot {
    /// Takes a bot that has begun its game.
    pub(super) fn new(bot: Box<dyn Contestant>) -> Self {
        let interrupter = bot.interrupter();
        Self {
            listener: Arc::new(Mutex::new(Listener { bot, told: 0, chosen: None })),
            interrupter,
        }
    }

    /// A new built-in player for `side`, if one sits there.
    pub(super) fn computer(table: &Table, side: Side) -> Option<Self> {
        let Role::Computer { level, habits } = &table.seat(side).role else { return None };
        let seed = Stream::Shots.of(table.seed, side);
        Some(Self::new(Box::new(BuiltIn::seated(*level, habits.clone(), seed))))
    }

    /// Tells it how the game ended, and lets it go. One that is still thinking is not waited for:
    /// it is dismissed when its turn is dropped.
    pub(super) fn see_off(self, view: View<'_>, revealed: Option<&Fleet>) {
        let Ok(mut listener) = self.listener.try_lock() else { return };
        listener.catch_up(view.log());
        if let Some(verdict) = view.verdict() {
            listener.bot.finish(Ending::of(verdict, view.side()), revealed);
        }
        listener.bot.dismiss();
    }

    /// Returns once it has gone. One that is thinking is interrupted.
    pub(super) fn dismiss(&self) {
        if self.listener.try_lock().is_err() {
            self.interrupter.iter().for_each(|it| it.interrupt());
        }
        self.listener.lock().unwrap_or_else(PoisonError::into_inner).bot.dismiss();
    }
}

impl Listener {
    fn catch_up(&mut self, log: &[Shot]) {
        for shot in log.iter().skip(self.told) {
            self.bot.hear(shot);
        }
        if std::mem::replace(&mut self.told, log.len()) != log.len() {
            self.chosen = None;
        }
    }

    fn aim(&mut self, situation: Situation<'_>) -> Result<Move, String> {
        let ask = || self.bot.play(situation).map_err(|f| f.summary());
        self.chosen.get_or_insert_with(ask).clone()
    }
}

impl BotTurn {
    /// If a bot is to move. Give its decision to [`Table::play`].
    pub fn next(table: &Table) -> Option<Self> {
        let side = table.to_move().filter(|&side| !table.seat(side).is_person())?;
        let view = table.view(side);
        Some(Self {
            bot: table.bots[side.index()].clone(),
            side,
            chart: view.target().clone(),
            shots_due: view.shots_due(),
            arsenal: view.arsenal(),
            log: view.log().to_vec(),
        })
    }

    /// The same move, by a computer that is made for it and then dropped. That may take longer,
    /// but leaves none of its working memory at the table.
    pub(crate) fn by_fresh_computer(table: &Table) -> Option<Self> {
        let turn = Self::next(table)?;
        Some(Self { bot: SeatedBot::computer(table, turn.side).or(turn.bot), ..turn })
    }

    /// Chooses the move. This is the slow part.
    pub fn run(self) -> Decision {
        let aim = |seated: SeatedBot| {
            let mut listener = seated.listener.lock().unwrap_or_else(PoisonError::into_inner);
            listener.catch_up(&self.log);
            listener.aim(Situation::new(&self.chart, self.shots_due).with_arsenal(self.arsenal))
        };
        let chosen = self.bot.map_or_else(|| Err("its program is not running".into()), aim);
        Decision { side: self.side, shots_before: self.log.len(), chosen }
    }
}
