//! Seats people and bots at a game and keeps its record.
//!
//! A room makes a [`Setup`] and starts it, and so does the arena, which needs no room.

mod bot_turn;
mod hint;
mod record;
mod seat;
mod setup;
mod stand_in;
mod stream;

use battleship_engine::Level;
use battleship_rules::{
    Board, Cell, Fleet, Game, IllegalMove, Move, Rules, Seed, Shot, Side, Verdict, View,
};
use jiff::civil::Date;

use self::bot_turn::SeatedBot;
pub use self::bot_turn::{BotTurn, Decision};
pub use self::hint::{Hint, HintRequest};
pub use self::record::{RecordError, fingerprint};
pub use self::seat::{Role, Seat};
pub use self::setup::Setup;
use self::stream::Stream;
use crate::Concession;
use crate::contestant::{Contestant, Forfeit, bot_seed};
use crate::text::Narrator;

/// A game in play or finished, with who sits at it and all that its record needs.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the record")]
pub struct Table {
    game: Game,
    seats: [Seat; 2],
    seed: Seed,
    fleets: Vec<Fleet>,
    started: u64,
    /// The day whose fleet is being hunted, in a daily game.
    day: Option<Date>,
    /// Whether that day was not the player's own when they began.
    is_late: bool,
    /// Between two people with a screen each, the one whose copy this is.
    you: Option<Side>,
    /// Whether a fleet that is fired at came from a file, and so may have been known.
    has_known_fleet: bool,
    has_stand_in: bool,
    hints: [u32; 2],
    /// Which turns those were. A record before version 4 does not say.
    hinted_turns: Vec<usize>,
    /// Whether the side to move has had its hint for this turn.
    is_hinted: bool,
    concession: Option<Concession>,
    /// Each lives until the game ends, and is shared with the table's clones.
    bots: [Option<SeatedBot>; 2],
}

