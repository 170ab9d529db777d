//! One person's fleet, placed ship by ship.

use battleship_rules::{
    Cell, ClassId, Dice, Fleet, FleetDraft, FleetError, Orientation, Placement, Rules, ShipClass,
};

use crate::tui::input::{Input, Key};
use crate::tui::widgets::Notice;

#[derive(Debug)]
pub struct Placing {
    pub(super) draft: FleetDraft,
    /// The draft before each change, for undo.
    earlier: Vec<FleetDraft>,
    /// The ship that follows the cursor, until all are placed.
    pub(super) held: Option<Held>,
    pub(super) cursor: Cell,
    pub(super) notice: Option<Notice>,
    pub(super) is_dead_end: bool,
    dice: Dice,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Held {
    pub class: ClassId,
    pub orientation: Orientation,
    /// How many cells from its start it is held, so that picking it up does not shift it.
    grip: u8,
    /// Whether it was picked up from the board.
    pub is_lifted: bool,
}

impl Placing {
    pub fn new(rules: &Rules, dice: Dice) -> Self {
        let mut placing = Self {
            draft: FleetDraft::new(rules),
            earlier: Vec::new(),
            held: None,
            cursor: Cell::new(0, 0),
            notice: None,
            is_dead_end: false,
            dice,
        };
        placing.take_next();
        placing
    }

    /// Gives the fleet, once it is whole and the player is content with it.
    pub fn handle(&mut self, input: &Input) -> Option<Fleet> {
        if let Some(cursor) = input.steer(self.cursor, self.draft.rules().grid()) {
            self.notice.take_if(|_| cursor != self.cursor);
            self.cursor = cursor;
        }
        match input {
            Input::Key(Key::Enter) if self.held.is_none() => return self.draft.finish().ok(),
            Input::Key(Key::Enter) => self.put_down(),
            Input::Key(Key::Char(' ')) | Input::Press(_) => self.put_down_or_pick_up(),
            Input::Key(Key::Char('r')) | Input::OtherButton => self.rotate(),
            Input::Key(Key::Tab) => self.take_another(),
            Input::Choose(class) => self.take(*class),
            Input::Key(Key::Char('s')) => self.shuffle(),
            Input::Key(Key::Char('u') | Key::Backspace | Key::Esc) => self.undo(),
            _ => {}
        }
        None
    }

    /// Whether the held ship was picked up from the board, where Escape puts it back.
    pub fn is_moving_a_ship(&self) -> bool {
        self.held.is_some_and(|held| held.is_lifted)
    }

    /// Where the held ship would lie, and why it cannot.
    pub(super) fn ghost(&self) -> Option<(Placement, Option<FleetError>)> {
        let Held { class, orientation, grip, .. } = self.held?;
        let Cell { row, column } = self.cursor;
        let start = match orientation {
            Orientation::Horizontal => Cell::new(column.saturating_sub(grip), row),
            Orientation::Vertical => Cell::new(column, row.saturating_sub(grip)),
        };
        let placement = Placement::new(start, orientation, self.draft.rules().class(class).size());
        Some((placement, self.draft.preview(class, start, orientation).err()))
    }

    /// Whether the cursor is on a ship that can be picked up.
    pub(super) fn can_pick_up(&self) -> bool {
        self.draft.ship_at(self.cursor).is_some() && !self.is_moving_a_ship()
    }

    fn put_down_or_pick_up(&mut self) {
        if self.can_pick_up() {
            self.pick_up();
        } else {
            self.put_down();
        }
    }

    fn put_down(&mut self) {
        let (Some(held), Some((ghost, _))) = (self.held, self.ghost()) else { return };
        let before = self.draft.clone();
        if let Err(reason) = self.draft.place(held.class, ghost.start(), ghost.orientation()) {
            self.notice = Some(Notice::refusal(reason));
            return;
        }
        // Picking up and putting down are one move, and so one undo.
        if !held.is_lifted {
            self.earlier.push(before);
        }
        self.take_next();
        self.find_room();
    }

    fn pick_up(&mut self) {
        let before = self.draft.clone();
        let Some(ship) = self.draft.lift(self.cursor) else { return };
        let (start, orientation) = (ship.placement().start(), ship.placement().orientation());
        let grip = (self.cursor.column - start.column) + (self.cursor.row - start.row);
        self.earlier.push(before);
        self.take_next();
        self.held = Some(Held { class: ship.class(), orientation, grip, is_lifted: true });
    }

    fn rotate(&mut self) {
        if self.held.is_none() {
            self.pick_up();
        }
        if let Some(held) = &mut self.held {
            held.orientation = held.orientation.turned();
            self.notice = None;
        }
    }

    fn take_another(&mut self) {
        let classes = self.draft.rules().classes().len();
        let current = self.held.map_or(0, |held| held.class.index());
        let distance = |class: &&ShipClass| (class.id().index() + classes - current - 1) % classes;
        if let Some(class) = self.draft.remaining().min_by_key(distance) {
            self.hold(class.id());
        }
    }

    /// Takes a ship of the class with this index: one still to place, or else one from the board.
    fn take(&mut self, index: usize) {
        let waiting = self.draft.remaining().map(ShipClass::id).find(|id| id.index() == index);
        let placed = self.draft.ships().iter().rfind(|ship| ship.class().index() == index);
        if let Some(class) = waiting {
            self.hold(class);
        } else if let Some(ship) = placed {
            self.cursor = ship.placement().start();
            self.pick_up();
        }
    }

    /// Places the rest at random or, with none left, the whole fleet afresh.
    fn shuffle(&mut self) {
        let is_whole = self.held.is_none();
        let mut draft =
            if is_whole { FleetDraft::new(self.draft.rules()) } else { self.draft.clone() };
        match draft.fill_at_random(&mut self.dice) {
            Ok(()) => {
                self.earlier.push(std::mem::replace(&mut self.draft, draft));
                self.take_next();
            }
            Err(reason) => self.notice = Some(Notice::refusal(reason)),
        }
    }

    fn undo(&mut self) {
        if let Some(draft) = self.earlier.pop() {
            self.draft = draft;
            self.take_next();
        } else {
            self.notice = Some(Notice::note("there is nothing to undo"));
        }
    }

    /// Takes stock after the draft has changed.
    fn take_next(&mut self) {
        self.notice = None;
        let next = self.draft.remaining().next().map(ShipClass::id);
        match next {
            Some(class) => self.hold(class),
            None => self.held = None,
        }
        self.is_dead_end = next.is_some() && self.draft.is_dead_end();
    }

    fn hold(&mut self, class: ClassId) {
        let orientation = self.held.map_or(Orientation::Horizontal, |held| held.orientation);
        self.held = Some(Held { class, orientation, grip: 0, is_lifted: false });
        self.notice = None;
    }

    /// Moves the next ship off the one just placed, to the nearest cell where it fits.
    fn find_room(&mut self) {
        let Some(Held { class, orientation, .. }) = self.held else { return };
        let Cell { row, column } = self.cursor;
        let cells = self.draft.rules().grid().cells();
        let free = cells.filter(|&cell| self.draft.preview(class, cell, orientation).is_ok());
        let nearest = free.min_by_key(|cell| cell.row.abs_diff(row) + cell.column.abs_diff(column));
        self.cursor = nearest.unwrap_or(self.cursor);
    }
}
