//! A Python function at the bot's end of the protocol.

use std::io::{self, BufReader, BufWriter};

use battleship_arena::protocol::{Responder, serve_as};
use battleship_engine::Situation;
use battleship_rules::{Cell, Chart, Dice, Fleet, FleetDraft, Outcome, Player, Rules, Seed};
use battleship_session::contestant::OpponentKind;
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::action::{Action, Actions, Layer};
use crate::advice::{Advice, Adviser};
use crate::fleet::place_next;
use crate::observation::Observation;
use crate::position::{Position, Tally};
use crate::stream::Stream;
use crate::value_error;

/// As `run_bot` gives them.
#[derive(Debug, FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    name: String,
    place: bool,
    odds: bool,
    teacher: Option<String>,
    layouts: usize,
}

/// Answers the referee on `input` and `output` until it is done. `act` is given an observation
/// and its `info`.
#[pyfunction]
pub fn serve(
    act: Bound<'_, PyAny>,
    options: Options,
    seed: u64,
    input: Stream<'_>,
    output: Stream<'_>,
) -> PyResult<()> {
    let Options { name, place: places, odds, teacher, layouts } = options;
    let advice = Advice::new(odds, teacher.as_deref(), layouts).map_err(value_error)?;
    let (hider, opponent) = (OpponentKind::Bot, Tally::default());
    let mut policy = Policy { act, places, advice, hider, adviser: None, own: None, opponent };
    let (name, input, output) = (Player::new(&name), BufReader::new(input), BufWriter::new(output));
    serve_as(name.name(), &mut policy, seed.into(), input, output).map_err(exception)
}

/// What Python raised comes back as it was, with its traceback.
fn exception(error: anyhow::Error) -> PyErr {
    (error.downcast::<PyErr>())
        .or_else(|error| error.downcast::<io::Error>().map(PyErr::from))
        .unwrap_or_else(value_error)
}

struct Policy<'py> {
    act: Bound<'py, PyAny>,
    /// Whether it is asked where its ships go.
    places: bool,
    advice: Advice,
    /// Who hides the fleets that it fires at.
    hider: OpponentKind,
    adviser: Option<Adviser>,
    /// Its fleet, once it has placed one in this game.
    own: Option<FleetDraft>,
    opponent: Tally,
}

impl Policy<'_> {
    /// The action that it takes with a volley so far `aimed`.
    fn choose(&mut self, situation: Situation<'_>, aimed: &[Cell]) -> anyhow::Result<Action> {
        let (py, chart, shots) = (self.act.py(), situation.chart(), situation.shots());
        let actions = &Actions::new(chart.rules(), self.places);
        let (opponent, own) = (&self.opponent, self.own.as_ref());
        let position = Position { actions, chart, aimed, shots, opponent, own };
        let (mut observation, info) = (Observation::new(chart.rules(), actions), PyDict::new(py));
        observation.update(position);
        info.set_item("action_mask", observation.mask().concat().into_pyarray(py))?;
        if let Some(adviser) = &mut self.adviser {
            adviser.advise(position, &info)?;
        }
        let action = self.act.call1((observation.to_array().into_pyarray(py), info))?;
        position.legal_action(action.extract()?)
    }
}

impl Responder for Policy<'_> {
    fn meet(&mut self, opponent: OpponentKind) {
        self.hider = opponent;
    }

    fn begin(&mut self, _: &Rules, seed: u64) -> anyhow::Result<()> {
        self.adviser = self.advice.adviser(self.hider, || Seed::from(seed));
        (self.own, self.opponent) = (None, Tally::default());
        Ok(())
    }

    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> anyhow::Result<Fleet> {
        if !self.places {
            return Ok(self.act.py().detach(|| Fleet::random(rules, dice)));
        }
        let (chart, mut own) = (Chart::new(rules), FleetDraft::new(rules));
        loop {
            self.own = Some(own.clone());
            if let Ok(fleet) = own.finish() {
                return Ok(fleet);
            }
            let Action { layer, cell } = self.choose(Situation::new(&chart, 0), &[])?;
            if let Layer::Ship(orientation) = layer {
                place_next(&mut own, cell, orientation, dice);
            }
        }
    }

    fn aim(&mut self, situation: Situation<'_>) -> anyhow::Result<Vec<Cell>> {
        let mut aimed = Vec::new();
        while aimed.len() < situation.shots() {
            aimed.push(self.choose(situation, &aimed)?.cell);
        }
        Ok(aimed)
    }

    fn incoming(&mut self, cell: Cell, outcome: Outcome) {
        self.opponent.record(cell, outcome);
    }
}
