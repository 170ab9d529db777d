//! From a choice of game to its first shot: the names, and then each person's fleet.

mod dock;
mod dock_view;

use battleship_rules::Side;
use battleship_session::command::{Command, Reply, Typed, is_yes};
use battleship_session::text::{help, rules_name};
use ratatui::layout::Rect;
use ratatui::style::Stylize;

pub use self::dock::Dock;
use super::Battle;
use super::failure::Failure;
use crate::local::launch::Launch;
use crate::tui::canvas::{Canvas, centred};
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::theme::MUTED;
use crate::tui::widgets::{KeyHint, Notice, Prompt, hand_over};

#[derive(Debug)]
pub struct Prelude {
    launch: Launch,
    /// Who is being asked.
    side: Side,
    asking: Asking,
    /// Whether it is asking if the ships placed so far may be lost.
    is_leaving: bool,
    /// Whether one of two people has finished placing.
    holds_a_fleet: bool,
    notices: Vec<Notice>,
}

#[derive(Debug)]
enum Asking {
    Name,
    HandOver,
    Placing(Box<Dock>),
}

impl Prelude {
    /// The first screen of a new game, which is the battle if there is nothing to ask.
    pub fn open(mut launch: Launch, context: &Context) -> anyhow::Result<Box<dyn Screen>> {
        launch.setup.set_coords(context.coords);
        let mut prelude = Self {
            launch,
            side: Side::First,
            asking: Asking::Name,
            is_leaving: false,
            holds_a_fleet: false,
            notices: Vec::new(),
        };
        if prelude.launch.asks_names || prelude.ask_for_next_fleet() {
            return Ok(Box::new(prelude));
        }
        prelude.battle(None)
    }

    /// Says whether there is a fleet left to ask for.
    fn ask_for_next_fleet(&mut self) -> bool {
        let Some(side) = self.launch.setup.awaiting() else { return false };
        self.side = side;
        self.asking =
            if self.launch.setup.has_rivals() { Asking::HandOver } else { self.placing() };
        true
    }

    fn placing(&self) -> Asking {
        Asking::Placing(Box::new(Dock::new(self.launch.setup.placing(self.side))))
    }

    fn battle(&self, resigner: Option<Side>) -> anyhow::Result<Box<dyn Screen>> {
        Ok(Box::new(Battle::new(self.launch.clone().start(resigner)?)))
    }

    fn begin(&self, resigner: Option<Side>) -> Flow {
        Failure::unless(self.battle(resigner).map(Flow::Become), "The game cannot begin")
    }

    fn advance(&mut self) -> Flow {
        if self.ask_for_next_fleet() { Flow::Stay } else { self.begin(None) }
    }

    fn name(&self) -> &str {
        self.launch.setup.seat(self.side).name()
    }

    fn escape(&mut self) -> Flow {
        let has_ships = match &mut self.asking {
            Asking::Placing(dock) if dock.holds_a_ship() => {
                dock.let_go();
                return Flow::Stay;
            }
            Asking::Placing(dock) => !dock.placing.draft().ships().is_empty(),
            Asking::Name | Asking::HandOver => false,
        };
        self.is_leaving = has_ships || self.holds_a_fleet;
        if self.is_leaving { Flow::Stay } else { Flow::Home }
    }

    fn take_name(&mut self, typed: Typed) -> Flow {
        let Typed::Text(name) = typed else {
            self.notices = Notice::of_reply(&Reply::Help(help::NAME.map(String::from).into()));
            return Flow::Stay;
        };
        self.launch.setup.name(self.side, &name);
        if self.side == Side::Second {
            return self.advance();
        }
        self.side = Side::Second;
        Flow::Stay
    }

    fn draw_names(&self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.page = centred(area, 60, 8);
        let mut column = canvas.column(canvas.page);
        column.heading("Who is playing?");
        for (side, turn) in Side::BOTH.into_iter().zip(["fires first", "fires second"]) {
            let name = self.launch.setup.seat(side).name();
            let sign = if side == self.side { "▸" } else { " " };
            column.line(vec![format!("{sign} {name} ").bold(), turn.fg(MUTED)]);
        }
        column.gap();
        for notice in &self.launch.notices {
            column.text(notice, MUTED);
        }
    }
}

impl Screen for Prelude {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        if !matches!(input, Input::Point(_)) {
            self.notices.clear();
        }
        let is_escape = input == Input::Key(Key::Esc);
        let read = if matches!(self.asking, Asking::Name) { Typed::as_name } else { Typed::parse };
        match (&mut self.asking, input.line().map(read)) {
            (_, Some(Typed::Command(Command::Quit))) => return Flow::Quit,
            _ if self.is_leaving && input.line().is_some_and(is_yes) => return Flow::Home,
            (_, line) if self.is_leaving => self.is_leaving = line.is_none() && !is_escape,
            _ if is_escape => return self.escape(),
            (_, Some(Typed::Command(Command::Resign))) => return self.begin(Some(self.side)),
            (Asking::Name, Some(typed)) => return self.take_name(typed),
            (Asking::HandOver, _) if input == Input::Key(Key::Enter) => {
                self.asking = self.placing();
            }
            (Asking::HandOver, Some(_)) => self.notices = hand_over::reminder(),
            (Asking::Name | Asking::HandOver, None) => {}
            (Asking::Placing(dock), _) => {
                let Some(fleet) = dock.handle(&input) else { return Flow::Stay };
                self.launch.setup.set_fleet(self.side, fleet);
                self.holds_a_fleet = true;
                return self.advance();
            }
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match &self.asking {
            Asking::Name => self.draw_names(canvas, area),
            Asking::HandOver => hand_over::draw(canvas, area, self.name(), &[]),
            Asking::Placing(dock) => dock.draw(canvas, area, &self.launch.notices),
        }
    }

    fn title(&self) -> String {
        let rules = rules_name(self.launch.setup.rules());
        match self.asking {
            Asking::Placing(_) if self.launch.setup.has_rivals() => {
                format!("{rules} · {}, place your fleet", self.name())
            }
            Asking::Placing(_) => format!("{rules} · place your fleet"),
            Asking::Name | Asking::HandOver => format!("{rules} · two players"),
        }
    }

    fn keys(&self) -> Vec<KeyHint> {
        let menu = KeyHint::key(Key::Esc, "menu");
        match &self.asking {
            _ if self.is_leaving => vec![KeyHint::word("yes"), KeyHint::word("no")],
            Asking::Name => vec![KeyHint::key(Key::Enter, "next"), menu],
            Asking::HandOver => vec![hand_over::key(), menu],
            Asking::Placing(dock) => dock.keys(menu),
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        let notices = self.notices.clone();
        Some(match &self.asking {
            _ if self.is_leaving => Prompt::asking("Leave, and lose the placed ships? (y/N)"),
            Asking::Name => Prompt { notices, ..Prompt::asking(help::name_question(self.side)) },
            Asking::HandOver => Prompt { notices, ..hand_over::prompt(self.name()) },
            Asking::Placing(dock) => dock.prompt(),
        })
    }
}
