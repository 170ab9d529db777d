use std::time::Duration;

use battleship_session::contestant::{BuiltIn, Contestant};

use crate::protocol::Program;

/// One of a contest's bots, for as long as one batch of games lasts.
#[derive(Debug)]
pub struct RunningBot {
    /// Which of the contest's bots it is.
    pub bot: usize,
    pub(super) body: Body,
}

#[derive(Debug)]
pub(super) enum Body {
    BuiltIn(Box<BuiltIn>),
    Program(Box<Program>),
}

impl RunningBot {
    pub fn contestant(&mut self) -> &mut dyn Contestant {
        match &mut self.body {
            Body::BuiltIn(level) => &mut **level,
            Body::Program(program) => &mut **program,
        }
    }

    /// The shots that it wasted in its last game, but which that game's log lacks.
    pub fn unfired(&self) -> usize {
        self.program().map_or(0, Program::unfired)
    }

    /// How long it has been waited for, if it is a program.
    pub(super) fn time_taken(&self) -> Option<Duration> {
        self.program().map(Program::time_taken)
    }

    fn program(&self) -> Option<&Program> {
        match &self.body {
            Body::BuiltIn(_) => None,
            Body::Program(program) => Some(program),
        }
    }
}
