//! The ships of one shape, and the ways that they can be turned.

use battleship_rules::{Cell, Grid, Orientation, Rules, Shape, ShipClass};

use crate::order::sort_by_rank;

/// The sides of a straight ship. One of a single cell has both, and uses the second.
pub(crate) const ORIENTATIONS: [Orientation; 2] = [Orientation::Vertical, Orientation::Horizontal];
/// The most sides of any kind.
pub(crate) const MOST_SIDES: usize = Orientation::ALL.len();

/// Ships of one shape that cover no hit have the same choices, so they are one kind.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub(crate) shape: Shape,
    /// Those that reach furthest from their start come first. So many slots at the end of a side's
    /// plane hold no placement, and pad the next.
    pub(crate) sides: Vec<Side>,
}

/// One way to turn a kind.
#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub(crate) shape: Shape,
    /// The offset in a plane from its start to each of its cells, rising.
    pub(crate) body: Vec<usize>,
}

impl Kind {
    /// Largest first, and of one size the straight one first.
    pub(super) fn all(rules: &Rules, stride: usize) -> Vec<Self> {
        let mut kinds: Vec<Self> = Vec::new();
        for shape in rules.classes().iter().map(ShipClass::shape) {
            if !kinds.iter().any(|kind| kind.shape.is_like(shape)) {
                kinds.push(Self::new(shape, rules.grid(), stride));
            }
        }
        let rank = |it: &Self| 2 * usize::from(u8::MAX - it.size()) + usize::from(it.is_bent());
        sort_by_rank(&mut kinds, rank);
        kinds
    }

    fn new(shape: Shape, grid: Grid, stride: usize) -> Self {
        let side = |shape: Shape| {
            let body = shape.cells().map(offsets_in(shape, stride)).collect();
            Side { shape, body }
        };
        if shape.is_straight() {
            return Self { shape, sides: ORIENTATIONS.map(|way| side(shape.turned(way))).into() };
        }
        let fits = |it: &Shape| it.width() <= grid.columns() && it.height() <= grid.rows();
        let mut sides: Vec<_> = shape.turns().map(|(_, it)| it).filter(fits).map(side).collect();
        sort_by_rank(&mut sides, |side| usize::MAX - side.body[side.body.len() - 1]);
        Self { shape, sides }
    }

    pub(crate) const fn size(&self) -> u8 {
        self.shape.size()
    }

    /// Whether it is anything but straight.
    pub(crate) const fn is_bent(&self) -> bool {
        !self.shape.is_straight()
    }
}

impl Side {
    /// Its cells from the corner of its box, grown by one right and down where ships lie `apart`.
    /// Two ships clash exactly when their footprints overlap.
    pub(crate) fn footprint(&self, apart: bool) -> Vec<Cell> {
        let margin = u8::from(apart);
        let is_near = |cell: Cell| {
            let is_behind = |at: u8, part: u8| at.wrapping_sub(part) <= margin;
            self.shape.is_rectangle()
                || (self.shape.cells())
                    .any(|it| is_behind(cell.column, it.column) && is_behind(cell.row, it.row))
        };
        let (width, height) = (self.shape.width() + margin, self.shape.height() + margin);
        let row = |row| (0..width).map(move |column| Cell::new(column, row));
        (0..height).flat_map(row).filter(|&cell| is_near(cell)).collect()
    }
}

/// The offset in a plane from the first cell of `shape` to a cell of its box that is no earlier.
pub(crate) fn offsets_in(shape: Shape, stride: usize) -> impl Fn(Cell) -> usize + Clone {
    let indent = shape.cells().next().map_or(0, |first| usize::from(first.column));
    move |cell| usize::from(cell.row) * stride + usize::from(cell.column) - indent
}
