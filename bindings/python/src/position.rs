//! What a player knows as it chooses an action.

use anyhow::{Context, bail, ensure};
use battleship_rules::{Cell, Chart, FleetDraft, IllegalMove, Outcome, ShipClass};

use crate::action::{Action, Actions, Layer};

/// Only what a referee announces, so it holds no hidden ship, and is the same for a bot as in
/// training.
#[derive(Clone, Copy, Debug)]
pub struct Position<'a> {
    pub actions: &'a Actions,
    pub chart: &'a Chart,
    /// The volley so far.
    pub aimed: &'a [Cell],
    /// The shots of the whole turn, or 0 if the player is not to fire.
    pub shots: usize,
    pub opponent: &'a Tally,
    /// The player's own ships so far, if it places them.
    pub own: Option<&'a FleetDraft>,
}

/// What one side's shots have done.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub hits: Vec<Cell>,
    pub sinkings: usize,
}

impl Tally {
    pub fn record(&mut self, cell: Cell, outcome: Outcome) {
        if outcome.is_hit() {
            self.hits.push(cell);
        }
        self.sinkings += usize::from(matches!(outcome, Outcome::Sunk(_)));
    }
}

impl<'a> Position<'a> {
    /// The ship that is to be placed next.
    pub fn next_ship(self) -> Option<&'a ShipClass> {
        self.own?.remaining().next()
    }

    /// The player's own ships so far, while more are to be placed.
    pub fn to_place(self) -> Option<&'a FleetDraft> {
        self.next_ship().and(self.own)
    }

    /// Checks that `action` is in the action mask.
    pub fn check(self, Action { layer, cell }: Action) -> anyhow::Result<()> {
        match (layer, self.own.zip(self.next_ship())) {
            (Layer::Shot, None) => Ok(self.check_shot(cell)?),
            (Layer::Ship(orientation), Some((own, ship))) => {
                let placement = own.preview(ship.id(), cell, orientation)?;
                ensure!(placement.orientation() == orientation, "an earlier layer has that place");
                Ok(())
            }
            (Layer::Ship(_), None) => bail!("the fleet is placed already"),
            (_, Some((_, ship))) => bail!("the {} is still to be placed", ship.name()),
        }
    }

    /// No rules let an agent repeat a shot.
    pub fn check_shot(self, cell: Cell) -> Result<(), IllegalMove> {
        if self.aimed.is_empty() {
            self.chart.check_fresh(&[cell])
        } else {
            self.chart.check_fresh(&[self.aimed, &[cell]].concat())
        }
    }

    /// The action of that `number`, if it is in the mask.
    pub fn legal_action(self, number: i64) -> anyhow::Result<Action> {
        let action = self.actions.get(number)?;
        self.check(action).with_context(|| format!("action {number} is not in the action mask"))?;
        Ok(action)
    }
}
