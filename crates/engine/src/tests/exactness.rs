//! Exact odds against a naive enumeration, and against published totals.

use battleship_rules::{
    Announce, Cell, Chart, Clue, Dice, Mark, Outcome, Preset, Rules, RulesDraft, Seed, Target,
};
use proptest::prelude::*;

use super::naive::{Naive, is_quick_to_enumerate};
use super::positions::{
    draft, preset, random_position, sampled_odds, seeded, small_rules_of_any_shape, swept_odds,
};
use crate::{Impossible, Odds};

fn assert_matches_enumeration(chart: &Chart) {
    let naive = Naive::count(chart, chart.history().len());
    assert_agree(Odds::of(chart), &naive);
    assert_agree(swept_odds(chart), &naive);
    // Sampling proves less, but must prove nothing false.
    let Ok(sampled) = sampled_odds(chart, 0.001) else { return assert_eq!(naive.layouts, 0) };
    for (cell, &count) in chart.rules().grid().cells().zip(&naive.by_cell) {
        assert!(sampled.at(cell) > 0.0 || count == 0, "{cell:?} on {chart:?}");
        assert!(sampled.at(cell) < 1.0 || count == naive.layouts, "{cell:?} on {chart:?}");
    }
    if naive.layouts > 0 {
        assert_strikes_off_only_what_sank(&sampled, &naive);
    }
}

fn assert_strikes_off_only_what_sank(odds: &Odds, naive: &Naive<'_>) -> Chart {
    let mut chart = naive.chart.clone();
    odds.strike_off(&mut chart);
    for (class, &sunk) in chart.rules().classes().iter().zip(&naive.least_sunk) {
        assert!(chart.afloat(class) >= class.count() - sunk, "{class:?} on {chart:?}");
    }
    for (cell, &count) in chart.rules().grid().cells().zip(&naive.by_cell) {
        assert!(chart.mark(cell) != Mark::Wreck || naive.wrecks.contains(cell), "{chart:?}");
        assert!(chart.mark(cell) != Mark::Water || count == 0, "{chart:?}");
    }
    chart
}

fn assert_strikes_off_all_that_sank(odds: &Odds, naive: &Naive<'_>) {
    let chart = assert_strikes_off_only_what_sank(odds, naive);
    if chart.rules().announce() != Announce::None {
        assert_eq!(*chart.hits() - chart.wounds(), naive.wrecks, "{chart:?}");
        for (class, &sunk) in chart.rules().classes().iter().zip(&naive.least_sunk) {
            // Where ships touch, one of several may have sunk with no telling which wreck is its.
            if class.count() == 1 || class.count() == sunk || !chart.rules().touching() {
                assert_eq!(chart.afloat(class), class.count() - sunk, "{class:?} on {chart:?}");
            }
        }
    }
}

/// The board of `target` as someone who joins the game might mark it, and a few shots after.
fn joined_midway(target: &mut Target, later_shots: usize, dice: &mut Dice) -> Chart {
    let rules = target.chart().rules().clone();
    let (mut chart, mut clues) = (Chart::new(&rules), Vec::new());
    let mut marks: Vec<_> = target.chart().history().to_vec();
    for (cell, outcome) in marks.clone() {
        let (Outcome::Sunk(class), Some(ship)) = (outcome, target.board().square(cell).ship())
        else {
            continue;
        };
        let cells: Vec<Cell> = ship.placement().cells().collect();
        let (one, is_all) = (cells[dice.below(cells.len())], dice.below(2) == 0);
        for (at, mark) in marks.iter_mut().filter(|(at, _)| cells.contains(at)) {
            let name = class.filter(|_| dice.below(4) == 0);
            *mark = if is_all || *at == one { Outcome::Sunk(name) } else { Outcome::Hit(None) };
        }
        let choices = [Clue::Size(ship.size()), Clue::Wreck(ship.placement())];
        clues.extend(choices.get(dice.below(4)).map(|&clue| (one, clue)));
    }
    while !marks.is_empty() {
        let (cell, mark) = marks.swap_remove(dice.below(marks.len()));
        chart.record_unordered(cell, mark).unwrap();
    }
    for (cell, clue) in clues {
        chart.add_clue(cell, clue).unwrap();
    }
    for _ in 0..later_shots {
        if !target.chart().is_cleared() {
            let cell = target.chart().open().choose(dice).unwrap();
            target.fire(&[cell], |cell, outcome| chart.record(cell, outcome).unwrap()).unwrap();
        }
    }
    chart
}

