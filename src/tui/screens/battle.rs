//! From the first shot to the verdict: the state, and what changes it.

mod hint;
mod panels;
mod sitting;
mod view;

use std::time::Duration;

use battleship_rules::{Boards, Cell, RepeatShot, Side, View};
use ratatui::layout::Rect;

use self::hint::Hint;
pub use self::sitting::Sitting;
use super::ReviewScreen;
use super::failure::Failure;
use crate::narration::Narrator;
use crate::table::{Decision, Table};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key, middle};
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::{Field, KeyHint, Notice, hand_over};
use crate::tui::work::Job;

/// The least time before each of the computer's turns, so that its shots can be followed.
const PACE: Duration = Duration::from_millis(700);
/// Room to type the longest volley.
const LONGEST_LINE: usize = 400;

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
    hint: Hint,
    shows_hint: bool,
    decision: Option<Job<Decision>>,
    pause: Option<Job<()>>,
    notice: Option<Notice>,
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
            hint: Hint::default(),
            shows_hint: false,
            decision: None,
            pause: None,
            notice: None,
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

    fn steer(&mut self, input: &Input) {
        let cursor = input.steer(self.cursor(), self.table().rules().grid());
        if let Some(cursor) = cursor.filter(|&cursor| cursor != self.cursor()) {
            self.cursors[self.viewer.index()] = cursor;
            self.is_looking_around = true;
            self.notice = None;
        }
    }

    fn play(&mut self, input: &Input) {
        self.steer(input);
        match input {
            Input::Key(Key::Char('o')) => self.shows_hint = !self.shows_hint,
            Input::Key(Key::Char('R')) => (self.mode, self.notice) = (Mode::Resigning, None),
            // Typing ahead hurries the computer, so that no key is lost.
            Input::Key(Key::Char('/' | '0'..='9')) | Input::Paste(_) => {
                let mut field = Field::new(LONGEST_LINE);
                if *input != Input::Key(Key::Char('/')) {
                    field.edit(input);
                }
                (self.mode, self.notice, self.pause) = (Mode::Typing(field), None, None);
            }
            Input::Key(Key::Enter | Key::Char(' ')) if !self.is_viewers_turn() => self.pause = None,
            _ if !self.is_viewers_turn() => {}
            Input::Key(Key::Enter) if self.is_volley_ready() => self.fire(&self.aimed.clone()),
            Input::Key(Key::Enter | Key::Char(' ')) | Input::Press(_) => self.toggle(self.cursor()),
            Input::Key(Key::Char('u') | Key::Backspace) => {
                let stays = || Notice::note("a shot that is fired stays fired");
                self.notice = self.aimed.pop().is_none().then(stays);
            }
            _ => {}
        }
    }

    fn toggle(&mut self, cell: Cell) {
        if self.aimed.contains(&cell) {
            self.aimed.retain(|&aimed| aimed != cell);
        } else {
            self.aim(&[cell]);
        }
    }

    /// Adds `cells` to the volley. A turn of one shot is fired at once.
    fn aim(&mut self, cells: &[Cell]) {
        let (view, volley) = (self.view(), [&self.aimed, cells].concat());
        let due = view.shots_due();
        // The referee refuses a volley that is too long, with the reason.
        if due == 1 || volley.len() > due {
            return self.fire(&volley);
        }
        let may_repeat = view.rules().repeat_shot() == RepeatShot::LoseTurn;
        match view.target().check_fresh(&volley) {
            Err(reason) if !may_repeat => self.notice = Some(Notice::refusal(reason)),
            _ => (self.aimed, self.notice) = (volley, None),
        }
    }

    fn aim_as_typed(&mut self, line: &str) {
        self.mode = Mode::Playing;
        let rules = self.table().rules();
        match rules.notation().parse_list(line, rules.grid()) {
            Ok(cells) => {
                self.cursors[self.viewer.index()] = cells.last().copied().unwrap_or(self.cursor());
                self.aim(&cells);
            }
            Err(typo) => self.notice = Some(Notice::refusal(typo)),
        }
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
        (self.viewer, self.hint, self.shows_hint) = (side, Hint::default(), false);
    }

    fn after_the_end(&mut self, input: &Input, context: &Context) -> Flow {
        self.steer(input);
        match input {
            Input::Key(Key::Char('r')) => {
                self.sitting.rematch(context).map_or(Flow::Stay, |next| {
                    Failure::unless(next.map(Flow::Become), "The rematch cannot begin")
                })
            }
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
        let (verdict, warning) = (self.narrator().verdict(), self.sitting.warning.clone());
        let lines: Vec<_> = verdict.into_iter().chain(warning).collect();
        if lines.is_empty() {
            "The game is saved. Go on with `battleship resume`.".into()
        } else {
            lines.join("\n")
        }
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
                let line = field.text().to_owned();
                self.aim_as_typed(&line);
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
                Some(_) => return self.after_the_end(&input, context),
                None => self.play(&input),
            },
        }
        Flow::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        self.let_the_computer_play(context);
        let table = &mut self.sitting.table;
        if self.shows_hint && self.hint.follow(table.view(self.viewer).target(), context) {
            table.note_hint(self.viewer);
        }
        self.sitting.warning = table.take_warning().or(self.sitting.warning.take());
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
