//! One person's fleet, placed by typing, by the cursor or by the mouse.

use battleship_rules::{
    Cell, ClassId, Fleet, FleetError, Notation, Orientation, Placement, Ship, ShipClass,
};
use battleship_session::command::{Command, Reply, Typed};
use battleship_session::draft::{Placing, ShipEntry};

use crate::tui::cursor::Cursor;
use crate::tui::input::{Input, Key};
use crate::tui::widgets::Notice;

/// The session's [`Placing`], with the hand that carries a ship over the board.
#[derive(Debug)]
pub struct FleetEditor {
    pub(super) placing: Placing,
    pub(super) cursor: Cursor,
    orientation: Orientation,
    /// How many cells from its start a moved ship is held, so that picking it up does not shift it.
    grip: u8,
    pub(super) notices: Vec<Notice>,
}

/// The carried ship, where it would lie.
#[derive(Debug)]
pub(super) struct Ghost {
    pub entry: ShipEntry,
    pub placement: Placement,
    pub fault: Option<FleetError>,
}

impl FleetEditor {
    pub fn new(placing: Placing) -> Self {
        let cursor = Cursor::at(Cell::new(0, 0));
        Self { placing, cursor, orientation: Orientation::Horizontal, grip: 0, notices: Vec::new() }
    }

    /// Gives the fleet once it is whole: at once if it was typed, and otherwise at one more Enter.
    pub fn handle(&mut self, input: &Input, notation: Notation) -> Option<Fleet> {
        let awaits_orientation = self.placing.pending().is_some_and(|entry| entry.start.is_some());
        if awaits_orientation && matches!(input, Input::Point(_)) {
            // A mouse that is only passing must not carry a ship off the cell that was typed.
            return None;
        }
        if self.cursor.steer(input, self.placing.draft().rules().grid()) {
            self.notices.clear();
        }
        let reply = match input {
            Input::Line(line) => return self.follow(&Typed::parse(line), notation),
            Input::Key(Key::Enter) if self.held().is_none() => return self.placing.fleet(),
            Input::Key(Key::Enter) if self.cursor.chosen().is_none() => {
                self.placing.answer(&Typed::parse(""), notation)
            }
            Input::Typing => {
                self.cursor.put_away();
                Reply::Taken
            }
            Input::Press(_) | Input::Key(Key::Tab) if let Some(ship) = self.ship_to_pick_up() => {
                self.pick_up(ship)
            }
            Input::Key(Key::Enter) | Input::Press(_) => self.put_down(),
            Input::Key(Key::Char(' ')) | Input::OtherButton => self.rotate(),
            Input::Key(Key::Tab) => self.take_another(),
            Input::Choose(class) => self.take(*class),
            Input::Control('r') => self.placing.fill_at_random(),
            Input::Control('t') => self.placing.undo(),
            _ => return None,
        };
        self.notices = Notice::of_reply(&reply, notation);
        None
    }

    /// Whether a ship was chosen or picked up, which Escape lets go of.
    pub fn holds_a_ship(&self) -> bool {
        self.placing.pending().is_some()
    }

    /// The ship that was chosen, or else the next to place.
    pub(super) fn held(&self) -> Option<ShipEntry> {
        let next = self.placing.draft().remaining().next();
        self.placing.pending().or(next.map(|class| ShipEntry::of_class(class.id())))
    }

    pub(super) fn ghost(&self) -> Option<Ghost> {
        let (held, orientation) = (self.held()?, self.orientation);
        let grip = held.moves.map_or(0, |_| self.grip);
        let gripped = |Cell { row, column }| match orientation {
            Orientation::Horizontal => Cell::new(column.saturating_sub(grip), row),
            _ => Cell::new(column, row.saturating_sub(grip)),
        };
        let start = self.cursor.shown().map(gripped).or(held.start)?;
        let size = self.placing.draft().rules().class(held.class).size();
        Some(Ghost {
            entry: ShipEntry { start: Some(start), orientation: Some(orientation), ..held },
            placement: Placement::new(start, orientation, size),
            fault: self.placing.others(held).preview(held.class, start, orientation).err(),
        })
    }

