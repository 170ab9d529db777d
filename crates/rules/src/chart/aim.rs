//! What may be fired at a chart.

use super::{Chart, Mark};
use crate::{Cell, IllegalMove, RepeatShot, Strike, WeaponId};

impl Chart {
    /// Checks that `volley` names open cells, each once.
    ///
    /// # Errors
    /// For the first cell that is off the board, an island, known already, or named twice.
    pub fn check_fresh(&self, volley: &[Cell]) -> Result<(), IllegalMove> {
        volley.iter().enumerate().try_for_each(|(index, &cell)| {
            self.check_at_sea(cell)?;
            let at = || self.rules.notation().format(cell);
            match self.mark(cell) {
                Mark::Open if volley[..index].contains(&cell) => {
                    Err(IllegalMove::TwiceInVolley { cell, at: at() })
                }
                Mark::Open => Ok(()),
                Mark::Water | Mark::Island => Err(IllegalMove::KnownWater { cell, at: at() }),
                Mark::Miss | Mark::Hit | Mark::Wreck => {
                    Err(IllegalMove::AlreadyFiredAt { cell, at: at() })
                }
            }
        })
    }

    /// Checks that the rules let `volley` be fired, though some of it may be wasted.
    pub(crate) fn check_aim(&self, volley: &[Cell]) -> Result<(), IllegalMove> {
        match self.rules.repeat_shot() {
            RepeatShot::Retry => self.check_fresh(volley),
            RepeatShot::LoseTurn => volley.iter().try_for_each(|&cell| self.check_at_sea(cell)),
        }
    }

    #[inline]
    fn check_at_sea(&self, cell: Cell) -> Result<(), IllegalMove> {
        self.rules.check_on_board(cell)?;
        if self.rules.islands().contains(cell) {
            return Err(IllegalMove::Island { cell, at: self.rules.notation().format(cell) });
        }
        Ok(())
    }

    /// The open cells of the [path](Strike::path) of `strike`. A blast fires at them all, and a
    /// torpedo at each in turn until one hits.
    ///
    /// # Errors
    /// If it has no path, or there are none.
    pub fn reach(&self, strike: Strike) -> Result<Vec<Cell>, IllegalMove> {
        let mut cells = strike.path(&self.rules)?;
        cells.retain(|&cell| self.open.contains(cell));
        if cells.is_empty() {
            let weapon = self.rules.weapon(strike.weapon).name().into();
            return Err(IllegalMove::NothingInReach { weapon });
        }
        Ok(cells)
    }

    /// Every way to aim `weapon`, each with its [reach](Chart::reach).
    pub fn strikes(&self, weapon: WeaponId) -> impl Iterator<Item = (Strike, Vec<Cell>)> {
        let (grid, weapon) = (self.rules.grid(), self.rules.weapon(weapon));
        let strikes = grid.cells().flat_map(move |cell| weapon.strikes_at(cell, grid));
        strikes.filter_map(|strike| Some((strike, self.reach(strike).ok()?)))
    }
}