fn assert_agree(odds: Result<Odds, Impossible>, naive: &Naive<'_>) {
    let (chart, rules, history) = (naive.chart, naive.chart.rules(), naive.chart.history());
    match odds {
        Ok(odds) => {
            assert_eq!(odds.layouts(), Some(naive.layouts.into()), "{history:?}");
            for (cell, &count) in rules.grid().cells().zip(&naive.by_cell) {
                let expected = f64::from(count) / f64::from(naive.layouts);
                assert!((odds.at(cell) - expected).abs() < 1e-12, "{cell:?} after {history:?}");
                assert_eq!(odds.at(cell) > 0.0, count > 0);
            }
            assert_strikes_off_all_that_sank(&odds, naive);
        }
        Err(impossible) => {
            let shot = impossible.shot();
            assert!(shot + 1 == chart.unordered() || Naive::count(chart, shot).layouts > 0);
            assert_eq!(Naive::count(chart, shot + 1).layouts, 0);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn real_histories_match_enumeration(
        rules in small_rules_of_any_shape().prop_filter("too many layouts", is_quick_to_enumerate),
        shots in 0..16_usize,
        seed: u64,
    ) {
        assert_matches_enumeration(&random_position(&rules, shots, &mut Seed::from(seed).dice()).1);
    }

    #[test]
    fn shown_wrecks_match_enumeration(
        rules in small_rules_of_any_shape().prop_filter("too many layouts", is_quick_to_enumerate),
        shots in 4..20_usize,
        seed: u64,
    ) {
        let mut draft = RulesDraft::from(rules);
        (draft.show_wrecks, draft.announce) = (true, Announce::Sunk);
        let rules = Rules::try_from(draft).unwrap();
        assert_matches_enumeration(&random_position(&rules, shots, &mut Seed::from(seed).dice()).1);
    }

    #[test]
    fn boards_in_no_order_match_enumeration(
        rules in small_rules_of_any_shape().prop_filter("too many layouts", is_quick_to_enumerate),
        shots in 1..20_usize,
        later_shots in 0..4_usize,
        seed: u64,
    ) {
        let mut dice = Seed::from(seed).dice();
        let (fleet, fired) = random_position(&rules, shots, &mut dice);
        let mut target = Target::new(&fleet);
        fired.history().iter().for_each(|&(cell, _)| target.fire(&[cell], |_, _| {}).unwrap());
        let chart = joined_midway(&mut target, later_shots, &mut dice);
        prop_assert!(Odds::of(&chart).is_ok());
        assert_matches_enumeration(&chart);
    }

    #[test]
    fn marks_at_random_match_enumeration(
        rules in small_rules_of_any_shape().prop_filter("too many layouts", is_quick_to_enumerate),
        marks in 1..7_usize,
        seed: u64,
    ) {
        let (mut chart, mut dice) = (Chart::new(&rules), Seed::from(seed).dice());
        let mut free = *chart.open();
        for _ in 0..marks {
            let Some(cell) = free.choose(&mut dice).filter(|_| !chart.is_cleared()) else { break };
            let choices = [Outcome::Miss, Outcome::Hit(None), Outcome::Sunk(None)];
            let mark = choices[dice.below(if rules.announce() == Announce::None { 2 } else { 3 })];
            chart.record_unordered(cell, mark).unwrap();
            free.remove(cell);
        }
        for cell in chart.hits().iter() {
            let other = chart.hits().choose(&mut dice).filter(|&other| other != cell);
            let clues = [Some(Clue::MayHaveSunk), other.map(Clue::Avoids), None];
            if let Some(clue) = clues[dice.below(clues.len())] {
                chart.add_clue(cell, clue).unwrap();
            }
        }
        assert_matches_enumeration(&chart);
    }

    /// As the advisor may be told them: with names left out, and with slips.
    #[test]
    fn careless_histories_match_enumeration(
        rules in small_rules_of_any_shape().prop_filter("too many layouts", is_quick_to_enumerate),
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

    let plane = "{ name = 'Plane', count = 3, shape = ['..#..', '#####', '..#..', '.###.'] }";
    assert_eq!(total(&Rules::from_toml(&format!("ships = [{plane}]")).unwrap()), Some(66_816));

    assert_eq!(total(preset("russian")), Some(1_855_545_978_831_780));
    assert_eq!(total(preset("german")), Some(26_509_655_816_984));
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
