use crate::{Cell, ClassId, Placement, Side, Strike};

/// What the players are told about a shot. A ship is named only where the rules say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Water.
    Miss,
    /// A ship was hit. It still floats, unless the rules announce no sinkings.
    Hit(Option<ClassId>),
    /// A ship was hit and sank. A [`Game`](crate::Game) always names it; a person may not.
    Sunk(Option<ClassId>),
    /// The cell was known already, and the shot is lost.
    Repeat,
}

impl Outcome {
    /// Whether the shot did damage.
    #[must_use]
    pub const fn is_hit(self) -> bool {
        matches!(self, Self::Hit(_) | Self::Sunk(_))
    }

    /// The class that was named.
    #[must_use]
    pub const fn class(self) -> Option<ClassId> {
        match self {
            Self::Hit(class) | Self::Sunk(class) => class,
            Self::Miss | Self::Repeat => None,
        }
    }
}

/// What was told of the ship at a cell, beyond the [`Outcome`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// It has this size.
    Size(u8),
    /// It has sunk, and lay here.
    Wreck(Placement),
    /// It does not cover this other cell, as when that was hit after it had sunk.
    Avoids(Cell),
    /// The hit here does not say that it floats. With this on every cell, it may have sunk untold.
    MayHaveSunk,
}

impl Clue {
    /// Whether the ship could be one that lies at `placement`.
    #[must_use]
    pub fn admits(self, placement: Placement) -> bool {
        match self {
            Self::Size(size) => placement.size() == size,
            Self::Wreck(wreck) => placement == wreck,
            Self::Avoids(cell) => !placement.covers(cell),
            Self::MayHaveSunk => true,
        }
    }
}

/// One shot of a game, as both players heard it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shot {
    /// The turn that it was part of, from 0. The shots of a volley share one.
    pub turn: usize,
    /// Who fired.
    pub by: Side,
    /// Where.
    pub cell: Cell,
    /// What came of it.
    pub outcome: Outcome,
    /// Where the ship that it sank lay, if the rules show wrecks.
    pub wreck: Option<Placement>,
    /// The weapon that fired it, with the other shots of its turn.
    pub strike: Option<Strike>,
}

impl Shot {
    /// Adds to `log` what it is told, as the shots of one more turn.
    #[inline]
    pub(crate) fn logger(
        log: &mut Vec<Self>,
        by: Side,
        strike: Option<Strike>,
    ) -> impl FnMut(Cell, Outcome, Option<Placement>) {
        let turn = log.last().map_or(0, |shot| shot.turn + 1);
        move |cell, outcome, wreck| log.push(Self { turn, by, cell, outcome, wreck, strike })
    }
}
