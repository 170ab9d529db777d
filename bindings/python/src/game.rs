//! An episode as a Python object.

use battleship_engine::Level;
use battleship_rules::{Board, Seed};
use battleship_session::contestant::OpponentKind;
use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2, PyArray3};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::advice::Adviser;
use crate::episode::{Episode, Move, TEACHER};
use crate::observation::Observation;
use crate::setup::{Opponent, Setup};
use crate::{render, value_error};

/// One episode. Agent 0 is the only agent, or the one of two that fires first.
#[pyclass(module = "battleship_gym._native")]
#[derive(Clone, Debug)]
pub struct Game {
    pub episode: Episode,
    agents: Vec<Agent>,
    /// With `actions`, all that a pickle holds: loading it replays the game.
    seed: u64,
    actions: Vec<i64>,
}

/// What is kept for one agent.
#[derive(Clone, Debug)]
struct Agent {
    observation: Observation,
    /// How many actions had been taken when it was last brought up to date.
    observed_after: Option<usize>,
    adviser: Adviser,
}

impl Game {
    pub fn observe(&mut self, agent: usize) -> &Observation {
        let Agent { observation, observed_after, .. } = &mut self.agents[agent];
        if observed_after.replace(self.actions.len()) != Some(self.actions.len()) {
            observation.update(self.episode.position(self.episode.side_of(agent)));
        }
        observation
    }

    /// Makes the move of an `action` that was just checked.
    pub fn play(&mut self, action: i64, checked: Move) -> [f64; 2] {
        self.actions.push(action);
        self.episode.play(checked)
    }

    fn check_and_play(&mut self, action: i64) -> PyResult<[f64; 2]> {
        Ok(self.play(action, self.episode.check(action).map_err(value_error)?))
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (setup, seed, actions = Vec::new()))]
    fn new(py: Python<'_>, setup: &Setup, seed: u64, actions: Vec<i64>) -> PyResult<Self> {
        py.detach(|| {
            let root = Seed::from(seed);
            // The other levels hide at random.
            let hider = match setup.opponent {
                Opponent::Level(Level::Expert) => OpponentKind::Bot,
                _ => OpponentKind::RandomFleets,
            };
            let agent = Agent {
                observation: Observation::new(&setup.rules),
                observed_after: None,
                adviser: Adviser::new(setup.odds, setup.teacher, hider, || root.branch(TEACHER)),
            };
            let mut game = Self {
                episode: Episode::new(setup, root),
                agents: vec![agent; if setup.opponent == Opponent::Agent { 2 } else { 1 }],
                seed,
                actions: Vec::with_capacity(setup.rules.grid().area()),
            };
            actions.into_iter().try_for_each(|action| game.check_and_play(action).map(drop))?;
            Ok(game)
        })
    }

    fn __getnewargs__(&self) -> (Setup, u64, Vec<i64>) {
        (self.episode.setup().clone(), self.seed, self.actions.clone())
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    /// The agent whose action is due, until the episode ends.
    #[getter]
    fn to_move(&self) -> Option<usize> {
        self.episode.to_move().map(|side| usize::from(side != self.episode.side_of(0)))
    }

    #[getter]
    const fn terminated(&self) -> bool {
        self.episode.is_terminated()
    }

    #[getter]
    fn truncated(&self) -> bool {
        self.episode.is_truncated()
    }

    /// Takes the action of the agent to move, and gives the reward of each agent.
    fn step(&mut self, py: Python<'_>, action: i64) -> PyResult<[f64; 2]> {
        py.detach(|| self.check_and_play(action))
    }

    fn observation<'py>(&mut self, py: Python<'py>, agent: usize) -> Bound<'py, PyArray3<i8>> {
        self.observe(agent).to_array().into_pyarray(py)
    }

    /// All of `info` but the action mask.
    fn info<'py>(&mut self, py: Python<'py>, agent: usize) -> PyResult<Bound<'py, PyDict>> {
        let (side, referee) = (self.episode.side_of(agent), self.episode.referee());
        let info = self.agents[agent].adviser.advise(py, self.episode.position(side))?;
        if let Some((result, board)) = referee.result(side).zip(referee.revealed_to(side)) {
            info.set_item("result", result)?;
            info.set_item("fleet", ship_numbers(board).into_pyarray(py))?;
        }
        Ok(info)
    }

    /// The boards as text.
    fn text(&self) -> String {
        render::text(&render::charts(&self.episode))
    }

    /// For each board, the index of each cell's colour.
    fn colours<'py>(&self, py: Python<'py>) -> Vec<Bound<'py, PyArray2<u8>>> {
        let charts = render::charts(&self.episode).into_iter();
        charts.map(|chart| render::colours(chart).into_pyarray(py)).collect()
    }
}

/// 0 on water, and on each ship its place in the rules' list, from 1.
fn ship_numbers(board: &Board) -> Array2<i8> {
    let mut numbers = Array2::zeros((board.grid().rows().into(), board.grid().columns().into()));
    for (ship, number) in board.ships().iter().zip(1..) {
        for cell in ship.placement().cells() {
            numbers[(cell.row.into(), cell.column.into())] = number;
        }
    }
    numbers
}
