//! What lines, keys and clicks do while a [`Battle`] is in play.

use battleship_rules::{Cell, RepeatShot};
use battleship_session::command::{Command, Reply, Typed};

use super::Battle;
use crate::tui::input::{Input, Key};
use crate::tui::widgets::Notice;

impl Battle {
    pub(super) fn steer(&mut self, input: &Input) {
        let grid = self.table().rules().grid();
        if self.cursor_mut().steer(input, grid) {
            self.notices.clear();
            let cell = self.cursor().cell;
            self.doubted.take_if(|&mut doubted| doubted != cell);
        }
    }

    pub(super) fn play(&mut self, input: &Input) {
        self.steer(input);
        match *input {
            Input::Control('o') => self.hints_mut().toggle(),
            Input::Typing => {
                self.cursor_mut().put_away();
                // Someone who types ahead is not watching the computer's shots land.
                self.pause = None;
            }
            Input::Key(Key::Enter) if self.is_bots_turn() => self.pause = None,
            _ if self.is_bots_turn() => {}
            Input::Line(ref line) => self.follow(&Typed::parse(line)),
            Input::Control('t') => self.follow(&Typed::Command(Command::Undo)),
            Input::Key(Key::Enter) if self.volley.is_full(self.view()) => self.fire(),
            Input::Key(Key::Enter) => match self.cursor().chosen() {
                Some(cell) => self.press(cell),
                None => self.follow(&Typed::parse("")),
            },
            Input::Press(cell) => self.press(cell),
            _ => {}
        }
    }

    /// A volley that is typed in full is fired at once, as in the console.
    fn follow(&mut self, typed: &Typed) {
        match typed {
            Typed::Command(Command::Hint) => self.hints_mut().ask_once(),
            Typed::Command(Command::Board | Command::Boards(_)) => {
                self.notices = vec![Notice::boards_stay()];
            }
            _ => {
                let reply = self.volley.answer(self.sitting.table.view(self.viewer), typed);
                self.notices = Notice::of_reply(&reply);
                if reply == Reply::Taken && self.volley.is_full(self.view()) {
                    self.fire();
                }
            }
        }
    }

    /// A single shot is fired at once. A volley of several waits for one more Enter.
    fn press(&mut self, cell: Cell) {
        let view = self.sitting.table.view(self.viewer);
        let is_wasted = view.rules().repeat_shot() == RepeatShot::LoseTurn
            && !view.target().open().contains(cell)
            && !self.volley.cells().contains(&cell);
        // A double click must not cost the next player a turn.
        if is_wasted && self.doubted.replace(cell) != Some(cell) {
            self.notices = vec![Notice::caution("that repeats a shot; press again if you mean it")];
            return;
        }
        self.notices = Notice::of_reply(&self.volley.toggle(view, cell));
        if view.shots_due() == 1 && self.volley.is_full(view) {
            self.fire();
        }
    }
}
