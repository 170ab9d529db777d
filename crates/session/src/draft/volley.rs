//! A person aims a turn's shots, all at once or a few at a time.

use battleship_rules::{Cell, View};

use crate::command::{Command, Reply, Typed};
use crate::text::{Narrator, help, sentence, status};

/// The cells aimed at so far. Once it [is full](Self::is_full), the referee will take it.
#[derive(Clone, Debug, Default)]
pub struct Volley {
    cells: Vec<Cell>,
}

impl Volley {
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn is_full(&self, view: View<'_>) -> bool {
        self.cells.len() == view.shots_due()
    }

    /// `Your last 2 shots (a column letter and a row number):`, for the narrator's own side.
    pub fn question(&self, narrator: Narrator<'_>) -> String {
        let view = narrator.view();
        let your = if narrator.is_you(view.side()) {
            "Your".into()
        } else {
            format!("{}, your", view.player(view.side()).name())
        };
        let shots = match (view.shots_due(), self.cells.len()) {
            (1, _) => "shot".into(),
            (due, 0) => format!("{due} shots"),
            (due, done) if done + 1 == due => "last shot".into(),
            (due, done) => format!("last {} shots", due - done),
        };
        format!("{your} {shots} ({}):", view.rules().notation().description())
    }

    /// Follows a line. Hints, leaving, resigning and drawing boards are the front end's to do.
    pub fn answer(&mut self, view: View<'_>, typed: &Typed) -> Reply {
        let rules = view.rules();
        match typed {
            Typed::Text(line) => {
                let cells = if view.shots_due() == 1 {
                    rules.notation().parse(line, rules.grid()).map(|cell| vec![cell])
                } else {
                    rules.notation().parse_list(line, rules.grid())
                };
                cells.map_or_else(|typo| Reply::Refused(typo.to_string()), |c| self.add(view, &c))
            }
            Typed::Command(Command::Ships) => Reply::Told(status::ships(view)),
            Typed::Command(Command::Shots) => Reply::Told(status::shots(view)),
            Typed::Command(Command::Undo) => self.undo(view),
            Typed::Command(Command::Random) => {
                Reply::Refused(format!("The fleets are placed. {}", help::cell_form(rules)))
            }
            Typed::Command(_) => Reply::Help(help::firing(rules)),
        }
    }

    /// Aims at `cell`, or stops doing so.
    pub fn toggle(&mut self, view: View<'_>, cell: Cell) -> Reply {
        if !self.cells.contains(&cell) {
            return self.add(view, &[cell]);
        }
        self.cells.retain(|&aimed| aimed != cell);
        Reply::Taken
    }

    pub fn undo(&mut self, view: View<'_>) -> Reply {
        let Some(cell) = self.cells.pop() else {
            return Reply::told("There is nothing to undo: a shot that is fired stays fired.");
        };
        Reply::Changed(format!("Taken back: {}.", view.rules().notation().format(cell)))
    }

    /// Adds all of `cells`, or none.
    fn add(&mut self, view: View<'_>, cells: &[Cell]) -> Reply {
        let longer = [&self.cells, cells].concat();
        if let Err(reason) = view.check_aim(&longer) {
            return Reply::Refused(sentence(reason));
        }
        self.cells = longer;
        Reply::Taken
    }
}
