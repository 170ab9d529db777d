use std::fmt;
use std::num::NonZeroU8;

use crate::{Cell, Orientation};

/// Cells that are joined by their sides, as they lie one way up: a ship, or a blast.
///
/// ```
/// use battleship_rules::{Orientation, Shape};
///
/// let tee = Shape::drawn(&["###", ".#."])?;
/// assert_eq!(tee.turned(Orientation::Vertical).rows(), [".#", "##", ".#"]);
/// assert_eq!(tee.turns().count(), 4);
/// assert_eq!(Shape::drawn(&["###"])?, Shape::from(3));
/// # Ok::<(), battleship_rules::ShapeError>(())
/// ```
// Every placement and shot holds one, so it has no padding, and leaves a value for `None`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(2))]
pub struct Shape {
    size: NonZeroU8,
    height: u8,
    width: u8,
    /// A bit for each cell of its box that it lacks, in reading order. Twelve cells span 42 at most.
    gaps: u64,
}

/// Why some cells are no [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There are none.
    #[error("it has no cells")]
    Empty,
    /// There are more than [`Shape::MAX_CELLS`].
    #[error("it has more than {} cells", Shape::MAX_CELLS)]
    TooLarge,
    /// They are not all joined by their sides.
    #[error("it is in pieces")]
    InPieces,
    /// A drawing has this character, which is neither a cell nor a gap.
    #[error("it is drawn with {0:?}")]
    Stray(char),
}

impl Shape {
    /// The most cells of a shape that is drawn. A straight ship may be longer.
    pub const MAX_CELLS: usize = 12;

