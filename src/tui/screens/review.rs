//! A finished game, a shot at a time, with the odds as they stood.

mod view;

use battleship_rules::Side;
use battleship_session::review::PlayerReview;
use battleship_session::table::Table;
use ratatui::layout::Rect;

use super::matchup;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::KeyHint;
use crate::tui::work::Slow;

#[derive(Debug)]
pub struct ReviewScreen {
    table: Table,
    /// Whose shots are shown.
    side: Side,
    /// Each side's, worked out when it is first looked at.
    reviews: [Slow<Option<PlayerReview>>; 2],
    shot: usize,
    shows_ships: bool,
}

impl ReviewScreen {
    pub fn new(table: Table) -> Self {
        let side = table.lone_person().unwrap_or(Side::First);
        Self { table, side, reviews: Default::default(), shot: 0, shows_ships: false }
    }

    fn player(&self) -> Option<&PlayerReview> {
        self.reviews[self.side.index()].ready()?.as_ref()
    }

    /// The next shot with a remark, going round to the start.
    fn next_slip(&self) -> Option<usize> {
        let shots = &self.player()?.review.shots;
        let later = (self.shot + 1..shots.len()).chain(0..shots.len());
        later.into_iter().find(|&number| shots[number].remark.is_some())
    }
}

impl Screen for ReviewScreen {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        let length = self.player().map_or(0, |player| player.review.shots.len());
        let input = match input {
            Input::Key(Key::Left | Key::Char('h')) => Input::Key(Key::Up),
            Input::Key(Key::Right | Key::Char('l' | ' ') | Key::Enter) => Input::Key(Key::Down),
            input => input,
        };
        match input {
            Input::Key(Key::Esc) => return Flow::Back,
            Input::Key(Key::Tab) => (self.side, self.shot) = (self.side.other(), 0),
            Input::Key(Key::Char('f')) => self.shows_ships = !self.shows_ships,
            Input::Key(Key::Char('n')) => self.shot = self.next_slip().unwrap_or(self.shot),
            _ => self.shot = input.select(self.shot, length).unwrap_or(self.shot),
        }
        Flow::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        self.reviews[self.side.index()].poll(|| {
            let (table, side) = (self.table.clone(), self.side);
            context.spawn(move || PlayerReview::of(&table, side))
        });
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match self.reviews[self.side.index()].ready() {
            None => canvas.placeholder(area, "Working out the odds of every shot…"),
            Some(None) => {
                canvas.placeholder(area, "The game is not over, so it has no review yet.");
            }
            Some(Some(player)) if player.review.shots.is_empty() => {
                canvas.placeholder(area, &player.summary()[0]);
            }
            Some(Some(player)) => view::draw(self, player, canvas, area),
        }
    }

    fn title(&self) -> String {
        format!("Review · {}", matchup(&self.table))
    }

    fn keys(&self) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::group("←→", "step")];
        keys.extend(self.next_slip().map(|_| KeyHint::key(Key::Char('n'), "next slip")));
        keys.extend([
            KeyHint::key(Key::Char('f'), "fleet"),
            KeyHint::key(Key::Tab, "other side"),
            KeyHint::key(Key::Esc, "back"),
        ]);
        keys
    }
}
