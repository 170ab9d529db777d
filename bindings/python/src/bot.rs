//! A Python function at the bot's end of the protocol.

use std::io::{self, BufReader, BufWriter};

use battleship_arena::protocol::{Responder, serve_as};
use battleship_engine::{Level, Situation};
use battleship_rules::{Cell, Dice, Fleet, Outcome, Player, Rules, Seed};
use battleship_session::contestant::OpponentKind;
use numpy::IntoPyArray;
use pyo3::prelude::*;

use crate::advice::Adviser;
use crate::observation::Observation;
use crate::position::{Position, Tally};
use crate::setup::level;
use crate::stream::Stream;
use crate::value_error;

/// Answers the referee on `input` and `output` until it is done. `act` is given an observation
/// and all of `info` but the action mask.
#[pyfunction]
pub fn serve(
    act: Bound<'_, PyAny>,
    name: &str,
    odds: bool,
    teacher: Option<&str>,
    seed: u64,
    input: Stream<'_>,
    output: Stream<'_>,
) -> PyResult<()> {
    let (teacher, seed) = (level(teacher)?, Seed::from(seed));
    let hider = OpponentKind::Bot;
    let adviser = Adviser::new(odds, teacher, hider, || seed);
    let mut policy = Policy { act, odds, teacher, hider, adviser, opponent: Tally::default() };
    let (input, output) = (BufReader::new(input), BufWriter::new(output));
    serve_as(Player::new(name).name(), &mut policy, seed, input, output).map_err(exception)
}

/// What Python raised comes back as it was, with its traceback.
fn exception(error: anyhow::Error) -> PyErr {
    (error.downcast::<PyErr>())
        .or_else(|error| error.downcast::<io::Error>().map(PyErr::from))
        .unwrap_or_else(value_error)
}

struct Policy<'py> {
    act: Bound<'py, PyAny>,
    odds: bool,
    teacher: Option<Level>,
    /// Who hides the fleets that it fires at.
    hider: OpponentKind,
    adviser: Adviser,
    opponent: Tally,
}

impl Responder for Policy<'_> {
    fn meet(&mut self, opponent: OpponentKind) {
        self.hider = opponent;
    }

    fn begin(&mut self, _: &Rules, seed: u64) -> anyhow::Result<()> {
        self.adviser = Adviser::new(self.odds, self.teacher, self.hider, || Seed::from(seed));
        self.opponent = Tally::default();
        Ok(())
    }

    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> anyhow::Result<Fleet> {
        Ok(self.act.py().detach(|| Fleet::random(rules, dice)))
    }

    fn aim(&mut self, situation: Situation<'_>) -> anyhow::Result<Vec<Cell>> {
        let (py, chart, shots) = (self.act.py(), situation.chart(), situation.shots());
        let (mut observation, mut aimed) = (Observation::new(chart.rules()), Vec::new());
        while aimed.len() < shots {
            let position = Position { chart, aimed: &aimed, shots, opponent: &self.opponent };
            observation.update(position);
            let info = self.adviser.advise(py, position)?;
            let action = self.act.call1((observation.to_array().into_pyarray(py), info))?;
            aimed.push(position.legal_cell(action.extract()?)?);
        }
        Ok(aimed)
    }

    fn incoming(&mut self, cell: Cell, outcome: Outcome) {
        self.opponent.record(cell, outcome);
    }
}
