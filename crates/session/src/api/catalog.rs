//! The presets and levels on offer, described so that the page need know none of them.

use battleship_engine::Level;
use battleship_rules::{
    Announce, Boards, Cell, Notation, Player, Preset, RepeatShot, RulesDraft, Shape, ShipClass,
    Weapon,
};
use battleship_text::Message;
use serde::{Deserialize, Serialize};

use super::MAX_DOCUMENT;
use crate::room::Phrase;
use crate::ruleset::{Ruleset, level_summary, level_title, opponents};
use crate::text::rules_name;
use crate::{Refusal, coords};

/// The presets that are most unlike each other. The rest vary one of these by a detail.
const FEATURED: [&str; 7] = ["classic", "arsenal", "islands", "duel", "salvo", "russian", "shared"];

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catalog {
    presets: Vec<PresetShown>,
    /// The presets to offer first, in order.
    featured: Vec<&'static str>,
    levels: Vec<LevelShown>,
    notations: Vec<NotationShown>,
    /// The cell that shows each notation.
    #[cfg_attr(test, ts(type = "Cell"))]
    example: Cell,
    phrases: Vec<PhraseShown>,
    longest_name: usize,
    /// The most bytes of a body that holds a record, a rules file or past games.
    longest_document: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LevelShown {
    #[cfg_attr(test, ts(type = "Level"))]
    name: Level,
    #[cfg_attr(test, ts(type = "Message"))]
    title: Message,
    #[cfg_attr(test, ts(type = "Message"))]
    summary: Message,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NotationShown {
    #[cfg_attr(test, ts(type = "Notation"))]
    name: Notation,
    #[cfg_attr(test, ts(type = "Message"))]
    summary: Message,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PhraseShown {
    name: Phrase,
    #[cfg_attr(test, ts(type = "Message"))]
    text: Message,
}

/// Asks about house rules.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesBody {
    /// A preset's name, a `RulesDraft` as JSON, or the text of a rules file.
    rules: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesShown {
    preset: PresetShown,
    /// To fill a form with.
    #[cfg_attr(test, ts(type = "RulesDraft"))]
    draft: RulesDraft,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of a rules file")]
pub struct PresetShown {
    /// What messages call these rules.
    pub name: String,
    /// The preset that they play like, or `house`.
    kind: &'static str,
    #[cfg_attr(test, ts(type = "Message"))]
    title: Message,
    #[cfg_attr(test, ts(type = "Message"))]
    summary: Message,
    width: u8,
    height: u8,
    /// For a viewer who has chosen none.
    #[cfg_attr(test, ts(type = "Notation"))]
    coords: Notation,
    shared: bool,
    touching: bool,
    /// The shots of a first turn.
    full_volley: usize,
    salvo: bool,
    again_on_hit: bool,
    #[cfg_attr(test, ts(type = "Announce"))]
    announce: Announce,
    show_wrecks: bool,
    #[cfg_attr(test, ts(type = "RepeatShot"))]
    repeat_shot: RepeatShot,
    classes: Vec<ShipClassShown>,
    #[cfg_attr(test, ts(type = "Cell[]"))]
    islands: Vec<Cell>,
    weapons: Vec<WeaponShown>,
    /// The ordinary turns before each use of a weapon.
    charge: u8,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WeaponShown {
    /// What messages call it.
    name: String,
    /// What people call it.
    title: String,
    /// The rows of its blast. A torpedo has none.
    shape: Option<Vec<String>>,
    count: u8,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ShipClassShown {
    /// What messages call it.
    name: String,
    /// What people call it.
    title: String,
    size: u8,
    count: u8,
    symbol: char,
    /// Its rows as it lies for `H`, unless it is straight.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    shape: Option<Vec<String>>,
    points: u8,
}

impl Catalog {
    pub fn on_offer() -> Self {
        let level = |name: Level| LevelShown {
            name,
            title: level_title(name),
            summary: level_summary(name),
        };
        let notation =
            |&name: &Notation| NotationShown { name, summary: coords::summary(Some(name)) };
        Self {
            presets: Preset::all().iter().map(|it| PresetShown::of(&it.into())).collect(),
            featured: FEATURED.into(),
            levels: opponents().map(level).collect(),
            notations: Notation::ALL.iter().map(notation).collect(),
            example: coords::EXAMPLE,
            phrases: Phrase::ALL.map(|name| PhraseShown { name, text: name.message() }).into(),
            longest_name: Player::MAX_NAME,
            longest_document: MAX_DOCUMENT,
        }
    }
}

impl RulesBody {
    /// The rules, or why they cannot be played. This may be slow.
    pub fn check(&self) -> Result<RulesShown, Refusal> {
        let ruleset = Ruleset::read(&self.rules)?;
        Ok(RulesShown { preset: PresetShown::of(&ruleset), draft: ruleset.rules().clone().into() })
    }
}

impl PresetShown {
    pub(crate) fn of(ruleset: &Ruleset) -> Self {
        let rules = ruleset.rules();
        Self {
            name: ruleset.name(),
            kind: rules_name(rules),
            title: ruleset.title(),
            summary: ruleset.summary(),
            width: rules.grid().columns(),
            height: rules.grid().rows(),
            coords: rules.notation(),
            shared: rules.boards() == Boards::Shared,
            touching: rules.touching(),
            full_volley: rules.full_volley(),
            salvo: rules.salvo(),
            again_on_hit: rules.again_on_hit(),
            announce: rules.announce(),
            show_wrecks: rules.show_wrecks(),
            repeat_shot: rules.repeat_shot(),
            classes: rules.classes().iter().map(ShipClassShown::from).collect(),
            islands: rules.islands().iter().collect(),
            weapons: rules.weapons().iter().map(WeaponShown::from).collect(),
            charge: rules.charge(),
        }
    }
}

impl From<&ShipClass> for ShipClassShown {
    fn from(class: &ShipClass) -> Self {
        Self {
            name: class.compact_name(),
            title: class.name().into(),
            size: class.size(),
            count: class.count(),
            symbol: class.symbol(),
            shape: Some(class.shape()).filter(|it| !it.is_straight()).map(Shape::rows),
            points: class.points(),
        }
    }
}

impl From<&Weapon> for WeaponShown {
    fn from(weapon: &Weapon) -> Self {
        let (name, title) = (weapon.compact_name(), weapon.name().into());
        Self { name, title, shape: weapon.blast().map(Shape::rows), count: weapon.count() }
    }
}
