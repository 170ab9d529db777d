//! An episode as a Python object.

use battleship_rules::Seed;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::advice::{self, Adviser};
use crate::dialogue::{self, Receipt};
use crate::episode::{ADVISER, Episode, Move};
use crate::observation::Observation;
use crate::setup::Setup;
use crate::terms::Opponent;
use crate::{fleet, prompt, render, value_error};

/// One episode. Agent 0 is the only agent, or the one of two that fires first.
#[pyclass(module = "battleship_gym._native")]
#[derive(Clone, Debug)]
pub struct Game {
    pub episode: Episode,
    first: Agent,
    second: Option<Box<Agent>>,
    /// With the actions or the replies, all that a pickle holds: loading it replays the game.
    seed: u64,
    actions: Vec<i64>,
    replies: Vec<String>,
    /// Of the last reply.
    receipt: Receipt,
}

/// What is kept for one agent.
#[derive(Clone, Debug)]
struct Agent {
    observation: Observation,
    /// How many actions had been taken when it was last brought up to date.
    observed_after: Option<usize>,
    adviser: Option<Box<Adviser>>,
}

impl Game {
    pub fn observe(&mut self, agent: usize) -> &Observation {
        let taken = self.actions.len();
        let (episode, Agent { observation, observed_after, .. }) = self.agent(agent);
        if observed_after.replace(taken) != Some(taken) {
            observation.update(episode.position(episode.side_of(agent)));
        }
        observation
    }

    fn agent(&mut self, agent: usize) -> (&Episode, &mut Agent) {
        let second = self.second.as_deref_mut().filter(|_| agent > 0);
        (&self.episode, second.unwrap_or(&mut self.first))
    }

    /// Makes the move of an `action` that was just checked.
    pub fn play(&mut self, action: i64, checked: Move) -> [f64; 2] {
        self.actions.push(action);
        self.episode.play(checked)
    }

    fn check_and_play(&mut self, action: i64) -> PyResult<[f64; 2]> {
        Ok(self.play(action, self.episode.check(action).map_err(value_error)?))
    }

    fn play_reply(&mut self, reply: String) -> PyResult<f64> {
        self.episode.to_move().ok_or_else(|| value_error("the game is over"))?;
        let reward;
        (reward, self.receipt) = dialogue::play(&mut self.episode, &reply);
        self.replies.push(reply);
        Ok(reward)
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (setup, seed, actions = Vec::new(), replies = Vec::new()))]
    fn new(
        py: Python<'_>,
        setup: &Setup,
        seed: u64,
        actions: Vec<i64>,
        replies: Vec<String>,
    ) -> PyResult<Self> {
        py.detach(|| {
            let (Setup(terms), root) = (setup, Seed::from(seed));
            let agent = |agent| Agent {
                observation: Observation::new(&terms.rules, &terms.actions),
                observed_after: None,
                adviser: (terms
                    .advice
                    .adviser(terms.hider(), || root.branch(ADVISER).branch(agent)))
                .map(Box::new),
            };
            let mut game = Self {
                episode: Episode::new(terms, root),
                first: agent(0),
                second: (terms.opponent == Opponent::Agent).then(|| Box::new(agent(1))),
                seed,
                replies: Vec::new(),
                actions: Vec::with_capacity(terms.rules.grid().area()),
                receipt: Receipt::default(),
            };
            actions.into_iter().try_for_each(|action| game.check_and_play(action).map(drop))?;
            replies.into_iter().try_for_each(|reply| game.play_reply(reply).map(drop))?;
            Ok(game)
        })
    }

    fn __getnewargs__(&self) -> (Setup, u64, Vec<i64>, Vec<String>) {
        (Setup(self.episode.terms().clone()), self.seed, self.actions.clone(), self.replies.clone())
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

    fn action_mask<'py>(&mut self, py: Python<'py>, agent: usize) -> Bound<'py, PyArray1<i8>> {
        self.observe(agent).mask().concat().into_pyarray(py)
    }

    fn info<'py>(&mut self, py: Python<'py>, agent: usize) -> PyResult<Bound<'py, PyDict>> {
        let info = self.advice(py, agent)?;
        info.set_item(intern!(py, "action_mask"), self.action_mask(py, agent))?;
        Ok(info)
    }

    /// All of `info` but the action mask.
    fn advice<'py>(&mut self, py: Python<'py>, agent: usize) -> PyResult<Bound<'py, PyDict>> {
        let (episode, Agent { adviser, .. }) = self.agent(agent);
        let (info, side) = (PyDict::new(py), episode.side_of(agent));
        if let Some(adviser) = adviser {
            adviser.advise(episode.position(side), &info)?;
        }
        if let Some(cost) = episode.cost(side) {
            info.set_item("cost", cost)?;
        }
        let referee = episode.referee();
        if let Some((result, board)) = referee.result(side).zip(referee.revealed_to(side)) {
            let fleet = fleet::numbered(&episode.terms().rules, board.ships());
            info.set_item("result", result)?;
            info.set_item("fleet", fleet.into_pyarray(py))?;
        }
        Ok(info)
    }

    /// Plays a reply in text for the only agent, and gives its reward.
    fn reply(&mut self, py: Python<'_>, reply: &Bound<'_, PyString>) -> PyResult<f64> {
        // A model's reply may have been cut in the middle of a character.
        let reply = reply.to_string_lossy().into_owned();
        py.detach(|| self.play_reply(reply))
    }

    fn prompt(&self) -> String {
        prompt::prompt(&self.episode, &self.receipt.fault)
    }

    /// The `info` that goes with a prompt. Its teacher answers in text.
    fn text_info<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let info = self.advice(py, 0)?;
        info.update(self.receipt.clone().into_pyobject(py)?.as_mapping())?;
        if let Some(adviser) = &mut self.first.adviser
            && info.contains("teacher_action")?
        {
            let position = self.episode.position(self.episode.side_of(0));
            info.set_item("teacher_action", py.detach(|| dialogue::taught(adviser, position)))?;
        }
        Ok(info)
    }

    /// So many fleets that fit all that the `agent` has been told.
    fn layouts<'py>(
        &self,
        py: Python<'py>,
        agent: usize,
        count: usize,
        seed: u64,
    ) -> PyResult<Bound<'py, PyArray3<i8>>> {
        let chart = self.episode.position(self.episode.side_of(agent)).chart;
        let layouts = py.detach(|| advice::layouts(chart, count, seed.into()));
        Ok(layouts.map_err(value_error)?.into_pyarray(py))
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
