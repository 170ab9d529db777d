//! An environment's terms as Python holds them, with the spaces that follow from them.

use std::sync::Arc;

use numpy::{IntoPyArray, PyArray3};
use pyo3::prelude::*;

use crate::fleet::{GivenFleet, to_numbers};
use crate::observation::Observation;
use crate::terms::{Options, Terms};
use crate::{prompt, value_error};

#[pyclass(frozen, module = "battleship_gym._native")]
#[derive(Clone, Debug)]
pub struct Setup(pub Arc<Terms>);

#[pymethods]
impl Setup {
    #[new]
    fn new(options: Options) -> PyResult<Self> {
        Ok(Self(Arc::new(Terms::new(options).map_err(value_error)?)))
    }

    fn __getnewargs__(&self) -> (Options,) {
        (self.0.options.clone(),)
    }

    /// It never changes, so copies may share it.
    fn __deepcopy__<'py>(this: Bound<'py, Self>, _memo: &Bound<'py, PyAny>) -> Bound<'py, Self> {
        this
    }

    /// The same, with that `fleet` to fire at.
    #[expect(clippy::needless_pass_by_value, reason = "Python hands over owned arguments")]
    fn with_fleet(&self, fleet: GivenFleet) -> PyResult<Self> {
        Self::new(self.0.options.with_fleet(to_numbers(&fleet.read(&self.0.rules)?)))
    }

    /// Whether every `info` has more than the action mask.
    #[getter]
    fn has_advice(&self) -> bool {
        self.0.advice.is_any() || self.0.options.cost
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.0.actions.count()
    }

    /// The highest value of each entry of an observation.
    fn observation_high<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray3<i8>> {
        Observation::high(&self.0.rules, &self.0.actions).to_array().into_pyarray(py)
    }

    /// All that a prompt may hold.
    fn characters(&self) -> String {
        prompt::characters(&self.0.rules).into_iter().collect()
    }
}
