//! A second try at each graded shot, on a board with no odds.

use battleship_engine::ShotReview;
use battleship_rules::Notation;
use battleship_session::command::{Command, Reply};
use battleship_session::review::SecondTry;
use battleship_text::msg;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::cursor::Cursor;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::board::{Face, Picture, Pointer};
use crate::tui::widgets::{BoardLayout, KeyHint, Notice, Prompt};

#[derive(Debug)]
pub struct SecondTryScreen {
    current: SecondTry,
    later: Vec<SecondTry>,
    notation: Notation,
    cursor: Cursor,
    /// What came of the last try.
    reply: Reply,
}

impl SecondTryScreen {
    /// `None` if there is nothing to try.
    pub fn new(mut tries: Vec<SecondTry>, notation: Notation) -> Option<Self> {
        let current = (!tries.is_empty()).then(|| tries.remove(0))?;
        let cursor = Cursor::at(current.review.shot.cell);
        Some(Self { current, later: tries, notation, cursor, reply: Reply::Taken })
    }

    fn go_on(&mut self) -> Flow {
        let next = Self::new(std::mem::take(&mut self.later), self.notation);
        next.map_or(Flow::Back, |screen| Flow::Become(Box::new(screen)))
    }
}

impl Screen for SecondTryScreen {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        self.cursor.steer(&input, self.current.review.chart.rules().grid());
        self.reply = match (&input, self.cursor.chosen()) {
            (Input::Key(Key::Esc), _) => return Flow::Back,
            (Input::Line(line), _) if Command::parse(line) == Some(Command::Quit) => {
                return Flow::Quit;
            }
            (Input::Line(line), _) if line.eq_ignore_ascii_case("next") => return self.go_on(),
            (Input::Line(line), _) => self.current.answer(line, self.notation),
            (&Input::Press(cell), _) | (Input::Key(Key::Enter), Some(cell)) => {
                self.current.choose(cell)
            }
            (Input::Key(Key::Enter), None) if self.current.is_settled => return self.go_on(),
            _ => return Flow::Stay,
        };
        self.cursor.put_away();
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let ShotReview { chart, odds, judgement, .. } = &self.current.review;
        let mut picture = Picture::of(chart, self.notation);
        if let Some(better) = judgement.better.filter(|_| self.current.is_settled) {
            picture.add_odds(odds);
            picture.point_at(better, Pointer::Best);
        }
        for &cell in &self.current.rest_of_volley {
            picture.set(cell, Face::Aimed, None);
        }
        picture.add_cursor(self.cursor);
        let layout = BoardLayout::new(area, chart.rules().grid());
        layout.draw(canvas, &picture);

        let mut column = canvas.column(layout.panel);
        column.heading(msg!("terminal-review-try-heading"));
        for line in &self.current.task {
            column.text(line.text(self.notation), Style::new());
        }
        column.gap();
        if let Reply::Told(lines) = &self.reply {
            for line in lines {
                column.text(line.text(self.notation), Style::new().bold());
            }
        }
    }

    fn title(&self) -> String {
        msg!("review-try-again").to_string()
    }

    fn keys(&self) -> Vec<KeyHint> {
        let aim = KeyHint::group("←↓↑→", msg!("terminal-key-aim"));
        let back = KeyHint::key(Key::Esc, msg!("terminal-review-key-leave-try"));
        vec![aim, KeyHint::word("show"), KeyHint::word("next"), back]
    }

    fn prompt(&self) -> Option<Prompt> {
        let mut prompt = Prompt::asking(msg!("terminal-review-try-question"));
        if let Some(cell) = self.cursor.chosen() {
            prompt.placeholder = msg!("terminal-review-try-cursor", cell).text(self.notation);
        } else if self.current.is_settled {
            prompt.placeholder = msg!("terminal-review-try-settled").to_string();
        }
        if matches!(self.reply, Reply::Refused(_)) {
            prompt.notices = Notice::of_reply(&self.reply, self.notation);
        }
        Some(prompt)
    }
}
