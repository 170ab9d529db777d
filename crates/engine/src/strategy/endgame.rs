//! Where few layouts remain, tries the best shots out over all of them.

mod layouts;
mod search;
mod volleys;

use battleship_rules::{Cell, CellSet, Chart};

use self::layouts::Layouts;
use self::search::Forecast;
pub(crate) use self::volleys::{TIE, Volley};
use super::hunt::Survey;
use crate::inference::{Posterior, Solver};
use crate::lanes;
use crate::number::real;
use crate::opponent::Belief;
use crate::order::sort_by_score;

/// The work of one move on a board of [`LARGE`] cells or more. It rises with the square of how
/// much smaller a board is, since games there are short and each shot counts for more. It rises no
/// further than on one of [`MIDDLING`] cells, but for a [`SMALL`] one, which it can nearly solve.
const WORK: f64 = 2.4e6;
const SMALL: usize = 20;
const MIDDLING: usize = 56;
const LARGE: usize = 100;
/// About the work of the first pass, for each layout.
const WORK_PER_LAYOUT: f64 = 6000.0;
/// How many shots are tried out: on the largest boards, and on the smallest.
const CANDIDATES: (usize, usize) = (6, SMALL);
/// The weight of a policy's score beside the result of a search: one that was cut short, and one
/// that was exhaustive, where it only breaks ties.
const TRUST: (f64, f64) = (0.1, 1e-6);
/// The most layouts, and the most work, for finding what every shot is worth.
const FOR_EVERY_SHOT: (f64, f64) = (100.0, 1e6);
/// The same for finding the best volley, and for finding what every volley is worth.
const FOR_A_VOLLEY: (f64, f64) = (100.0, 5e6);
const FOR_EVERY_VOLLEY: (f64, f64) = (100.0, 3e7);
/// With more cells in doubt, that work is never enough.
const MOST_CELLS_FOR_EVERY_VOLLEY: usize = 16;
/// A hit this likely is taken with no search.
const SURE: f64 = 1.0 - 1e-9;

/// Replaces a policy's `scores` by what a search finds, if one is affordable.
pub(super) fn amend(
    scores: &mut [f64],
    survey: &Survey,
    posterior: &Posterior,
    solver: &mut Solver,
    belief: &Belief,
    chart: &Chart,
) {
    let area = chart.rules().grid().area().clamp(SMALL, LARGE);
    let like = if area == SMALL { area } else { area.max(MIDDLING) };
    let work = WORK * real(LARGE * LARGE) / real(like * like);
    let most = work / WORK_PER_LAYOUT;
    if lanes::peak(&survey.chances) > SURE {
        return;
    }
    let Some(layouts) = at_most(most, posterior, solver, belief, chart) else { return };

    let lattice = &solver.lattice;
    let mut candidates: Vec<Cell> = layouts.cells.clone();
    sort_by_score(&mut candidates, |&cell| scores[lattice.index(cell)]);
    candidates.truncate((CANDIDATES.1 * SMALL / area).max(CANDIDATES.0));
    let pattern = survey.pattern();
    let preference = |cell| 1.0 + pattern[lattice.index(cell)];
    if let Some(Forecast { misses, is_exhaustive }) =
        search::forecast(&layouts, &candidates, preference, work)
    {
        let trust = if is_exhaustive { TRUST.1 } else { TRUST.0 };
        let mut amended = vec![f64::MIN; scores.len()];
        for (index, misses) in candidates.iter().map(|&cell| lattice.index(cell)).zip(misses) {
            amended[index] = trust * scores[index] - misses;
        }
        scores.copy_from_slice(&amended);
    }
}

/// For each cell that may hit, the misses that the best play needs after starting there. `None`
/// unless every order of shots can be tried.
pub(super) fn exact_misses(
    posterior: &Posterior,
    solver: &mut Solver,
    belief: &Belief,
    chart: &Chart,
) -> Option<Vec<(Cell, f64)>> {
    let layouts = at_most(FOR_EVERY_SHOT.0, posterior, solver, belief, chart)?;
    let forecast = search::forecast(&layouts, &layouts.cells, |_| 1.0, FOR_EVERY_SHOT.1)?;
    forecast.is_exhaustive.then(|| layouts.cells.into_iter().zip(forecast.misses).collect())
}

/// The cells of the best volley of `shots`, and those that are certain water, if a search is
/// affordable. Water makes up the rest of the volley.
pub(super) fn best_volley(
    posterior: &Posterior,
    solver: &mut Solver,
    belief: &Belief,
    chart: &Chart,
    shots: usize,
) -> Option<(CellSet, CellSet)> {
    let layouts = at_most(FOR_A_VOLLEY.0, posterior, solver, belief, chart)?;
    let best = volleys::Search::new(&layouts, chart, shots, FOR_A_VOLLEY.1).best()?;
    Some((best, *chart.open() - layouts.cells.into_iter().collect()))
}

/// What each volley of `shots` is worth with the best play after it. `None` unless every way to
/// go on can be tried.
pub(super) fn every_volley(
    posterior: &Posterior,
    solver: &mut Solver,
    belief: &Belief,
    chart: &Chart,
    shots: usize,
) -> Option<Vec<Volley>> {
    let layouts = at_most(FOR_EVERY_VOLLEY.0, posterior, solver, belief, chart)
        .filter(|layouts| layouts.cells.len() <= MOST_CELLS_FOR_EVERY_VOLLEY)?;
    volleys::Search::new(&layouts, chart, shots, FOR_EVERY_VOLLEY.1).every_volley()
}

/// The layouts that remain, unless there are more than `most`.
fn at_most(
    most: f64,
    posterior: &Posterior,
    solver: &mut Solver,
    belief: &Belief,
    chart: &Chart,
) -> Option<Layouts> {
    if posterior.layouts > 2.0 * most {
        return None;
    }
    let ships = solver.layouts(chart.into(), belief.general(), most)?;
    let fleets = ships.chunks(chart.rules().ships().count());
    Layouts::new(chart, fleets.map(|ships| (ships, belief.weigh(&solver.lattice, ships))))
}
