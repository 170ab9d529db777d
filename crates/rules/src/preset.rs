use std::sync::OnceLock;

use crate::Rules;

/// A game that people really play, kept as a rules file like any house rule.
///
/// ```
/// use battleship_rules::Preset;
///
/// let russian = Preset::named("russian").unwrap();
/// assert!(!russian.rules().touching());
/// ```
#[derive(Debug)]
pub struct Preset {
    name: &'static str,
    toml: &'static str,
    rules: OnceLock<Rules>,
}

macro_rules! presets {
    ($($name:literal),*) => {
        [$(Preset {
            name: $name,
            toml: include_str!(concat!("../presets/", $name, ".toml")),
            rules: OnceLock::new(),
        }),*]
    };
}

static PRESETS: [Preset; 15] = presets![
    "duel",
    "shared",
    "shared-pairs",
    "shared-bounty",
    "classic",
    "hasbro",
    "milton-bradley",
    "salvo",
    "islands",
    "arsenal",
    "russian",
    "german",
    "sea-battle-8",
    "sea-battle-9",
    "sea-battle-10"
];

impl Preset {
    /// Every preset.
    #[must_use]
    pub fn all() -> &'static [Self] {
        &PRESETS
    }

    /// The preset called `name`, in any case.
    #[must_use]
    pub fn named(name: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
    }

    /// The preset that `rules` play like, however they write cells.
    #[must_use]
    pub fn matching(rules: &Rules) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.rules().plays_like(rules))
    }

    /// What `--rules` calls it.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// One line about it.
    #[must_use]
    pub fn summary(&self) -> &'static str {
        self.toml.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// Its rules file, to start a house rule from.
    #[must_use]
    pub const fn toml(&self) -> &'static str {
        self.toml
    }

    /// Its rules.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "tests load every preset")]
    pub fn rules(&self) -> &Rules {
        self.rules.get_or_init(|| Rules::from_toml(self.toml).expect("presets are valid"))
    }
}
