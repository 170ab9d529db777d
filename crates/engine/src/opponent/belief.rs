//! A mixture of priors and of fleets that may come again, and the posterior that it gives.

use battleship_rules::{Announce, CellSet, Chart, Dice, Fleet, Outcome, Rules, Ship, ShipClass};

use super::guard::Guard;
use super::habits::PastGame;
use super::hypotheses::Hypotheses;
use super::{Equilibrium, Habits, tilt};
use crate::geometry::{Lattice, lie_apart};
use crate::inference::{Budget, CellWeights, LaidShip, Method, Posterior, Prior, Solver};
use crate::lanes;
use crate::number::real;

/// The chance of an old fleet in the second game, before any has come back.
const FIRST_REUSE: f64 = 0.02;

#[derive(Debug)]
pub(crate) struct Belief {
    /// Each with the factor that turns its weights into chances. The last allows every legal fleet.
    priors: Vec<(Prior, f64)>,
    /// More of them, which are only weighed where layouts can be counted.
    styles: Vec<(Prior, f64)>,
    /// What the last prior gives a layout whose placements are of the mean weight.
    typical_weight: f64,
    /// Fleets that may come again, each with its cells and its chance.
    old_fleets: Vec<(Fleet, CellSet, f64)>,
    guard: Option<Guard>,
}

impl Belief {
    fn new(solver: &Solver, priors: Vec<(Prior, f64)>) -> Self {
        let (lattice, (general, _)) = (&solver.lattice, &priors[priors.len() - 1]);
        let mean = |class: &ShipClass| {
            let sheet = &general.weights[lattice.sheet_of(lattice.kind(class.shape()))];
            lanes::sum(sheet) / f64::from(lanes::positives(sheet))
        };
        let typical_weight = solver.rules.ships().map(mean).product();
        Self { priors, styles: Vec::new(), typical_weight, old_fleets: Vec::new(), guard: None }
    }

    /// That every legal layout is equally likely.
    pub(crate) fn uniform(solver: &Solver) -> Self {
        let prior = Prior::new(&solver.lattice, &CellWeights::Even, !solver.rules.touching());
        Self::new(solver, vec![(prior, 1.0)])
    }

    /// That a layout is as likely as the product of its placements' weights.
    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn told(
        solver: &Solver,
        weight: &dyn Fn(battleship_rules::Placement) -> f64,
    ) -> Self {
        let lattice = &solver.lattice;
        let mut weights = lattice.blank_sheets();
        for at in lattice.all_placements() {
            weights[lattice.position(at)] = weight(at);
        }
        Self::new(solver, vec![(Prior { weights, apart: !solver.rules.touching() }, 1.0)])
    }

    /// That fleets are hidden by `equilibrium`.
    pub(crate) fn knowing(solver: &Solver, equilibrium: Equilibrium) -> Self {
        let weights = equilibrium.sheets(&solver.lattice);
        let prior = Prior { weights, apart: !solver.rules.touching() };
        let guard = Some(Guard::new(equilibrium, &solver.lattice));
        Self { guard, ..Self::new(solver, vec![(prior, 1.0)]) }
    }

    /// For one game against an opponent who chooses the fleet.
    pub(crate) fn against(
        rules: &Rules,
        habits: &Habits,
        equilibrium: Equilibrium,
        dice: &mut Dice,
    ) -> (Solver, Self) {
        let past = habits.games(rules);
        let mut solver = Solver::new(rules, !past.is_empty());
        let mut this = Self::knowing(&solver, equilibrium);
        if !past.is_empty() {
            this = this.after(&mut solver, habits.is_person(), past);
        }
        tilt::add_noise(&solver.lattice, &mut this.priors, dice);
        this.styles = tilt::styles(&solver.lattice, &this.priors[this.priors.len() - 1]);
        (solver, this)
    }

    /// What `past` games make of this belief.
    fn after(mut self, solver: &mut Solver, is_person: bool, past: Vec<PastGame<'_>>) -> Self {
        let mut hypotheses = Hypotheses::new(solver, self.general().clone(), is_person);
        let mut repeats = 0.0;
        for (index, game) in past.iter().enumerate() {
            // A fleet that comes again says nothing new about likings.
            if past[..index].iter().any(|earlier| earlier.fleet == game.fleet) {
                repeats += 1.0;
            } else {
                hypotheses.update(&solver.lattice, &game.fleet);
                if let Some(guard) = &mut self.guard {
                    guard.learn(&game.fleet);
                }
            }
            hypotheses.note(&solver.lattice, game);
        }
        let games = real(past.len());
        let reuse = (repeats + FIRST_REUSE) / (games - 1.0 + 0.1).max(1.0).max(repeats + 0.1);

        let mut priors = hypotheses.priors(solver);
        for (_, factor) in &mut priors {
            *factor *= 1.0 - reuse;
        }
        let remember = |PastGame { fleet, .. }| {
            let cells = fleet.ships().iter().flat_map(|ship| ship.placement().cells()).collect();
            (fleet, cells, reuse / games)
        };
        let old_fleets = past.into_iter().map(remember).collect();
        Self { old_fleets, guard: self.guard, ..Self::new(solver, priors) }
    }

