//! The line console: a game as a dialogue, for terminals, pipes and screen readers.
//!
//! Each event is a sentence on a line of its own, and boards are an extra that can be turned off.

mod advising;
mod dialogue;
mod drawing;
mod game;
mod graph;
mod heat;
pub mod panel;
mod practising;
mod reviewing;
mod scene;
pub mod stats;

use std::io::{self, IsTerminal};

use battleship_rules::Notation;
use battleship_session::command::{Command, Reply, Typed};
use battleship_text::{Message, msg};

use self::dialogue::{Dialogue, Halt, Step};
pub use self::reviewing::review_with_progress;

/// The console, for the length of one command.
#[derive(Debug)]
pub struct Console {
    dialogue: Dialogue,
    /// Whether boards are drawn without being asked for.
    boards: bool,
    notation: Notation,
}

/// Whether a person is at both ends: typing the input, and reading the output.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

impl Console {
    pub fn open(boards: bool, notation: Notation) -> anyhow::Result<Self> {
        Ok(Self { dialogue: Dialogue::open()?, boards, notation })
    }

    /// Asks, and deals with the commands that mean the same at every prompt.
    fn ask(&mut self, prompt: &str) -> Step<Typed> {
        loop {
            match Typed::parse(&self.dialogue.ask(prompt)?) {
                Typed::Command(Command::Quit) => return Err(Halt::Quit),
                Typed::Command(Command::Boards(on)) => self.switch_boards(on)?,
                typed => return Ok(typed),
            }
        }
    }

    fn switch_boards(&mut self, on: bool) -> Step {
        self.boards = on;
        Ok(self.dialogue.say(msg!("terminal-console-boards", on))?)
    }

    fn tell<'a>(&mut self, messages: impl IntoIterator<Item = &'a Message>) -> io::Result<()> {
        self.dialogue.say_all(messages.into_iter().map(|message| message.text(self.notation)))
    }

    fn say_reply(&mut self, reply: &Reply) -> io::Result<()> {
        match reply {
            Reply::Refused(reason) => self.dialogue.say(reason.sentence(self.notation)),
            Reply::Help(help) => self.tell(help.iter().chain([&msg!("terminal-console-help")])),
            other => self.tell(other.lines()),
        }
    }
}
