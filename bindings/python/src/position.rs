//! What a player knows as it chooses an action.

use anyhow::{Context, bail, ensure};
use battleship_engine::Situation;
use battleship_rules::{
    Arsenal, Cell, Chart, FleetDraft, IllegalMove, Outcome, Rules, ShipClass, Strike, WeaponId,
};

use crate::action::{Action, Actions, Layer, can_lie};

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
    pub arsenal: Arsenal,
    pub opponent: &'a Tally,
    /// The player's own ships so far, if it places them.
    pub own: Option<&'a FleetDraft>,
}

/// What one side's shots have done.
#[derive(Clone, Debug)]
pub struct Tally {
    pub hits: Vec<Cell>,
    pub sinkings: usize,
    pub points: usize,
    /// Only for its counts: a bot is not told where each of its opponent's turns ends.
    arsenal: Arsenal,
}

impl Tally {
    pub fn new(rules: &Rules) -> Self {
        Self { hits: Vec::new(), sinkings: 0, points: 0, arsenal: Arsenal::new(rules) }
    }

    /// How many of `weapon` it has left.
    pub const fn left(&self, weapon: WeaponId) -> u8 {
        self.arsenal.left(weapon)
    }

    pub const fn spend(&mut self, strike: Strike) {
        self.arsenal = self.arsenal.after(Some(strike.weapon));
    }

    pub fn record(&mut self, cell: Cell, outcome: Outcome, rules: &Rules) {
        if outcome.is_hit() {
            self.hits.push(cell);
        }
        self.sinkings += usize::from(matches!(outcome, Outcome::Sunk(_)));
        self.points += usize::from(points(outcome, rules));
    }
}

/// What a shot scores.
pub fn points(outcome: Outcome, rules: &Rules) -> u8 {
    match outcome {
        Outcome::Sunk(class) => class.map_or(1, |class| rules.class(class).points()),
        _ => 0,
    }
}

impl<'a> Position<'a> {
    pub const fn situation(self) -> Situation<'a> {
        Situation::new(self.chart, self.shots).with_arsenal(self.arsenal)
    }

    /// The player's own points. Ships have more than one only where both fire at the same chart.
    pub fn points(self) -> usize {
        (self.chart.rules().points() - self.chart.points_left())
            .saturating_sub(self.opponent.points)
    }

    /// Whether some weapon may be fired now.
    pub fn may_strike(self) -> bool {
        self.shots > 0 && self.aimed.is_empty() && self.arsenal.is_ready()
    }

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
                ensure!(can_lie(ship, orientation), "an earlier layer has that place");
                Ok(own.preview(ship.id(), cell, orientation).map(drop)?)
            }
            (Layer::Weapon(weapon, orientation), None) => {
                ensure!(
                    self.aimed.is_empty(),
                    "a weapon takes a whole turn, and this one has begun"
                );
                Ok(self.check_strike(Strike { weapon, cell, orientation })?)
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

    pub fn check_strike(self, strike: Strike) -> Result<(), IllegalMove> {
        self.arsenal.check(strike.weapon, self.chart.rules())?;
        self.chart.reach(strike).map(drop)
    }

    /// The action of that `number`, if it is in the mask.
    pub fn legal_action(self, number: i64) -> anyhow::Result<Action> {
        let action = self.actions.get(number)?;
        self.check(action).with_context(|| format!("action {number} is not in the action mask"))?;
        Ok(action)
    }
}
