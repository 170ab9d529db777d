use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Cell;

/// Which way a ship runs from its start cell. Shown as `H` or `V`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Orientation {
    /// To the right.
    #[serde(rename = "H")]
    Horizontal,
    /// Downward.
    #[serde(rename = "V")]
    Vertical,
}

impl Orientation {
    /// Reads `H`, `V`, their words, `across` or `down`, in any case.
    #[must_use]
    pub fn parse(word: &str) -> Option<Self> {
        match word.trim().to_ascii_lowercase().as_str() {
            "h" | "horizontal" | "horizontally" | "across" => Some(Self::Horizontal),
            "v" | "vertical" | "vertically" | "down" => Some(Self::Vertical),
            _ => None,
        }
    }

    /// The other one.
    #[must_use]
    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// The orientations that differ for a ship of `size`.
    pub(crate) fn distinct(size: u8) -> &'static [Self] {
        if size > 1 { &[Self::Horizontal, Self::Vertical] } else { &[Self::Horizontal] }
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Horizontal => "H",
            Self::Vertical => "V",
        })
    }
}

/// A straight run of cells where a ship might lie. It need not fit any board.
///
/// ```
/// use battleship_rules::{Cell, Orientation, Placement};
///
/// let carrier = Placement::new(Cell::new(5, 6), Orientation::Horizontal, 5);
/// assert_eq!(carrier.end(), Cell::new(9, 6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    start: Cell,
    orientation: Orientation,
    size: u8,
}

impl Placement {
    /// `size` cells from `start`, and at least one. A single cell always counts as horizontal,
    /// so that placements with the same cells are equal.
    #[must_use]
    pub fn new(start: Cell, orientation: Orientation, size: u8) -> Self {
        let orientation = if size > 1 { orientation } else { Orientation::Horizontal };
        Self { start, orientation, size: size.max(1) }
    }

    /// From one end to the other, either way round, if they share a row or a column.
    fn between(one: Cell, other: Cell) -> Option<Self> {
        let (orientation, steps) =
            match (one.column.abs_diff(other.column), one.row.abs_diff(other.row)) {
                (across, 0) => (Orientation::Horizontal, across),
                (0, down) => (Orientation::Vertical, down),
                _ => return None,
            };
        Some(Self::new(one.min(other), orientation, steps.checked_add(1)?))
    }

    /// The run that `cells` give: its two ends, or each of its cells once, in any order.
    ///
    /// ```
    /// use battleship_rules::{Cell, Placement};
    ///
    /// let cruiser = Placement::over(&[Cell::new(2, 6), Cell::new(2, 4)]).unwrap();
    /// assert_eq!((cruiser.start(), cruiser.size()), (Cell::new(2, 4), 3));
    /// assert_eq!(Placement::over(&[Cell::new(0, 0), Cell::new(1, 1)]), None);
    /// ```
    #[must_use]
    pub fn over(cells: &[Cell]) -> Option<Self> {
        let run = Self::between(*cells.iter().min()?, *cells.iter().max()?)?;
        let is_whole =
            || cells.len() == usize::from(run.size) && run.cells().all(|c| cells.contains(&c));
        (cells.len() == 2 || is_whole()).then_some(run)
    }

    /// The top or left cell.
    #[must_use]
    pub const fn start(self) -> Cell {
        self.start
    }

    /// The bottom or right cell.
    #[must_use]
    pub const fn end(self) -> Cell {
        self.nth(self.size - 1)
    }

    /// Which way it runs.
    #[must_use]
    pub const fn orientation(self) -> Orientation {
        self.orientation
    }

    /// How many cells it covers.
    #[must_use]
    pub const fn size(self) -> u8 {
        self.size
    }

    /// The cells, from the start.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.size).map(move |steps| self.nth(steps))
    }

    /// Whether `cell` is one of them.
    #[must_use]
    pub fn covers(self, cell: Cell) -> bool {
        self.distance(cell) == 0
    }

    /// Whether `cell` is one of them, or shares a side or a corner with one.
    #[must_use]
    pub fn reaches(self, cell: Cell) -> bool {
        self.distance(cell) <= 1
    }

    fn distance(self, cell: Cell) -> u8 {
        let gap = |at: u8, from: u8, to: u8| at.abs_diff(at.clamp(from, to));
        let (start, end) = (self.start, self.end());
        gap(cell.row, start.row, end.row).max(gap(cell.column, start.column, end.column))
    }

    const fn nth(self, steps: u8) -> Cell {
        let Cell { row, column } = self.start;
        match self.orientation {
            Orientation::Horizontal => Cell::new(column.saturating_add(steps), row),
            Orientation::Vertical => Cell::new(column, row.saturating_add(steps)),
        }
    }
}
