//! Fleets that fit a chart are drawn evenly.

use std::collections::BTreeMap;

use battleship_rules::{Chart, Fleet, Rules, Seed, Target};

use super::positions::{draft, preset, random_position};
use crate::number::real;
use crate::{Odds, fleet_fitting, fleets_fitting};

/// Pearson's statistic against even chances, in standard deviations above its mean.
fn unevenness(fleets: &[Fleet], chart: &Chart) -> f64 {
    let layouts = usize::try_from(Odds::of(chart).unwrap().layouts().unwrap()).unwrap();
    let mut times = BTreeMap::new();
    for fleet in fleets {
        *times.entry(fleet.ships()).or_insert(0.0) += 1.0;
    }
    assert_eq!(times.len(), layouts);
    let (mean, freedom) = (real(fleets.len()) / real(layouts), real(layouts - 1).max(1.0));
    let statistic: f64 = times.values().map(|times| (times - mean) * (times - mean) / mean).sum();
    (statistic - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn every_layout_that_fits_comes_as_often_as_any_other() {
    let mut dice = Seed::from(1).dice();
    for (touching, shots) in [(true, 5), (true, 7), (false, 0), (false, 3)] {
        let mut rules = draft(5, 4, &[(3, 1), (2, 2)]);
        rules.touching = touching;
        let (_, chart) = random_position(&Rules::try_from(rules).unwrap(), shots, &mut dice);
        let fleets = fleets_fitting(&chart, 30_000, &mut dice).unwrap();
        assert!(unevenness(&fleets, &chart) < 4.0, "{touching}, {shots}");
    }
}

#[test]
fn so_it_does_when_they_are_drawn_one_at_a_time() {
    let mut rules = draft(5, 2, &[(2, 1), (1, 1)]);
    rules.touching = false;
    let (chart, mut dice) = (Chart::new(&rules.try_into().unwrap()), Seed::from(1).dice());
    let fleets: Vec<_> = (0..2000).map(|_| fleet_fitting(&chart, &mut dice).unwrap()).collect();
    assert!(unevenness(&fleets, &chart) < 4.0);
}

#[test]
fn they_give_the_same_answers_and_add_up_to_the_odds() {
    let mut dice = Seed::from(2).dice();
    for (name, shots, count) in [("classic", 40, 4000), ("russian", 20, 600), ("german", 5, 300)] {
        let (_, chart) = random_position(preset(name), shots, &mut dice);
        let fleets = fleets_fitting(&chart, count, &mut dice).unwrap();
        for fleet in &fleets {
            let mut target = Target::new(fleet);
            for &(cell, told) in chart.history() {
                target.fire(&[cell], |_, outcome| assert_eq!(outcome, told)).unwrap();
            }
        }
        let odds = Odds::of(&chart).unwrap();
        for cell in chart.open().iter() {
            let covers = |it: &&Fleet| it.ships().iter().any(|it| it.placement().covers(cell));
            let share = real(fleets.iter().filter(covers).count()) / real(count);
            assert!((share - odds.at(cell)).abs() < 2.0 / real(count).sqrt(), "{name}, {cell:?}");
        }
    }
}

#[test]
fn ships_that_are_too_packed_to_move_still_come_in_many_layouts() {
    let mut rules = draft(10, 10, &[(2, 20)]);
    rules.touching = false;
    let chart = Chart::new(&rules.try_into().unwrap());
    let fleets = fleets_fitting(&chart, 10, &mut Seed::from(1).dice()).unwrap();
    assert!(fleets.iter().filter(|&fleet| *fleet == fleets[0]).count() < 3);
}
