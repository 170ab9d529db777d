//! Odds that are not counted in full, against what really lay there and against exact ones.

use battleship_rules::{Announce, Cell, Chart, Outcome, Rules, Seed};

use super::positions::{draft, preset, random_position, sampled_odds};
use crate::Odds;
use crate::tools::probe::HuntProbe;

/// Whether cells given some chance hold a ship that often, and the chances tell cells apart.
fn is_calibrated(rules: &Rules, mut chances: impl FnMut(&Chart) -> Vec<f64>) -> bool {
    // For each tenth of the scale: cells, their chances, and their ships.
    let mut bins = [[0.0; 3]; 10];
    // The Brier scores of the chances, and of giving every open cell their mean.
    let (mut score, mut flat_score) = (0.0, 0.0);
    let mut dice = Seed::from(1).dice();
    for shots in (0..150).map(|position| 10 + position % 30) {
        let (fleet, chart) = random_position(rules, shots, &mut dice);
        let chances = chances(&chart);
        let mean = mean_of(&chances);
        for (cell, chance) in chart.open().iter().zip(chances) {
            let ship = f64::from(fleet.ships().iter().any(|ship| ship.placement().covers(cell)));
            let bin = &mut bins[(1..10).filter(|&tenth| 10.0 * chance >= f64::from(tenth)).count()];
            *bin = [bin[0] + 1.0, bin[1] + chance, bin[2] + ship];
            score += (chance - ship).powi(2);
            flat_score += (mean - ship).powi(2);
        }
    }
    // Three deviations, since a cell's is at most a half.
    bins.iter().all(|[cells, promised, found]| (promised - found).abs() <= 1.5 * cells.sqrt())
        && score < 0.95 * flat_score
}

fn mean_of(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.iter().map(|_| 1.0).sum::<f64>()
}

fn at_open_cells(odds: &Odds, chart: &Chart) -> Vec<f64> {
    chart.open().iter().map(|cell| odds.at(cell)).collect()
}

fn armada() -> Rules {
    Rules::try_from(draft(12, 12, &[(4, 3), (3, 4), (2, 5)])).unwrap()
}

#[test]
fn sampled_odds_are_calibrated_and_flat_or_bold_ones_are_not() {
    let sampled = |chart: &Chart| at_open_cells(&sampled_odds(chart, 0.01).unwrap(), chart);
    assert!(is_calibrated(preset("russian"), sampled));
    assert!(is_calibrated(&armada(), sampled));

    let flat = |chart: &Chart| vec![mean_of(&sampled(chart)); chart.open().len()];
    assert!(!is_calibrated(preset("russian"), flat));
    let bolder = |chance: f64| chance.powi(2) / (chance.powi(2) + (1.0 - chance).powi(2));
    let bold = |chart: &Chart| sampled(chart).into_iter().map(bolder).collect();
    assert!(!is_calibrated(preset("russian"), bold));
}

#[test]
fn sampled_odds_are_within_a_point_and_a_half_of_exact_ones() {
    let mut dice = Seed::from(1).dice();
    for name in ["classic", "german", "sea-battle-8"] {
        for shots in [4, 14, 26] {
            let (_, chart) = random_position(preset(name), shots, &mut dice);
            let (exact, sampled) = (Odds::of(&chart).unwrap(), sampled_odds(&chart, 1.0).unwrap());
            assert!(exact.is_exact() && !sampled.is_exact());
            let error = |cell| (exact.at(cell) - sampled.at(cell)).abs();
            let errors: Vec<f64> = chart.open().iter().map(error).collect();
            assert!(mean_of(&errors) < 0.004, "{} on {name} after {shots}", mean_of(&errors));
            assert!(errors.iter().all(|&error| error < 0.015), "{name} after {shots}");
            assert_eq!((exact.step(), sampled.step()), (1, 1), "{name} after {shots}");
        }
    }
}

#[test]
fn a_short_sample_knows_its_error_and_shows_fewer_digits() {
    let (mut dice, mut within, mut shares) = (Seed::from(1).dice(), 0, Vec::new());
    for shots in 8..28 {
        let (_, chart) = random_position(preset("german"), shots, &mut dice);
        let (exact, sampled) = (Odds::of(&chart).unwrap(), sampled_odds(&chart, 0.002).unwrap());
        let errors = chart.open().iter().map(|cell| (exact.at(cell) - sampled.at(cell)).abs());
        let share = errors.fold(0.0, f64::max) / sampled.margin();
        within += usize::from(share <= 1.0);
        shares.push(share);
        assert!(sampled.step() > 1);
    }
    assert!(within >= 17 && mean_of(&shares) > 0.3, "{shares:.2?}");
}

