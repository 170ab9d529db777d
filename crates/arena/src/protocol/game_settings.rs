//! The keys of a `game` line.

use std::fmt;
use std::time::Duration;

use battleship_rules::{
    Announce, Boards, Notation, Rules, RulesDraft, Shape, ShipClass, ShipDraft, WeaponDraft,
};

use super::words::{self, Malformed, Xy, named, number, write_named};

/// The words that a key takes, with the meaning of each.
type Choices<T> = &'static [(&'static str, T)];

const YES_NO: Choices<bool> = &[("yes", true), ("no", false)];
const BOARDS: Choices<Boards> = &[("own", Boards::Own), ("shared", Boards::Shared)];
const ANNOUNCE: Choices<Announce> =
    &[("sunk", Announce::Sunk), ("hit", Announce::Hit), ("none", Announce::None)];
/// In place of a weapon's shape, for a torpedo.
const RUNS: &str = "runs";

/// What a bot is told as a game begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSettings {
    pub(super) rules: RulesDraft,
    first: bool,
    pub(super) seed: Option<u64>,
    /// For all of its answers in this game.
    pub(super) budget: Option<Duration>,
}

impl GameSettings {
    pub(super) fn new(rules: &Rules, first: bool, seed: u64) -> Self {
        let mut draft = RulesDraft::from(rules.clone());
        let ship = |class: &ShipClass| {
            let mut ship = ShipDraft::new(&class.compact_name(), class.size().into(), 1);
            ship.shape = Some(class.shape()).filter(|it| !it.is_straight()).map(Shape::rows);
            ship.points = class.points().into();
            ship
        };
        draft.ships = rules.ships().map(ship).collect();
        for (written, weapon) in draft.weapons.iter_mut().zip(rules.weapons()) {
            written.name = weapon.compact_name();
        }
        draft.islands = rules.islands().iter().map(|cell| Xy(cell).to_string()).collect();
        draft.coords = Notation::Xy;
        Self { rules: draft, first, seed: Some(seed), budget: None }
    }

    /// A key that is left out has the value that it has in a rules file.
    pub(super) fn parse(text: &str) -> Result<Self, Malformed> {
        let mut settings =
            Self { rules: RulesDraft::default(), first: true, seed: None, budget: None };
        let rules = &mut settings.rules;
        rules.coords = Notation::Xy;
        let (mut shapes, mut points) = Default::default();
        for (key, value) in words::keys(text) {
            match key {
                "width" => rules.width = number(key, value)?,
                "height" => rules.height = number(key, value)?,
                "boards" => rules.boards = choice(key, value, BOARDS)?,
                "touching" => rules.touching = choice(key, value, YES_NO)?,
                "announce" => rules.announce = choice(key, value, ANNOUNCE)?,
                "again" => rules.again_on_hit = choice(key, value, YES_NO)?,
                "salvo" => rules.salvo = choice(key, value, YES_NO)?,
                "volley" => rules.volley = Some(number(key, value)?),
                "wrecks" => rules.show_wrecks = choice(key, value, YES_NO)?,
                "islands" => rules.islands = value.split(';').map(String::from).collect(),
                "shapes" => shapes = named(value, "NAME:ROW/ROW", |it| Some(rows(it)))?,
                "points" => points = named(value, "NAME:POINTS", |it| it.parse().ok())?,
                "weapons" => rules.weapons = weapons(value)?,
                "charge" => rules.charge = number(key, value)?,
                "ships" => rules.ships = ships(value)?,
                "first" => settings.first = choice(key, value, YES_NO)?,
                "seed" => settings.seed = Some(value.parse().unwrap_or_else(|_| fold(value))),
                _ => {}
            }
        }
        if settings.rules.ships.is_empty() {
            return Err(Malformed::expected("`ships=NAME:SIZE,...` among the keys", text));
        }
        let ships = &mut settings.rules.ships;
        give(ships, shapes, |ship, rows| ship.shape = Some(rows))?;
        give(ships, points, |ship, points| ship.points = points)?;
        Ok(settings)
    }
}

