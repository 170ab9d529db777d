//! Many games in one call, for the vector environment.

use anyhow::Context;
use numpy::ndarray::Array4;
use numpy::{IntoPyArray, PyArray1, PyArray4, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::game::Game;
use crate::value_error;

/// The rewards, the terminations and the truncations.
type Steps<'py> =
    (Bound<'py, PyArray1<f64>>, Bound<'py, PyArray1<bool>>, Bound<'py, PyArray1<bool>>);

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

/// The observations of games that have one setup.
#[pyfunction]
pub fn observe_all<'py>(
    py: Python<'py>,
    mut games: Vec<PyRefMut<'py, Game>>,
) -> PyResult<Bound<'py, PyArray4<i8>>> {
    let mut games = detachable(&mut games);
    let observations = py.detach(|| observe(&mut games)).map_err(value_error)?;
    Ok(observations.into_pyarray(py))
}

fn observe(games: &mut [&mut Game]) -> anyhow::Result<Array4<i8>> {
    let [planes, rows, columns] = games.first_mut().context("no games")?.observe(0).shape();
    let shape = [games.len(), planes, rows, columns];
    let mut entries = Vec::with_capacity(shape.iter().product());
    for game in games {
        entries.extend_from_slice(game.observe(0).entries());
    }
    Ok(Array4::from_shape_vec(shape, entries)?)
}

/// Plain references, which can be used while the GIL is released.
fn detachable<'a>(games: &'a mut [PyRefMut<'_, Game>]) -> Vec<&'a mut Game> {
    games.iter_mut().map(|game| &mut **game).collect()
}
