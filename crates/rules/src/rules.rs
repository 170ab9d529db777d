mod draft;
mod error;
mod file;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::draft::{Announce, Boards, RepeatShot, RulesDraft, ShipDraft, WeaponDraft};
pub use self::error::{RulesError, RulesProblem};
use crate::deal::Dealer;
use crate::text::key_letters;
use crate::{
    Cell, CellSet, ClassId, Grid, IllegalMove, Notation, Placement, Shape, ShipClass, Weapon,
    WeaponId,
};

/// A checked set of rules, whose fleet is known to fit its board. Cheap to clone.
///
/// Take them from a [`Preset`](crate::Preset), a [`RulesDraft`] or TOML:
///
/// ```
/// use battleship_rules::Rules;
///
/// let rules = Rules::from_toml("width = 6\n[[ships]]\nname = 'Raft'\nsize = 2\ncount = 3")?;
/// assert_eq!(rules.grid().area(), 60);
/// assert_eq!(rules.ships().count(), 3);
/// # Ok::<(), battleship_rules::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RulesDraft", into = "RulesDraft")]
pub struct Rules {
    game: Arc<GameRules>,
    notation: Notation,
}

/// Everything that bears on play, as opposed to how cells are written.
#[derive(PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of a rules file")]
struct GameRules {
    grid: Grid,
    islands: CellSet,
    boards: Boards,
    touching: bool,
    salvo: bool,
    /// The shots of every turn, unless `salvo` decides them.
    volley: u8,
    again_on_hit: bool,
    repeat_shot: RepeatShot,
    announce: Announce,
    show_wrecks: bool,
    classes: Vec<ShipClass>,
    weapons: Vec<Weapon>,
    charge: u8,
    dealer: Dealer,
}

impl Rules {
    /// The most ships that a fleet may have.
    pub const MAX_SHIPS: usize = 40;
    /// The most classes of ship that may be other than straight.
    pub const MAX_SHAPES: usize = 10;
    /// The most cells of islands.
    pub const MAX_ISLANDS: usize = 200;
    /// The most points for one ship.
    pub const MAX_POINTS: usize = 99;
    /// The most kinds of weapon.
    pub const MAX_WEAPONS: usize = 6;
    /// The most of one weapon that a player may have.
    pub const MAX_USES: usize = 9;
    /// The longest [charge](Rules::charge).
    pub const MAX_CHARGE: usize = 40;

    /// The shape of the board.
    #[must_use]
    pub fn grid(&self) -> Grid {
        self.game.grid
    }

    /// The cells that hold no ship and take no shot. A ship may touch one.
    #[inline]
    #[must_use]
    pub fn islands(&self) -> &CellSet {
        &self.game.islands
    }

    /// All the other cells.
    #[must_use]
    pub fn sea(&self) -> CellSet {
        CellSet::all(self.grid()) - self.game.islands
    }

    /// Every way to lay a ship of `shape` among the islands, in reading order of its start.
    pub fn placements(&self, shape: Shape) -> impl Iterator<Item = Placement> {
        let islands = Some(self.islands()).filter(|it| !it.is_empty());
        let is_afloat = move |at: &Placement| {
            islands.is_none_or(|islands| !at.cells().any(|cell| islands.contains(cell)))
        };
        self.grid().placements(shape).filter(is_afloat)
    }

    /// Whether each player has a board, or both fire at one.
    #[must_use]
    pub fn boards(&self) -> Boards {
        self.game.boards
    }

    /// Whether ships may touch, at sides or corners.
    #[must_use]
    pub fn touching(&self) -> bool {
        self.game.touching
    }

    /// Whether a turn is a shot for each of the player's ships afloat.
    #[must_use]
    pub fn salvo(&self) -> bool {
        self.game.salvo
    }

    /// How many shots a first turn has. No later turn has more.
    ///
    /// ```
    /// use battleship_rules::{Preset, Rules};
    ///
    /// assert_eq!(Preset::named("salvo").unwrap().rules().full_volley(), 5);
    /// let rules = Rules::from_toml("volley = 3\nships = [{ name = 'Raft', size = 2 }]")?;
    /// assert_eq!(rules.full_volley(), 3);
    /// # Ok::<(), battleship_rules::RulesError>(())
    /// ```
    #[must_use]
    pub fn full_volley(&self) -> usize {
        if self.salvo() { self.ships().count() } else { self.fixed_volley() }
    }

    /// Whether a turn may have several shots, which are answered together.
    #[must_use]
    pub fn has_volleys(&self) -> bool {
        self.salvo() || self.fixed_volley() > 1
    }

    fn fixed_volley(&self) -> usize {
        self.game.volley.into()
    }

    /// Whether a turn with a hit earns another.
    #[must_use]
    pub fn again_on_hit(&self) -> bool {
        self.game.again_on_hit
    }

