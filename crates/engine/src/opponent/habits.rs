use battleship_rules::{Fleet, Rules, ShipPosition};
use serde::{Deserialize, Serialize};

/// What a [`Bot`](crate::Bot) knows of its opponent before a game: whether it is a person, and
/// the fleets that it revealed in earlier games. Only `expert` makes use of it.
///
/// The default is an opponent that is no person and has shown nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habits {
    person: bool,
    fleets: Vec<Vec<ShipPosition>>,
}

impl Habits {
    /// How many of the latest fleets are remembered.
    pub const MEMORY: usize = 32;

    /// A person who has shown no fleet yet.
    #[must_use]
    pub fn of_person() -> Self {
        Self { person: true, fleets: Vec::new() }
    }

    /// Remembers the opponent's fleet from a finished game. Give fleets oldest first.
    pub fn learn(&mut self, fleet: &Fleet) {
        self.fleets.push(fleet.positions());
        self.fleets.drain(..self.fleets.len().saturating_sub(Self::MEMORY));
    }

    /// How many fleets are remembered.
    #[must_use]
    pub fn fleets_seen(&self) -> usize {
        self.fleets.len()
    }

    pub(crate) const fn is_person(&self) -> bool {
        self.person
    }

    /// The remembered fleets that are legal under `rules`, oldest first.
    pub(crate) fn fleets(&self, rules: &Rules) -> Vec<Fleet> {
        let latest = &self.fleets[self.fleets.len().saturating_sub(Self::MEMORY)..];
        latest.iter().filter_map(|fleet| Fleet::from_positions(rules, fleet).ok()).collect()
    }
}
