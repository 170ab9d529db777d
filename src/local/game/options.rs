use std::path::PathBuf;
use std::str::FromStr;

use battleship_arena::protocol::CommandLine;
use battleship_engine::Level;
use battleship_rules::{Boards, Notation, Rules};
use battleship_text::{Value, msg};

use crate::local::WrongUsage;
use crate::local::archive::Archive;

/// What a new game is to be. Start from [`Options::new`].
#[derive(Clone, Debug)]
pub struct Options {
    pub rules: Rules,
    pub opponent: Opponent,
    /// Whether the person whose options these are fires second.
    pub second: bool,
    /// The computer's fleet, or the shared one.
    pub config: Option<PathBuf>,
    pub fleet: OwnFleet,
    /// How cells are written, if not as the rules say.
    pub coords: Option<Notation>,
    pub seed: Option<u64>,
    pub saving: Saving,
    /// Where games are saved, and what `expert` learns from.
    pub archive: Archive,
}

/// Who takes the other seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Human,
    Computer(Level),
    Program(CommandLine),
}

/// How a person's own ships are placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnFleet {
    ByHand,
    /// For every person at the table.
    Random,
    /// Of two people, for the first.
    File(PathBuf),
}

/// Where a game's record goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    Nowhere,
    Archive,
    File(PathBuf),
}

impl Options {
    /// The preset that is played when none is named.
    pub const DEFAULT_RULES: &str = "duel";

    /// The usual game under `rules`, saved in the archive.
    pub fn new(rules: Rules) -> Self {
        let opponent = match rules.boards() {
            Boards::Shared => Opponent::Human,
            Boards::Own => Opponent::Computer(Level::Normal),
        };
        Self {
            rules,
            opponent,
            second: false,
            config: None,
            fleet: OwnFleet::ByHand,
            coords: None,
            seed: None,
            saving: Saving::Archive,
            archive: Archive::open(),
        }
    }

    pub(super) fn for_rematch(&self) -> Self {
        // The file that was named holds the last game, and the seed would deal its fleet again.
        let saving = if self.saving == Saving::Nowhere { Saving::Nowhere } else { Saving::Archive };
        Self { seed: None, saving, ..self.clone() }
    }

    /// Refuses an option that would have no effect, rather than ignoring it.
    pub(super) fn check(&self) -> Result<(), WrongUsage> {
        let shared = self.rules.boards() == Boards::Shared;
        let two_people = self.opponent == Opponent::Human;
        let fault = if shared && matches!(self.fleet, OwnFleet::File(_)) {
            msg!("terminal-option-fleet-shared")
        } else if two_people && !shared && self.config.is_some() {
            msg!("terminal-option-config-two-people")
        } else if two_people && self.second {
            msg!("terminal-option-second-two-people")
        } else {
            return Ok(());
        };
        Err(WrongUsage(fault.to_string()))
    }
}

impl FromStr for Opponent {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if name.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        if let Some(command) = CommandLine::parse(name) {
            return command.map(Self::Program);
        }
        let levels = || Level::ALL.iter().copied().chain([Level::Matched]);
        levels().find(|it| it.name().eq_ignore_ascii_case(name)).map(Self::Computer).ok_or_else(
            || {
                let levels: Value = levels().map(Level::name).collect();
                msg!("terminal-option-opponent", name, levels).to_string()
            },
        )
    }
}

impl From<PathBuf> for OwnFleet {
    fn from(path: PathBuf) -> Self {
        if path.as_os_str().eq_ignore_ascii_case("random") {
            Self::Random
        } else {
            Self::File(path)
        }
    }
}
