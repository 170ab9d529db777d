//! What keys, clicks and typed cells do while a [`Battle`] is in play.

use battleship_rules::{Cell, Notation, RepeatShot};

use super::{Battle, Mode};
use crate::tui::input::{Input, Key};
use crate::tui::widgets::{Field, Notice};

/// Room to type the longest volley.
const LONGEST_LINE: usize = 400;

impl Battle {
    pub(super) fn steer(&mut self, input: &Input) {
        let cursor = input.steer(self.cursor(), self.table().rules().grid());
        if let Some(cursor) = cursor.filter(|&cursor| cursor != self.cursor()) {
            self.cursors[self.viewer.index()] = cursor;
            self.is_looking_around = true;
            self.notice = None;
        }
    }

    pub(super) fn play(&mut self, input: &Input) {
        self.steer(input);
        match input {
            Input::Key(Key::Char('o')) => self.shows_hint = !self.shows_hint,
            Input::Key(Key::Char('R')) => (self.mode, self.notice) = (Mode::Resigning, None),
            // Typing ahead hurries the computer, so that no key is lost.
            _ if self.starts_a_cell(input) => {
                let mut field = Field::new(LONGEST_LINE);
                if *input != Input::Key(Key::Char('/')) {
                    field.edit(input);
                }
                (self.mode, self.notice, self.pause) = (Mode::Typing(field), None, None);
            }
            Input::Key(Key::Char('0'..='9')) => {
                self.notice = Some(Notice::note("to type a cell in any column, press / first"));
            }
            Input::Key(Key::Enter | Key::Char(' ')) if !self.is_viewers_turn() => self.pause = None,
            _ if !self.is_viewers_turn() => {}
            Input::Key(Key::Enter) if self.is_volley_ready() => self.fire(&self.aimed.clone()),
            Input::Key(Key::Enter | Key::Char(' ')) | Input::Press(_) if self.may_be_a_slip() => {
                self.notice =
                    Some(Notice::caution("that repeats a shot; press again if you mean it"));
                self.is_looking_around = true;
            }
            Input::Key(Key::Enter | Key::Char(' ')) | Input::Press(_) => self.toggle(self.cursor()),
            Input::Key(Key::Char('u') | Key::Backspace) => {
                let stays = || Notice::note("a shot that is fired stays fired");
                self.notice = self.aimed.pop().is_none().then(stays);
            }
            _ => {}
        }
    }

    fn starts_a_cell(&self, input: &Input) -> bool {
        let has_letters = self.table().rules().notation() == Notation::Letters;
        match *input {
            Input::Key(Key::Char('/')) | Input::Paste(_) => true,
            Input::Key(Key::Char('0'..='9')) => !has_letters,
            // The other letters are keys.
            Input::Key(Key::Char('a'..='g' | 'i' | 'A'..='J')) => has_letters,
            _ => false,
        }
    }

    /// Whether a press would waste a turn, and may have been meant to hurry the computer.
    fn may_be_a_slip(&self) -> bool {
        self.table().lone_person().is_some()
            && self.table().rules().repeat_shot() == RepeatShot::LoseTurn
            && !self.is_looking_around
            && !self.view().target().open().contains(self.cursor())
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

    pub(super) fn fire_what_was_typed(&mut self) {
        while self.is_viewers_turn()
            && let Some(line) = self.typed_ahead.pop_front()
        {
            self.aim_as_typed(&line);
        }
    }

    fn aim_as_typed(&mut self, line: &str) {
        let rules = self.table().rules();
        match rules.notation().parse_list(line, rules.grid()) {
            Ok(cells) => {
                self.cursors[self.viewer.index()] = cells.last().copied().unwrap_or(self.cursor());
                self.aim(&cells);
            }
            Err(typo) => self.notice = Some(Notice::refusal(typo)),
        }
    }
}
