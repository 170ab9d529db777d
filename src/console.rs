//! The line console: a game as a dialogue, for terminals, pipes and screen readers.
//!
//! Each event is a sentence on a line of its own, and boards are an extra that can be turned off.

mod advising;
mod battle;
mod command;
mod dialogue;
mod heat;
mod order;
pub mod panel;
mod placing;
mod reviewing;
mod scene;
mod status;

use battleship_rules::{Boards, Rules, Side};

use self::command::{Answer, Command};
use self::dialogue::{Dialogue, Step, Stop};
use crate::launch::Launch;
use crate::narration::{counted, rules_name};
use crate::table::{Seat, Table};

/// One sitting at the console.
#[derive(Debug)]
pub struct Console {
    dialogue: Dialogue,
    /// Whether boards are drawn without being asked for.
    boards: bool,
    /// Whether two people with ships to hide share the screen.
    rivals: bool,
    /// Of those two, the one who has the screen now.
    at_screen: Option<Side>,
}

/// Whether a person is at both ends: typing the input, and reading the output.
pub fn is_interactive() -> bool {
    use std::io::{IsTerminal, stdin, stdout};
    stdin().is_terminal() && stdout().is_terminal()
}

impl Console {
    pub fn open(boards: bool) -> anyhow::Result<Self> {
        Ok(Self { dialogue: Dialogue::open()?, boards, rivals: false, at_screen: None })
    }

    /// Plays a new game, from names and fleets to the verdict.
    pub fn play(mut self, launch: Launch) -> anyhow::Result<()> {
        let setup = &launch.setup;
        self.seat(setup.rules(), Side::BOTH.map(|side| setup.seat(side)));
        match self.begin(launch) {
            Ok(table) => self.see_out(table),
            Err(stop) => self.dialogue.part(stop, "The game had not begun."),
        }
    }

    /// Goes on with a game from where it stands.
    pub fn resume(mut self, table: Table) -> anyhow::Result<()> {
        self.seat(table.rules(), Side::BOTH.map(|side| table.seat(side)));
        let shots = counted(table.view(Side::First).log().len(), "shot");
        let rules = rules_name(table.rules());
        self.dialogue.say(format_args!("Battleship, {rules} rules, resumed after {shots}."))?;
        self.dialogue.say_all(battle::news(&table))?;
        self.see_out(table)
    }

    fn seat(&mut self, rules: &Rules, seats: [&Seat; 2]) {
        self.rivals = rules.boards() == Boards::Own && seats.into_iter().all(Seat::is_person);
    }

    fn begin(&mut self, mut launch: Launch) -> Step<Table> {
        let rules = launch.setup.rules();
        self.dialogue.say(format_args!("Battleship, {} rules.", rules_name(rules)))?;
        self.dialogue.say_all(&launch.notices)?;
        self.dialogue.say("Type help at any prompt for the commands.")?;
        let resigner = self.prepare(&mut launch)?;
        let mut table = launch.start()?;
        if let Some(side) = resigner {
            table.resign(side).map_err(anyhow::Error::from)?;
        }
        Ok(table)
    }

    /// Gets names and fleets. Gives the side that resigned instead, if one did.
    fn prepare(&mut self, launch: &mut Launch) -> Step<Option<Side>> {
        if launch.asks_names() {
            for side in Side::BOTH {
                let Some(name) = self.ask_name(side)? else { return Ok(Some(side)) };
                launch.name(side, &name);
            }
        }
        if self.rivals && !self.dialogue.can_wipe() {
            self.dialogue
                .say("This screen cannot be wiped, so ships are drawn only on request.")?;
        }
        while let Some(side) = launch.setup.awaiting() {
            if !self.place_fleet(&mut launch.setup, side)? {
                return Ok(Some(side));
            }
        }
        Ok(None)
    }

    /// The name typed, or `None` for a resignation.
    fn ask_name(&mut self, side: Side) -> Step<Option<String>> {
        loop {
            let line = self.dialogue.ask(&format!("Player {}, your name:", side.index() + 1))?;
            // Anything else is a name, be it Hint or Random.
            match Command::parse(&line) {
                Some(Command::Quit) => return Err(Stop::Quit),
                Some(Command::Resign) => return Ok(None),
                Some(Command::Help) => self.dialogue.say_all(command::NAME_HELP)?,
                _ => return Ok(Some(line)),
            }
        }
    }

    /// Asks, and deals with the commands that mean the same at every prompt.
    fn ask(&mut self, prompt: &str) -> Step<Answer> {
        loop {
            let line = self.dialogue.ask(prompt)?;
            match Command::parse(&line) {
                Some(Command::Quit) => return Err(Stop::Quit),
                Some(Command::Boards(on)) => {
                    self.boards = on;
                    let state = if on { "on" } else { "off; type board to see them once" };
                    self.dialogue.say(format_args!("Boards are {state}."))?;
                }
                Some(command) => return Ok(Answer::Command(command)),
                None => return Ok(Answer::Text(line)),
            }
        }
    }

    /// Gives the screen to the person at `side`, wiping what their rival left on it and then
    /// repeating the `news`. Returns false if they resign instead.
    fn hand_over(&mut self, rules: &Rules, side: Side, name: &str, news: &[String]) -> Step<bool> {
        if !self.rivals || !self.dialogue.can_wipe() || self.at_screen == Some(side) {
            return Ok(true);
        }
        self.dialogue.wipe(scene::size(rules))?;
        self.dialogue.say_all(news)?;
        self.dialogue.say(format_args!("Pass the keyboard to {name}."))?;
        loop {
            match self.ask(&format!("{name}, press Enter when only you can see the screen:"))? {
                Answer::Text(text) if text.is_empty() => break,
                Answer::Command(Command::Resign) => return Ok(false),
                _ => self.dialogue.say_all(command::HAND_OVER_HELP)?,
            }
        }
        self.at_screen = Some(side);
        Ok(true)
    }

    /// Whether a person's own ships may be shown without being asked for.
    fn shows_ships(&self) -> bool {
        !self.rivals || self.dialogue.can_wipe()
    }

    fn see_out(mut self, mut table: Table) -> anyhow::Result<()> {
        let played = self.fight(&mut table).and_then(|()| self.offer_review(&table));
        let Err(stop) = played else { return Ok(()) };
        let things = match table.verdict() {
            Some(_) => "",
            None if table.is_kept() => {
                "The game is saved, and `battleship resume` goes on with it."
            }
            None => "The game is unfinished, and is not saved.",
        };
        self.dialogue.part(stop, things)
    }
}
