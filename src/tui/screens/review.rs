//! A finished game: how it went, its key moments, its figures, and then a shot at a time.

mod figures_view;
mod graph;
mod headline_view;
mod step_view;

use std::time::Duration;

use battleship_rules::Notation;
use battleship_session::coach::{Course, Offer, Source, Topic};
use battleship_session::profile::Streak;
use battleship_session::review::{Page, Walkthrough};
use battleship_session::table::Table;
use battleship_text::figures::percent;
use battleship_text::msg;
use ratatui::layout::Rect;

use super::failure::Failure;
use super::{ExerciseScreen, matchup};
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
    /// In place of a reason.
    shows_odds: bool,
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
            shows_odds: false,
            streak: None,
        }
    }

    fn walk(&self) -> Option<&Walkthrough> {
        self.walk.ready()?.as_ref()
    }
}

impl Screen for ReviewScreen {
    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        let input = match input {
            Input::Key(Key::Esc) => return Flow::Back,
            Input::Key(Key::Left | Key::Char('h')) => Input::Key(Key::Up),
            Input::Key(Key::Right | Key::Char('l' | ' ') | Key::Enter) => Input::Key(Key::Down),
            input => input,
        };
        let Slow::Ready(Some(walk)) = &mut self.walk else { return Flow::Stay };
        let pages = walk.pages();
        let mut page = input.select(walk.place(), pages.len()).map(|place| pages[place]);
        match (input, walk.player().habit()) {
            (Input::Key(Key::Char('t')), _) => {
                let sources = Source::tries(&self.table, walk.player().side, &walk.tries());
                return ExerciseScreen::open(Course::of(sources), Some(self.notation));
            }
            (Input::Key(Key::Char('p')), Some(habit)) => {
                let drills = drills(Topic::Habit(habit), context);
                return Failure::unless(drills, msg!("terminal-screen-cannot-begin"));
            }
            (Input::Key(Key::Tab), _) => walk.change_player(),
            (Input::Key(Key::Char('f')), _) => self.shows_ships = !self.shows_ships,
            (Input::Key(Key::Char('o')), _) => self.shows_odds = !self.shows_odds,
            (Input::Key(Key::Char('s')), _) => page = Some(Page::Headline),
            (Input::Key(Key::Char('n')), _) => page = walk.next_mistake().map(Page::Shot),
            _ => {}
        }
        if let Some(page) = page {
            walk.turn_to(page);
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
                Some(step) => step_view::draw(self, walk, step, canvas, area),
                None if walk.page() == Page::Figures => {
                    figures_view::draw(walk.player(), canvas, area);
                }
                None => {
                    headline_view::draw(walk.player(), self.streak, self.notation, canvas, area);
                }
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
        let mut offer =
            |is_so: bool, key, label| keys.extend(is_so.then(|| KeyHint::key(key, label)));
        if let Some(walk) = self.walk() {
            let (has_mistakes, has_board) = (walk.next_mistake().is_some(), walk.step().is_some());
            let is_a_shot = matches!(walk.page(), Page::Shot(_));
            offer(
                has_mistakes && (is_a_shot || walk.page() == Page::Figures),
                Key::Char('n'),
                msg!("terminal-review-key-mistake"),
            );
            offer(has_mistakes, Key::Char('t'), msg!("terminal-review-key-try"));
            let is_early = !is_a_shot && walk.page() != Page::Figures;
            offer(
                is_early && walk.player().habit().is_some(),
                Key::Char('p'),
                msg!("terminal-review-key-practise"),
            );
            offer(has_board, Key::Char('o'), msg!("terminal-review-key-odds"));
            offer(is_a_shot, Key::Char('f'), msg!("terminal-review-key-ships"));
            offer(!has_board && self.streak.is_none(), Key::Tab, msg!("terminal-review-key-other"));
        }
        keys.push(KeyHint::back());
        keys
    }
}

fn drills(topic: Topic, context: &Context) -> anyhow::Result<Flow> {
    let source = Offer::drills(topic, &context.archive.done()?).source(local::small_seed()?);
    Ok(ExerciseScreen::open(Course::of([source]), context.coords))
}
