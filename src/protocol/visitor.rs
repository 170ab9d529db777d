use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Context;
use battleship_rules::{Cell, Fleet, Seed, Side, View};

use super::{
    CommandLine, Conditions, Contestant, Ending, Forfeit, Opponent, Program, Stop, bot_seed,
};
use crate::table::{Guest, Role, Seat, Setup};

/// A person waits for each answer, and no rating is at stake, so only a hang is punished.
const PATIENCE: Duration = Duration::from_secs(10);

/// A program that plays one game against a person. Its process ends when this is dropped.
///
/// For a new game, take its [`seat`](Self::seat), let it [`join`](Self::join) and
/// [`place`](Self::place), and give it to `Table::seat_guest`. For a resumed game the last step is
/// enough: it is told the game so far at its first turn.
#[derive(Debug)]
pub struct Visitor {
    name: String,
    state: Mutex<State>,
}

#[derive(Debug)]
struct State {
    program: Program,
    /// How many shots of the game's log it has been told.
    told: usize,
}

impl Visitor {
    /// Starts the program and greets it.
    pub fn start(command: &CommandLine) -> anyhow::Result<Self> {
        command.check()?;
        let conditions = Conditions {
            start_time: PATIENCE,
            move_time: PATIENCE,
            trace: false,
            reword: None,
            stop: Stop::default(),
        };
        let mut program = Program::new(command.clone(), conditions);
        program.meet(Opponent::Person);
        program.start().with_context(|| format!("{command} cannot play"))?;
        let name = program.name().unwrap_or("Bot").to_owned();
        Ok(Self { name, state: Mutex::new(State { program, told: 0 }) })
    }

    /// A seat under the name that it gave.
    pub fn seat(&self) -> Seat {
        Seat::new(&self.name, Role::Program)
    }

    /// Tells it the rules, and that it plays `side`.
    pub fn join(&self, setup: &Setup, side: Side) -> anyhow::Result<()> {
        let seed = bot_seed(setup.shooter_seed(side));
        Ok(self.state().program.begin(setup.rules(), side, seed)?)
    }

    /// Has it hide a fleet, once it has joined. Not for a shared board.
    pub fn place(&self, setup: &mut Setup, side: Side) -> anyhow::Result<()> {
        let fleet = self.state().program.place(setup.rules(), &mut setup.fleet_dice(side));
        setup.set_fleet(side, fleet.with_context(|| format!("{} placed no fleet", self.name))?);
        Ok(())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn catch_up(&mut self, view: View<'_>) {
        for shot in view.log().iter().skip(self.told) {
            self.program.hear(shot.by, shot.cell, shot.outcome);
        }
        self.told = view.log().len();
    }

    fn aim(&mut self, view: View<'_>) -> Result<Vec<Cell>, Forfeit> {
        if !self.program.is_in_game() {
            let seed = bot_seed(Seed::from(view.log().len() as u64));
            self.program.begin(view.rules(), view.side(), seed)?;
            self.told = 0;
        }
        self.catch_up(view);
        self.program.aim(view.into()).map(<[Cell]>::to_vec)
    }
}

impl Guest for Visitor {
    fn aim(&self, view: View<'_>) -> Result<Vec<Cell>, String> {
        self.state().aim(view).map_err(|Forfeit { fault, stderr, .. }| match &*stderr {
            [] => fault.to_string(),
            [.., last] => format!("{fault}; its standard error ends: {}", last.trim()),
        })
    }

    fn finish(&self, view: View<'_>, revealed: Option<&Fleet>) {
        let Some(verdict) = view.verdict() else { return };
        let mut state = self.state();
        state.catch_up(view);
        state.program.finish(Ending::of(verdict, view.side()), revealed);
        state.program.flush();
    }
}
