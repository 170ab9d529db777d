//! One person's fleet, placed by typing, by the cursor or by the mouse.

use battleship_rules::{
    Cell, ClassId, Fleet, FleetError, Notation, Orientation, Placement, Shape, Ship, ShipClass,
    ShipPosition,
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
    /// Which cell of its shape a moved ship is held by, so that picking it up does not shift it.
    grip: Option<Cell>,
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
        Self {
            placing,
            cursor,
            orientation: Orientation::Horizontal,
            grip: None,
            notices: Vec::new(),
        }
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
            Input::Key(Key::Char(' ')) | Input::OtherButton => self.turn(next_way),
            Input::Control('f') => self.turn(mirrored),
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

    pub(super) fn class_of(&self, held: ShipEntry) -> &ShipClass {
        self.placing.draft().rules().class(held.class)
    }

    pub(super) fn ghost(&self) -> Option<Ghost> {
        let held = self.held()?;
        let class = self.class_of(held);
        let placement = match self.cursor.shown() {
            Some(cell) => self.carried(held, cell),
            None => class.placement(held.start?, self.orientation),
        };
        let ShipPosition { start, orientation, .. } = class.position(placement);
        Some(Ghost {
            entry: ShipEntry { start: Some(start), orientation: Some(orientation), ..held },
            placement,
            fault: self.placing.others(held).preview(held.class, start, orientation).err(),
        })
    }

    /// Where the ship lies with the hand at `hand`, which it turns about.
    fn carried(&self, held: ShipEntry, hand: Cell) -> Placement {
        let shape = self.class_of(held).shape();
        let way = first_name(shape, self.orientation);
        let grip = self.grip.filter(|_| held.moves.is_some()).unwrap_or_else(|| usual_grip(shape));
        let Cell { row, column } = way.image(grip, shape.width(), shape.height());
        let corner = Cell::new(hand.column.saturating_sub(column), hand.row.saturating_sub(row));
        Placement::from_corner(corner, shape.turned(way))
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
        self.grip = None;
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
        let rules = self.placing.draft().rules();
        let (shape, corner) = (rules.class(ship.class()).shape(), ship.placement().corner());
        let Cell { row, column } = self.cursor.cell;
        let within = Cell::new(column - corner.column, row - corner.row);
        let way = ship.position(rules).orientation;
        self.grip =
            shape.cells().find(|&it| way.image(it, shape.width(), shape.height()) == within);
        self.orientation = way;
        self.cursor.show();
        self.placing.enter(ShipEntry::moving(ship))
    }

    fn turn(&mut self, how: fn(Shape, Orientation) -> Orientation) -> Reply {
        if let Some(ship) = self.ship_to_pick_up().filter(|_| self.held().is_none()) {
            self.pick_up(ship);
        }
        if let Some(held) = self.held() {
            self.orientation = how(self.class_of(held).shape(), self.orientation);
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
        let fits = |start| draft.preview(held.class, start, self.orientation).is_ok();
        let free = cells.filter(|&cell| fits(self.carried(held, cell).start()));
        let nearest = free.min_by_key(|cell| cell.row.abs_diff(row) + cell.column.abs_diff(column));
        self.cursor.cell = nearest.unwrap_or(self.cursor.cell);
    }
}

/// A straight ship is held by its start, and another by the cell nearest its middle.
fn usual_grip(shape: Shape) -> Cell {
    let from_middle = |cell: &Cell| {
        (2 * cell.column).abs_diff(shape.width() - 1) + (2 * cell.row).abs_diff(shape.height() - 1)
    };
    shape
        .cells()
        .min_by_key(from_middle)
        .filter(|_| !shape.is_straight())
        .unwrap_or(Cell::new(0, 0))
}

/// Of the orientations that lay `shape` as `way` does, the one that players are told.
fn first_name(shape: Shape, way: Orientation) -> Orientation {
    shape.orientation_of(shape.turned(way)).unwrap_or(way)
}

/// Goes through every way that `shape` can lie, with its mirror image last.
fn next_way(shape: Shape, way: Orientation) -> Orientation {
    let mut ways = shape.turns().map(|(it, _)| it);
    ways.find(|&it| it > first_name(shape, way)).unwrap_or(Orientation::Horizontal)
}

fn mirrored(shape: Shape, way: Orientation) -> Orientation {
    shape.orientation_of(shape.turned(way).turned(Orientation::M0)).unwrap_or(way)
}