impl fmt::Display for GameSettings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = &self.rules;
        write!(f, "width={} height={}", rules.width, rules.height)?;
        for (key, value) in [
            ("boards", word(&rules.boards, BOARDS)),
            ("touching", word(&rules.touching, YES_NO)),
            ("announce", word(&rules.announce, ANNOUNCE)),
            ("again", word(&rules.again_on_hit, YES_NO)),
            ("salvo", word(&rules.salvo, YES_NO)),
            ("first", word(&self.first, YES_NO)),
        ] {
            write!(f, " {key}={value}")?;
        }
        rules.volley.iter().try_for_each(|shots| write!(f, " volley={shots}"))?;
        if rules.show_wrecks {
            f.write_str(" wrecks=yes")?;
        }
        self.budget.iter().try_for_each(|time| write!(f, " time={}", time.as_millis()))?;
        self.seed.iter().try_for_each(|seed| write!(f, " seed={seed}"))?;
        write_named(f, "ships", rules.ships.iter().map(|ship| (&ship.name, ship.size)))?;
        if !rules.islands.is_empty() {
            write!(f, " islands={}", rules.islands.join(";"))?;
        }
        let classes = || rules.ships.chunk_by(|a, b| a.name == b.name).map(|class| &class[0]);
        let shapes = classes().filter_map(|it| Some((&it.name, it.shape.as_ref()?.join("/"))));
        write_named(f, "shapes", shapes)?;
        let has_points = classes().any(|class| class.points != 1);
        write_named(f, "points", classes().filter(|_| has_points).map(|it| (&it.name, it.points)))?;
        let weapons = rules.weapons.iter().map(|weapon| {
            let shape = weapon.shape.as_ref().map_or_else(|| RUNS.into(), |rows| rows.join("/"));
            (&weapon.name, format!("{}:{shape}", weapon.count))
        });
        write_named(f, "weapons", weapons)?;
        if rules.weapons.is_empty() { Ok(()) } else { write!(f, " charge={}", rules.charge) }
    }
}

fn choice<T: Copy>(key: &str, value: &str, choices: Choices<T>) -> Result<T, Malformed> {
    let chosen = choices.iter().find(|(word, _)| *word == value);
    chosen.map(|&(_, meaning)| meaning).ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(|(word, _)| format!("`{word}`")).collect();
        Malformed::expected(&format!("{} after `{key}=`", words.join(" or ")), value)
    })
}

fn word<T: PartialEq>(meaning: &T, choices: Choices<T>) -> &'static str {
    choices.iter().find(|(_, other)| other == meaning).map_or("", |(word, _)| word)
}

fn ships(list: &str) -> Result<Vec<ShipDraft>, Malformed> {
    let sizes = named(list, "a ship as NAME:SIZE", |size| size.parse().ok())?;
    Ok(sizes.iter().map(|(name, size)| ShipDraft::new(name, *size, 1)).collect())
}

fn weapons(list: &str) -> Result<Vec<WeaponDraft>, Malformed> {
    let weapons = named(list, "a weapon as NAME:COUNT:ROW/ROW or NAME:COUNT:runs", |text| {
        let (count, shape) = text.split_once(':')?;
        Some((count.parse().ok()?, (shape != RUNS).then(|| rows(shape))))
    })?;
    let weapon = |(name, (count, shape)): (String, (i64, Option<Vec<String>>))| {
        let mut weapon = WeaponDraft::new(&name, None, count);
        (weapon.runs, weapon.shape) = (shape.is_none(), shape);
        weapon
    };
    Ok(weapons.into_iter().map(weapon).collect())
}

fn rows(shape: &str) -> Vec<String> {
    shape.split('/').map(String::from).collect()
}

/// Gives each of the `values` to the ships of its name.
fn give<T: Clone>(
    ships: &mut [ShipDraft],
    values: Vec<(String, T)>,
    set: impl Fn(&mut ShipDraft, T),
) -> Result<(), Malformed> {
    for (name, value) in values {
        if ships.iter().all(|ship| ship.name != name) {
            return Err(Malformed::expected("a name that `ships=` has", &name));
        }
        ships.iter_mut().filter(|it| it.name == name).for_each(|ship| set(ship, value.clone()));
    }
    Ok(())
}

/// Another referee's seed may be negative, huge or no number at all, and serves just as well.
fn fold(seed: &str) -> u64 {
    seed.bytes().fold(0, |sum, byte| sum.wrapping_mul(257).wrapping_add(byte.into()))
}