    /// Reads a drawing, with `#` or `X` for a cell, and `.`, `-`, `_` or a space for a gap.
    ///
    /// # Errors
    /// If it has another character, or its cells are none, too many or in pieces.
    pub fn drawn(rows: &[impl AsRef<str>]) -> Result<Self, ShapeError> {
        let mut cells = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, character) in row.as_ref().chars().enumerate() {
                match character {
                    '#' | 'X' | 'x' if cells.len() < Self::MAX_CELLS => cells.push([x, y]),
                    '#' | 'X' | 'x' => return Err(ShapeError::TooLarge),
                    '.' | '-' | '_' | ' ' => {}
                    _ => return Err(ShapeError::Stray(character)),
                }
            }
        }
        Self::joined(&cells)
    }

    /// From `[x, y]` pairs, of which none comes twice.
    pub(crate) fn joined(cells: &[[usize; 2]]) -> Result<Self, ShapeError> {
        if cells.len() > Self::MAX_CELLS {
            return Err(ShapeError::TooLarge);
        }
        let (mut reached, mut next) = (vec![*cells.first().ok_or(ShapeError::Empty)?], 0);
        while let Some(&[x, y]) = reached.get(next) {
            for cell in cells.iter().filter(|it| it[0].abs_diff(x) + it[1].abs_diff(y) == 1) {
                reached.extend((!reached.contains(cell)).then_some(cell));
            }
            next += 1;
        }
        if reached.len() < cells.len() {
            return Err(ShapeError::InPieces);
        }
        let [left, top] = [0, 1].map(|axis| cells.iter().fold(usize::MAX, |a, it| a.min(it[axis])));
        #[expect(clippy::cast_possible_truncation, reason = "joined cells are close together")]
        let cells = cells.iter().map(|&[x, y]| Cell::new((x - left) as u8, (y - top) as u8));
        let side = |of: fn(Cell) -> u8| 1 + cells.clone().map(of).fold(0, u8::max);
        Ok(Self::within(side(|it| it.column), side(|it| it.row), cells.clone()))
    }

    fn within(width: u8, height: u8, cells: impl Iterator<Item = Cell>) -> Self {
        let (mut size, mut gaps) = (0, (1 << (width * height)) - 1);
        for cell in cells {
            size += 1;
            gaps &= !(1 << (cell.row * width + cell.column));
        }
        Self { height, width, gaps, ..Self::from(size) }
    }

    /// How many cells it has.
    #[must_use]
    pub const fn size(self) -> u8 {
        self.size.get()
    }

    /// How many columns it spans.
    #[must_use]
    pub const fn width(self) -> u8 {
        self.width
    }

    /// How many rows it spans.
    #[must_use]
    pub const fn height(self) -> u8 {
        self.height
    }

    /// Whether it is one row or one column.
    #[must_use]
    pub const fn is_straight(self) -> bool {
        self.width == 1 || self.height == 1
    }

    /// Whether it fills its box, as a straight one does.
    #[must_use]
    pub const fn is_rectangle(self) -> bool {
        self.gaps == 0
    }

    /// Its cells in reading order, counted from the top left corner of its box.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.size()).map(move |nth| self.nth(nth))
    }

    /// As a rules file draws it.
    #[must_use]
    pub fn rows(self) -> Vec<String> {
        let character = |x: u8, y: u8| if self.has(x.into(), y.into()) { '#' } else { '.' };
        (0..self.height).map(|y| (0..self.width).map(|x| character(x, y)).collect()).collect()
    }

    /// The same cells, turned or mirrored.
    #[inline]
    #[must_use]
    pub fn turned(self, orientation: Orientation) -> Self {
        let Self { width: across, height: down, .. } = self;
        let (width, height) =
            if orientation.is_sideways() { (down, across) } else { (across, down) };
        if self.is_rectangle() {
            return Self { height, width, ..self };
        }
        Self::within(width, height, self.cells().map(|it| orientation.image(it, across, down)))
    }

    /// Each way that it can lie, under the first orientation that gives it.
    #[inline]
    pub fn turns(self) -> impl Iterator<Item = (Orientation, Self)> + Clone {
        let (mut turns, mut count) = ([(Orientation::Horizontal, self); 8], 1);
        for &orientation in &Orientation::ALL[1..if self.is_rectangle() { 2 } else { 8 }] {
            let turned = self.turned(orientation);
            if turns[..count].iter().all(|&(_, earlier)| earlier != turned) {
                turns[count] = (orientation, turned);
                count += 1;
            }
        }
        turns.into_iter().take(count)
    }

    /// How to turn it into `other`, if the two are alike.
    #[must_use]
    pub fn orientation_of(self, other: Self) -> Option<Orientation> {
        let tries = if self.size == other.size { &Orientation::ALL[..] } else { &[] };
        tries.iter().copied().find(|&orientation| self.turned(orientation) == other)
    }

    /// Whether `other` is the same but for how it is turned.
    #[must_use]
    pub fn is_like(self, other: Self) -> bool {
        self.orientation_of(other).is_some()
    }

    /// Whether it has the cell so far from its box's corner.
    #[inline]
    pub(crate) fn has(self, x: i16, y: i16) -> bool {
        let width = i16::from(self.width);
        (0..width).contains(&x)
            && (0..self.height.into()).contains(&y)
            && (self.is_rectangle() || self.gaps >> (y * width + x) & 1 == 0)
    }

    /// The gaps before its first cell.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a word has 64 bits")]
    pub(crate) const fn indent(self) -> u8 {
        self.gaps.trailing_ones() as u8
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a word has 64 bits")]
    pub(crate) const fn nth(self, mut nth: u8) -> Cell {
        match (self.width, self.height) {
            (_, 1) => Cell::new(nth, 0),
            (1, _) => Cell::new(0, nth),
            (width, _) => {
                let mut cells = !self.gaps;
                while nth > 0 {
                    (cells, nth) = (cells & (cells - 1), nth - 1);
                }
                let bit = cells.trailing_zeros() as u8;
                Cell::new(bit % width, bit / width)
            }
        }
    }
}

/// A row of so many cells, and at least one.
impl From<u8> for Shape {
    #[inline]
    fn from(size: u8) -> Self {
        let size = NonZeroU8::new(size).unwrap_or(NonZeroU8::MIN);
        Self { size, width: size.get(), height: 1, gaps: 0 }
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("/"))
    }
}
