//! Every reason and its diagram are true of the position: on small boards against every layout,
//! and on the presets against exact odds.

use std::collections::HashSet;

use battleship_rules::{
    Boards, Cell, CellSet, Chart, Fleet, Mark, Placement, Rules, RulesDraft, Seed, Side, Target,
};
use proptest::prelude::*;

use super::positions::{mean, play, preset, random_position, seeded, small_rules_of_any_shape};
use crate::inference::{CellWeights, Method, Prior, Solver};
use crate::number::real;
use crate::odds::BUDGET;
use crate::tools::optimum::all_fleets;
use crate::{Evaluation, Judgement, Level, Reason, Review, Situation};

/// Where the ships afloat may lie.
struct Layouts<'a> {
    chart: &'a Chart,
    ships: Vec<(Placement, f64)>,
    is_one_surely_wounded: bool,
}

impl<'a> Layouts<'a> {
    /// Found without the engine.
    fn listed(chart: &'a Chart) -> Self {
        let fits = |fleet: &Fleet| {
            let mut target = Target::new(fleet);
            chart.history().iter().all(|&(cell, told)| {
                target.fire(&[cell], |_, _| {}).is_ok()
                    && target.chart().history().last() == Some(&(cell, told))
            })
        };
        let fleets: Vec<_> = all_fleets(chart.rules()).into_iter().filter(fits).collect();
        let each = 1.0 / real(fleets.len());
        let ships = fleets.iter().flat_map(Fleet::ships).map(|it| (it.placement(), each)).collect();
        let this = Self { chart, ships, is_one_surely_wounded: false };
        let has_wound =
            |fleet: &Fleet| fleet.ships().iter().any(|it| this.is_wounded(it.placement()));
        Self {
            is_one_surely_wounded: mean(fleets.iter().map(|it| has_wound(it).into())) > 0.999,
            ..this
        }
    }

    /// The rules must name each ship that sinks.
    fn counted(chart: &'a Chart) -> Self {
        let (rules, mut solver) = (chart.rules(), Solver::new(chart.rules(), false));
        let prior = Prior::new(&solver.lattice, &CellWeights::Even, !rules.touching());
        let exact = solver.solve(chart.into(), &prior, BUDGET, &mut Seed::from(0).dice()).unwrap();
        assert_eq!(exact.method, Method::Counted);
        let sizes: HashSet<u8> = rules.ships().map(battleship_rules::ShipClass::size).collect();
        let free = sizes.into_iter().flat_map(|size| rules.placements(size.into()));
        let free = free.map(|at| (at, exact.free[solver.lattice.position(at)]));
        let sunk = rules
            .classes()
            .iter()
            .map(|it| usize::from((it.count() - chart.afloat(it)) * it.size()));
        let is_one_surely_wounded = chart.hits().len() > sunk.sum();
        Self {
            chart,
            ships: free.chain(exact.wounded.iter().copied()).collect(),
            is_one_surely_wounded,
        }
    }

    /// How many ships pass the `test`, on average.
    fn count(&self, test: impl Fn(Placement) -> bool) -> f64 {
        self.ships.iter().filter(|ship| test(ship.0)).map(|ship| ship.1).sum()
    }

    fn unhit(&self, ship: Placement) -> u8 {
        ship.cells().map(|cell| u8::from(!self.chart.hits().contains(cell))).sum()
    }

    fn is_wounded(&self, ship: Placement) -> bool {
        (1..ship.size()).contains(&self.unhit(ship))
    }

    fn is_afloat_and_shorter(&self, ship: Placement, length: u8) -> bool {
        ship.shape().width().max(ship.shape().height()) < length && self.unhit(ship) > 0
    }

    fn is_unfound(&self, size: u8) -> bool {
        self.count(|ship| ship.size() == size && self.unhit(ship) == size) > 0.99
    }

    fn is_free(&self, run: Placement) -> bool {
        let (rules, hits) = (self.chart.rules(), self.chart.hits());
        let is_by_a_hit = |cell| rules.grid().around(cell).any(|it| hits.contains(it));
        run.cells()
            .all(|it| self.chart.open().contains(it) && (rules.touching() || !is_by_a_hit(it)))
    }

