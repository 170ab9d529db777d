//! What a player may do with a turn, under some rules.

use serde::{Deserialize, Serialize};

use crate::text::excerpt;
use crate::{Cell, IllegalMove, Orientation, Rules, Shot, Strike, WeaponId};

impl Strike {
    /// Every cell in its way, fired at or not, in the order of its shots. A blast passes over islands
    /// and may hang over the edge. A torpedo stops at an island.
    ///
    /// # Errors
    /// If it is aimed off the board, a torpedo is not on its edge, or the rules lack its weapon.
    pub fn path(self, rules: &Rules) -> Result<Vec<Cell>, IllegalMove> {
        let (grid, is_sea) = (rules.grid(), |cell: &Cell| !rules.islands().contains(*cell));
        let weapon = rules.find_weapon(self.weapon)?;
        rules.check_on_board(self.cell)?;
        let Some(blast) = weapon.blast.map(|it| it.turned(self.orientation)) else {
            let off_the_edge = || IllegalMove::NotFromAnEdge { weapon: weapon.name.clone() };
            let (right, down) = self.heading(grid).ok_or_else(off_the_edge)?;
            let line = std::iter::successors(Some(self.cell), |&it| grid.step(it, right, down));
            return Ok(line.take_while(is_sea).collect());
        };
        let from_middle = |at: u8, length: u8| at.cast_signed() - (length.cast_signed() - 1) / 2;
        let on_board = blast.cells().filter_map(|Cell { row, column }| {
            let right = from_middle(column, blast.width());
            grid.step(self.cell, right, from_middle(row, blast.height()))
        });
        Ok(on_board.filter(is_sea).collect())
    }
}

/// A [`Strike`], unchecked, as records and messages give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StrikeDraft {
    /// The name of the weapon.
    pub weapon: String,
    /// See [`Strike::cell`].
    pub cell: Cell,
    /// See [`Strike::orientation`].
    pub orientation: Orientation,
}

impl StrikeDraft {
    /// `strike`, which is of these `rules`, with its weapon's name without spaces.
    #[must_use]
    pub fn of(Strike { weapon, cell, orientation }: Strike, rules: &Rules) -> Self {
        Self { weapon: rules.weapon(weapon).compact_name(), cell, orientation }
    }

    /// Finds its weapon. Whether it may be fired is for the game to say.
    ///
    /// # Errors
    /// If `rules` have none of that name.
    pub fn check(&self, rules: &Rules) -> Result<Strike, IllegalMove> {
        let unknown = || IllegalMove::NoSuchWeapon { name: excerpt(&self.weapon) };
        let weapon = rules.weapon_named(&self.weapon).ok_or_else(unknown)?.id;
        Ok(Strike { weapon, cell: self.cell, orientation: self.orientation })
    }
}

/// What a player does with a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Ordinary shots: one, or as many as the rules give.
    Volley(Vec<Cell>),
    /// A weapon.
    Strike(Strike),
}

impl Move {
    /// The move that gave the `shots` of one turn.
    #[must_use]
    pub fn of(shots: &[Shot]) -> Self {
        let volley = || Self::Volley(shots.iter().map(|shot| shot.cell).collect());
        shots.first().and_then(|shot| shot.strike).map_or_else(volley, Self::Strike)
    }

    /// The weapon that it uses.
    #[must_use]
    pub const fn weapon(&self) -> Option<WeaponId> {
        match self {
            Self::Volley(_) => None,
            Self::Strike(strike) => Some(strike.weapon),
        }
    }
}
