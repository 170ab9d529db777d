use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left. Cells sort in reading order.
///
/// In JSON a cell is `[x, y]`: column, then row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    /// Distance from the top.
    pub row: u8,
    /// Distance from the left.
    pub column: u8,
}

impl Cell {
    /// The cell at `x y`: the column comes first, as in JSON and in fleet files.
    #[must_use]
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }
}

impl From<[u8; 2]> for Cell {
    fn from([column, row]: [u8; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.column, cell.row]
    }
}
