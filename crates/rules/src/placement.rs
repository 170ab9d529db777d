use crate::{Cell, Orientation, Shape};

/// The cells where a ship might lie. It need not fit any board, and a cell that would be left of
/// the first column comes as one far to the right.
///
/// Placements with the same cells are equal.
///
/// ```
/// use battleship_rules::{Cell, Orientation, Placement, Shape};
///
/// let carrier = Placement::new(Cell::new(5, 6), Orientation::Horizontal, 5);
/// assert_eq!(carrier.end(), Cell::new(9, 6));
///
/// let tee = Placement::new(Cell::new(5, 6), Orientation::R180, Shape::drawn(&["###", ".#."])?);
/// assert_eq!((tee.corner(), tee.end()), (Cell::new(4, 6), Cell::new(6, 7)));
/// # Ok::<(), battleship_rules::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    start: Cell,
    shape: Shape,
}

impl Placement {
    /// `shape`, turned and with its first cell at `start`. A number is a straight ship of that size.
    #[inline]
    #[must_use]
    pub fn new(start: Cell, orientation: Orientation, shape: impl Into<Shape>) -> Self {
        Self::at(start, shape.into().turned(orientation))
    }

    /// `shape` as it is, with its first cell at `start`.
    #[inline]
    #[must_use]
    pub const fn at(start: Cell, shape: Shape) -> Self {
        Self { start, shape }
    }

    /// `shape` as it is, with the top left of its box at `corner`.
    #[inline]
    #[must_use]
    pub const fn from_corner(corner: Cell, shape: Shape) -> Self {
        Self::at(Cell::new(corner.column.saturating_add(shape.indent()), corner.row), shape)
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

    /// The straight run that `cells` give: its two ends, or each of its cells once, in any order.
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
            || cells.len() == usize::from(run.size()) && run.cells().all(|c| cells.contains(&c));
        (cells.len() == 2 || is_whole()).then_some(run)
    }

    /// The same, or else any [`Shape`] of which `cells` are each cell once.
    ///
    /// ```
    /// use battleship_rules::{Cell, Placement};
    ///
    /// let bent = Placement::of(&[Cell::new(3, 3), Cell::new(4, 3), Cell::new(4, 2)]).unwrap();
    /// assert_eq!(bent.start(), Cell::new(4, 2));
    /// assert_eq!(bent.shape().rows(), [".#", "##"]);
    /// ```
    #[must_use]
    pub fn of(cells: &[Cell]) -> Option<Self> {
        Self::over(cells).or_else(|| {
            let pairs: Vec<_> = cells.iter().map(|it| [it.column.into(), it.row.into()]).collect();
            Some(Self::at(*cells.iter().min()?, Shape::joined(&pairs).ok()?))
        })
    }

    /// Its first cell in reading order: the leftmost of its top row.
    #[must_use]
    pub const fn start(self) -> Cell {
        self.start
    }

    /// Its last cell in reading order.
    #[inline]
    #[must_use]
    pub const fn end(self) -> Cell {
        self.nth(self.size() - 1)
    }

    /// The top left of its box. For a straight one that is its start.
    #[inline]
    #[must_use]
    pub const fn corner(self) -> Cell {
        Cell::new(self.start.column.wrapping_sub(self.shape.indent()), self.start.row)
    }

    /// Its shape, as it lies.
    #[must_use]
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// Which way a straight one runs. A single cell counts as horizontal. How another shape is
    /// turned depends on how it is drawn, so ask [`Ship::position`](crate::Ship::position).
    #[must_use]
    pub const fn orientation(self) -> Orientation {
        let is_upright = self.shape.height() > self.shape.width();
        if is_upright { Orientation::Vertical } else { Orientation::Horizontal }
    }

    /// How many cells it covers.
    #[must_use]
    pub const fn size(self) -> u8 {
        self.shape.size()
    }

    /// The cells, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.size()).map(move |nth| self.nth(nth))
    }

    /// Whether `cell` is one of them.
    #[inline]
    #[must_use]
    pub fn covers(self, cell: Cell) -> bool {
        let (x, y) = self.offset_of(cell);
        self.shape.has(x, y)
    }

    /// Whether `cell` is one of them, or shares a side or a corner with one.
    #[inline]
    #[must_use]
    pub fn reaches(self, cell: Cell) -> bool {
        let ((x, y), shape) = (self.offset_of(cell), self.shape);
        (-1..=shape.width().into()).contains(&x)
            && (-1..=shape.height().into()).contains(&y)
            && (shape.is_rectangle() || (0..9).any(|n| shape.has(x + n % 3 - 1, y + n / 3 - 1)))
    }

    /// From the corner of its box.
    #[inline]
    fn offset_of(self, cell: Cell) -> (i16, i16) {
        let across = i16::from(cell.column) - i16::from(self.start.column);
        (across + i16::from(self.shape.indent()), i16::from(cell.row) - i16::from(self.start.row))
    }

    #[inline]
    const fn nth(self, nth: u8) -> Cell {
        let (Cell { row, column }, step) = (self.start, self.shape.nth(nth));
        let column = column.saturating_add(step.column).wrapping_sub(self.shape.indent());
        Cell::new(column, row.saturating_add(step.row))
    }
}
