//! Odds that are not counted in full, against what really lay there and against exact ones.

use battleship_engine::Odds;
use battleship_engine::unstable::{CellWeights, HuntProbe};
use battleship_rules::{Cell, Chart, Outcome, Rules, Seed};

use crate::positions::{draft, preset, random_position};

/// Checks that cells given some chance hold a ship that often, over early positions.
fn assert_calibrated(rules: &Rules, positions: usize, mut chances: impl FnMut(&Chart) -> Vec<f64>) {
    // For each tenth of the scale: cells, their chances, and their ships.
    let mut bins = [[0.0; 3]; 10];
    let mut dice = Seed::from(1).dice();
    for shots in (0..positions).map(|position| position % 12) {
        let (fleet, chart) = random_position(rules, shots, &mut dice);
        for (cell, chance) in chart.open().iter().zip(chances(&chart)) {
            let is_ship = fleet.ships().iter().any(|ship| ship.placement().covers(cell));
            let bin = &mut bins[(1..10).filter(|&tenth| 10.0 * chance >= f64::from(tenth)).count()];
            *bin = [bin[0] + 1.0, bin[1] + chance, bin[2] + f64::from(is_ship)];
        }
    }
    assert!(bins[2][0] + bins[3][0] > 400.0, "{bins:?}");
    for [cells, promised, found] in bins {
        // Three deviations, since a cell's is at most a half.
        assert!((promised - found).abs() <= 1.5 * cells.sqrt(), "{bins:?}");
    }
}

#[test]
fn sampled_odds_are_calibrated() {
    let armada = Rules::try_from(draft(12, 12, &[(4, 3), (3, 4), (2, 5)])).unwrap();
    for rules in [preset("russian"), preset("sea-battle-9"), &armada] {
        assert_calibrated(rules, 24, |chart| {
            let odds = Odds::of(chart).unwrap();
            chart.open().iter().map(|cell| odds.at(cell)).collect()
        });
    }
}

/// These come from the same sampler with far fewer draws, so many more can be checked.
#[test]
fn the_sampled_odds_that_bots_use_are_calibrated() {
    let rules = preset("russian");
    let (mut probe, mut dice) = (HuntProbe::new(rules, &CellWeights::Even), Seed::from(2).dice());
    assert_calibrated(rules, 1000, |chart| {
        let chances = probe.survey(chart, false, &mut dice).unwrap().chances;
        chart.open().iter().map(|cell| chances[probe.index(cell)]).collect()
    });
}

#[test]
fn sampled_odds_say_so_and_add_up_to_the_fleet() {
    let (rules, mut dice) = (preset("russian"), Seed::from(1).dice());
    let odds = Odds::of(&random_position(rules, 3, &mut dice).1).unwrap();
    assert_eq!((odds.is_exact(), odds.layouts()), (false, None));
    assert!((rules.grid().cells().map(|cell| odds.at(cell)).sum::<f64>() - 20.0).abs() < 1e-6);
    assert!(Odds::of(&random_position(rules, 45, &mut dice).1).unwrap().is_exact());
}

#[test]
fn the_odds_that_bots_use_are_close_to_exact() {
    let (rules, mut dice) = (preset("classic"), Seed::from(1).dice());
    let mut probe = HuntProbe::new(rules, &CellWeights::Even);
    let charts =
        (0..120).map(|n| random_position(rules, n % 30, &mut Seed::from(n as u64).dice()).1);
    let mut checked = 0;
    for chart in charts.filter(|chart| chart.wounds().len() < 2) {
        let odds = Odds::of(&chart).unwrap();
        let chances = probe.survey(&chart, false, &mut dice).unwrap().chances;
        for cell in chart.open().iter() {
            let error = (chances[probe.index(cell)] - odds.at(cell)).abs();
            assert!(error < 0.02, "{error} at {cell:?} after {:?}", chart.history());
        }
        checked += 1;
    }
    assert!(checked > 30);
}

#[test]
fn on_an_empty_crowded_board_the_odds_are_near_symmetric_and_never_sure() {
    for mut draft in [
        draft(12, 12, &[(4, 4), (3, 6), (2, 6), (1, 4)]),
        draft(26, 26, &[(8, 5), (6, 10), (5, 10), (4, 15)]),
    ] {
        draft.touching = false;
        let rules = Rules::try_from(draft).unwrap();
        let (odds, grid) = (Odds::of(&Chart::new(&rules)).unwrap(), rules.grid());
        let unlike = |cell: Cell| (odds.at(cell) - odds.at(Cell::new(cell.row, cell.column))).abs();
        let mean = grid.cells().map(unlike).sum::<f64>() / f64::from(grid.rows()).powi(2);
        assert!(mean < 0.1, "{mean}");
        assert!(grid.cells().all(|cell| (0.02..0.98).contains(&odds.at(cell))));
    }
}

#[test]
fn misses_that_leave_too_little_room_are_impossible() {
    let mut chart = Chart::new(preset("russian"));
    for cell in chart.rules().grid().cells().take(60) {
        chart.record(cell, Outcome::Miss).unwrap();
    }
    assert!(Odds::of(&chart).unwrap_err().shot() < 60);
}
