//! What a bot expects of the opponent's fleet, and how revealed fleets change that.
//!
//! It weighs a few accounts of how the opponent places ships, by Bayes' rule: a taste in cells,
//! how often the ships are kept apart, and how often a fleet is used again. Against an opponent
//! with no habits the plain account soon wins, so expecting them costs next to nothing.

use battleship_rules::{Announce, CellSet, Chart, Dice, Fleet, Outcome, Rules, Seed, Ship};

use crate::lattice::Extent;
use crate::number::real;
use crate::prior::{Prior, Taste};
use crate::solver::{Budget, Method, Posterior, Solver};
use crate::strategist::HARD_BUDGET;
use crate::{Habits, lanes};

/// Each taste, with its chance beforehand in a bot and in a person.
const TASTES: [(Taste, [f64; 2]); 5] = [
    (Taste::Even, [0.92, 0.1]),
    (Taste::PEOPLE, [0.02, 0.8]),
    (Taste::Rim(1.7), [0.02, 0.04]),
    (Taste::Rim(3.0), [0.02, 0.02]),
    (Taste::Rim(0.5), [0.02, 0.04]),
];
/// How often ships are kept apart on purpose, with its chance beforehand.
const SPACINGS: [(f64, f64); 3] = [(0.0, 0.85), (0.7, 0.03), (1.0, 0.12)];
/// The chance that an opponent changes its ways between two games.
const CHANGE: f64 = 0.005;
/// The chance of an old fleet in the second game, before any has come back.
const FIRST_REUSE: f64 = 0.02;
/// An account with less of the weight than this is not worth its cost.
const NEGLIGIBLE: f64 = 0.02;

#[derive(Debug)]
pub(crate) struct Belief {
    /// Each with the factor that turns its weights into chances. The last allows every legal fleet.
    priors: Vec<(Prior, f64)>,
    /// Fleets that may come again, each with its cells and its chance.
    old_fleets: Vec<(Fleet, CellSet, f64)>,
}

impl Belief {
    pub(crate) fn certain(solver: &Solver, taste: &Taste) -> Self {
        let prior = Prior::new(&solver.lattice, taste, !solver.rules.touching());
        Self { priors: vec![(prior, 1.0)], old_fleets: Vec::new() }
    }

    pub(crate) fn learned(rules: &Rules, habits: &Habits) -> (Solver, Self) {
        let fleets = habits.fleets(rules);
        let mut solver = Solver::new(rules, !fleets.is_empty());
        if fleets.is_empty() {
            let taste = if habits.is_person() { Taste::PEOPLE } else { Taste::Even };
            let belief = Self::certain(&solver, &taste);
            return (solver, belief);
        }

        // A fleet that comes again says nothing new about taste.
        let is_new = |&index: &usize| !fleets[..index].contains(&fleets[index]);
        let new: Vec<&Fleet> =
            (0..fleets.len()).filter(is_new).map(|index| &fleets[index]).collect();
        let (games, repeats) = (real(fleets.len()), real(fleets.len() - new.len()));
        let reuse = (repeats + FIRST_REUSE) / (games - 1.0 + 0.1).max(1.0).max(repeats + 0.1);

        let mut priors =
            Accounts::new(&mut solver, habits.is_person()).after(&solver, &new).priors(&mut solver);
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

/// One way that an opponent may place ships.
struct Account {
    taste: usize,
    spacing: f64,
    beforehand: f64,
    chance: f64,
}

struct Accounts {
    accounts: Vec<Account>,
    /// For each taste: its weights, and those of all its legal layouts and of all that lie apart.
    tastes: Vec<(Prior, Option<f64>, Option<f64>)>,
}

impl Accounts {
    fn new(solver: &mut Solver, is_person: bool) -> Self {
        let touching = solver.rules.touching();
        let (mut accounts, mut tastes) = (Vec::new(), Vec::new());
        for (index, (taste, chances)) in TASTES.iter().enumerate() {
            let mut prior = Prior::new(&solver.lattice, taste, true);
            let apart = touching.then(|| whole_weight(solver, &prior)).flatten();
            prior.apart = !touching;
            let legal = whole_weight(solver, &prior);
            for (spacing, chance) in
                SPACINGS.into_iter().filter(|&(spacing, _)| spacing == 0.0 || apart.is_some())
            {
                let beforehand = chances[usize::from(is_person)] * chance;
                accounts.push(Account { taste: index, spacing, beforehand, chance: beforehand });
            }
            tastes.push((prior, legal, apart));
        }
        Self { accounts, tastes }
    }

    fn after(mut self, solver: &Solver, fleets: &[&Fleet]) -> Self {
        for fleet in fleets {
            let is_apart = lie_apart(fleet.ships());
            for account in &mut self.accounts {
                let (prior, legal, apart) = &self.tastes[account.taste];
                let weight = |ship: &Ship| prior.weights[solver.lattice.position(ship.placement())];
                let weight: f64 = fleet.ships().iter().map(weight).product();
                let chance = |whole: Option<f64>| whole.map_or(0.0, |whole| weight / whole);
                account.chance *= (1.0 - account.spacing) * chance(*legal)
                    + account.spacing * chance(apart.filter(|_| is_apart));
            }
            let all: f64 = self.accounts.iter().map(|account| account.chance).sum();
            for account in &mut self.accounts {
                account.chance = (1.0 - CHANGE) * account.chance / all.max(f64::MIN_POSITIVE)
                    + CHANGE * account.beforehand;
            }
        }
        self
    }

    /// One prior for ships kept apart and one for the rest, each with the tastes averaged.
    fn priors(&self, solver: &mut Solver) -> Vec<(Prior, f64)> {
        let lattice = &solver.lattice;
        let mut weights = lattice.blank_sheets();
        for account in &self.accounts {
            let sheets = self.tastes[account.taste].0.weights.chunks(lattice.sheet());
            for (average, sheet) in weights.chunks_mut(lattice.sheet()).zip(sheets) {
                lanes::add_scaled(
                    average,
                    account.chance * real(lattice.plane) / lanes::sum(sheet),
                    sheet,
                );
            }
        }
        let spacing: f64 =
            self.accounts.iter().map(|account| account.chance * account.spacing).sum();
        let general = Prior { weights, apart: !solver.rules.touching() };
        let apart = (spacing > NEGLIGIBLE).then(|| Prior { apart: true, ..general.clone() });
        let apart = apart.and_then(|prior| Some((spacing / whole_weight(solver, &prior)?, prior)));
        let factor = (1.0 - spacing) / whole_weight(solver, &general).unwrap_or(1.0);
        apart
            .map(|(factor, prior)| (prior, factor))
            .into_iter()
            .chain([(general, factor)])
            .collect()
    }
}

/// The weight of all layouts before the first shot, if there are any to be found.
fn whole_weight(solver: &mut Solver, prior: &Prior) -> Option<f64> {
    let posterior = solver.solve(&[], prior, HARD_BUDGET, &mut Seed::from(0).dice())?;
    (posterior.method != Method::Guessed).then_some(posterior.weight)
}

fn lie_apart(ships: &[Ship]) -> bool {
    ships.iter().enumerate().all(|(index, ship)| {
        let berth = Extent::of(ship.placement(), true);
        ships[..index].iter().all(|other| !berth.meets(Extent::of(other.placement(), false)))
    })
}
