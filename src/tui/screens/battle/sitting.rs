//! A game, with what its record does not hold.

use std::path::Path;

use battleship_rules::{Preset, Side};

use crate::archive;
use crate::launch::{Opponent, Options, Saving};
use crate::table::{Role, Table};
use crate::tui::context::Context;
use crate::tui::screen::Screen;
use crate::tui::screens::Prelude;

#[derive(Clone, Debug)]
pub struct Sitting {
    pub table: Table,
    /// What was said before the first shot, such as where the hidden fleet came from.
    pub notices: Vec<String>,
    /// Why the game is not being saved.
    pub warning: Option<String>,
    /// The options of another such game, where they are known.
    again: Option<Options>,
}

impl Sitting {
    pub fn begun(table: Table, options: &Options, notices: Vec<String>) -> Self {
        let mut again = options.clone();
        // The same seed would deal the fleet that was just revealed.
        again.seed = None;
        // The file that was named holds this game.
        if matches!(again.saving, Saving::File(_)) {
            again.saving = Saving::Archive;
        }
        Self { table, notices, warning: None, again: Some(again) }
    }

    pub fn resumed(table: Table) -> Self {
        Self { again: options_like(&table), table, notices: Vec::new(), warning: None }
    }

    pub fn is_stored_in(&self, record: &Path) -> bool {
        archive::load(record).is_ok_and(|stored| stored.to_json() == self.table.to_json())
    }

    pub fn offers_rematch(&self) -> bool {
        self.again.is_some()
    }

    /// The first screen of a new game between the same players.
    pub fn rematch(&self, context: &Context) -> Option<anyhow::Result<Box<dyn Screen>>> {
        let names = Side::BOTH.map(|side| self.table.seat(side).name());
        Some(Prelude::open(context.adjust(self.again.clone()?), Some(names)))
    }
}

fn options_like(table: &Table) -> Option<Options> {
    let rules = Preset::matching(table.rules()).map_or(table.rules(), Preset::rules);
    let person = Side::BOTH.into_iter().find(|&side| table.seat(side).is_person())?;
    let mut options = Options::new(rules.clone());
    options.coords = Some(table.rules().notation());
    options.second = person == Side::Second;
    options.opponent = match table.seat(person.other()).role {
        Role::Person => Opponent::Human,
        Role::Computer { level, .. } => Opponent::Computer(level),
        Role::Program => return None,
    };
    Some(options)
}
