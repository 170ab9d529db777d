//! The numbers of actions: a layer of the board's cells for each kind of thing to do at one.

use anyhow::Context;
use battleship_rules::{Cell, Grid, Orientation, Rules, ShipClass, Strike, WeaponId};

/// What is done at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Shot,
    Weapon(WeaponId, Orientation),
    /// The next ship starts there.
    Ship(Orientation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub layer: Layer,
    pub cell: Cell,
}

impl From<Strike> for Action {
    fn from(Strike { weapon, cell, orientation }: Strike) -> Self {
        Self { layer: Layer::Weapon(weapon, orientation), cell }
    }
}

/// All the actions of one environment.
#[derive(Clone, Debug)]
pub struct Actions {
    grid: Grid,
    /// That of shots comes first.
    layers: Vec<Layer>,
}

impl Actions {
    /// For an agent that `places` its own fleet, or does not.
    pub fn new(rules: &Rules, places: bool) -> Self {
        let mut layers = vec![Layer::Shot];
        for weapon in rules.weapons() {
            // In a corner it can be turned in all of its ways.
            let strikes = weapon.strikes_at(Cell::new(0, 0), rules.grid());
            layers.extend(strikes.map(|strike| Action::from(strike).layer));
        }
        if places {
            let is_used = |&way: &Orientation| rules.classes().iter().any(|it| can_lie(it, way));
            layers.extend(Orientation::ALL.into_iter().filter(is_used).map(Layer::Ship));
        }
        Self { grid: rules.grid(), layers }
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub fn places(&self) -> bool {
        self.layers.iter().any(|layer| matches!(layer, Layer::Ship(_)))
    }

    pub fn count(&self) -> usize {
        self.layers.len() * self.grid.area()
    }

    pub fn get(&self, number: i64) -> anyhow::Result<Action> {
        let find = || {
            let number = u16::try_from(number).ok()?;
            let (columns, rows) = (u16::from(self.grid.columns()), u16::from(self.grid.rows()));
            let (line, column) = (number / columns, number % columns);
            let cell = Cell::new(column.try_into().ok()?, (line % rows).try_into().ok()?);
            Some(Action { layer: *self.layers.get(usize::from(line / rows))?, cell })
        };
        find().with_context(|| {
            format!("action {number} is off the board; use 0 to {}", self.count() - 1)
        })
    }

    pub fn number(&self, Action { layer, cell }: Action) -> usize {
        let layer = self.layers.iter().position(|&it| it == layer).expect("one of these actions");
        layer * self.grid.area() + self.grid.index(cell)
    }
}

/// Whether no earlier orientation gives a ship of `class` the same cells as this one.
pub fn can_lie(class: &ShipClass, orientation: Orientation) -> bool {
    class.shape().turns().any(|(it, _)| it == orientation)
}
