//! Rules as users write them, and the one step that checks them.

mod classes;
mod weapons;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::error::Key;
use super::{GameRules, Rules, RulesError, RulesProblem};
use crate::deal::{Dealer, NoRoom, Waters};
use crate::{CellSet, Grid, Notation, Shape, Weapon};

/// Whose board the players fire at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Boards {
    /// Each hides a fleet, and the first to sink the other's wins.
    #[default]
    Own,
    /// Both fire at one hidden fleet, and each sinking scores.
    Shared,
}

/// What firing at a cell that is already known costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RepeatShot {
    /// Nothing: the shot is refused and the player aims again.
    #[default]
    Retry,
    /// The shot, which does no damage.
    LoseTurn,
}

/// When a ship is named to the player who hit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Announce {
    /// When it sinks.
    #[default]
    Sunk,
    /// On every hit.
    Hit,
    /// Never, and a sinking is told as a plain hit.
    None,
}

/// Rules that have not been checked, with the keys of a rules file. [`Rules::try_from`] checks them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of a rules file")]
pub struct RulesDraft {
    /// Columns, 2 to 26.
    pub width: i64,
    /// Rows, 2 to 26.
    pub height: i64,
    /// See [`Rules::boards`].
    pub boards: Boards,
    /// See [`Rules::touching`].
    pub touching: bool,
    /// See [`Rules::salvo`].
    pub salvo: bool,
    /// The shots of every turn, 1 to 40. Not with `salvo`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub volley: Option<i64>,
    /// See [`Rules::again_on_hit`].
    pub again_on_hit: bool,
    /// See [`Rules::repeat_shot`].
    pub repeat_shot: RepeatShot,
    /// See [`Rules::announce`].
    pub announce: Announce,
    /// See [`Rules::show_wrecks`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub show_wrecks: bool,
    /// See [`Rules::notation`].
    pub coords: Notation,
    /// Each cell of an island, as `coords` writes it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub islands: Vec<String>,
    /// See [`Rules::charge`].
    #[serde(skip_serializing_if = "is::<0>")]
    pub charge: i64,
    /// The fleet. Entries with the same name and shape add up.
    pub ships: Vec<ShipDraft>,
    /// See [`Rules::weapons`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub weapons: Vec<WeaponDraft>,
}

impl Default for RulesDraft {
    fn default() -> Self {
        Self {
            width: 10,
            height: 10,
            boards: Boards::default(),
            touching: true,
            salvo: false,
            volley: None,
            again_on_hit: false,
            repeat_shot: RepeatShot::default(),
            announce: Announce::default(),
            show_wrecks: false,
            coords: Notation::default(),
            islands: Vec::new(),
            charge: 0,
            ships: Vec::new(),
            weapons: Vec::new(),
        }
    }
}

/// One `[[ships]]` entry of a [`RulesDraft`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[ships]] entry with a name and a size")]
#[non_exhaustive]
pub struct ShipDraft {
    /// Up to 32 characters, without `,`, `:` or `=`.
    pub name: String,
    /// How many cells one ship covers. With a `shape` it may be left at 0.
    #[serde(default)]
    pub size: i64,
    /// The rows of a [drawing](Shape::drawn). With none, it is straight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<Vec<String>>,
    /// How many of them there are.
    #[serde(default = "one")]
    pub count: i64,
    /// What sinking one scores on a shared board.
    #[serde(default = "one", skip_serializing_if = "is::<1>")]
    pub points: i64,
    /// The character that draws it; by default the first free letter of its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symbol: Option<char>,
}

/// One `[[weapons]]` entry of a [`RulesDraft`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[weapons]] entry with a name and a shape")]
#[non_exhaustive]
pub struct WeaponDraft {
    /// As a ship's.
    pub name: String,
    /// The rows of a [drawing](Shape::drawn) of its blast.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<Vec<String>>,
    /// Whether it is a torpedo instead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub runs: bool,
    /// How many each player has.
    #[serde(default = "one")]
    pub count: i64,
}

