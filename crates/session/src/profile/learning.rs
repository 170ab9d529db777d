//! How a player hid from bots and hunted them, and what `expert` learns from them.

use std::collections::BTreeMap;

use battleship_engine::Habits;
use battleship_rules::{Cell, Fleet, Rules, ShipPosition, Target};
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::ruleset::Ruleset;
use crate::table::Table;

/// The fleet that you hid from a bot, in a game that has ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HiddenFleet {
    /// A preset's name, or the house rules.
    pub rules: String,
    #[cfg_attr(test, ts(type = "ShipPosition[]"))]
    ships: Vec<ShipPosition>,
    /// The shots at it.
    #[cfg_attr(test, ts(type = "Cell[]"))]
    hunt: Vec<Cell>,
    /// Your own shots in that game.
    #[serde(default)]
    #[cfg_attr(test, ts(type = "Cell[]"))]
    incoming: Vec<Cell>,
}

/// Rules are slow to check, so each set is read once.
pub(super) type RulesByName = BTreeMap<String, Ruleset>;

impl HiddenFleet {
    pub fn of(table: &Table) -> Option<Self> {
        let fleet = table.fleet_hidden_from_bot()?;
        Some(Self {
            rules: Ruleset::from(fleet.rules().clone()).name(),
            ships: fleet.positions(),
            hunt: table.hunt(table.point_of_view().other()),
            incoming: table.hunt(table.point_of_view()),
        })
    }

    pub(super) fn checked(&self, known: &mut RulesByName) -> Result<Fleet, Refusal> {
        if !known.contains_key(&self.rules) {
            known.insert(self.rules.clone(), Ruleset::read(&self.rules)?);
        }
        Ok(Fleet::from_positions(known[&self.rules].rules(), &self.ships)?)
    }
}

/// What `expert` knows of the player who hid the `past` fleets, which come latest first. It takes
/// only as many as it can remember, of those under `rules`.
pub fn habits(
    rules: &Rules,
    past: impl IntoIterator<Item = HiddenFleet>,
) -> Result<Habits, Refusal> {
    let (mut known, mut lessons) = (RulesByName::new(), Vec::new());
    for hidden in past {
        let fleet = hidden.checked(&mut known)?;
        lessons.extend(fleet.rules().plays_like(rules).then_some((fleet, hidden)));
        if lessons.len() == Habits::MEMORY {
            break;
        }
    }
    let mut habits = Habits::of_person();
    for (fleet, HiddenFleet { hunt, incoming, .. }) in lessons.into_iter().rev() {
        let mut target = Target::new(&fleet);
        hunt.iter().try_for_each(|&cell| target.fire(&[cell], |_, _| {}).map(drop))?;
        habits.learn_game(&fleet, target.chart());
        habits.learn_incoming(incoming);
    }
    Ok(habits)
}
