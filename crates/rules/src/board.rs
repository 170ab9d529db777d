use std::fmt;

use crate::{Cell, CellSet, Fleet, Grid, Ship};

/// The truth about one board: its ships, and where shots have fallen.
///
/// Its `Display` shows shots only, never an unhit ship.
///
/// ```
/// use battleship_rules::Board;
///
/// let board = Board::new(2, 3).unwrap();
/// assert_eq!(board.to_string(), "  -  -  -\n  -  -  -\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    ships: Vec<Ship>,
    occupied: CellSet,
    islands: CellSet,
    fired_at: CellSet,
}

impl Board {
    /// Open water, or `None` if a side is not 2 to 26. A board with ships comes from a [`Fleet`].
    #[must_use]
    pub fn new(rows: u8, columns: u8) -> Option<Self> {
        Grid::new(rows, columns).map(|grid| Self::with_ships(grid, CellSet::default(), &[]))
    }

    fn with_ships(grid: Grid, islands: CellSet, ships: &[Ship]) -> Self {
        let occupied = ships.iter().flat_map(|ship| ship.placement().cells()).collect();
        Self { grid, ships: ships.to_vec(), occupied, islands, fired_at: CellSet::default() }
    }

    /// Its shape.
    #[must_use]
    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// Its ships, sunk or afloat.
    #[must_use]
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// How many ships are afloat.
    #[must_use]
    pub fn afloat(&self) -> usize {
        self.ships.iter().filter(|ship| !ship.is_sunk()).count()
    }

    /// What is at `cell`.
    #[must_use]
    pub fn square(&self, cell: Cell) -> Square {
        let ship = self.index_of_ship_at(cell).map(|index| self.ships[index]);
        Square {
            cell,
            ship,
            fired_at: self.fired_at.contains(cell),
            is_island: self.islands.contains(cell),
        }
    }

    /// Lands a first shot on `cell`, and gives the ship that it struck.
    pub(crate) fn strike(&mut self, cell: Cell) -> Option<Ship> {
        self.fired_at.insert(cell);
        let index = self.index_of_ship_at(cell)?;
        self.ships[index].take_fresh_hit();
        Some(self.ships[index])
    }

    fn index_of_ship_at(&self, cell: Cell) -> Option<usize> {
        let search = || self.ships.iter().position(|ship| ship.placement().covers(cell));
        self.occupied.contains(cell).then(search)?
    }
}

impl From<&Fleet> for Board {
    fn from(fleet: &Fleet) -> Self {
        Self::with_ships(fleet.rules().grid(), *fleet.rules().islands(), fleet.ships())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.cells().try_for_each(|cell| {
            let end = if cell.column + 1 == self.grid.columns() { "\n" } else { "" };
            write!(f, "{}{end}", self.square(cell))
        })
    }
}

/// One cell of a [`Board`]. Shown as `-`, `o` (miss), `x` (hit) or `^` (island), three characters wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    cell: Cell,
    ship: Option<Ship>,
    fired_at: bool,
    is_island: bool,
}

impl Square {
    /// Its row, from 0.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.cell.row
    }

    /// Its column, from 0.
    #[must_use]
    pub const fn column(self) -> u8 {
        self.cell.column
    }

    /// The ship that lies on it.
    #[must_use]
    pub const fn ship(self) -> Option<Ship> {
        self.ship
    }

    /// Whether a shot has fallen on it.
    #[must_use]
    pub const fn is_fired_at(self) -> bool {
        self.fired_at
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = match (self.fired_at, self.ship) {
            _ if self.is_island => '^',
            (false, _) => '-',
            (true, None) => 'o',
            (true, Some(_)) => 'x',
        };
        write!(f, "{mark:>3}")
    }
}
