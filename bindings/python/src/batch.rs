//! Many games in one call, for the vector environment.
//!
//! They do not all fit in the processor's cache, so each is checked, stepped and observed in one visit.

use anyhow::Context;
use numpy::ndarray::{Array2, Array4};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray4, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::game::Game;
use crate::value_error;

/// So many games fit in the cache together.
const CHUNK: usize = 64;

/// The rewards, the terminations and the truncations.
type Steps<'py> =
    (Bound<'py, PyArray1<f64>>, Bound<'py, PyArray1<bool>>, Bound<'py, PyArray1<bool>>);

/// The observations and the action masks.
type Observed<'py> = (Bound<'py, PyArray4<i8>>, Bound<'py, PyArray2<i8>>);

/// Takes an action in each game that has not ended. If any is an error, none is taken. The last
/// `masks` spare most games a visit to find that out.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "Python hands over owned arguments")]
pub fn step_all<'py>(
    py: Python<'py>,
    mut games: Vec<PyRefMut<'py, Game>>,
    actions: PyReadonlyArray1<'py, i64>,
    masks: PyReadonlyArray2<'py, i8>,
) -> PyResult<(Observed<'py>, Steps<'py>)> {
    let look_up = |(index, &action): (usize, &i64)| {
        let entry = usize::try_from(action).ok().and_then(|action| masks.get([index, action]));
        (action, entry == Some(&1))
    };
    let actions: Vec<_> = actions.as_array().iter().enumerate().map(look_up).collect();
    let mut games = detachable(&mut games);
    let mut sheets = Sheets::new(&mut games)?;
    let (rewards, terminations, truncations) =
        py.detach(|| step(&mut games, &actions, &mut sheets)).map_err(value_error)?;
    let steps =
        (rewards.into_pyarray(py), terminations.into_pyarray(py), truncations.into_pyarray(py));
    Ok((sheets.into_arrays(py)?, steps))
}

fn step(
    games: &mut [&mut Game],
    actions: &[(i64, bool)],
    sheets: &mut Sheets,
) -> anyhow::Result<(Vec<f64>, Vec<bool>, Vec<bool>)> {
    let check = |game: &Game, action| game.episode.to_move().map(|_| game.episode.check(action));
    for (index, (game, &(action, is_in_mask))) in games.iter().zip(actions).enumerate() {
        if !is_in_mask {
            check(game, action).transpose().with_context(|| format!("in environment {index}"))?;
        }
    }
    let mut steps = (Vec::new(), Vec::new(), Vec::new());
    for (games, actions) in games.chunks_mut(CHUNK).zip(actions.chunks(CHUNK)) {
        // In a short loop the waits for memory overlap.
        let moves = games.iter().zip(actions).map(|(game, &(action, _))| check(game, action));
        let moves: Vec<_> = moves.map(Option::transpose).collect::<Result<_, _>>()?;
        for ((game, &(action, _)), checked) in games.iter_mut().zip(actions).zip(moves) {
            steps.extend([checked.map_or((0.0, false, false), |checked| {
                let [reward, _] = game.play(action, checked);
                (reward, game.episode.is_terminated(), game.episode.is_truncated())
            })]);
            sheets.add(game);
        }
    }
    Ok(steps)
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
