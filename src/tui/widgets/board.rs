//! A board as a picture: first what each cell shows, and then, in `paint`, how it is drawn.

mod face;
pub mod legend;
mod paint;
mod window;

use battleship_engine::Odds;
use battleship_rules::{Boards, Cell, Chart, Grid, Mark, Notation, Placement, Rules, Ship};
use battleship_session::review::{Drawing, Sign};

pub use self::face::Face;
pub use self::window::Fit;
use crate::tui::cursor::Cursor;

/// A sign before a cell's glyph. It stays within the cell, so two never collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// A best shot.
    Best,
    Cursor,
}

impl Pointer {
    /// The second stands in for a closing bracket.
    pub const fn signs(self) -> [char; 2] {
        match self {
            Self::Best => ['»', '«'],
            Self::Cursor => ['▸', '◂'],
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Tile {
    face: Face,
    /// The ship that it is drawn as part of.
    hull: Option<Placement>,
    pointer: Option<Pointer>,
    /// Whether it was fired at in the last turn.
    is_latest: bool,
}

/// What to draw at each cell of one board.
#[derive(Clone, Debug)]
pub struct Picture {
    grid: Grid,
    notation: Notation,
    boards: Boards,
    tiles: Vec<Tile>,
    cursor: Option<Cell>,
    /// The cells that scrolling keeps in sight; the last matters most.
    focus: Vec<Cell>,
    is_clickable: bool,
}

impl Picture {
    /// What has been told about a board.
    pub fn of(chart: &Chart, notation: Notation) -> Self {
        let grid = chart.rules().grid();
        let face = |cell| match chart.mark(cell) {
            Mark::Wreck => wreck_face(chart.rules()),
            mark => Face::Mark(mark),
        };
        let hull = |cell| chart.shown_wrecks().find(|wreck| wreck.covers(cell));
        let tile =
            |cell| Tile { face: face(cell), hull: hull(cell), pointer: None, is_latest: false };
        let (tiles, boards) = (grid.cells().map(tile).collect(), chart.rules().boards());
        Self { grid, notation, boards, tiles, cursor: None, focus: Vec::new(), is_clickable: false }
    }

    /// The same, with a reason drawn on it.
    pub fn of_drawing(chart: &Chart, drawing: &Drawing, notation: Notation) -> Self {
        let mut picture = Self::of(chart, notation);
        if let Some(odds) = &drawing.odds {
            picture.add_odds(odds);
        }
        for cell in picture.grid.cells() {
            match drawing.sign_at(chart, cell) {
                Some((Sign::Shot, _)) if drawing.odds.is_some() => {
                    picture.point_at(cell, Pointer::Cursor);
                }
                Some((Sign::Better, _)) if drawing.odds.is_some() => {
                    picture.point_at(cell, Pointer::Best);
                }
                Some((sign, glyph)) => picture.set(cell, Face::Sign(sign, glyph), None),
                None => {}
            }
        }
        for &(class, at) in &drawing.ships {
            at.cells().for_each(|cell| {
                picture.set(cell, Face::Ship(chart.rules().class(class).symbol()), Some(at));
            });
        }
        picture.focus.extend(drawing.better.into_iter().chain(drawing.shot));
        picture
    }

    /// Shows where `ships` lie.
    pub fn add_ships(&mut self, ships: &[Ship], rules: &Rules) {
        for ship in ships {
            for cell in ship.placement().cells() {
                let face = match self.tile(cell).face {
                    _ if ship.is_sunk() => wreck_face(rules),
                    struck @ Face::Mark(Mark::Hit | Mark::Wreck) => struck,
                    _ => Face::Ship(rules.class(ship.class()).symbol()),
                };
                self.set(cell, face, Some(ship.placement()));
            }
        }
    }

    pub fn add_odds(&mut self, odds: &Odds) {
        self.add_heat(|cell| odds.at(cell), odds.step());
    }

    /// Shows the `chance` of each open cell to the nearest `step` of percent, coloured from the
    /// lowest to the highest.
    pub fn add_heat(&mut self, chance: impl Fn(Cell) -> f64, step: u8) {
        let is_open = |cell: &Cell| self.tile(*cell).face == Face::Mark(Mark::Open);
        let open: Vec<_> =
            self.grid.cells().filter(is_open).map(|cell| (cell, chance(cell))).collect();
        let chances = || open.iter().map(|&(_, chance)| chance);
        let (lowest, highest) = (chances().fold(1.0, f64::min), chances().fold(0.0, f64::max));
        for &(cell, chance) in &open {
            // The curve keeps the rest of the board readable beside a hot spot.
            let heat = ((chance - lowest) / (highest - lowest).max(1e-9)).powf(0.75);
            self.set(cell, Face::Odds { chance, step, heat }, None);
        }
    }

    /// Shows `face` at `cell`, if the board has that cell.
    pub fn set(&mut self, cell: Cell, face: Face, hull: Option<Placement>) {
        if self.grid.contains(cell) {
            self.tiles[self.grid.index(cell)] = Tile { face, hull, ..self.tile(cell) };
        }
    }

    /// Points at `cell`, in place of any pointer there.
    pub fn point_at(&mut self, cell: Cell, pointer: Pointer) {
        self.tiles[self.grid.index(cell)].pointer = Some(pointer);
        if pointer == Pointer::Cursor {
            self.cursor = Some(cell);
        }
    }

    /// Marks a shot of the last turn.
    pub fn underline(&mut self, cell: Cell) {
        self.tiles[self.grid.index(cell)].is_latest = true;
    }

    /// Scrolls to `cell`, if the board is too large to show whole.
    pub fn keep_in_sight(&mut self, cell: Cell) {
        self.focus.push(cell);
    }

    /// Lets the mouse at the cells, scrolls to `cursor`, and marks it unless it is put away.
    pub fn add_cursor(&mut self, cursor: Cursor) {
        self.is_clickable = true;
        self.keep_in_sight(cursor.cell);
        if let Some(cell) = cursor.shown() {
            self.point_at(cell, Pointer::Cursor);
        }
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.grid.index(cell)]
    }
}

fn wreck_face(rules: &Rules) -> Face {
    if rules.show_wrecks() { Face::ShownWreck } else { Face::Mark(Mark::Wreck) }
}
