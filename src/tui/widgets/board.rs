//! A board as a picture: first what each cell shows, and then, in `paint`, how it is drawn.

mod face;
pub mod legend;
mod paint;
mod window;

use battleship_rules::{Cell, Chart, Grid, Mark, Notation, Placement, Rules, Ship};

pub use self::face::Face;
pub use self::window::Fit;

/// A pair of signs round a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    /// The shots of the last turn.
    Latest,
    /// The likeliest cell.
    Best,
    Cursor,
}

impl Ring {
    pub const fn signs(self) -> [&'static str; 2] {
        match self {
            Self::Latest => ["(", ")"],
            Self::Best => ["»", "«"],
            Self::Cursor => ["[", "]"],
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Tile {
    face: Face,
    /// The ship that it is drawn as part of.
    hull: Option<Placement>,
}

/// What to draw at each cell of one board.
#[derive(Clone, Debug)]
pub struct Picture {
    grid: Grid,
    notation: Notation,
    tiles: Vec<Tile>,
    /// Later ones are drawn over earlier ones.
    rings: Vec<(Cell, Ring)>,
    /// The cells that scrolling keeps in sight; the last matters most.
    focus: Vec<Cell>,
    is_clickable: bool,
}

impl Picture {
    /// What has been told about a board.
    pub fn of(chart: &Chart) -> Self {
        let (grid, notation) = (chart.rules().grid(), chart.rules().notation());
        let tile = |cell| Tile { face: Face::Mark(chart.mark(cell)), hull: None };
        let tiles = grid.cells().map(tile).collect();
        Self { grid, notation, tiles, rings: Vec::new(), focus: Vec::new(), is_clickable: false }
    }

    /// Shows where `ships` lie.
    pub fn add_ships(&mut self, ships: &[Ship], rules: &Rules) {
        for ship in ships {
            for cell in ship.placement().cells() {
                let face = match self.tile(cell).face {
                    _ if ship.is_sunk() => Face::Mark(Mark::Wreck),
                    struck @ Face::Mark(Mark::Hit | Mark::Wreck) => struck,
                    _ => Face::Ship(rules.class(ship.class()).symbol()),
                };
                self.set(cell, face, Some(ship.placement()));
            }
        }
    }

    /// Shows the `chance` of each open cell, coloured from the lowest to the highest.
    pub fn add_heat(&mut self, chance: impl Fn(Cell) -> f64) {
        let is_open = |cell: &Cell| self.tile(*cell).face == Face::Mark(Mark::Open);
        let open: Vec<_> =
            self.grid.cells().filter(is_open).map(|cell| (cell, chance(cell))).collect();
        let chances = || open.iter().map(|&(_, chance)| chance);
        let (lowest, highest) = (chances().fold(1.0, f64::min), chances().fold(0.0, f64::max));
        for &(cell, chance) in &open {
            // The curve keeps the rest of the board readable beside a hot spot.
            let heat = ((chance - lowest) / (highest - lowest).max(1e-9)).powf(0.75);
            self.set(cell, Face::Odds { chance, heat }, None);
        }
    }

    /// Shows `face` at `cell`, if the board has that cell.
    pub fn set(&mut self, cell: Cell, face: Face, hull: Option<Placement>) {
        if self.grid.contains(cell) {
            self.tiles[self.grid.index(cell)] = Tile { face, hull };
        }
    }

    pub fn add_ring(&mut self, cell: Cell, ring: Ring) {
        self.rings.push((cell, ring));
    }

    /// Scrolls to `cell`, if the board is too large to show whole.
    pub fn keep_in_sight(&mut self, cell: Cell) {
        self.focus.push(cell);
    }

    /// Lets the mouse at the cells, and scrolls to `cursor`.
    pub fn steer_from(&mut self, cursor: Cell) {
        self.is_clickable = true;
        self.keep_in_sight(cursor);
    }

    /// As [`Picture::steer_from`], and marks the cell.
    pub fn add_cursor(&mut self, cursor: Cell) {
        self.steer_from(cursor);
        self.add_ring(cursor, Ring::Cursor);
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.grid.index(cell)]
    }

    fn cursor(&self) -> Option<Cell> {
        self.rings.iter().find_map(|&(cell, ring)| (ring == Ring::Cursor).then_some(cell))
    }
}

/// Which number of a cell is which. A letter and a number need no explaining.
pub fn cell_order(rules: &Rules) -> &'static str {
    if rules.notation() == Notation::Letters { "" } else { rules.notation().description() }
}
