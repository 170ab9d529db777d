//! What all the games of one environment have in common.

use battleship_engine::Level;
use battleship_rules::Rules;
use battleship_session::ruleset::Ruleset;
use numpy::{IntoPyArray, PyArray3};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::observation::Observation;
use crate::reward::Reward;
use crate::value_error;

/// An environment's options, checked.
#[pyclass(frozen, module = "battleship_gym._native")]
#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub reward: Reward,
    /// What an action outside the mask costs. Without it, such an action is an error.
    pub illegal_penalty: Option<f64>,
    pub odds: bool,
    pub teacher: Option<Level>,
}

/// Who fires back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Nobody,
    Level(Level),
    /// A second agent, whose actions also come from Python.
    Agent,
}

#[pymethods]
impl Setup {
    #[new]
    fn new(
        rules: &str,
        agents: u8,
        opponent: Option<&str>,
        reward: Reward,
        illegal_penalty: Option<f64>,
        odds: bool,
        teacher: Option<&str>,
    ) -> PyResult<Self> {
        let opponent = match level(opponent)? {
            _ if agents > 1 => Opponent::Agent,
            Some(level) => Opponent::Level(level),
            None => Opponent::Nobody,
        };
        let rules = Ruleset::read(rules).map_err(value_error)?.rules().clone();
        Ok(Self { rules, opponent, reward, illegal_penalty, odds, teacher: level(teacher)? })
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (agents, opponent) = match self.opponent {
            Opponent::Nobody => (1, None),
            Opponent::Level(level) => (1, Some(level.name())),
            Opponent::Agent => (2, None),
        };
        let (rules, teacher) = (Ruleset::from(self.rules.clone()).name(), self.teacher);
        let Self { reward, illegal_penalty, odds, .. } = *self;
        (rules, agents, opponent, reward, illegal_penalty, odds, teacher.map(Level::name))
            .into_pyobject(py)
    }

    /// It never changes, so copies may share it.
    fn __deepcopy__<'py>(this: Bound<'py, Self>, _memo: &Bound<'py, PyAny>) -> Bound<'py, Self> {
        this
    }

    /// Whether every `info` has odds or a teacher's action.
    #[getter]
    fn has_advice(&self) -> bool {
        self.odds || self.teacher.is_some()
    }

    /// The highest value of each entry of an observation.
    fn observation_high<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray3<i8>> {
        Observation::high(&self.rules).to_array().into_pyarray(py)
    }
}

pub fn level(name: Option<&str>) -> PyResult<Option<Level>> {
    name.map(str::parse).transpose().map_err(value_error)
}
