//! Many games in one call, for the vector environment.
//!
//! They do not fit in the processor's cache together, so each is stepped and observed in one visit.

use anyhow::Context;
use numpy::ndarray::{Array2, Array4};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray4, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::game::Game;
use crate::value_error;

/// The rewards, the terminations and the truncations.
type Steps<'py> =
    (Bound<'py, PyArray1<f64>>, Bound<'py, PyArray1<bool>>, Bound<'py, PyArray1<bool>>);

/// The observations and the action masks.
type Observed<'py> = (Bound<'py, PyArray4<i8>>, Bound<'py, PyArray2<i8>>);

/// Takes an action in each game that has not ended. If any is an error, none is taken.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "Python hands over owned arguments")]
pub fn step_all<'py>(
    py: Python<'py>,
    mut games: Vec<PyRefMut<'py, Game>>,
    actions: PyReadonlyArray1<'py, i64>,
) -> PyResult<(Observed<'py>, Steps<'py>)> {
    let (actions, mut games) = (actions.as_array().to_vec(), detachable(&mut games));
    let mut sheets = Sheets::new(&mut games)?;
    let (rewards, terminations, truncations) =
        py.detach(|| step(&mut games, &actions, &mut sheets)).map_err(value_error)?;
    let steps =
        (rewards.into_pyarray(py), terminations.into_pyarray(py), truncations.into_pyarray(py));
    Ok((sheets.into_arrays(py)?, steps))
}

fn step(
    games: &mut [&mut Game],
    actions: &[i64],
    sheets: &mut Sheets,
) -> anyhow::Result<(Vec<f64>, Vec<bool>, Vec<bool>)> {
    let check = |(index, (game, &action)): (usize, (&&mut Game, _))| {
        let checked = game.episode.to_move().map(|_| game.episode.check(action));
        checked.transpose().with_context(|| format!("in environment {index}"))
    };
    let moves: Vec<_> =
        games.iter().zip(actions).enumerate().map(check).collect::<Result<_, _>>()?;

    let steps = games.iter_mut().zip(actions).zip(moves).map(|((game, &action), checked)| {
        let step = checked.map_or((0.0, false, false), |checked| {
            let [reward, _] = game.play(action, checked);
            (reward, game.episode.is_terminated(), game.episode.is_truncated())
        });
        sheets.add(game);
        step
    });
    Ok(steps.collect())
}

/// Observes games that have the same rules and actions.
#[pyfunction]
pub fn observe_all<'py>(
    py: Python<'py>,
    mut games: Vec<PyRefMut<'py, Game>>,
) -> PyResult<Observed<'py>> {
    let mut games = detachable(&mut games);
    let mut sheets = Sheets::new(&mut games)?;
    py.detach(|| games.into_iter().for_each(|game| sheets.add(game)));
    sheets.into_arrays(py)
}

/// The observations and the masks of games, one after another.
struct Sheets {
    shape: [usize; 4],
    actions: usize,
    entries: Vec<i8>,
    masks: Vec<i8>,
}

impl Sheets {
    /// With room for all of `games`.
    fn new(games: &mut [&mut Game]) -> PyResult<Self> {
        let (count, first) =
            (games.len(), games.first_mut().ok_or_else(|| value_error("no games"))?);
        let (actions, [planes, rows, columns]) =
            (first.episode.terms().actions.count(), first.observe(0).shape());
        let shape = [count, planes, rows, columns];
        let entries = Vec::with_capacity(shape.iter().product());
        Ok(Self { shape, actions, entries, masks: Vec::with_capacity(count * actions) })
    }

    fn add(&mut self, game: &mut Game) {
        let observation = game.observe(0);
        self.entries.extend_from_slice(observation.entries());
        for part in observation.mask() {
            self.masks.extend_from_slice(part);
        }
    }

    fn into_arrays(self, py: Python<'_>) -> PyResult<Observed<'_>> {
        let entries = Array4::from_shape_vec(self.shape, self.entries).map_err(value_error)?;
        let masks = Array2::from_shape_vec((self.shape[0], self.actions), self.masks);
        Ok((entries.into_pyarray(py), masks.map_err(value_error)?.into_pyarray(py)))
    }
}

/// Plain references, which can be used while the GIL is released.
fn detachable<'a>(games: &'a mut [PyRefMut<'_, Game>]) -> Vec<&'a mut Game> {
    games.iter_mut().map(|game| &mut **game).collect()
}