#[test]
fn sampled_odds_say_so_and_add_up_to_the_fleet() {
    let (rules, mut dice) = (armada(), Seed::from(1).dice());
    let odds = Odds::of(&random_position(&rules, 3, &mut dice).1).unwrap();
    assert_eq!((odds.is_exact(), odds.layouts()), (false, None));
    assert!((rules.grid().cells().map(|cell| odds.at(cell)).sum::<f64>() - 34.0).abs() < 1e-6);
}

#[test]
fn sampled_odds_are_sure_of_what_can_be_deduced() {
    let mut draft = draft(16, 16, &[(4, 5), (3, 8), (2, 8)]);
    draft.touching = false;
    let mut chart = Chart::new(&Rules::try_from(draft).unwrap());
    chart.record(Cell::new(0, 0), Outcome::Hit(None)).unwrap();
    chart.record(Cell::new(0, 1), Outcome::Miss).unwrap();
    let odds = Odds::of(&chart).unwrap();
    assert!(!odds.is_exact());
    // The ship goes on to the right, so the cell beside that one's corner is water.
    assert!(odds.at(Cell::new(1, 0)) >= 1.0 && odds.at(Cell::new(2, 1)) <= 0.0);
    assert!((0.05..0.95).contains(&odds.at(Cell::new(2, 0))));
}

#[test]
fn a_true_history_that_defeats_the_sampler_is_not_doubted() {
    let mut draft = draft(18, 18, &[(7, 6), (5, 8), (3, 10)]);
    draft.announce = Announce::None;
    let (rules, mut dice) = (Rules::try_from(draft).unwrap(), Seed::from(1).dice());
    for shots in [170, 210, 250] {
        assert!(!Odds::of(&random_position(&rules, shots, &mut dice).1).unwrap().is_guess());
    }
}

#[test]
fn the_odds_that_bots_use_add_up_on_a_cramped_board() {
    let mut draft = draft(11, 10, &[(5, 5)]);
    draft.touching = false;
    let (rules, mut dice) = (Rules::try_from(draft).unwrap(), Seed::from(1).dice());
    let mut probe = HuntProbe::new(&rules);
    for shots in (0..60).map(|position| position % 15) {
        let (_, chart) = random_position(&rules, shots, &mut dice);
        let chances = probe.survey(&chart, false, &mut dice).unwrap().chances;
        let hits: f64 = chart.hits().iter().map(|_| 1.0).sum();
        assert!((chances.iter().sum::<f64>() + hits - 25.0).abs() < 0.5, "{chart:?}");
    }
}

#[test]
fn the_odds_that_bots_use_are_close_to_exact() {
    let (rules, mut dice) = (preset("classic"), Seed::from(1).dice());
    let mut probe = HuntProbe::new(rules);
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
#[expect(clippy::float_cmp, reason = "mirror cells must be equal")]
fn on_an_empty_crowded_board_the_odds_are_symmetric_and_never_sure() {
    for (mut draft, touching) in [
        (draft(8, 8, &[(4, 4), (3, 6), (2, 8)]), true),
        (draft(12, 12, &[(4, 4), (3, 6), (2, 6), (1, 4)]), false),
        (draft(26, 26, &[(8, 5), (6, 10), (5, 10), (4, 15)]), false),
    ] {
        draft.touching = touching;
        let rules = Rules::try_from(draft).unwrap();
        let (odds, grid) = (Odds::of(&Chart::new(&rules)).unwrap(), rules.grid());
        assert!(odds.margin() > 0.0 && odds.margin() < 0.05, "{}", odds.margin());
        for cell @ Cell { row, column } in grid.cells() {
            let mirrors = [Cell::new(row, column), Cell::new(column, grid.rows() - 1 - row)];
            assert!(mirrors.iter().all(|&mirror| odds.at(mirror) == odds.at(cell)));
            assert!((0.02..0.98).contains(&odds.at(cell)));
        }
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
