//! From the first shot to the verdict.

use battleship_rules::{Boards, Cell, RepeatShot, Shot, Side};

use super::command::{self, Answer, Command};
use super::dialogue::Step;
use super::panel::{HIT, painted};
use super::{Console, heat, scene, status};
use crate::advisor::Advice;
use crate::narration::{Narrator, sentence};
use crate::table::Table;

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
            self.dialogue.say_all(announce(table, &shots))?;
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
        Ok(self.dialogue.say_all(status::tally(table, side))?)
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
        let mut aimed = Vec::new();
        loop {
            match self.ask(&question(table, side, &aimed))? {
                Answer::Command(Command::Resign) => return Ok(None),
                Answer::Command(Command::Hint) => self.hint(table, side)?,
                Answer::Command(command) => self.obey(command, table, side, &mut aimed)?,
                Answer::Text(line) => match aim(table, side, &line, &mut aimed) {
                    Ok(None) => {}
                    Ok(shots) => return Ok(shots),
                    Err(refusal) => self.dialogue.say(refusal)?,
                },
            }
        }
    }

    fn obey(&mut self, command: Command, table: &Table, side: Side, aimed: &mut Vec<Cell>) -> Step {
        let view = table.view(side);
        let reply = match command {
            Command::Board => {
                vec![scene::in_play(view, true, self.dialogue.size().columns).to_string()]
            }
            Command::Ships => status::ships(view),
            Command::Shots => status::shots(view),
            Command::Undo => vec![match aimed.pop() {
                Some(cell) => format!("Taken back: {}.", view.rules().notation().format(cell)),
                None => "There is nothing to undo: a shot that is fired stays fired.".into(),
            }],
            Command::Random => {
                vec![format!("The fleets are placed. {}", command::cell_form(view.rules()))]
            }
            _ => command::firing_help(view.rules()),
        };
        Ok(self.dialogue.say_all(reply)?)
    }

    fn hint(&mut self, table: &mut Table, side: Side) -> Step {
        let advice = Advice::of(table.view(side).target()).map_err(anyhow::Error::from)?;
        table.note_hint(side);
        self.warn(table)?;
        if self.boards {
            self.dialogue.say(heat::map(advice.chart(), &advice.odds, None))?;
            self.dialogue.say(heat::KEY)?;
        }
        if !advice.odds.is_exact() {
            self.dialogue.say(advice.basis())?;
        }
        Ok(self.dialogue.say(advice.sentence())?)
    }

    fn conclude(&mut self, table: &Table) -> Step {
        if self.dialogue.end_privacy()? {
            self.dialogue.say_all(news(table))?;
        }
        if let Some((fault, winner)) = table.forfeit().zip(table.lone_person()) {
            let loser = table.seat(winner.other()).name();
            self.dialogue.say(sentence(format_args!("{loser} forfeits: {fault}")))?;
        }
        if self.boards {
            self.dialogue.say(scene::revealed(table, self.dialogue.size().columns))?;
        }
        if table.rules().boards() == Boards::Shared {
            self.dialogue.say_all(status::tally(table, Side::First))?;
        }
        self.dialogue.say_all(status::fleets(table))?;
        Ok(self.dialogue.say_all(Narrator::at(table).verdict())?)
    }
}

fn question(table: &Table, side: Side, aimed: &[Cell]) -> String {
    let view = table.view(side);
    let your = match table.lone_person() {
        Some(_) => "Your".into(),
        None => format!("{}, your", view.player(side).name()),
    };
    let shots = match (view.shots_due(), aimed.len()) {
        (1, _) => "shot".into(),
        (due, 0) => format!("{due} shots"),
        (due, done) if done + 1 == due => "last shot".into(),
        (due, done) => format!("last {} shots", due - done),
    };
    format!("{your} {shots} ({}):", view.rules().notation().description())
}

/// Adds the cells of `line` to those `aimed`, and fires once they are enough. A refused line
/// changes nothing.
fn aim(
    table: &mut Table,
    side: Side,
    line: &str,
    aimed: &mut Vec<Cell>,
) -> Result<Option<Vec<Shot>>, String> {
    let view = table.view(side);
    let (rules, due) = (view.rules(), view.shots_due());
    let cells = if due == 1 {
        rules.notation().parse(line, rules.grid()).map(|cell| vec![cell])
    } else {
        rules.notation().parse_list(line, rules.grid())
    };
    let volley = [aimed.clone(), cells.map_err(|typo| typo.to_string())?].concat();
    if volley.len() >= due {
        return table.fire(side, &volley).map(Some).map_err(sentence);
    }
    if rules.repeat_shot() == RepeatShot::Retry {
        view.target().check_fresh(&volley).map_err(sentence)?;
    }
    *aimed = volley;
    Ok(None)
}

fn announce(table: &Table, shots: &[Shot]) -> Vec<String> {
    let line = |&shot: &Shot| {
        let style = if shot.outcome.is_hit() { HIT } else { anstyle::Style::new() };
        painted(&Narrator::at(table).shot(shot), style)
    };
    shots.iter().map(line).collect()
}

/// The shots of whoever fired last, since the turn came to them.
pub(super) fn news(table: &Table) -> Vec<String> {
    let mut runs = table.view(Side::First).log().chunk_by(|a, b| a.by == b.by);
    announce(table, runs.next_back().unwrap_or_default())
}
