//! From a choice of game to its first shot: the names, and then each person's fleet.

mod names;
mod placing;
mod placing_view;

use battleship_rules::Side;
use battleship_session::text::rules_name;
use ratatui::layout::Rect;

use self::names::Names;
use self::placing::Placing;
use super::Battle;
use super::failure::Failure;
use crate::local::launch::Launch;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::{KeyHint, hand_over};

#[derive(Debug)]
pub struct Prelude {
    launch: Launch,
    step: Step,
}

#[derive(Debug)]
enum Step {
    Names(Names),
    HandOver(Side),
    Placing(Side, Box<Placing>),
}

impl Prelude {
    /// The first screen of a new game.
    pub fn open(launch: Launch) -> anyhow::Result<Box<dyn Screen>> {
        let mut prelude = Self { launch, step: Step::Names(Names::new()) };
        if prelude.launch.asks_names {
            return Ok(Box::new(prelude));
        }
        Ok(match prelude.advance()? {
            Some(battle) => Box::new(battle),
            None => Box::new(prelude),
        })
    }

    fn name(&mut self, names: [String; 2]) {
        for (side, name) in Side::BOTH.into_iter().zip(names) {
            self.launch.setup.name(side, &name);
        }
    }

    /// Moves on to the next fleet or, with none left to place, begins the game.
    fn advance(&mut self) -> anyhow::Result<Option<Battle>> {
        let Some(side) = self.launch.setup.awaiting() else {
            return Ok(Some(Battle::new(self.launch.clone().start(None)?)));
        };
        self.step =
            if self.launch.setup.has_rivals() { Step::HandOver(side) } else { self.placing(side) };
        Ok(None)
    }

    fn placing(&self, side: Side) -> Step {
        let setup = &self.launch.setup;
        Step::Placing(side, Box::new(Placing::new(setup.rules(), setup.fleet_dice(side))))
    }

    fn name_of(&self, side: Side) -> &str {
        self.launch.setup.seat(side).name()
    }
}

impl Screen for Prelude {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        let holds_a_ship =
            matches!(&self.step, Step::Placing(_, placing) if placing.is_moving_a_ship());
        match &mut self.step {
            _ if input == Input::Key(Key::Esc) && !holds_a_ship => return Flow::Home,
            Step::Names(names) => {
                let Some(names) = names.handle(&input) else { return Flow::Stay };
                self.name(names);
            }
            &mut Step::HandOver(side) => {
                if hand_over::is_ready(&input) {
                    self.step = self.placing(side);
                }
                return Flow::Stay;
            }
            Step::Placing(side, placing) => {
                let Some(fleet) = placing.handle(&input) else { return Flow::Stay };
                self.launch.setup.set_fleet(*side, fleet);
            }
        }
        let next =
            |battle: Option<Battle>| battle.map_or(Flow::Stay, |b| Flow::Become(Box::new(b)));
        Failure::unless(self.advance().map(next), "The game cannot begin")
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match &self.step {
            Step::Names(names) => names.draw(canvas, area, &self.launch.notices),
            Step::HandOver(side) => hand_over::draw(canvas, area, self.name_of(*side), &[]),
            Step::Placing(_, placing) => placing.draw(canvas, area, &self.launch.notices),
        }
    }

    fn title(&self) -> String {
        let rules = rules_name(self.launch.setup.rules());
        match self.step {
            Step::Placing(side, _) if self.launch.setup.has_rivals() => {
                format!("{rules} · {}, place your fleet", self.name_of(side))
            }
            Step::Placing(..) => format!("{rules} · place your fleet"),
            Step::Names(_) | Step::HandOver(_) => format!("{rules} · two players"),
        }
    }

    fn keys(&self) -> Vec<KeyHint> {
        let back = KeyHint::key(Key::Esc, "menu");
        match &self.step {
            Step::Names(_) => {
                vec![KeyHint::key(Key::Enter, "next"), KeyHint::key(Key::Tab, "other name"), back]
            }
            Step::HandOver(_) => vec![hand_over::key(), back],
            Step::Placing(_, placing) => placing.keys(),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.step, Step::Names(_))
    }
}
