//! Many games in one call, for the vector environment.

use anyhow::Context;
use numpy::ndarray::Array4;
use numpy::{IntoPyArray, PyArray1, PyArray4, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::game::Game;
use crate::{position, value_error};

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
    let mut games: Vec<&mut Game> = games.iter_mut().map(|game| &mut **game).collect();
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
            (reward, game.episode.is_terminated(), game.episode.is_truncated())
        })
    });
    Ok(steps.collect())
}

/// The observations of games that have one setup.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "Python hands over owned arguments")]
pub fn observe_all<'py>(
    py: Python<'py>,
    games: Vec<PyRef<'py, Game>>,
) -> PyResult<Bound<'py, PyArray4<i8>>> {
    let episodes: Vec<_> = games.iter().map(|game| &game.episode).collect();
    let first = episodes.first().ok_or_else(|| value_error("there are no games"))?;
    let [planes, rows, columns] = position::shape(&first.setup().rules);
    let observations = py.detach(|| {
        let mut observations = Array4::zeros((episodes.len(), planes, rows, columns));
        let entries = observations.as_slice_mut().expect("a new array is contiguous");
        for (episode, zeros) in episodes.iter().zip(entries.chunks_mut(planes * rows * columns)) {
            episode.position(episode.side_of(0)).write(zeros);
        }
        observations
    });
    Ok(observations.into_pyarray(py))
}