    /// What firing at a known cell costs.
    #[must_use]
    pub fn repeat_shot(&self) -> RepeatShot {
        self.game.repeat_shot
    }

    /// When a ship is named.
    #[must_use]
    pub fn announce(&self) -> Announce {
        self.game.announce
    }

    /// Whether a sinking shows where the ship lay.
    #[must_use]
    pub fn show_wrecks(&self) -> bool {
        self.game.show_wrecks
    }

    /// How people write cells.
    #[must_use]
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The same game, with cells written another way.
    #[must_use]
    pub fn with_notation(&self, notation: Notation) -> Self {
        Self { game: Arc::clone(&self.game), notation }
    }

    /// Whether `other` differs at most in how cells are written.
    #[must_use]
    pub fn plays_like(&self, other: &Self) -> bool {
        self.game == other.game
    }

    /// The kinds of ship, in the order the rules list them.
    #[must_use]
    pub fn classes(&self) -> &[ShipClass] {
        &self.game.classes
    }

    /// The class that `id` names.
    ///
    /// # Panics
    /// If `id` comes from other rules, with more classes.
    #[must_use]
    pub fn class(&self, id: ClassId) -> &ShipClass {
        &self.game.classes[id.index()]
    }

    /// The class of each ship of a fleet, so a class comes once for each of its count.
    pub fn ships(&self) -> impl Iterator<Item = &ShipClass> + Clone {
        self.classes().iter().flat_map(|class| std::iter::repeat_n(class, class.count().into()))
    }

    /// Whether some ship is not straight.
    #[must_use]
    pub fn has_shapes(&self) -> bool {
        self.classes().iter().any(|class| !class.shape().is_straight())
    }

    /// Whether some ship is worth more than one point.
    #[must_use]
    pub fn has_points(&self) -> bool {
        self.classes().iter().any(|class| class.points() > 1)
    }

    /// What the whole fleet is worth.
    #[must_use]
    pub fn points(&self) -> usize {
        self.ships().map(|class| usize::from(class.points())).sum()
    }

    /// The weapons that each player has, in the order the rules list them.
    #[must_use]
    pub fn weapons(&self) -> &[Weapon] {
        &self.game.weapons
    }

    /// The weapon that `id` names.
    ///
    /// # Panics
    /// If `id` comes from other rules, with more weapons.
    #[must_use]
    pub fn weapon(&self, id: WeaponId) -> &Weapon {
        &self.game.weapons[id.index()]
    }

    /// The weapon called `name`, without regard to case, spaces, `_` or `-`.
    #[must_use]
    pub fn weapon_named(&self, name: &str) -> Option<&Weapon> {
        self.weapons().iter().find(|weapon| weapon.key.chars().eq(key_letters(name)))
    }

    /// The ordinary turns that a player must take before each use of a weapon.
    #[must_use]
    pub fn charge(&self) -> u8 {
        self.game.charge
    }

    /// The class called `name`, without regard to case, spaces, `_` or `-`.
    /// `Aircraft Carrier` is the Carrier.
    #[must_use]
    pub fn class_named(&self, name: &str) -> Option<&ShipClass> {
        let letters = key_letters(name);
        let first = letters.clone().next()?;
        let is_it = |key: &str| key.starts_with(first) && key.chars().eq(letters.clone());
        let with_key = |fits: &dyn Fn(&str) -> bool| self.classes().iter().find(|it| fits(&it.key));
        with_key(&is_it)
            .or_else(|| is_it("aircraftcarrier").then(|| with_key(&|it| it == "carrier"))?)
    }

    /// The class that `name` is most likely a slip or a short form for, if any is close.
    #[must_use]
    pub fn class_nearest(&self, name: &str) -> Option<&ShipClass> {
        const CLOSE: f64 = 0.8;
        let key: String = key_letters(name).take(2 * crate::text::MAX_NAME).collect();
        self.classes()
            .iter()
            .map(|class| (class, strsim::jaro_winkler(&key, &class.key)))
            .filter(|&(_, similarity)| similarity >= CLOSE)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(class, _)| class)
    }

    pub(crate) fn find_weapon(&self, id: WeaponId) -> Result<&Weapon, IllegalMove> {
        let unknown = || IllegalMove::NoSuchWeapon { name: id.index().to_string() };
        self.weapons().get(id.index()).ok_or_else(unknown)
    }

    #[inline]
    pub(crate) fn check_on_board(&self, cell: Cell) -> Result<(), IllegalMove> {
        let grid = self.grid();
        if grid.contains(cell) {
            Ok(())
        } else {
            Err(IllegalMove::OffBoard { grid, range: self.notation().range(grid) })
        }
    }

    pub(crate) fn dealer(&self) -> &Dealer {
        &self.game.dealer
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&RulesDraft::from(self.clone())).finish()
    }
}