const fn one() -> i64 {
    1
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference to the field")]
const fn is<const DEFAULT: i64>(value: &i64) -> bool {
    *value == DEFAULT
}

impl ShipDraft {
    /// `count` straight ships of `size`.
    #[must_use]
    pub fn new(name: &str, size: i64, count: i64) -> Self {
        Self { name: name.to_owned(), size, shape: None, count, points: 1, symbol: None }
    }
}

impl WeaponDraft {
    /// `count` of a weapon with this `blast`, or with none of a torpedo.
    #[must_use]
    pub fn new(name: &str, blast: Option<Shape>, count: i64) -> Self {
        Self { name: name.to_owned(), shape: blast.map(Shape::rows), runs: blast.is_none(), count }
    }
}

impl RulesDraft {
    fn grid(&self) -> Result<Grid, RulesError> {
        let side = |length: i64| u8::try_from(length).unwrap_or(0);
        Grid::new(side(self.height), side(self.width)).ok_or_else(|| {
            let width_is_fine = Grid::new(Grid::MIN_SIDE, side(self.width)).is_some();
            let (key, value) =
                if width_is_fine { ("height", self.height) } else { ("width", self.width) };
            let (least, most) = (Grid::MIN_SIDE.into(), Grid::MAX_SIDE.into());
            RulesError::new(Key::Top(key), RulesProblem::OutOfRange { key, value, least, most })
        })
    }

    fn volley(&self) -> Result<u8, RulesError> {
        let (key, value, most) = ("volley", self.volley.unwrap_or(1), Rules::MAX_SHIPS);
        classes::within(value, most).ok_or_else(|| {
            RulesError::new(Key::Top(key), RulesProblem::OutOfRange { key, value, least: 1, most })
        })
    }

    fn islands(&self, grid: Grid) -> Result<CellSet, RulesError> {
        if self.islands.len() > Rules::MAX_ISLANDS {
            return Err(RulesError::new(Key::Top("islands"), RulesProblem::TooManyIslands));
        }
        let cell = |(index, text): (usize, &String)| {
            self.coords.parse(text, grid).map_err(|cause| {
                RulesError::new(Key::Entry("islands", index, ""), RulesProblem::BadIsland(cause))
            })
        };
        self.islands.iter().enumerate().map(cell).collect()
    }

    fn check_consistent(&self) -> Result<(), RulesError> {
        let shared = self.boards == Boards::Shared;
        let silent = self.announce == Announce::None;
        let is_symbol = |symbol| self.ships.iter().any(|ship| ship.symbol == Some(symbol));
        let (key, problem) = if shared && self.salvo {
            ("salvo", RulesProblem::SalvoOnSharedBoard)
        } else if self.salvo && self.volley.is_some() {
            ("volley", RulesProblem::VolleyWithSalvo)
        } else if silent && self.show_wrecks {
            ("show_wrecks", RulesProblem::SinkingsGivenAway { key: "show_wrecks" })
        } else if self.show_wrecks && is_symbol('#') {
            ("show_wrecks", RulesProblem::WreckSymbolTaken)
        } else if !self.islands.is_empty() && is_symbol('^') {
            ("islands", RulesProblem::IslandSymbolTaken)
        } else if silent && self.salvo {
            ("announce", RulesProblem::SinkingsGivenAway { key: "salvo" })
        } else if silent && shared {
            ("announce", RulesProblem::SinkingsGivenAway { key: "boards" })
        } else {
            return Ok(());
        };
        Err(RulesError::new(Key::Top(key), problem))
    }
}

impl TryFrom<RulesDraft> for Rules {
    type Error = RulesError;

    fn try_from(draft: RulesDraft) -> Result<Self, RulesError> {
        let (grid, volley) = (draft.grid()?, draft.volley()?);
        draft.check_consistent()?;
        let (islands, touching) = (draft.islands(grid)?, draft.touching);
        let classes = classes::check(&draft.ships, grid, draft.boards)?;
        let (weapons, charge) = weapons::check(&draft, grid, islands, volley)?;
        let ships =
            classes.iter().flat_map(|class| std::iter::repeat_n(class, class.count().into()));
        let dealer =
            Dealer::new(Waters { grid, islands, touching }, &[], ships).map_err(|no_room| {
                let (width, height, is_proved) =
                    (grid.columns(), grid.rows(), no_room == NoRoom::Proved);
                let (key, problem) = if islands.is_empty() {
                    ("ships", RulesProblem::Crowded { width, height, touching, is_proved })
                } else {
                    ("islands", RulesProblem::CrowdedByIslands { touching, is_proved })
                };
                RulesError::new(Key::Top(key), problem)
            })?;
        let game = GameRules {
            grid,
            islands,
            boards: draft.boards,
            touching,
            salvo: draft.salvo,
            volley,
            again_on_hit: draft.again_on_hit,
            repeat_shot: draft.repeat_shot,
            announce: draft.announce,
            show_wrecks: draft.show_wrecks,
            classes,
            weapons,
            charge,
            dealer,
        };
        Ok(Self { game: Arc::new(game), notation: draft.coords })
    }
}

impl From<Rules> for RulesDraft {
    fn from(rules: Rules) -> Self {
        let ships = rules.classes().iter().map(|class| ShipDraft {
            shape: Some(class.shape()).filter(|it| !it.is_straight()).map(Shape::rows),
            points: class.points().into(),
            symbol: Some(class.symbol()),
            ..ShipDraft::new(&class.written_name, class.size().into(), class.count().into())
        });
        let weapon = |it: &Weapon| WeaponDraft::new(it.name(), it.blast(), it.count().into());
        Self {
            width: rules.grid().columns().into(),
            height: rules.grid().rows().into(),
            boards: rules.boards(),
            touching: rules.touching(),
            salvo: rules.salvo(),
            volley: Some(rules.game.volley.into()).filter(|&shots| shots > 1),
            again_on_hit: rules.again_on_hit(),
            repeat_shot: rules.repeat_shot(),
            announce: rules.announce(),
            show_wrecks: rules.show_wrecks(),
            coords: rules.notation(),
            islands: rules.islands().iter().map(|cell| rules.notation().format(cell)).collect(),
            charge: rules.charge().into(),
            ships: ships.collect(),
            weapons: rules.weapons().iter().map(weapon).collect(),
        }
    }
}
