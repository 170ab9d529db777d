//! What lines, keys and clicks do to the shots of a turn.

use battleship_rules::{Cell, RepeatShot, View};
use battleship_session::command::{Command, Reply, Typed};
use battleship_session::draft::Volley;
use battleship_session::text::Narrator;

use crate::tui::cursor::Cursor;
use crate::tui::input::{Input, Key};
use crate::tui::widgets::{KeyHint, Notice, Prompt};

/// One player's cursor, and the cells that they have picked for this turn.
#[derive(Debug)]
pub struct Aim {
    pub cursor: Cursor,
    pub volley: Volley,
    /// A cell that would waste the turn, and has been pressed once.
    doubted: Option<Cell>,
}

impl Aim {
    pub fn new(cursor: Cursor) -> Self {
        Self { cursor, volley: Volley::default(), doubted: None }
    }

    /// Moves the cursor, which is allowed out of turn too.
    pub fn steer(&mut self, input: &Input, view: View<'_>, notices: &mut Vec<Notice>) {
        if *input == Input::Typing {
            self.cursor.put_away();
        } else if self.cursor.steer(input, view.rules().grid()) {
            notices.clear();
            let cell = self.cursor.cell;
            self.doubted.take_if(|&mut doubted| doubted != cell);
        }
    }

    /// Gives the volley once it is to be fired. One that is typed in full is, as in the console.
    pub fn follow(
        &mut self,
        input: &Input,
        view: View<'_>,
        notices: &mut Vec<Notice>,
    ) -> Option<Vec<Cell>> {
        let fires = match (input, self.cursor.chosen()) {
            (Input::Line(line), _) => self.read(&Typed::parse(line), view, notices),
            (Input::Control('t'), _) => self.read(&Typed::Command(Command::Undo), view, notices),
            (Input::Key(Key::Enter), _) if self.volley.is_full(view) => true,
            (Input::Key(Key::Enter), None) => self.read(&Typed::parse(""), view, notices),
            (Input::Key(Key::Enter), Some(cell)) | (&Input::Press(cell), _) => {
                self.press(cell, view, notices)
            }
            _ => false,
        };
        let cells = fires.then(|| std::mem::take(&mut self.volley))?.cells().to_vec();
        self.cursor = Cursor::at(*cells.last()?);
        Some(cells)
    }

    /// Starts afresh, after a move by either side.
    pub fn reset(&mut self, view: View<'_>) {
        (self.volley, self.doubted) = (Volley::default(), None);
        // On a shared board, the cell that was being aimed at may just have been taken.
        if !view.target().open().contains(self.cursor.cell) {
            self.cursor.put_away();
        }
    }

    pub fn prompt(&self, narrator: Narrator<'_>) -> Prompt {
        let view = narrator.view();
        let (notation, due) = (view.rules().notation(), view.shots_due());
        if self.volley.is_full(view) {
            return Prompt::asking(format!("All {due} shots are aimed: Enter fires."));
        }
        let verb = if due == 1 { "fires" } else { "aims" };
        let placeholder = match (self.cursor.chosen(), self.cursor.shown()) {
            (Some(cell), _) => format!("Enter {verb} at {}", notation.format(cell)),
            (None, Some(cell)) => format!("a click {verb} at {}", notation.format(cell)),
            (None, None) => format!("like {}", notation.example(view.rules().grid())),
        };
        Prompt { placeholder, ..Prompt::asking(self.volley.question(narrator)) }
    }

    /// What Enter does, and the way back.
    pub fn keys(&self, view: View<'_>) -> [KeyHint; 2] {
        let fires = view.shots_due() == 1 || self.volley.is_full(view);
        let way_back = if self.volley.cells().is_empty() {
            KeyHint::grave_word("resign")
        } else {
            KeyHint::control('t', "undo")
        };
        [KeyHint::key(Key::Enter, if fires { "fire" } else { "mark" }), way_back]
    }

    fn read(&mut self, typed: &Typed, view: View<'_>, notices: &mut Vec<Notice>) -> bool {
        if matches!(typed, Typed::Command(Command::Board | Command::Boards(_))) {
            *notices = vec![Notice::boards_stay()];
            return false;
        }
        let reply = self.volley.answer(view, typed);
        *notices = Notice::of_reply(&reply);
        reply == Reply::Taken && self.volley.is_full(view)
    }

    /// A single shot is fired at once. A volley of several waits for one more Enter.
    fn press(&mut self, cell: Cell, view: View<'_>, notices: &mut Vec<Notice>) -> bool {
        let is_wasted = view.rules().repeat_shot() == RepeatShot::LoseTurn
            && !view.target().open().contains(cell)
            && !self.volley.cells().contains(&cell);
        // A double click must not cost the next player a turn.
        if is_wasted && self.doubted.replace(cell) != Some(cell) {
            *notices = vec![Notice::caution("that repeats a shot; press again if you mean it")];
            return false;
        }
        *notices = Notice::of_reply(&self.volley.toggle(view, cell));
        view.shots_due() == 1 && self.volley.is_full(view)
    }
}
