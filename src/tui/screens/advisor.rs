//! The odds for a game that is being played elsewhere.

mod rules_choice;
mod view;

use std::collections::VecDeque;

use battleship_rules::{Announce, Cell, ClassId, Outcome, Rules, ShipClass};
use battleship_session::advisor::Advisor;
use battleship_session::text::rules_name;
use ratatui::layout::Rect;

pub use self::rules_choice::RulesChoice;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key, middle};
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::{Field, KeyHint, Notice};
use crate::tui::work::Job;

const LONGEST_LINE: usize = 80;

#[derive(Debug)]
pub struct AdvisorScreen {
    rules: Rules,
    /// `None` until the first odds are known.
    advisor: Option<Advisor>,
    /// What has been asked while the engine was busy, oldest first.
    orders: VecDeque<Order>,
    job: Option<Job<Reply>>,
    cursor: Cell,
    /// Whether the cursor is to go to the next advice, not having been moved by hand.
    follows_advice: bool,
    mode: Mode,
    notice: Option<Notice>,
}

#[derive(Debug)]
enum Mode {
    Marking,
    Typing(Field),
    /// Asking which ship an outcome was told of.
    Naming {
        outcome: fn(Option<ClassId>) -> Outcome,
        selected: usize,
    },
    /// Asking whether to leave, since the shots are kept nowhere.
    Leaving,
}

#[derive(Debug)]
enum Order {
    Begin,
    Record(Cell, Outcome),
    Tell(String),
    Undo,
    AskExpert,
}

#[derive(Debug)]
struct Reply {
    advisor: Advisor,
    /// Where the cursor should go.
    advice: Option<Cell>,
    notice: Option<Notice>,
}

impl Order {
    /// This is the slow part.
    fn carry_out(self, mut advisor: Advisor) -> Reply {
        let notation = advisor.chart().rules().notation();
        let (advice, notice) = match self {
            Self::Begin => (None, Ok(None)),
            Self::Record(cell, outcome) => {
                (Some(cell), advisor.record(cell, outcome).map(|()| None))
            }
            Self::Tell(line) => (None, advisor.tell(&line).map(|()| None)),
            Self::Undo => {
                let cell = advisor.undo().map(|(cell, _)| cell);
                let taken = |cell| format!("taken back: {}", notation.format(cell));
                (cell, Ok(Some(cell.map_or("there is nothing to undo".into(), taken))))
            }
            Self::AskExpert => {
                let cell = advisor.expert_shot(1).first().copied();
                (
                    cell,
                    Ok(cell.map(|cell| format!("expert would fire at {}", notation.format(cell)))),
                )
            }
        };
        let (advice, notice) = match notice {
            Ok(None) => (advisor.advice().odds.best(), None),
            Ok(Some(note)) => (advice, Some(Notice::note(note))),
            Err(refusal) => (advice, Some(Notice::refusal(refusal))),
        };
        Reply { advisor, advice, notice }
    }
}

impl AdvisorScreen {
    fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            advisor: None,
            orders: [Order::Begin].into(),
            job: None,
            cursor: middle(rules.grid()),
            follows_advice: true,
            mode: Mode::Marking,
            notice: None,
        }
    }

    /// The answers to "which ship?": each class afloat, and last that none was named.
    fn names(&self) -> Vec<Option<&ShipClass>> {
        let floats =
            |class: &&ShipClass| self.advisor.as_ref().is_none_or(|a| a.chart().afloat(class) > 0);
        self.rules.classes().iter().filter(floats).map(Some).chain([None]).collect()
    }

    fn order(&mut self, order: Order) {
        self.orders.push_back(order);
        (self.mode, self.follows_advice) = (Mode::Marking, true);
    }

    fn mark(&mut self, input: &Input) -> Flow {
        if let Some(cursor) = input.steer(self.cursor, self.rules.grid()) {
            // The mouse chooses by a click, so that it can travel to the keys below the board.
            if !matches!(input, Input::Point(_)) {
                (self.cursor, self.follows_advice) = (cursor, false);
            }
        }
        let Input::Key(key) = input else { return Flow::Stay };
        match key {
            Key::Char('m' | 'o') => self.order(Order::Record(self.cursor, Outcome::Miss)),
            Key::Char('x') if self.rules.announce() == Announce::Hit => {
                self.mode = Mode::Naming { outcome: Outcome::Hit, selected: 0 };
            }
            Key::Char('x') => self.order(Order::Record(self.cursor, Outcome::Hit(None))),
            Key::Char('s') => self.mode = Mode::Naming { outcome: Outcome::Sunk, selected: 0 },
            Key::Char('u') | Key::Backspace => self.order(Order::Undo),
            Key::Char('e') => self.order(Order::AskExpert),
            Key::Char('/') => self.mode = Mode::Typing(Field::new(LONGEST_LINE)),
            Key::Esc if self.advisor.as_ref().is_none_or(|a| a.shots().is_empty()) => {
                return Flow::Back;
            }
            Key::Esc => self.mode = Mode::Leaving,
            _ => {}
        }
        Flow::Stay
    }

    fn name(&mut self, input: &Input, outcome: fn(Option<ClassId>) -> Outcome, selected: usize) {
        let names = self.names();
        let selected = input.select(selected, names.len()).unwrap_or(selected);
        if matches!(input, Input::Key(Key::Enter) | Input::Choose(_)) {
            let class = names.get(selected).copied().flatten().map(ShipClass::id);
            self.order(Order::Record(self.cursor, outcome(class)));
        } else {
            self.mode = Mode::Naming { outcome, selected };
        }
    }
}

impl Screen for AdvisorScreen {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        match (&mut self.mode, &input) {
            (Mode::Marking, _) => return self.mark(&input),
            (Mode::Leaving, Input::Key(Key::Char('y' | 'Y'))) => return Flow::Back,
            (Mode::Leaving, Input::Key(_)) | (_, Input::Key(Key::Esc)) => self.mode = Mode::Marking,
            (Mode::Leaving, _) => {}
            (Mode::Typing(field), Input::Key(Key::Enter)) => {
                let line = field.text().to_owned();
                self.order(Order::Tell(line));
            }
            (Mode::Typing(field), _) => field.edit(&input),
            (&mut Mode::Naming { outcome, selected }, _) => self.name(&input, outcome, selected),
        }
        Flow::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        if let Some(Reply { advisor, advice, notice }) = self.job.as_ref().and_then(Job::take) {
            let may_move = self.follows_advice && matches!(self.mode, Mode::Marking);
            self.cursor = advice.filter(|_| may_move).unwrap_or(self.cursor);
            (self.advisor, self.notice, self.job) = (Some(advisor), notice, None);
        }
        if self.job.is_none()
            && let Some(order) = self.orders.pop_front()
        {
            let (advisor, rules) = (self.advisor.clone(), self.rules.clone());
            let task = move || order.carry_out(advisor.unwrap_or_else(|| Advisor::new(&rules)));
            self.job = Some(context.spawn(task));
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match &self.advisor {
            Some(advisor) => view::draw(self, advisor, canvas, area),
            None => canvas.placeholder(area, "Working out the odds…"),
        }
    }

    fn title(&self) -> String {
        format!("Advisor · {}", rules_name(&self.rules))
    }

    fn keys(&self) -> Vec<KeyHint> {
        view::keys(&self.mode)
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(_))
    }
}
