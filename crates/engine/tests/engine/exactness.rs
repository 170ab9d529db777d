//! Exact odds against a naive enumeration, and against published totals.

use battleship_engine::unstable::{sampled_odds, swept_odds};
use battleship_engine::{Impossible, Odds};
use battleship_rules::{
    Announce, Cell, Chart, ClassId, Outcome, Placement, Preset, Rules, RulesDraft, Seed, ShipClass,
};
use proptest::prelude::*;

use crate::positions::{draft, preset, random_position, seeded, small_rules};

/// Tries every layout, and replays the history against each.
struct Naive<'a> {
    rules: &'a Rules,
    history: &'a [(Cell, Outcome)],
    ships: Vec<(ClassId, Placement)>,
    layouts: u32,
    by_cell: Vec<u32>,
}

impl<'a> Naive<'a> {
    fn count(rules: &'a Rules, history: &'a [(Cell, Outcome)]) -> Self {
        let by_cell = vec![0; rules.grid().area()];
        let mut naive = Self { rules, history, ships: Vec::new(), layouts: 0, by_cell };
        naive.place(&rules.ships().collect::<Vec<_>>());
        naive
    }

    fn place(&mut self, waiting: &[&ShipClass]) {
        let grid = self.rules.grid();
        let [class, rest @ ..] = waiting else {
            if self.agrees() {
                self.layouts += 1;
                let cells = self.ships.iter().flat_map(|(_, placement)| placement.cells());
                cells.for_each(|cell| self.by_cell[grid.index(cell)] += 1);
            }
            return;
        };
        let meets = if self.rules.touching() { Placement::covers } else { Placement::reaches };
        for placement in grid.placements(class.size()) {
            let clashes = |&(other_class, other): &(ClassId, Placement)| {
                (other_class == class.id() && other >= placement)
                    || placement.cells().any(|cell| meets(other, cell))
            };
            let is_missed =
                |&(cell, told): &(Cell, Outcome)| told == Outcome::Miss && placement.covers(cell);
            if !self.ships.iter().any(clashes) && !self.history.iter().any(is_missed) {
                self.ships.push((class.id(), placement));
                self.place(rest);
                self.ships.pop();
            }
        }
    }

    fn agrees(&self) -> bool {
        self.history.iter().enumerate().all(|(when, &(cell, told))| {
            let Some(&(class, ship)) = self.ships.iter().find(|(_, ship)| ship.covers(cell)) else {
                return told == Outcome::Miss;
            };
            let sinks =
                ship.cells().all(|own| self.history[..=when].iter().any(|shot| shot.0 == own));
            told.class().is_none_or(|named| named == class)
                && match told {
                    Outcome::Sunk(_) => sinks,
                    Outcome::Hit(_) => !sinks || self.rules.announce() == Announce::None,
                    Outcome::Miss | Outcome::Repeat => false,
                }
        })
    }
}

fn is_quick_to_enumerate(rules: &Rules) -> bool {
    rules
        .ships()
        .map(|class| rules.grid().placements(class.size()).count() as u128)
        .product::<u128>()
        < 3_000_000
}

fn assert_matches_enumeration(chart: &Chart) {
    let naive = Naive::count(chart.rules(), chart.history());
    assert_agree(Odds::of(chart), &naive);
    assert_agree(swept_odds(chart), &naive);
    // Sampling proves less, but must prove nothing false.
    let Ok(sampled) = sampled_odds(chart, 0.001) else { return assert_eq!(naive.layouts, 0) };
    for (cell, &count) in chart.rules().grid().cells().zip(&naive.by_cell) {
        assert!(sampled.at(cell) > 0.0 || count == 0, "{cell:?} on {chart:?}");
        assert!(sampled.at(cell) < 1.0 || count == naive.layouts, "{cell:?} on {chart:?}");
    }
}

