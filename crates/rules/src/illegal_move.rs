use crate::{Cell, Grid};

/// Why a move was refused. A refused move changes nothing. Its strings are in the rules' notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message shows what its fields are")]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The other side is to move.
    #[error("it is the other player's turn")]
    OutOfTurn,
    /// The volley has too many or too few shots.
    #[error("this turn takes {due} {}, not {given}", if *.due == 1 { "shot" } else { "shots" })]
    #[non_exhaustive]
    WrongCount { due: usize, given: usize },
    /// The board has no such cell.
    #[error("that cell is off the board: {range}")]
    #[non_exhaustive]
    OffBoard { grid: Grid, range: String },
    /// The cell was fired at before.
    #[error("{at} was already fired at")]
    #[non_exhaustive]
    AlreadyFiredAt { cell: Cell, at: String },
    /// The cell is beside a wreck, under rules where ships may not touch.
    #[error("{at} is already known to be water, since it is beside a wreck")]
    #[non_exhaustive]
    KnownWater { cell: Cell, at: String },
    /// The volley names a cell twice.
    #[error("{at} is in the volley twice")]
    #[non_exhaustive]
    TwiceInVolley { cell: Cell, at: String },
    /// The cell is an island.
    #[error("{at} is an island")]
    #[non_exhaustive]
    Island { cell: Cell, at: String },
    /// The rules have no such weapon.
    #[error("there is no weapon called \"{name}\"")]
    #[non_exhaustive]
    NoSuchWeapon { name: String },
    /// The player has none of the weapon left.
    #[error("no {weapon} is left")]
    #[non_exhaustive]
    UsedUp { weapon: String },
    /// So many ordinary turns must come first.
    #[error("the {weapon} is ready after {turns} more ordinary {}", if *.turns == 1 { "turn" } else { "turns" })]
    #[non_exhaustive]
    Charging { weapon: String, turns: u8 },
    /// A torpedo does not start on the edge that it runs away from.
    #[error("the {weapon} must start on an edge, and run away from it")]
    #[non_exhaustive]
    NotFromAnEdge { weapon: String },
    /// Every cell in the weapon's way is known already.
    #[error("the {weapon} would reach no open cell there")]
    #[non_exhaustive]
    NothingInReach { weapon: String },
}
