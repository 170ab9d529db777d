//! A person places a fleet, ship by ship.

use battleship_rules::{Dice, FleetDraft, FleetError, Orientation, Side};

use super::command::{self, Answer, Command};
use super::dialogue::Step;
use super::order::Order;
use super::panel::Panel;
use super::{Console, status};
use crate::narration::sentence;
use crate::table::Setup;

/// A fleet in the making, with the steps that led to it.
struct Yard {
    draft: FleetDraft,
    earlier: Vec<FleetDraft>,
    /// The order that the next answer adds to.
    pending: Option<Order>,
    dice: Dice,
}

/// What came of an answer.
enum Progress {
    /// The board changed, as this sentence says.
    Changed(String),
    Unchanged(String),
    NextQuestion,
}

impl Console {
    /// Has the person at `side` place a fleet. Returns false if they resign instead.
    pub(super) fn place_fleet(&mut self, setup: &mut Setup, side: Side) -> Step<bool> {
        let rules = setup.rules().clone();
        let name = setup.seat(side).name();
        if !self.hand_over(&rules, side, name, &[])? {
            return Ok(false);
        }
        let call = if self.rivals { format!("{name}, place") } else { "Place".into() };
        self.dialogue.say(format_args!("{call} your fleet, or type random to have it placed."))?;
        let draft = FleetDraft::new(&rules);
        let mut yard =
            Yard { draft, earlier: Vec::new(), pending: None, dice: setup.fleet_dice(side) };
        self.show_yard(&yard)?;
        loop {
            if let Ok(fleet) = yard.draft.finish() {
                setup.set_fleet(side, fleet);
                return Ok(true);
            }
            match self.ask(&yard.question())? {
                Answer::Command(Command::Resign) => return Ok(false),
                answer => self.follow(answer, &mut yard)?,
            }
        }
    }

    fn follow(&mut self, answer: Answer, yard: &mut Yard) -> Step {
        let rules = yard.draft.rules();
        let progress = match answer {
            Answer::Text(line) => yard.take(&line),
            Answer::Command(Command::Undo) => yard.undo(),
            Answer::Command(Command::Random) => yard.fill(),
            Answer::Command(Command::Help) => {
                Progress::Unchanged(command::placing_help(rules).join("\n"))
            }
            Answer::Command(Command::Board) => Progress::Unchanged(yard.panel().to_string()),
            Answer::Command(Command::Ships) => {
                let placed = status::positions(rules, yard.draft.ships());
                Progress::Unchanged(format!("Placed: {placed}.\n{}", yard.to_place()))
            }
            Answer::Command(_) => Progress::Unchanged("Firing has not begun.".into()),
        };
        match progress {
            Progress::NextQuestion => {}
            Progress::Unchanged(reply) => self.dialogue.say(reply)?,
            Progress::Changed(change) => {
                self.dialogue.say(if self.shows_ships() { &change } else { "Done." })?;
                self.show_yard(yard)?;
            }
        }
        Ok(())
    }

    fn show_yard(&mut self, yard: &Yard) -> Step {
        if self.boards && self.shows_ships() {
            self.dialogue.say(yard.panel())?;
        }
        if yard.draft.remaining().next().is_some() {
            self.dialogue.say(yard.to_place())?;
            if yard.draft.is_dead_end() {
                self.dialogue.say(dead_end())?;
            }
        }
        Ok(())
    }
}

impl Yard {
    fn question(&self) -> String {
        let Some(order) = self.pending else { return "Which ship?".into() };
        let rules = self.draft.rules();
        let ship = rules.class(order.class).name();
        match order.start {
            None => format!("Start cell of the {ship} ({}):", rules.notation().description()),
            Some(_) => "Orientation (H runs right, V runs down):".into(),
        }
    }

    fn panel(&self) -> Panel {
        Panel::of_ships(self.draft.rules(), self.draft.ships()).titled("Your fleet")
    }

    fn to_place(&self) -> String {
        let left = status::classes(self.draft.rules(), |class| {
            self.draft.remaining().filter(|other| *other == class).count()
        });
        format!("To place: {left}.")
    }

    fn take(&mut self, line: &str) -> Progress {
        let order = Order::read(line, self.pending, &self.draft);
        order.and_then(|order| self.carry_out(order)).unwrap_or_else(Progress::Unchanged)
    }

    fn carry_out(&mut self, order: Order) -> Result<Progress, String> {
        let mut draft = self.draft.clone();
        let rules = self.draft.rules();
        let class = rules.class(order.class);
        if let Some(ship) = order.moves {
            draft.lift(ship.placement().start());
        }
        if !draft.remaining().any(|left| left == class) {
            let (name, which) = (class.name(), if class.count() == 1 { "The" } else { "Every" });
            return Err(format!("{which} {name} is already placed. To move it, type move {name}."));
        }
        // A ship of one cell lies the same either way, so that is not asked.
        let orientation =
            order.orientation.or((class.size() == 1).then_some(Orientation::Horizontal));
        let Some((start, orientation)) = order.start.zip(orientation) else {
            self.pending = Some(order);
            return Ok(Progress::NextQuestion);
        };
        if let Err(refusal) = draft.place(order.class, start, orientation) {
            // Someone who answers one question at a time is asked for another start cell.
            self.pending = self.pending.map(|_| Order { start: None, orientation: None, ..order });
            return Err(sentence(refusal));
        }
        let verb = if order.moves.is_some() { "Moved" } else { "Placed" };
        let change =
            format!("{verb}: {}.", status::positions(rules, draft.ship_at(start).as_slice()));
        Ok(self.change_to(draft, change))
    }

    fn fill(&mut self) -> Progress {
        let mut draft = self.draft.clone();
        if draft.fill_at_random(&mut self.dice).is_err() {
            return Progress::Unchanged(dead_end());
        }
        let added = status::positions(draft.rules(), &draft.ships()[self.draft.ships().len()..]);
        self.change_to(draft, format!("Placed: {added}."))
    }

    fn change_to(&mut self, draft: FleetDraft, change: String) -> Progress {
        self.earlier.push(std::mem::replace(&mut self.draft, draft));
        self.pending = None;
        Progress::Changed(change)
    }

    fn undo(&mut self) -> Progress {
        if self.pending.take().is_some() {
            return Progress::NextQuestion;
        }
        let Some(earlier) = self.earlier.pop() else {
            return Progress::Unchanged("There is nothing to undo.".into());
        };
        let undone = std::mem::replace(&mut self.draft, earlier);
        let ship = undone.ships().last().copied();
        Progress::Changed(format!(
            "Taken back: {}.",
            status::positions(undone.rules(), ship.as_slice())
        ))
    }
}

fn dead_end() -> String {
    format!("{} Type undo, or move and a ship's name.", sentence(FleetError::DeadEnd))
}
