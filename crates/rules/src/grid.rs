use crate::{Cell, Orientation, Placement, Shape};

/// The shape of a board: which cells exist and which lie next to which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: u8,
    columns: u8,
}

impl Grid {
    /// The shortest side that a board may have.
    pub(crate) const MIN_SIDE: u8 = 2;
    /// The longest side that a board may have: one column for each letter.
    pub const MAX_SIDE: u8 = 26;

    /// A grid of that height and width, or `None` unless both are from 2 to 26.
    #[must_use]
    pub fn new(rows: u8, columns: u8) -> Option<Self> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        (sides.contains(&rows) && sides.contains(&columns)).then_some(Self { rows, columns })
    }

    /// The height.
    #[must_use]
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The width.
    #[must_use]
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// How many cells there are.
    #[must_use]
    pub const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// Whether `cell` is on the board.
    #[must_use]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// The position in [`Grid::cells`] of a cell that is on the board.
    #[must_use]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.columns as usize + cell.column as usize
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |x| Cell::new(x, row)))
    }

    /// The cell `right` columns and `down` rows from `cell`, if it is on the board.
    #[inline]
    #[must_use]
    pub fn step(self, cell: Cell, right: i8, down: i8) -> Option<Cell> {
        let column = cell.column.checked_add_signed(right)?;
        let row = cell.row.checked_add_signed(down)?;
        Some(Cell::new(column, row)).filter(|&cell| self.contains(cell))
    }

    /// The cells that share a side with `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(0, -1), (-1, 0), (1, 0), (0, 1)]
            .into_iter()
            .filter_map(move |(right, down)| self.step(cell, right, down))
    }

    /// The cells that share a side or a corner with `cell`.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            .into_iter()
            .filter_map(move |(right, down)| self.step(cell, right, down))
    }

    /// Whether all of `placement` is on the board.
    #[inline]
    #[must_use]
    pub fn holds(self, placement: Placement) -> bool {
        let (corner, shape) = (placement.corner(), placement.shape());
        corner.column.saturating_add(shape.width()) <= self.columns
            && corner.row.saturating_add(shape.height()) <= self.rows
    }

    /// Where a `placement` on the board goes when the whole board is turned.
    #[inline]
    #[must_use]
    pub fn image(self, placement: Placement, orientation: Orientation) -> Placement {
        let (near, shape) = (placement.corner(), placement.shape());
        let far = Cell::new(near.column + shape.width() - 1, near.row + shape.height() - 1);
        let [a, b] = [near, far].map(|it| orientation.image(it, self.columns, self.rows));
        let corner = Cell::new(a.column.min(b.column), a.row.min(b.row));
        Placement::from_corner(corner, shape.turned(orientation))
    }

    /// Every way to lay a ship of `shape` on the board, in reading order of its start. A number is a
    /// straight ship of that size. [`Rules::placements`](crate::Rules::placements) heeds islands.
    #[inline]
    pub fn placements(self, shape: impl Into<Shape>) -> impl Iterator<Item = Placement> {
        let turns: Vec<Shape> = shape.into().turns().map(|(_, turned)| turned).collect();
        let (mut starts, mut start, mut next) = (self.cells(), Cell::new(0, 0), turns.len());
        let every = std::iter::from_fn(move || {
            if next == turns.len() {
                (start, next) = (starts.next()?, 0);
            }
            next += 1;
            Some(Placement::at(start, turns[next - 1]))
        });
        every.filter(move |&placement| self.holds(placement))
    }

    /// Every way to lay a ship of `shape` over `cell`.
    #[inline]
    pub fn placements_through(
        self,
        cell: Cell,
        shape: impl Into<Shape>,
    ) -> impl Iterator<Item = Placement> {
        let over_cell = move |(_, turned): (_, Shape)| {
            turned.cells().filter_map(move |part| {
                let (column, row) =
                    (cell.column.checked_sub(part.column)?, cell.row.checked_sub(part.row)?);
                Some(Placement::from_corner(Cell::new(column, row), turned))
            })
        };
        shape.into().turns().flat_map(over_cell).filter(move |&placement| self.holds(placement))
    }
}
