//! From the options of `play` to a table in play, the same way for both terminal front ends.
//!
//! [`Options::prepare`] reads every file, so a bad one is an error before any prompt. The front
//! end then gets names and fleets from its people, and calls [`Launch::start`].

mod options;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, bail};
use battleship_engine::Habits;
use battleship_rules::{Boards, Fleet, Preset, Seed, Side};

pub use self::options::{Opponent, Options, OwnFleet, Saving};
use crate::archive::Archive;
use crate::cli::WrongUsage;
use crate::input::{load_fleet, shown};
use crate::protocol::{CommandLine, Visitor};
use crate::table::{Keeper, Role, Seat, Setup, Table, system_seed};

/// Where the computer's fleet is looked for, in the current folder, under the default rules.
const CONFIG_FILE: &str = "config.txt";

/// A game about to begin.
#[derive(Clone, Debug)]
pub struct Launch {
    /// Takes the fleet of each person whom [`Setup::awaiting`] names.
    pub setup: Setup,
    /// Sentences to show first, such as where the hidden fleet came from. Safe to print.
    pub notices: Vec<String>,
    keeper: Option<Arc<dyn Keeper>>,
    visitor: Option<Arc<Visitor>>,
}

impl Options {
    /// Seats the players, and loads the fleets that come from files.
    pub fn prepare(&self) -> anyhow::Result<Launch> {
        self.check()?;
        let rules = self.rules.with_notation(self.coords.unwrap_or(self.rules.notation()));
        let seed = self.seed.map_or_else(system_seed, |seed| Ok(Seed::from(seed)))?;
        let (seats, visitor) = self.seats()?;
        let mut setup = Setup::new(rules, seats, seed);
        if let Some(visitor) = &visitor {
            visitor.join(&setup, self.own_side().other())?;
        }
        let notices = self.hide_fleet(&mut setup, visitor.as_ref())?.into_iter().collect();
        self.place_own_fleet(&mut setup)?;
        Ok(Launch { setup, notices, keeper: self.keeper()?, visitor: visitor.map(Arc::new) })
    }

    fn keeper(&self) -> anyhow::Result<Option<Arc<dyn Keeper>>> {
        Ok(match &self.saving {
            Saving::Nowhere => None,
            Saving::Archive => Some(self.archive.keeper_for_new_game()),
            Saving::File(path) => Some(self.archive.keeper_at(path)?),
        })
    }

    /// A seeded game must replay anywhere, so it learns nothing from this machine's records.
    fn habits(&self) -> Habits {
        if self.seed.is_none() { self.archive.habits(&self.rules) } else { Habits::of_person() }
    }

    fn own_side(&self) -> Side {
        if self.second { Side::Second } else { Side::First }
    }

    /// Who plays, and the program behind the opponent's seat if there is one.
    fn seats(&self) -> anyhow::Result<([Seat; 2], Option<Visitor>)> {
        let (opponent, visitor) = match &self.opponent {
            Opponent::Human => {
                return Ok((Side::BOTH.map(|side| Seat::distinct_person("", side, None)), None));
            }
            Opponent::Computer(level) => (Seat::computer(*level, self.habits()), None),
            Opponent::Program(command) => {
                let visitor = Visitor::start(command)?;
                (visitor.seat(), Some(visitor))
            }
        };
        let person = Seat::person("Player");
        Ok((if self.second { [opponent, person] } else { [person, opponent] }, visitor))
    }

    /// Settles the fleet that no person places, and says where it comes from.
    fn hide_fleet(
        &self,
        setup: &mut Setup,
        visitor: Option<&Visitor>,
    ) -> anyhow::Result<Option<String>> {
        let whose = match self.rules.boards() {
            Boards::Shared => "The hidden fleet",
            Boards::Own if self.opponent == Opponent::Human => return Ok(None),
            Boards::Own => "The computer's fleet",
        };
        let side = self.own_side().other();
        let found = Some(Path::new(CONFIG_FILE))
            .filter(|path| self.looks_for_config() && path.symlink_metadata().is_ok());
        let notice = if let Some(path) = self.config.as_deref().or(found) {
            setup.set_fleet(side, load_fleet(path, setup.rules())?);
            format!("{whose} was read from {}.", shown(path))
        } else if self.rules.boards() == Boards::Shared {
            format!("{whose} was placed at random.")
        } else if let Some(visitor) = visitor {
            visitor.place(setup, side)?;
            format!("{} placed its own fleet.", setup.seat(side).name())
        } else if self.looks_for_config() {
            format!("There is no {CONFIG_FILE} here, so the computer placed its own fleet.")
        } else {
            "The computer placed its own fleet.".into()
        };
        Ok(Some(notice))
    }

    fn looks_for_config(&self) -> bool {
        Preset::named(Self::DEFAULT_RULES).is_some_and(|preset| *preset.rules() == self.rules)
    }

    fn place_own_fleet(&self, setup: &mut Setup) -> anyhow::Result<()> {
        match &self.fleet {
            OwnFleet::ByHand => {}
            OwnFleet::File(path) => {
                setup.set_fleet(self.own_side(), load_fleet(path, setup.rules())?);
            }
            OwnFleet::Random => {
                while let Some(side) = setup.awaiting() {
                    let fleet = Fleet::random(setup.rules(), &mut setup.fleet_dice(side));
                    setup.set_fleet(side, fleet);
                }
            }
        }
        Ok(())
    }
}

impl Launch {
    /// Whether two people play, who are then asked for their names.
    pub fn asks_names(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.setup.seat(side).is_person())
    }

    /// Names the person at `side`. Name the first side first.
    pub fn name(&mut self, side: Side, name: &str) {
        let taken = (side == Side::Second).then(|| self.setup.seat(Side::First).name());
        self.setup.set_seat(side, Seat::distinct_person(name, side, taken));
    }

    /// Begins the game, and stores it from here on. Ask the table for its warning at once.
    pub fn start(self) -> anyhow::Result<Table> {
        let mut table = self.setup.start().context("the game could not begin")?;
        if let Some((side, visitor)) = program_side(&table).zip(self.visitor) {
            table.seat_guest(side, visitor);
        }
        if let Some(keeper) = self.keeper {
            table.keep_with(keeper);
        }
        Ok(table)
    }
}

/// The game in a record, ready to go on and to be written back. A record holds no command, so a
/// game against a program needs its `command` again.
pub fn resume(
    archive: &Archive,
    path: &Path,
    command: Option<&CommandLine>,
) -> anyhow::Result<Table> {
    let mut table = archive.open_to_resume(path)?;
    match (program_side(&table), command) {
        (None, Some(_)) => {
            bail!(WrongUsage("no program plays in this game; leave out --opponent".into()))
        }
        _ if table.verdict().is_some() => {}
        (Some(side), Some(command)) => table.seat_guest(side, Arc::new(Visitor::start(command)?)),
        (Some(side), None) => bail!(
            "{}: {} is a program; name it again with `battleship resume --opponent \"cmd:...\"`",
            shown(path),
            table.seat(side).name()
        ),
        (None, None) => {}
    }
    Ok(table)
}

fn program_side(table: &Table) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| table.seat(side).role == Role::Program)
}
