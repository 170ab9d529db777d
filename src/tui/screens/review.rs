//! A finished game: first how it adds up, and then a shot at a time.

mod graph;
mod second_try;
mod step_view;
mod summary_view;

use std::time::Duration;

use battleship_rules::Notation;
use battleship_session::profile::Streak;
use battleship_session::review::Walkthrough;
use battleship_session::table::Table;
use battleship_text::figures::percent;
use battleship_text::msg;
use ratatui::layout::Rect;

use self::second_try::SecondTryScreen;
use super::matchup;
use crate::job::Job;
use crate::local;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::KeyHint;
use crate::tui::work::{Slow, Watch};

/// How often the progress is drawn again.
const TICK: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub struct ReviewScreen {
    table: Table,
    notation: Notation,
    walk: Slow<Option<Walkthrough>>,
    watch: Watch,
    tick: Option<Job<()>>,
    shows_ships: bool,
    /// Of daily games, up to this one.
    streak: Option<Streak>,
}

impl ReviewScreen {
    pub fn new(table: Table) -> Self {
        Self {
            notation: table.rules().notation(),
            table,
            walk: Slow::default(),
            watch: Watch::default(),
            tick: None,
            shows_ships: false,
            streak: None,
        }
    }

    fn walk(&self) -> Option<&Walkthrough> {
        self.walk.ready()?.as_ref()
    }
}

impl Screen for ReviewScreen {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        let input = match input {
            Input::Key(Key::Esc) => return Flow::Back,
            Input::Key(Key::Left | Key::Char('h')) => Input::Key(Key::Up),
            Input::Key(Key::Right | Key::Char('l' | ' ') | Key::Enter) => Input::Key(Key::Down),
            input => input,
        };
        let Slow::Ready(Some(walk)) = &mut self.walk else { return Flow::Stay };
        let page = walk.page();
        match input {
            Input::Key(Key::Char('t')) => {
                let screen = SecondTryScreen::new(walk.second_tries(), self.notation);
                return screen.map_or(Flow::Stay, Flow::open);
            }
            Input::Key(Key::Tab) => walk.change_player(),
            Input::Key(Key::Char('f')) => self.shows_ships = !self.shows_ships,
            Input::Key(Key::Char('s')) => walk.turn_to(0),
            Input::Key(Key::Char('n')) => walk.turn_to(walk.next_mistake().unwrap_or(page)),
            _ => walk.turn_to(input.select(page, walk.last_page() + 1).unwrap_or(page)),
        }
        Flow::Stay
    }

    fn enter(&mut self, context: &mut Context) {
        self.notation = context.coords.unwrap_or(self.notation);
        self.streak = self.table.day().map(|day| context.archive.calendar().streak_through(day));
    }

    fn refresh(&mut self, context: &mut Context) {
        self.walk.poll(|| {
            let (table, archive) = (self.table.clone(), context.archive.clone());
            let progress = self.watch.progress();
            context.spawn(move || local::review(&table, &archive, &progress).map(Walkthrough::new))
        });
        Job::finish(&mut self.tick);
        if self.walk.ready().is_none() && self.tick.is_none() {
            self.tick = Some(context.wait(TICK));
        }
        // The full screen cannot be copied from as easily as the terminal that it leaves.
        if let Some((walk, streak)) = self.walk().zip(self.streak) {
            context.to_share =
                streak.lines_to_share(walk.player()).iter().map(ToString::to_string).collect();
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match self.walk.ready() {
            Some(Some(walk)) => match walk.step() {
                Some(step) => step_view::draw(self, walk.player(), step, canvas, area),
                None => summary_view::draw(walk.player(), self.streak, canvas, area),
            },
            Some(None) => canvas.placeholder(area, msg!("terminal-review-not-over")),
            None => {
                let done = percent(self.watch.progress().share());
                canvas.placeholder(area, msg!("terminal-review-working", done));
            }
        }
    }

    fn title(&self) -> String {
        msg!("terminal-review-title", game = matchup::of_table(&self.table)).to_string()
    }

    fn keys(&self) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::group("←→", msg!("terminal-review-key-step"))];
        if self.walk().and_then(Walkthrough::next_mistake).is_some() {
            keys.push(KeyHint::key(Key::Char('n'), msg!("terminal-review-key-mistake")));
            keys.push(KeyHint::key(Key::Char('t'), msg!("terminal-review-key-try")));
        }
        if self.walk().and_then(Walkthrough::step).is_some() {
            keys.push(KeyHint::key(Key::Char('f'), msg!("terminal-review-key-ships")));
        } else if self.streak.is_none() {
            keys.push(KeyHint::key(Key::Tab, msg!("terminal-review-key-other")));
        }
        keys.push(KeyHint::back());
        keys
    }
}
