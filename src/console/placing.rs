//! A person places a fleet, ship by ship.

use battleship_rules::Side;
use battleship_session::command::{Command, Reply, Typed};
use battleship_session::draft::Placing;
use battleship_session::table::Setup;

use super::Console;
use super::dialogue::Step;
use super::panel::Panel;

impl Console {
    /// Has the person at `side` place a fleet. Returns false if they resign instead.
    pub(super) fn place_fleet(&mut self, setup: &mut Setup, side: Side) -> Step<bool> {
        let name = setup.seat(side).name();
        if !self.hand_over(setup.rules(), side, name, &[])? {
            return Ok(false);
        }
        let mut placing = setup.placing(side);
        let call = if self.rivals { format!("{name}, place") } else { "Place".into() };
        self.dialogue.say(format_args!("{call} your fleet, or {}.", placing.shortcuts()))?;
        self.show_placing(&placing)?;
        loop {
            if let Some(fleet) = placing.fleet() {
                setup.set_fleet(side, fleet);
                return Ok(true);
            }
            match self.ask(&placing.question())? {
                Typed::Command(Command::Resign) => return Ok(false),
                Typed::Command(Command::Board) => self.dialogue.say(panel(&placing))?,
                typed => match placing.answer(&typed) {
                    Reply::Changed(change) => {
                        self.dialogue.say(if self.shows_ships() { &change } else { "Done." })?;
                        self.show_placing(&placing)?;
                    }
                    reply => self.say_reply(&reply)?,
                },
            }
        }
    }

    pub(super) fn show_placing(&mut self, placing: &Placing) -> Step {
        if self.boards && self.shows_ships() {
            self.dialogue.say(panel(placing))?;
        }
        if placing.fleet().is_none() {
            self.dialogue.say(placing.to_place())?;
        }
        Ok(self.dialogue.say_all(placing.dead_end())?)
    }
}

pub(super) fn panel(placing: &Placing) -> Panel {
    Panel::of_ships(placing.draft().rules(), placing.draft().ships()).titled("Your fleet")
}
