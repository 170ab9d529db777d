//! Many games in one call, for the vector environment.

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
) -> PyResult<Steps<'py>> {
    let actions = actions.as_array().to_vec();
    let mut games = detachable(&mut games);
    let (rewards, terminations, truncations) =
        py.detach(|| step(&mut games, &actions)).map_err(value_error)?;
    Ok((rewards.into_pyarray(py), terminations.into_pyarray(py), truncations.into_pyarray(py)))
}

fn step(
    games: &mut [&mut Game],
    actions: &[i64],
) -> anyhow::Result<(Vec<f64>, Vec<bool>, Vec<bool>)> {
    let check = |(index, (game, &action)): (usize, (&&mut Game, _))| {
        let checked = game.episode.to_move().map(|_| game.episode.check(action));
        checked.transpose().with_context(|| format!("in environment {index}"))
    };
    let moves: Vec<_> =
        games.iter().zip(actions).enumerate().map(check).collect::<Result<_, _>>()?;

    let steps = games.iter_mut().zip(actions).zip(moves).map(|((game, &action), checked)| {
        checked.map_or((0.0, false, false), |checked| {
            let [reward, _] = game.play(action, checked);
            // Now, while the game is in the processor's cache.
            game.observe(0);
            (reward, game.episode.is_terminated(), game.episode.is_truncated())
        })
    });
    Ok(steps.collect())
}

/// Observes games that have one setup.
#[pyfunction]
pub fn observe_all<'py>(
    py: Python<'py>,
    mut games: Vec<PyRefMut<'py, Game>>,
) -> PyResult<Observed<'py>> {
    let mut games = detachable(&mut games);
    let (observations, masks) = py.detach(|| observe(&mut games)).map_err(value_error)?;
    Ok((observations.into_pyarray(py), masks.into_pyarray(py)))
}

fn observe(games: &mut [&mut Game]) -> anyhow::Result<(Array4<i8>, Array2<i8>)> {
    let (count, first) = (games.len(), games.first_mut().context("no games")?);
    let (actions, [planes, rows, columns]) =
        (first.episode.terms().actions.count(), first.observe(0).shape());
    let shape = [count, planes, rows, columns];
    let mut entries = Vec::with_capacity(shape.iter().product());
    let mut masks = Vec::with_capacity(count * actions);
    for game in games {
        let observation = game.observe(0);
        entries.extend_from_slice(observation.entries());
        for part in observation.mask() {
            masks.extend_from_slice(part);
        }
    }
    Ok((Array4::from_shape_vec(shape, entries)?, Array2::from_shape_vec((count, actions), masks)?))
}

/// Plain references, which can be used while the GIL is released.
fn detachable<'a>(games: &'a mut [PyRefMut<'_, Game>]) -> Vec<&'a mut Game> {
    games.iter_mut().map(|game| &mut **game).collect()
}
