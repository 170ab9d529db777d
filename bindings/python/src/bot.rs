//! A Python function at the bot's end of the protocol.

use std::io::{self, BufReader, BufWriter};

use battleship_arena::protocol::{Feature, Responder, serve_as};
use battleship_engine::Situation;
use battleship_rules::{
    Arsenal, Cell, Chart, Dice, Fleet, FleetDraft, Move, Outcome, Player, Rules, Seed, Strike,
};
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
    weapons: bool,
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
    let Options { name, place: places, weapons, odds, teacher, layouts } = options;
    let advice = Advice::new(odds, teacher.as_deref(), layouts).map_err(value_error)?;
    let mut policy = Policy { act, places, weapons, advice, hider: OpponentKind::Bot, game: None };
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
    /// Whether it can take the further actions of rules with weapons.
    weapons: bool,
    advice: Advice,
    /// Who hides the fleets that it fires at.
    hider: OpponentKind,
    game: Option<GameSoFar>,
}

/// What it keeps through one game, beside the chart.
struct GameSoFar {
    rules: Rules,
    actions: Actions,
    adviser: Option<Adviser>,
    /// Its fleet, once it has begun to place one.
    own: Option<FleetDraft>,
    opponent: Tally,
}

impl Policy<'_> {
    fn game(&mut self) -> &mut GameSoFar {
        self.game.as_mut().expect("nothing is asked before a game begins")
    }

    /// The action that it takes, with a volley so far `aimed`.
    fn choose(&mut self, situation: Situation<'_>, aimed: &[Cell]) -> anyhow::Result<Action> {
        let act = self.act.clone();
        let GameSoFar { rules, actions, adviser, own, opponent } = self.game();
        let (chart, shots, arsenal) = (situation.chart(), situation.shots(), situation.arsenal());
        let position =
            Position { actions, chart, aimed, shots, arsenal, opponent, own: own.as_ref() };
        let (py, mut observation) = (act.py(), Observation::new(rules, actions));
        observation.update(position);
        let info = PyDict::new(py);
        info.set_item("action_mask", observation.mask().concat().into_pyarray(py))?;
        if let Some(adviser) = adviser {
            adviser.advise(position, &info)?;
        }
        let action = act.call1((observation.to_array().into_pyarray(py), info))?;
        position.legal_action(action.extract()?)
    }
}

impl Responder for Policy<'_> {
    fn understands(&self) -> Vec<Feature> {
        Feature::ALL.into_iter().filter(|&it| self.weapons || it != Feature::Weapons).collect()
    }

    fn meet(&mut self, opponent: OpponentKind) {
        self.hider = opponent;
    }

    fn begin(&mut self, rules: &Rules, seed: u64) -> anyhow::Result<()> {
        self.game = Some(GameSoFar {
            rules: rules.clone(),
            actions: Actions::new(rules, self.places),
            adviser: self.advice.adviser(self.hider, || Seed::from(seed)),
            own: None,
            opponent: Tally::new(rules),
        });
        Ok(())
    }

    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> anyhow::Result<Fleet> {
        if !self.places {
            return Ok(self.act.py().detach(|| Fleet::random(rules, dice)));
        }
        let (chart, mut own) = (Chart::new(rules), FleetDraft::new(rules));
        loop {
            self.game().own = Some(own.clone());
            if let Ok(fleet) = own.finish() {
                return Ok(fleet);
            }
            let situation = Situation::new(&chart, 0).with_arsenal(Arsenal::new(rules));
            let Action { layer, cell } = self.choose(situation, &[])?;
            if let Layer::Ship(orientation) = layer {
                place_next(&mut own, cell, orientation, dice);
            }
        }
    }

    fn play(&mut self, situation: Situation<'_>) -> anyhow::Result<Move> {
        let mut aimed = Vec::new();
        while aimed.len() < situation.shots() {
            let Action { layer, cell } = self.choose(situation, &aimed)?;
            if let Layer::Weapon(weapon, orientation) = layer {
                return Ok(Move::Strike(Strike { weapon, cell, orientation }));
            }
            aimed.push(cell);
        }
        Ok(Move::Volley(aimed))
    }

    fn incoming_strike(&mut self, strike: Strike) {
        self.game().opponent.spend(strike);
    }

    fn incoming(&mut self, cell: Cell, outcome: Outcome) {
        let GameSoFar { rules, opponent, .. } = self.game();
        opponent.record(cell, outcome, rules);
    }
}
