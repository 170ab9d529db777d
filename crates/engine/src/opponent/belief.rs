//! A mixture of priors and of fleets that may come again, and the posterior that it gives.

use battleship_rules::{Announce, CellSet, Chart, Dice, Fleet, Outcome, Rules};

use super::Habits;
use super::hypotheses::Hypotheses;
use crate::inference::{Budget, CellWeights, Method, Posterior, Prior, Solver};
use crate::number::real;

/// The chance of an old fleet in the second game, before any has come back.
const FIRST_REUSE: f64 = 0.02;

#[derive(Debug)]
pub(crate) struct Belief {
    /// Each with the factor that turns its weights into chances. The last allows every legal fleet.
    priors: Vec<(Prior, f64)>,
    /// Fleets that may come again, each with its cells and its chance.
    old_fleets: Vec<(Fleet, CellSet, f64)>,
}

impl Belief {
    pub(crate) fn certain(solver: &Solver, cell_weights: &CellWeights) -> Self {
        let prior = Prior::new(&solver.lattice, cell_weights, !solver.rules.touching());
        Self { priors: vec![(prior, 1.0)], old_fleets: Vec::new() }
    }

    pub(crate) fn learned(rules: &Rules, habits: &Habits) -> (Solver, Self) {
        let fleets = habits.fleets(rules);
        let mut solver = Solver::new(rules, !fleets.is_empty());
        if fleets.is_empty() {
            let cell_weights =
                if habits.is_person() { CellWeights::PEOPLE } else { CellWeights::Even };
            let belief = Self::certain(&solver, &cell_weights);
            return (solver, belief);
        }

        // A fleet that comes again says nothing new about likings.
        let is_new = |&index: &usize| !fleets[..index].contains(&fleets[index]);
        let new: Vec<&Fleet> =
            (0..fleets.len()).filter(is_new).map(|index| &fleets[index]).collect();
        let (games, repeats) = (real(fleets.len()), real(fleets.len() - new.len()));
        let reuse = (repeats + FIRST_REUSE) / (games - 1.0 + 0.1).max(1.0).max(repeats + 0.1);

        let mut priors = Hypotheses::new(&mut solver, habits.is_person())
            .after(&solver, &new)
            .priors(&mut solver);
        for (_, factor) in &mut priors {
            *factor *= 1.0 - reuse;
        }
        let remember = |fleet: Fleet| {
            let cells = fleet.ships().iter().flat_map(|ship| ship.placement().cells()).collect();
            (fleet, cells, reuse / games)
        };
        (solver, Self { priors, old_fleets: fleets.into_iter().map(remember).collect() })
    }

    pub(crate) fn posterior(
        &self,
        solver: &mut Solver,
        chart: &Chart,
        budget: Budget,
        dice: &mut Dice,
    ) -> Option<Posterior> {
        let mut solve = |(prior, factor): &(Prior, f64)| {
            let posterior = solver.solve(chart.history(), prior, budget, dice)?;
            Some(Posterior { weight: posterior.weight * factor, ..posterior })
        };
        let (general, narrower) = self.priors.split_last()?;
        let mut all = solve(general)?;
        if all.method == Method::Guessed {
            return Some(all);
        }
        narrower
            .iter()
            .filter_map(solve)
            .filter(|other| other.method != Method::Guessed)
            .for_each(|other| all.blend(&other));
        for (fleet, cells, chance) in &self.old_fleets {
            if *cells - *chart.open() == *chart.hits() && would_announce_alike(fleet, chart) {
                all.blend(&only(solver, fleet, chart, *chance));
            }
        }
        Some(all)
    }
}

/// Whether `fleet` would have given every name and sinking on `chart`.
fn would_announce_alike(fleet: &Fleet, chart: &Chart) -> bool {
    let mut hit = CellSet::default();
    chart.history().iter().filter(|(_, told)| told.is_hit()).all(|&(cell, told)| {
        hit.insert(cell);
        fleet.ships().iter().find(|ship| ship.placement().covers(cell)).is_some_and(|ship| {
            let is_sunk = ship.placement().cells().all(|cell| hit.contains(cell));
            told.class().is_none_or(|named| named == ship.class())
                && (chart.rules().announce() == Announce::None
                    || is_sunk == matches!(told, Outcome::Sunk(_)))
        })
    })
}

/// The posterior of an opponent that is sure to use `fleet`.
fn only(solver: &Solver, fleet: &Fleet, chart: &Chart, weight: f64) -> Posterior {
    let (mut free, mut wounded) = (solver.lattice.blank_sheets(), Vec::new());
    for placement in fleet.ships().iter().map(|ship| ship.placement()) {
        match placement.cells().filter(|&cell| chart.hits().contains(cell)).count() {
            0 => free[solver.lattice.position(placement)] = 1.0,
            hits if hits < placement.size().into() => wounded.push((placement, 1.0)),
            _ => {}
        }
    }
    Posterior { method: Method::Counted, weight, free, wounded }
}
