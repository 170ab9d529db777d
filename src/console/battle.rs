//! From the first shot to the verdict.

use anyhow::Context;
use battleship_rules::{Boards, Shot, Side};
use battleship_session::command::{Command, Typed};
use battleship_session::draft::Volley;
use battleship_session::table::Table;
use battleship_session::text::{Narrator, status};

use super::dialogue::Step;
use super::panel::{HIT, painted};
use super::{Console, heat, scene};

impl Console {
    /// Plays on until the game is over, and tells how it ended.
    pub(super) fn fight(&mut self, table: &mut Table) -> Step {
        // A shared board is shown after every turn; own boards before each of their owner's.
        let is_shared = table.rules().boards() == Boards::Shared;
        self.warn(table)?;
        while let Some(side) = table.to_move() {
            if is_shared {
                self.show(table, side)?;
            }
            let shots = match table.thought() {
                Some(thought) => table.play(thought.run()),
                None => self.take_turn(table, side)?,
            };
            self.warn(table)?;
            self.dialogue.say_all(announce(table.narrator(), &shots))?;
        }
        self.conclude(table)
    }

    fn warn(&mut self, table: &mut Table) -> Step {
        Ok(self.dialogue.say_all(table.take_warning())?)
    }

    fn show(&mut self, table: &Table, side: Side) -> Step {
        if self.boards {
            let columns = self.dialogue.size().columns;
            self.dialogue.say(scene::in_play(table.view(side), self.shows_ships(), columns))?;
        }
        Ok(self.dialogue.say_all(status::tally(table.narrator_for(side)))?)
    }

    /// The shots of a person's turn, which are none if they resign.
    fn take_turn(&mut self, table: &mut Table, side: Side) -> Step<Vec<Shot>> {
        let news = news(table);
        if self.hand_over(table.rules(), side, table.seat(side).name(), &news)? {
            if table.rules().boards() == Boards::Own {
                self.show(table, side)?;
            }
            if let Some(shots) = self.aim_and_fire(table, side)? {
                return Ok(shots);
            }
        }
        table.resign(side).map_err(anyhow::Error::from)?;
        Ok(Vec::new())
    }

    fn aim_and_fire(&mut self, table: &mut Table, side: Side) -> Step<Option<Vec<Shot>>> {
        let mut volley = Volley::default();
        while !volley.is_full(table.view(side)) {
            match self.ask(&volley.question(table.narrator_for(side)))? {
                Typed::Command(Command::Resign) => return Ok(None),
                Typed::Command(Command::Hint) => self.hint(table, side)?,
                Typed::Command(Command::Board) => {
                    let columns = self.dialogue.size().columns;
                    self.dialogue.say(scene::in_play(table.view(side), true, columns))?;
                }
                typed => self.say_reply(&volley.answer(table.view(side), &typed))?,
            }
        }
        Ok(Some(table.fire(side, volley.cells()).map_err(anyhow::Error::from)?))
    }

    fn hint(&mut self, table: &mut Table, side: Side) -> Step {
        let request = table.ask_hint(side).context("a hint was asked for out of turn")?;
        let hint = request.run().map_err(anyhow::Error::from)?;
        table.count_hint(&hint);
        self.warn(table)?;
        if self.boards {
            self.dialogue.say(heat::of_advice(&hint.advice))?;
            self.dialogue.say(heat::KEY)?;
        }
        Ok(self.dialogue.say_all(hint.sentences())?)
    }

    fn conclude(&mut self, table: &Table) -> Step {
        if self.dialogue.end_privacy()? {
            self.dialogue.say_all(news(table))?;
        }
        self.dialogue.say_all(table.forfeit_sentence())?;
        if self.boards {
            self.dialogue.say(scene::revealed(table, self.dialogue.size().columns))?;
        }
        if table.rules().boards() == Boards::Shared {
            self.dialogue.say_all(status::tally(table.narrator()))?;
        }
        self.dialogue.say_all(table.fleet_sentences())?;
        Ok(self.dialogue.say_all(table.narrator().verdict())?)
    }
}

pub(super) fn announce(narrator: Narrator<'_>, shots: &[Shot]) -> Vec<String> {
    let line = |&shot: &Shot| {
        let style = if shot.outcome.is_hit() { HIT } else { anstyle::Style::new() };
        painted(&narrator.shot(shot), style)
    };
    shots.iter().map(line).collect()
}

pub(super) fn news(table: &Table) -> Vec<String> {
    announce(table.narrator(), table.narrator().news())
}