    /// Whether `drawn` are all the runs of `size` through `cell` that `fit`.
    fn are_all(
        &self,
        drawn: &[Placement],
        size: u8,
        cell: Cell,
        fits: impl Fn(Placement) -> bool,
    ) -> bool {
        let all =
            self.chart.rules().grid().placements(size).filter(|&it| it.covers(cell) && fits(it));
        let all: Vec<_> = all.collect();
        all.len() == drawn.len() && all.iter().all(|run| drawn.contains(run))
    }

    fn bear_out(&self, judgement: &Judgement, volley: &[Cell], shot: Cell) -> bool {
        let (Some(reason), Some(better)) = (judgement.reason, judgement.better) else {
            return false;
        };
        let (chart, rules, drawn) = (self.chart, self.chart.rules(), &judgement.diagram);
        let (grid, hits) = (rules.grid(), *chart.hits());
        let hitting = |cell| self.count(|ship| ship.covers(cell));
        let wounded = |cell| self.count(|ship| ship.covers(cell) && self.is_wounded(ship));
        let sinking = |cell| self.count(|ship| ship.covers(cell) && self.unhit(ship) == 1);
        let are_hits = !drawn.cells.is_empty() && (drawn.cells - hits).is_empty();
        let is_in_line = |cell| {
            let cells: Vec<_> = (drawn.cells | [cell].into_iter().collect()).iter().collect();
            Placement::over(&cells).is_some()
        };
        let is_roomier = |size, fits: &dyn Fn(Placement) -> bool| {
            self.are_all(&drawn.here, size, shot, fits)
                && self.are_all(&drawn.there, size, better, fits)
                && drawn.here.len() < drawn.there.len()
        };
        let around = |cell| grid.around(cell).collect::<CellSet>() & *chart.open();
        match reason {
            // No player here has a weapon.
            Reason::HeldAWeapon | Reason::WeaponTooSoon | Reason::WeaponAim => false,
            Reason::AlreadyKnown => !chart.open().contains(shot),
            Reason::CornerOfAHit => {
                let is_a_corner =
                    |it: Cell| it.row.abs_diff(shot.row) * it.column.abs_diff(shot.column) == 1;
                !rules.touching() && are_hits && drawn.cells.iter().all(is_a_corner)
            }
            Reason::NoRoom => {
                let fits = |way: &Placement| {
                    self.are_all(&drawn.there, way.size(), better, |it| self.is_free(it))
                };
                hitting(shot) < 1e-9 && drawn.there.iter().all(fits)
            }
            Reason::LeftTheLine => {
                let is_a_line = are_hits && drawn.cells.len() > 1;
                let is_bent = |it: Placement| self.is_wounded(it) && !it.shape().is_straight();
                self.count(is_bent) < 0.01
                    && self.is_one_surely_wounded
                    && is_a_line
                    && is_in_line(better)
                    && !is_in_line(shot)
            }
            Reason::LeftWounded => {
                let is_away = grid.neighbours(shot).all(|it| !drawn.cells.contains(it));
                self.is_one_surely_wounded && are_hits && is_away && wounded(shot) < wounded(better)
            }
            Reason::WrongWay => {
                let fits = |run| self.count(|it| it == run && self.is_wounded(it)) > 1e-9;
                self.is_one_surely_wounded
                    && wounded(shot) < wounded(better)
                    && drawn.there.first().is_none_or(|it| is_roomier(it.size(), &fits))
            }
            Reason::FewerWays { size, here, there, .. } => {
                self.is_unfound(size)
                    && is_roomier(size, &|run| self.is_free(run))
                    && [drawn.here.len(), drawn.there.len()] == [here, there].map(usize::from)
            }
            Reason::OffPattern(size) => {
                let is_found = |run: Placement| run.cells().any(|it| drawn.cells.contains(it));
                self.is_unfound(size)
                    && grid.placements(size).all(|run| is_found(run) || !self.is_free(run))
                    && (drawn.cells - *chart.open()).is_empty()
                    && drawn.cells.contains(better)
                    && !drawn.cells.contains(shot)
            }
            Reason::BesideAMiss(size) => {
                let misses = |cell| {
                    grid.neighbours(cell)
                        .filter(|&it| chart.mark(it) == Mark::Miss)
                        .collect::<CellSet>()
                };
                drawn.cells == misses(shot)
                    && misses(better).len() < drawn.cells.len()
                    && self.count(|ship| self.is_afloat_and_shorter(ship, size)) < 0.01
            }
            Reason::Overlaps => {
                let is_under_two = |way: &Placement| {
                    way.covers(shot) && volley.iter().filter(|&&it| way.covers(it)).count() > 1
                };
                drawn.here.iter().all(is_under_two)
                    && self.count(|it| drawn.here.contains(&it)) > 0.0
            }
            Reason::LessLikely => hitting(shot) < hitting(better),
            Reason::ClearsLess => {
                !rules.touching()
                    && drawn.cells == around(better)
                    && around(shot).len() < drawn.cells.len()
            }
            Reason::MissedSinking => {
                (drawn.cells - hits).is_empty() && sinking(shot) < sinking(better)
            }
            Reason::HandsOverSinking => {
                !rules.again_on_hit()
                    && sinking(shot) < hitting(shot) / 2.0 + 1e-9
                    && drawn.here.iter().all(|&way| way.covers(shot) && self.unhit(way) > 1)
            }
            Reason::Planning => *drawn == crate::Diagram::default(),
        }
    }
}