    pub(crate) fn posterior(
        &mut self,
        solver: &mut Solver,
        chart: &Chart,
        budget: Budget,
        dice: &mut Dice,
    ) -> Option<Posterior> {
        if let Some(guard) = &mut self.guard {
            guard.heed(&solver.lattice, chart);
        }
        let mut solve = |(prior, factor): &(Prior, f64)| {
            let guarded = self.guard.as_ref().map(|guard| guard.applied_to(prior));
            let prior = guarded.as_ref().unwrap_or(prior);
            let posterior = solver.solve(chart.into(), prior, budget, dice)?;
            Some(Posterior { weight: posterior.weight * factor, ..posterior })
        };
        let (general, narrower) = self.priors.split_last()?;
        let mut all = solve(general)?;
        all.layouts /= self.typical_weight;
        if all.method == Method::Guessed {
            return Some(all);
        }
        let styles = if all.method == Method::Counted { &self.styles[..] } else { &[] };
        (narrower.iter().chain(styles))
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

    /// The prior that allows every legal fleet.
    pub(crate) fn general(&self) -> &Prior {
        &self.priors[self.priors.len() - 1].0
    }

    /// The weight of one layout, in the position of the last [`Self::posterior`].
    pub(crate) fn weigh(&self, lattice: &Lattice, ships: &[LaidShip]) -> f64 {
        let placements = ships.iter().map(|ship| ship.placement);
        let product = |sheets: &[f64]| -> f64 {
            placements.clone().map(|at| sheets[lattice.position(at)]).product()
        };
        let guarded = self.guard.as_ref().map_or(1.0, |guard| product(&guard.factors));
        let by_prior = |(prior, factor): &(Prior, f64)| {
            let is_allowed = !prior.apart || self.general().apart || lie_apart(placements.clone());
            f64::from(is_allowed) * factor * guarded * product(&prior.weights)
        };
        let is_same = |fleet: &Fleet| {
            let laid =
                |ship: &Ship| LaidShip { class: ship.class().index(), placement: ship.placement() };
            fleet.ships().iter().all(|ship| ships.contains(&laid(ship)))
        };
        let again = self.old_fleets.iter().filter(|(fleet, ..)| is_same(fleet));
        let priors = self.priors.iter().chain(&self.styles);
        priors.map(by_prior).chain(again.map(|&(.., chance)| chance)).sum()
    }
}

/// Whether `fleet` would have given every name, sinking and clue on `chart`.
fn would_announce_alike(fleet: &Fleet, chart: &Chart) -> bool {
    let mut hit: CellSet = chart.history()[..chart.unordered()].iter().map(|it| it.0).collect();
    chart.history().iter().filter(|(_, told)| told.is_hit()).all(|&(cell, told)| {
        hit.insert(cell);
        fleet.ships().iter().find(|ship| ship.placement().covers(cell)).is_some_and(|ship| {
            let is_sunk = ship.placement().cells().all(|cell| hit.contains(cell));
            let mut clues = chart.clues().iter().filter(|&&(about, _)| about == cell);
            told.class().is_none_or(|named| named == ship.class())
                && clues.all(|(_, clue)| clue.admits(ship.placement()))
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
    Posterior { method: Method::Counted, weight, layouts: 1.0, free, wounded, sunk: Vec::new() }
}

#[cfg(test)]
mod tests {
    use battleship_formats::FromText;
    use battleship_rules::{Cell, Preset, Seed, Target};

    use super::*;
    use crate::odds::BUDGET;

    /// The chance that the Destroyer lies along the rim once the `others` are sunk, over what it
    /// would be if no style were weighed.
    fn leaning_to_the_rim(others: &str) -> f64 {
        let rules = Preset::named("classic").unwrap().rules();
        let fleet = Fleet::from_text(rules, &format!("{others}\nDestroyer B2 H")).unwrap();
        let (mut target, mut dice) = (Target::new(&fleet), Seed::from(1).dice());
        let sunk = fleet.ships().iter().filter(|ship| ship.size() > 2);
        let cells: Vec<_> = sunk.flat_map(|ship| ship.placement().cells()).collect();
        target.fire(&cells, |_, _| {}).unwrap();
        let (mut solver, mut belief) =
            Belief::against(rules, &Habits::of_person(), Equilibrium::of(rules), &mut dice);
        let mut on_the_rim = |belief: &mut Belief| -> f64 {
            let posterior = belief.posterior(&mut solver, target.chart(), BUDGET, &mut dice);
            let is_rim = |cell: Cell| matches!((cell.row, cell.column), (0 | 9, _) | (_, 0 | 9));
            let along = rules.grid().placements(2).filter(|at| at.cells().all(is_rim));
            along.map(|at| posterior.as_ref().unwrap().free[solver.lattice.position(at)]).sum()
        };
        let with_styles = on_the_rim(&mut belief);
        belief.styles.clear();
        with_styles / on_the_rim(&mut belief)
    }

    #[test]
    fn the_ships_found_in_a_first_game_say_a_little_of_where_the_last_is() {
        let [rim, middle] = [
            "Carrier C1 H\nBattleship A4 V\nCruiser J3 V\nSubmarine E10 H",
            "Carrier C4 H\nBattleship E6 H\nCruiser C6 V\nSubmarine E8 H",
        ]
        .map(leaning_to_the_rim);
        assert!((1.05..1.25).contains(&rim) && (0.75..0.97).contains(&middle), "{rim} {middle}");
    }
}