fn assert_agree(odds: Result<Odds, Impossible>, naive: &Naive<'_>) {
    let &Naive { rules, history, .. } = naive;
    match odds {
        Ok(odds) => {
            assert_eq!(odds.layouts(), Some(naive.layouts.into()), "{history:?}");
            for (cell, &count) in rules.grid().cells().zip(&naive.by_cell) {
                let expected = f64::from(count) / f64::from(naive.layouts);
                assert!((odds.at(cell) - expected).abs() < 1e-12, "{cell:?} after {history:?}");
                assert_eq!(odds.at(cell) > 0.0, count > 0);
            }
        }
        Err(impossible) => {
            assert!(Naive::count(rules, &history[..impossible.shot()]).layouts > 0);
            assert_eq!(Naive::count(rules, &history[..=impossible.shot()]).layouts, 0);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn real_histories_match_enumeration(
        rules in small_rules().prop_filter("too many layouts", is_quick_to_enumerate),
        shots in 0..16_usize,
        seed: u64,
    ) {
        assert_matches_enumeration(&random_position(&rules, shots, &mut Seed::from(seed).dice()).1);
    }

    /// As the advisor may be told them: with names left out, and with slips.
    #[test]
    fn careless_histories_match_enumeration(
        rules in small_rules().prop_filter("too many layouts", is_quick_to_enumerate),
        shots in 1..16_usize,
        seed: u64,
    ) {
        let mut dice = Seed::from(seed).dice();
        let mut chart = Chart::new(&rules);
        for &(cell, outcome) in random_position(&rules, shots, &mut dice).1.history() {
            let told = match (dice.below(16), outcome) {
                (0, _) => Outcome::Miss,
                (1, _) => Outcome::Hit(None),
                (2, _) | (3..10, Outcome::Sunk(_)) => Outcome::Sunk(None),
                _ => outcome,
            };
            if chart.record(cell, told).is_err() {
                break;
            }
        }
        assert_matches_enumeration(&chart);
    }
}

#[test]
fn rings_and_large_groups_match_enumeration() {
    let fleets: [&[(i64, i64)]; 5] = [
        &[(4, 1), (3, 1), (3, 1), (2, 1)],
        &[(2, 5)],
        &[(4, 2), (3, 2), (1, 1)],
        &[(3, 1), (2, 2), (1, 3)],
        &[(4, 1), (3, 3), (2, 2)],
    ];
    for ships in fleets {
        assert_matches_enumeration(&Chart::new(&Rules::try_from(draft(5, 4, ships)).unwrap()));
    }
}

#[test]
fn many_ships_that_may_not_touch_match_enumeration() {
    let mut dice = Seed::from(1).dice();
    for (width, height) in [(6, 5), (4, 7)] {
        let mut draft = draft(width, height, &[(3, 1), (2, 2), (1, 3)]);
        draft.touching = false;
        let rules = Rules::try_from(draft).unwrap();
        for shots in [0, 2, 4, 6, 9] {
            assert_matches_enumeration(&random_position(&rules, shots, &mut dice).1);
        }
    }
}

#[test]
fn a_board_packed_with_ships_is_counted() {
    let mut draft = draft(10, 10, &[(2, 20)]);
    draft.touching = false;
    let (rules, mut dice) = (Rules::try_from(draft).unwrap(), Seed::from(1).dice());
    for shots in [0, 10, 25] {
        assert!(Odds::of(&random_position(&rules, shots, &mut dice).1).unwrap().is_exact());
    }
}

#[test]
fn the_known_totals_come_out() {
    let total = |rules: &Rules| Odds::of(&Chart::new(rules)).unwrap().layouts();
    assert_eq!(total(preset("classic")), Some(30_093_975_536));

    let mut apart = RulesDraft::from(preset("classic").clone());
    apart.touching = false;
    assert_eq!(total(&apart.try_into().unwrap()), Some(3_851_502_784));

    assert_eq!(total(preset("russian")), Some(1_855_545_978_831_780));
    assert_eq!(total(preset("sea-battle-8")), Some(382_820_608));
    assert_eq!(total(preset("sea-battle-9")), Some(213_723_152));
}

#[test]
fn odds_are_exact_wherever_that_is_promised() {
    let largest = Rules::try_from(draft(16, 8, &[(6, 1), (5, 1), (4, 1), (3, 1), (2, 1)])).unwrap();
    let mut dice = Seed::from(1).dice();
    for rules in Preset::all().iter().map(Preset::rules).chain([&largest]) {
        for shots in (0..100).step_by(3) {
            let (_, chart) = random_position(rules, shots, &mut dice);
            let odds = Odds::of(&chart).unwrap();
            assert!(odds.is_exact(), "{chart:?}");
            let ship_cells: f64 = rules.ships().map(|class| f64::from(class.size())).sum();
            let all: f64 = rules.grid().cells().map(|cell| odds.at(cell)).sum();
            assert!((all - ship_cells).abs() < 1e-9);
        }
    }
}