#[test]
fn over_a_thousand_graded_shots_on_the_presets_every_reason_is_true() {
    let (mut graded, mut kinds) = (0, HashSet::new());
    for seed in 0..8 {
        for name in ["classic", "duel", "hasbro", "salvo", "sea-battle-8", "shared"] {
            let level = [Level::Easy, Level::Normal, Level::Random][seed % 3];
            let game = play(preset(name), [level, Level::Easy], seed as u64);
            let shots = Review::of(&game, Side::First).unwrap().shots;
            for it in shots.iter().filter(|it| it.judgement.grade.is_some()) {
                let volley =
                    shots.iter().map(|other| other.shot).filter(|other| other.turn == it.shot.turn);
                let volley: Vec<_> = volley.map(|shot| shot.cell).collect();
                let is_true =
                    Layouts::counted(&it.chart).bear_out(&it.judgement, &volley, it.shot.cell);
                assert!(is_true, "{name} {seed}: {:?} {:?}", it.shot, it.judgement.reason);
                kinds.extend(it.judgement.reason.as_ref().map(std::mem::discriminant));
                graded += 1;
            }
        }
    }
    assert!(graded >= 1000 && kinds.len() >= 11, "{graded} shots, of {} kinds", kinds.len());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_reason_states_something_false(
        rules in small_rules_of_any_shape().prop_filter("few layouts", |rules| rules.ships().count() <= 3),
        variant in 0..4_usize,
        shots in 0..9_usize,
        seed: u64,
    ) {
        let (mut draft, mut dice) = (RulesDraft::from(rules.clone()), Seed::from(seed).dice());
        draft.salvo = variant == 2;
        draft.boards = if variant == 3 { Boards::Shared } else { Boards::Own };
        let rules = Rules::try_from(draft).unwrap_or(rules);
        let (_, chart) = random_position(&rules, shots, &mut dice);
        let (layouts, other) = (Layouts::listed(&chart), chart.open().choose(&mut dice));
        let other = other.filter(|_| rules.salvo());
        let situation = Situation::new(&chart, 1 + other.iter().count());
        let mut evaluation = Evaluation::of(situation).unwrap();
        for cell in rules.grid().cells().filter(|&cell| Some(cell) != other) {
            let volley: Vec<Cell> = [cell].into_iter().chain(other).collect();
            for (&shot, it) in volley.iter().zip(evaluation.judge(&volley)) {
                prop_assert!((0.0..=1.0).contains(&it.cost) || rules.boards() == Boards::Shared);
                prop_assert!(it.cost < 0.5 || it.grade.is_some());
                prop_assert!(it.grade.is_none() || it.reason.is_some());
                if let Some((reason, better)) = it.reason.zip(it.better) {
                    prop_assert!(chart.open().contains(better) && it.cost_of(better) < 1e-6);
                    let is_true = layouts.bear_out(&it, &volley, shot);
                    prop_assert!(is_true, "{reason:?} {volley:?} {shot:?} {better:?} {:?}", chart.history());
                }
            }
        }
    }
}
