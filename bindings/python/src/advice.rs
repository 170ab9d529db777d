//! What the engine adds to `info`: the odds, and a teacher's action.

use battleship_engine::{Level, Odds, Situation};
use battleship_rules::{Cell, Seed};
use battleship_session::contestant::OpponentKind;
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::array::of_cells;
use crate::position::Position;
use crate::shooter::Shooter;
use crate::value_error;

/// The teacher's action where no move is due.
const NO_ACTION: isize = -1;

/// Advises on one game.
#[derive(Clone, Debug)]
pub struct Adviser {
    odds: bool,
    teacher: Option<Shooter>,
}

impl Adviser {
    pub fn new(
        odds: bool,
        teacher: Option<Level>,
        opponent: OpponentKind,
        seed: impl FnOnce() -> Seed,
    ) -> Self {
        Self { odds, teacher: teacher.map(|level| Shooter::new(level, opponent, seed())) }
    }

    /// The entries of `info` that were asked for.
    pub fn advise<'py>(
        &mut self,
        py: Python<'py>,
        position: Position<'_>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (info, grid) = (PyDict::new(py), position.chart.rules().grid());
        if self.odds {
            let odds = py.detach(|| Odds::of(position.chart)).map_err(value_error)?;
            info.set_item("odds", of_cells(grid, |cell| odds.at(cell)).into_pyarray(py))?;
            info.set_item("odds_exact", odds.is_exact())?;
        }
        if let Some(teacher) = &mut self.teacher {
            let cell = py.detach(|| next_shot(teacher, position));
            let action = cell.map_or(NO_ACTION, |cell| grid.index(cell).cast_signed());
            info.set_item("teacher_action", action)?;
        }
        Ok(info)
    }
}

/// The first cell of the teacher's own volley that has not been aimed at.
fn next_shot(teacher: &mut Shooter, position: Position<'_>) -> Option<Cell> {
    let Position { chart, aimed, shots, .. } = position;
    let volley = (shots > 0).then(|| teacher.aim(Situation::new(chart, shots)))?;
    volley.iter().copied().find(|cell| !aimed.contains(cell))
}
