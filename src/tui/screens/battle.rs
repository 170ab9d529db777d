//! From the first shot to the verdict: the state, and what changes it.

mod aiming;
mod hint;
mod panels;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use battleship_rules::{Boards, Cell, Side, View};
use battleship_session::table::{Decision, Table};
use battleship_session::text::Narrator;
use ratatui::layout::Rect;

use self::hint::Hints;
use super::failure::Failure;
use super::{Prelude, ReviewScreen};
use crate::local::Sitting;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key, middle};
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::{Field, KeyHint, Notice, hand_over};
use crate::tui::work::Job;

/// The least time before each of the computer's turns, so that its shots can be followed.
const PACE: Duration = Duration::from_millis(700);

#[derive(Debug)]
pub struct Battle {
    sitting: Sitting,
    /// Whose view is on the screen.
    viewer: Side,
    mode: Mode,
    cursors: [Cell; 2],
    /// Whether the cursor has moved since the last shot. A large own board scrolls with it then.
    is_looking_around: bool,
    aimed: Vec<Cell>,
    /// Lines entered during the computer's turn.
    typed_ahead: VecDeque<String>,
    hint: Hints,
    shows_hint: bool,
    decision: Option<Job<Decision>>,
    pause: Option<Job<()>>,
    notice: Option<Notice>,
    warning: Option<String>,
}

#[derive(Debug)]
enum Mode {
    Playing,
    Typing(Field),
    /// Asking whether the viewer means to resign.
    Resigning,
    /// Of two people with ships to hide, the one who fired is seeing what came of it.
    Passing,
    HandOver,
}

impl Battle {
    pub fn new(sitting: Sitting) -> Self {
        let table = &sitting.table;
        let is_covered = hides_ships(table) && table.to_move().is_some();
        Self {
            viewer: table.lone_person().or(table.to_move()).unwrap_or(Side::First),
            mode: if is_covered { Mode::HandOver } else { Mode::Playing },
            cursors: [middle(table.rules().grid()); 2],
            is_looking_around: false,
            aimed: Vec::new(),
            typed_ahead: VecDeque::new(),
            hint: Hints::default(),
            shows_hint: false,
            decision: None,
            pause: None,
            notice: None,
            warning: None,
            sitting,
        }
    }

    fn table(&self) -> &Table {
        &self.sitting.table
    }

    fn view(&self) -> View<'_> {
        self.table().view(self.viewer)
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.view(), self.table().lone_person())
    }

    fn cursor(&self) -> Cell {
        self.cursors[self.viewer.index()]
    }

    fn is_over(&self) -> bool {
        self.table().verdict().is_some()
    }

    fn is_viewers_turn(&self) -> bool {
        self.table().to_move() == Some(self.viewer) && self.table().seat(self.viewer).is_person()
    }

    fn is_volley_ready(&self) -> bool {
        self.aimed.len() >= self.view().shots_due()
    }

    fn fire(&mut self, volley: &[Cell]) {
        if let Err(reason) = self.sitting.table.fire(self.viewer, volley) {
            self.notice = Some(Notice::refusal(reason));
            return;
        }
        self.after_move();
        let table = self.table();
        let next =
            table.to_move().filter(|&side| side != self.viewer && table.seat(side).is_person());
        match next {
            Some(_) if hides_ships(table) => self.mode = Mode::Passing,
            Some(side) => self.turn_to(side),
            None => {}
        }
    }

    fn resign(&mut self) {
        if self.sitting.table.resign(self.viewer).is_ok() {
            (self.decision, self.pause) = (None, None);
            self.after_move();
        }
    }

    fn after_move(&mut self) {
        self.aimed.clear();
        (self.notice, self.is_looking_around) = (None, false);
        if self.is_over() {
            (self.mode, self.shows_hint) = (Mode::Playing, false);
        }
    }

    /// Nothing of one person's turn is left for the other to see.
    fn turn_to(&mut self, side: Side) {
        (self.viewer, self.hint, self.shows_hint) = (side, Hints::default(), false);
    }

    fn after_the_end(&mut self, input: &Input) -> Flow {
        self.steer(input);
        match input {
            Input::Key(Key::Char('r')) => self.sitting.rematch().map_or(Flow::Stay, |next| {
                Failure::unless(
                    next.and_then(Prelude::open).map(Flow::Become),
                    "The rematch cannot begin",
                )
            }),
            Input::Key(Key::Char('v')) => Flow::open(ReviewScreen::new(self.table().clone())),
            _ => Flow::Stay,
        }
    }

    fn let_the_computer_play(&mut self, context: &mut Context) {
        self.pause.take_if(|pause| pause.take().is_some());
        let is_due = self.pause.is_none();
        if let Some(decision) = self.decision.as_ref().filter(|_| is_due).and_then(Job::take) {
            self.decision = None;
            self.sitting.table.play(decision);
            self.after_move();
            self.fire_what_was_typed();
        }
        if self.decision.is_none()
            && let Some(thought) = self.table().thought()
        {
            self.decision = Some(context.spawn(|| thought.run()));
            self.pause = Some(context.wait(PACE));
        }
    }

    /// What to leave on the terminal if the program ends now.
    fn farewell(&self) -> String {
        let verdict = self.table().narrator().verdict();
        let things = verdict.unwrap_or_else(|| self.sitting.parting_words());
        [things].into_iter().chain(self.warning.clone()).collect::<Vec<_>>().join("\n")
    }
}

impl Screen for Battle {
    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        match (&mut self.mode, &input) {
            (Mode::Typing(_) | Mode::Resigning, Input::Key(Key::Esc)) => self.mode = Mode::Playing,
            (_, Input::Key(Key::Esc)) => {
                context.paused = (!self.is_over()).then(|| self.sitting.clone());
                return Flow::Home;
            }
            (Mode::Typing(field), Input::Key(Key::Enter)) => {
                self.typed_ahead.push_back(field.text().to_owned());
                (self.mode, self.pause) = (Mode::Playing, None);
                self.fire_what_was_typed();
            }
            (Mode::Typing(field), _) => field.edit(&input),
            (Mode::Resigning, Input::Key(Key::Char('y' | 'Y'))) => self.resign(),
            (Mode::Resigning, Input::Key(_)) => self.mode = Mode::Playing,
            (Mode::Passing, Input::Key(Key::Enter)) => {
                self.turn_to(self.viewer.other());
                self.mode = Mode::HandOver;
            }
            (Mode::HandOver, _) if hand_over::is_ready(&input) => self.mode = Mode::Playing,
            (Mode::Resigning | Mode::Passing | Mode::HandOver, _) => {}
            (Mode::Playing, _) => match self.table().verdict() {
                Some(_) => return self.after_the_end(&input),
                None => self.play(&input),
            },
        }
        Flow::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        self.let_the_computer_play(context);
        let table = &mut self.sitting.table;
        if self.shows_hint {
            self.hint.follow(table, self.viewer, context);
        }
        self.warning = table.take_warning().or(self.warning.take());
        context.farewell = Some(self.farewell());
    }

    fn enter(&mut self, context: &mut Context) {
        context.paused = None;
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn title(&self) -> String {
        super::matchup(self.table())
    }

    fn keys(&self) -> Vec<KeyHint> {
        view::keys(self)
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(_))
    }
}

/// Whether two people share the screen, each with a fleet that the other must not see.
fn hides_ships(table: &Table) -> bool {
    let two_people = Side::BOTH.into_iter().all(|side| table.seat(side).is_person());
    two_people && table.rules().boards() == Boards::Own
}
