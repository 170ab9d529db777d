use crate::{CellError, Rules, ShapeError};

/// Why a set of rules was refused. It shows as its problem, and is safe to print.
///
/// ```
/// use battleship_rules::{Rules, RulesProblem};
///
/// let error = Rules::from_toml("width = 8\nheight = 27").unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(matches!(error.problem(), RulesProblem::OutOfRange { key: "height", .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct RulesError {
    pub(super) problem: RulesProblem,
    pub(super) key: Option<Key>,
    pub(super) line: Option<usize>,
}

/// What is wrong with a set of rules. Its strings are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message shows what its fields are")]
pub enum RulesProblem {
    /// The parser stopped for this `cause`, on a line that starts with `text`.
    #[error("{cause}")]
    Toml { cause: String, text: Option<String> },
    #[error("{key} must be from {least} to {most}, not {value}")]
    OutOfRange { key: &'static str, value: i64, least: usize, most: usize },
    #[error("a shared board cannot have salvo")]
    SalvoOnSharedBoard,
    #[error("volley and salvo cannot both be set")]
    VolleyWithSalvo,
    #[error("{key} would give away sinkings that are not announced")]
    SinkingsGivenAway { key: &'static str },
    #[error("# draws wrecks, so it cannot be a ship's symbol")]
    WreckSymbolTaken,
    /// The fleet cannot fit or, unless that `is_proved`, a bounded search found no way.
    #[error("no way was found to fit the fleet on {width} by {height} cells")]
    Crowded { width: u8, height: u8, touching: bool, is_proved: bool },
    #[error("the fleet is empty")]
    NoShips,
    #[error("the fleet has more than {} ships", Rules::MAX_SHIPS)]
    TooManyShips,
    #[error("the size of {ship} must be from 1 to {most}, not {size}")]
    ShipSize { ship: String, size: i64, most: u8 },
    #[error("the count of {ship} must be at least 1, not {count}")]
    ShipCount { ship: String, count: i64 },
    #[error("{ship} has two sizes")]
    TwoSizes { ship: String, sizes: [u8; 2] },
    #[error("the name \"{0}\" holds a control character")]
    NameUnprintable(String),
    #[error("the name \"{0}\" holds a comma, a colon or an equals sign")]
    NameWithSeparator(String),
    #[error("the name \"{0}\" has no letters")]
    NameEmpty(String),
    #[error("the name \"{0}\" is too long")]
    NameTooLong(String),
    #[error("the symbol \"{symbol}\" must be one narrow character, and none of {marks}")]
    BadSymbol { symbol: String, marks: &'static str },
    #[error("the symbol {symbol} already draws {ship}")]
    SymbolTaken { symbol: char, ship: String },
    #[error("{ship} has two symbols")]
    TwoSymbols { ship: String, symbols: [char; 2] },
    #[error("the shape of {name} is wrong: {cause}")]
    BadShape { name: String, cause: ShapeError },
    #[error("the size of {ship} is {size}, but its shape has {cells} cells")]
    SizeAndShape { ship: String, size: i64, cells: u8 },
    #[error("the shape of {ship} does not fit the board")]
    ShapeTooWide { ship: String },
    #[error("more than {} classes of ship are not straight", Rules::MAX_SHAPES)]
    TooManyShapes,
    #[error("the entries for {ship} differ in shape or in points")]
    UnlikeNamesakes { ship: String },
    #[error("only a shared board has points")]
    PointsOnOwnBoards,
    #[error("an island is wrong: {0}")]
    BadIsland(CellError),
    #[error("there are more than {} cells of islands", Rules::MAX_ISLANDS)]
    TooManyIslands,
    #[error("^ draws islands, so it cannot be a ship's symbol")]
    IslandSymbolTaken,
    /// As [`RulesProblem::Crowded`].
    #[error("no way was found to fit the fleet among the islands")]
    CrowdedByIslands { touching: bool, is_proved: bool },
    #[error("there are more than {} weapons", Rules::MAX_WEAPONS)]
    TooManyWeapons,
    #[error("two weapons are called {weapon}")]
    WeaponTwice { weapon: String },
    #[error("the name {weapon} could be taken for a cell")]
    WeaponLikeACell { weapon: String },
    #[error("{weapon} needs either a shape or runs = true")]
    ShapeOrRuns { weapon: String },
    #[error("{weapon} has no more cells than an ordinary turn of {volley}")]
    WeakWeapon { weapon: String, volley: u8 },
    #[error("{weapon} starts from an edge, and every edge is an island")]
    NoOpenEdge { weapon: String },
    #[error("there is a charge, but no weapon")]
    ChargeWithoutWeapons,
}

/// The part of a draft that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Top(&'static str),
    /// An item of a list, and a key of that item if it has one.
    Entry(&'static str, usize, &'static str),
}

impl RulesError {
    pub(super) const fn new(key: Key, problem: RulesProblem) -> Self {
        Self { problem, key: Some(key), line: None }
    }

    /// What is wrong.
    #[must_use]
    pub const fn problem(&self) -> &RulesProblem {
        &self.problem
    }

    /// The line at fault, from 1, where the rules came from TOML.
    #[must_use]
    pub const fn line(&self) -> Option<usize> {
        self.line
    }
}
