use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Cell;

/// How a [`Shape`](crate::Shape) is turned from the way that the rules draw it. A straight ship is
/// drawn across, so it needs only the first two.
///
/// ```
/// use battleship_rules::Orientation;
///
/// assert_eq!(Orientation::parse("down"), Some(Orientation::Vertical));
/// assert_eq!(Orientation::parse("m90").unwrap().to_string(), "M90");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Orientation {
    /// `H`: as drawn. A straight ship runs to the right.
    #[serde(rename = "H")]
    Horizontal,
    /// `V`: a quarter turn clockwise. A straight ship runs down.
    #[serde(rename = "V")]
    Vertical,
    /// A half turn.
    R180,
    /// Three quarters of a turn clockwise.
    R270,
    /// Mirrored, left to right.
    M0,
    /// Mirrored, and then a quarter turn clockwise.
    M90,
    /// Mirrored, and then a half turn.
    M180,
    /// Mirrored, and then three quarters of a turn clockwise.
    M270,
}

impl Orientation {
    /// The four turns, and then the four of the mirror image.
    pub const ALL: [Self; 8] = [
        Self::Horizontal,
        Self::Vertical,
        Self::R180,
        Self::R270,
        Self::M0,
        Self::M90,
        Self::M180,
        Self::M270,
    ];

    /// Reads its name in any case, or `horizontal`, `vertical`, `across`, `down`, `R0` or `R90`.
    #[must_use]
    pub fn parse(word: &str) -> Option<Self> {
        match word.trim().to_ascii_lowercase().as_str() {
            "horizontal" | "horizontally" | "across" | "r0" => Some(Self::Horizontal),
            "vertical" | "vertically" | "down" | "r90" => Some(Self::Vertical),
            word => Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word)),
        }
    }

    /// A quarter turn away: `V` for `H`, and `H` for `V`.
    #[must_use]
    pub const fn turned(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Whether rows become columns.
    #[must_use]
    pub const fn is_sideways(self) -> bool {
        self as u8 % 2 == 1
    }

    /// Where a `cell` of a box goes when the whole box is turned so.
    #[inline]
    #[must_use]
    pub const fn image(self, Cell { row, column }: Cell, width: u8, height: u8) -> Cell {
        let (from_right, from_bottom) = (width - 1 - column, height - 1 - row);
        match self {
            Self::Horizontal => Cell::new(column, row),
            Self::Vertical => Cell::new(from_bottom, column),
            Self::R180 => Cell::new(from_right, from_bottom),
            Self::R270 => Cell::new(row, from_right),
            Self::M0 => Cell::new(from_right, row),
            Self::M90 => Cell::new(from_bottom, from_right),
            Self::M180 => Cell::new(column, from_bottom),
            Self::M270 => Cell::new(row, column),
        }
    }

    const fn name(self) -> &'static str {
        ["H", "V", "R180", "R270", "M0", "M90", "M180", "M270"][self as usize]
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
