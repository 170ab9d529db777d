//! A weapon that has been picked, and is aimed with the cursor.

use battleship_rules::{Cell, Orientation, Rules, Strike, WeaponId};

#[derive(Clone, Copy, Debug)]
pub struct Armed {
    pub weapon: WeaponId,
    /// How often it has been turned.
    turns: usize,
}

impl Armed {
    pub fn new(weapon: WeaponId) -> Self {
        Self { weapon, turns: 0 }
    }

    pub fn turn(&mut self) {
        self.turns += 1;
    }

    pub fn can_turn(self, rules: &Rules) -> bool {
        self.ways(Cell::new(0, 0), rules).len() > 1
    }

    /// A blast is centred on `cell`, and a torpedo runs through it.
    pub fn at(self, cell: Cell, rules: &Rules) -> Strike {
        let ways = self.ways(cell, rules);
        ways[self.turns % ways.len()]
    }

    fn ways(self, cell: Cell, rules: &Rules) -> Vec<Strike> {
        let (Self { weapon, .. }, grid) = (self, rules.grid());
        if rules.weapon(weapon).blast().is_some() {
            return rules.weapon(weapon).strikes_at(cell, grid).collect();
        }
        let clockwise = [
            (Cell { column: 0, ..cell }, Orientation::Horizontal),
            (Cell { row: 0, ..cell }, Orientation::Vertical),
            (Cell { column: grid.columns() - 1, ..cell }, Orientation::Horizontal),
            (Cell { row: grid.rows() - 1, ..cell }, Orientation::Vertical),
        ];
        clockwise.map(|(cell, orientation)| Strike { weapon, cell, orientation }).into()
    }
}