    pub(super) fn ship_to_pick_up(&self) -> Option<Ship> {
        let is_moving_one = self.held().is_some_and(|held| held.moves.is_some());
        self.placing.draft().ship_at(self.cursor.shown()?).filter(|_| !is_moving_one)
    }

    fn follow(&mut self, typed: &Typed, notation: Notation) -> Option<Fleet> {
        let reply = self.placing.answer(typed, notation);
        self.notices = Notice::of_reply(&reply, notation);
        let pending_start = self.placing.pending().and_then(|entry| entry.start);
        let last_start = self.placing.draft().ships().last().map(|ship| ship.placement().start());
        // A large board scrolls to what was typed.
        self.cursor = Cursor::at(pending_start.or(last_start).unwrap_or(self.cursor.cell));
        self.grip = 0;
        let has_placed =
            matches!(reply, Reply::Changed(_)) && *typed != Typed::Command(Command::Undo);
        self.placing.fleet().filter(|_| has_placed)
    }

    fn put_down(&mut self) -> Reply {
        let Some(ghost) = self.ghost() else { return Reply::Taken };
        let reply = self.placing.enter(ghost.entry);
        if matches!(reply, Reply::Changed(_)) {
            self.find_room();
        }
        reply
    }

    fn pick_up(&mut self, ship: Ship) -> Reply {
        let (start, cell) = (ship.placement().start(), self.cursor.cell);
        if !ship.placement().covers(cell) {
            self.cursor.cell = start;
        }
        let Cell { row, column } = self.cursor.cell;
        self.grip = (column - start.column) + (row - start.row);
        self.orientation = ship.placement().orientation();
        self.cursor.show();
        self.placing.enter(ShipEntry::moving(ship))
    }

    fn rotate(&mut self) -> Reply {
        if let Some(ship) = self.ship_to_pick_up().filter(|_| self.held().is_none()) {
            self.pick_up(ship);
        }
        if self.held().is_some() {
            self.orientation = self.orientation.turned();
            self.cursor.show();
        }
        Reply::Taken
    }

    /// The next class still to place or, with none left, the next ship on the board.
    fn take_another(&mut self) -> Reply {
        let (draft, held) = (self.placing.draft(), self.held());
        let classes = draft.rules().classes().len();
        let current = held.map_or(0, |held| held.class.index());
        let distance = |class: &ClassId| (class.index() + classes - current - 1) % classes;
        if let Some(class) = draft.remaining().map(ShipClass::id).min_by_key(distance) {
            return self.hold(class);
        }
        let (ships, moving) = (draft.ships(), held.and_then(|held| held.moves));
        let next = ships.iter().position(|&ship| Some(ship) == moving).map_or(0, |at| at + 1);
        self.pick_up(ships[next % ships.len()])
    }

    /// Takes a ship of the class with this index: one still to place, or else one from the board.
    fn take(&mut self, index: usize) -> Reply {
        let draft = self.placing.draft();
        let waiting = draft.remaining().map(ShipClass::id).find(|class| class.index() == index);
        let placed = draft.ships().iter().copied().rfind(|ship| ship.class().index() == index);
        match (waiting, placed) {
            (Some(class), _) => self.hold(class),
            (None, Some(ship)) => self.pick_up(ship),
            (None, None) => Reply::Taken,
        }
    }

    fn hold(&mut self, class: ClassId) -> Reply {
        self.cursor.show();
        self.placing.enter(ShipEntry::of_class(class))
    }

    /// Moves the next ship off the one just placed, to the nearest cell where it fits.
    fn find_room(&mut self) {
        let Some(held) = self.held() else { return };
        let (draft, Cell { row, column }) = (self.placing.draft(), self.cursor.cell);
        let cells = draft.rules().grid().cells();
        let free = cells.filter(|&cell| draft.preview(held.class, cell, self.orientation).is_ok());
        let nearest = free.min_by_key(|cell| cell.row.abs_diff(row) + cell.column.abs_diff(column));
        self.cursor.cell = nearest.unwrap_or(self.cursor.cell);
    }
}