impl Table {
    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    /// All that `side` may know.
    pub fn view(&self, side: Side) -> View<'_> {
        self.game.view(side)
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side.index()]
    }

    /// The side of the only person at this screen, who is addressed as "you".
    pub fn you(&self) -> Option<Side> {
        match self.seats.each_ref().map(Seat::is_person) {
            [true, false] => Some(Side::First),
            [false, true] => Some(Side::Second),
            _ => self.you,
        }
    }

    /// The side that one screen tells of first: its only person, or else the first player.
    pub fn point_of_view(&self) -> Side {
        self.you().unwrap_or(Side::First)
    }

    /// The same game as the person at `side` is told of it, when they have a screen of their own.
    pub fn told_to(&self, side: Side) -> Self {
        Self { you: self.is_between_people().then_some(side), ..self.clone() }
    }

    /// Whether a person sits at each side.
    pub fn is_between_people(&self) -> bool {
        self.seats.iter().all(Seat::is_person)
    }

    /// Tells the game to whoever is at the one screen that it is played on.
    pub fn narrator(&self) -> Narrator<'_> {
        self.narrator_to(self.point_of_view(), self.you())
    }

    /// The same, with the view of `side`, for a listener who is called `you`.
    pub fn narrator_to(&self, side: Side, you: Option<Side>) -> Narrator<'_> {
        Narrator::new(self.view(side), you, self.concession())
    }

    /// Why the game ended, if it was not played out.
    pub fn concession(&self) -> Option<&Concession> {
        self.concession.as_ref()
    }

    /// The level of the built-in player at `side`.
    pub fn level(&self, side: Side) -> Option<Level> {
        self.seat(side).level()
    }

    /// Whose turn it is, until the game ends.
    pub fn to_move(&self) -> Option<Side> {
        self.game.to_move()
    }

    /// How the game ended, once it has.
    pub fn verdict(&self) -> Option<Verdict> {
        self.game.verdict()
    }

    /// When the game began, in seconds since 1970.
    pub fn started(&self) -> u64 {
        self.started
    }

    /// The day, if this is a daily game.
    pub fn day(&self) -> Option<Date> {
        self.day
    }

    /// Whether this is a daily game that was begun on another day, by its player's calendar.
    pub fn is_late(&self) -> bool {
        self.is_late
    }

    /// Whether the fleet that a person fired at came from a file, which they could have read.
    pub fn has_known_fleet(&self) -> bool {
        self.has_known_fleet
    }

    /// The sides that fire, in the order that one screen tells of them.
    pub fn sides(&self) -> impl Iterator<Item = Side> {
        let first = self.point_of_view();
        [first, first.other()].into_iter().filter(|&side| self.seat(side).role != Role::Nobody)
    }

    /// How many hints `side` has taken.
    pub fn hints(&self, side: Side) -> u32 {
        self.hints[side.index()]
    }

    /// The board that `side` fired at, ships and all, once the game has ended.
    pub fn revealed_to(&self, side: Side) -> Option<&Board> {
        self.game.revealed_to(side)
    }

    /// The referee's game and each side's fleet, or the one shared fleet, once nothing is secret.
    pub fn finished(&self) -> Option<(&Game, &[Fleet])> {
        self.verdict().map(|_| (&self.game, &*self.fleets))
    }

    /// The fleet that the opponent of `side` hid, once the game has ended. A shared one is nobody's.
    pub fn rival_fleet(&self, side: Side) -> Option<&Fleet> {
        let (_, fleets) = self.finished().filter(|(_, fleets)| fleets.len() == 2)?;
        fleets.get(side.other().index())
    }

    /// The fleet that a person hid from a bot, once the game has ended.
    pub fn fleet_hidden_from_bot(&self) -> Option<&Fleet> {
        self.rival_fleet(self.you().filter(|_| !self.is_between_people())?.other())
    }

    /// Plays a turn, and gives its shots. An illegal move changes nothing.
    pub fn fire(&mut self, side: Side, volley: &[Cell]) -> Result<Vec<Shot>, IllegalMove> {
        let shots = self.game.fire(side, volley)?.shots.to_vec();
        self.after_move();
        Ok(shots)
    }

    /// The same, for a turn that may use a weapon.
    pub fn make(&mut self, side: Side, chosen: &Move) -> Result<Vec<Shot>, IllegalMove> {
        let shots = self.game.play(side, chosen)?.shots.to_vec();
        self.after_move();
        Ok(shots)
    }

    /// Ends the game as a loss for `side`.
    pub fn resign(&mut self, side: Side) -> Result<(), IllegalMove> {
        self.concede(side, &Concession::Resigned)
    }

    /// The same, for any reason.
    pub fn concede(&mut self, side: Side, why: &Concession) -> Result<(), IllegalMove> {
        self.game.resign(side)?;
        self.concession = Some(why.clone());
        self.after_move();
        Ok(())
    }

    /// Plays a bot's decision, and gives its shots. A bot that failed or played illegally
    /// forfeits. A decision that the game has since moved on from is dropped.
    pub fn play(&mut self, decision: Decision) -> Vec<Shot> {
        let Decision { side, shots_before, chosen } = decision;
        if self.to_move() != Some(side) || self.view(side).log().len() != shots_before {
            return Vec::new();
        }
        let fired = chosen
            .and_then(|chosen| self.make(side, &chosen).map_err(|illegal| illegal.to_string()));
        fired.unwrap_or_else(|fault| {
            self.disqualify(side, &fault).expect("the side to move can resign");
            Vec::new()
        })
    }

    /// Ends the game as a loss for the bot at `side`, because of `fault`.
    pub fn disqualify(&mut self, side: Side, fault: &str) -> Result<(), IllegalMove> {
        self.concede(side, &Concession::Forfeit(battleship_rules::printable(fault)))
    }

    /// Who sits at `side` in a rematch: a computer has learned from the fleet and from both hunts.
    pub fn seat_for_rematch(&self, side: Side) -> Seat {
        let mut seat = self.seat(side).clone();
        if let (Role::Computer { habits, .. }, Some(fleet)) =
            (&mut seat.role, self.rival_fleet(side))
        {
            habits.learn_game(fleet, self.view(side).target());
            habits.learn_incoming(self.hunt(side.other()));
        }
        seat
    }

    /// The cells that have been fired at on the board that `side` fires at, in order.
    pub fn hunt(&self, side: Side) -> Vec<Cell> {
        self.view(side).target().history().iter().map(|&(cell, _)| cell).collect()
    }

    /// The side that a program plays, if one does.
    pub fn program_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat(side).role == Role::Program)
    }

    /// Seats the program that plays `side` in a resumed game, since a record does not hold it.
    /// It is told the game so far at its first turn.
    pub fn seat_program(
        &mut self,
        side: Side,
        mut program: Box<dyn Contestant>,
    ) -> Result<(), Forfeit> {
        program.begin(self.rules(), side, bot_seed(Stream::Shots.of(self.seed, side)))?;
        self.bots[side.index()] = Some(SeatedBot::new(program));
        Ok(())
    }

    /// Ends the program that plays here and in every clone, even in the middle of its turn.
    pub fn dismiss_program(&self) {
        if let Some(program) = self.program_side().and_then(|it| self.bots[it.index()].as_ref()) {
            program.dismiss();
        }
    }

    fn seat_computers(&mut self) {
        for side in Side::BOTH {
            if let Some(computer) = SeatedBot::computer(self, side) {
                self.bots[side.index()] = Some(computer);
            }
        }
    }

    fn after_move(&mut self) {
        self.is_hinted = false;
        if self.verdict().is_none() {
            return;
        }
        for (side, bot) in Side::BOTH.into_iter().zip(std::mem::take(&mut self.bots)) {
            // A computer has nothing to hear, and may be in the middle of its turn.
            if let Some(program) = bot.filter(|_| self.seat(side).role == Role::Program) {
                program.see_off(self.view(side), self.rival_fleet(side));
            }
        }
    }
}
