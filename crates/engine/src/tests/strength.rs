//! Quick checks that each part of the levels' strength is at work.

use battleship_rules::{Announce, Cell, CellSet, Chart, Fleet, Outcome, Rules, Seed};

use super::positions::{draft, mean, preset, sink};
use crate::tools::optimum::{all_fleets, fewest_shots, shots_in_all};
use crate::{Bot, Habits, Level, Odds, Situation};

fn shots_on_every_fleet(level: Level, fleets: &[Fleet]) -> u32 {
    let mut bot = Bot::new(level, fleets[0].rules(), Seed::from(1), &Habits::of_random_fleets());
    shots_in_all(fleets, |chart| bot.aim(Situation::new(chart, 1))[0])
}

#[test]
fn the_oracle_gives_the_published_optimum() {
    let rules = Rules::try_from(draft(4, 4, &[(3, 1), (2, 1)])).unwrap();
    let fleets = all_fleets(&rules);
    // That is 8.754 shots a game.
    assert_eq!((fewest_shots(&rules, &fleets), fleets.len()), (2311, 264));
}

#[test]
fn expert_is_within_a_hundredth_of_the_optimum_on_tiny_boards() {
    let (mut by_hard, mut by_expert) = (0, 0);
    for (ships, touching, announce) in [
        (&[(2, 2)][..], true, Announce::Sunk),
        (&[(3, 1), (2, 1)], true, Announce::None),
        (&[(3, 1), (2, 1)], true, Announce::Hit),
        (&[(2, 1), (1, 2)], false, Announce::Sunk),
    ] {
        let mut draft = draft(4, 3, ships);
        (draft.touching, draft.announce) = (touching, announce);
        let rules = Rules::try_from(draft).unwrap();
        let fleets = all_fleets(&rules);
        let (best, expert) =
            (fewest_shots(&rules, &fleets), shots_on_every_fleet(Level::Expert, &fleets));
        assert!((best..=best + best / 100).contains(&expert), "{expert} against {best}: {ships:?}");
        by_hard += shots_on_every_fleet(Level::Hard, &fleets);
        by_expert += expert;
    }
    assert!(by_expert < by_hard);
}

/// The mean shots that `hard` and `expert` save against firing at the likeliest cell. Each plays
/// every fleet there is, so no luck comes into it.
fn saved_against_the_likeliest_cell(rules: &Rules) -> [f64; 2] {
    let fleets = all_fleets(rules);
    let likeliest = shots_in_all(&fleets, |chart| {
        let odds = Odds::of(chart).unwrap();
        let highest = odds.at(odds.best().unwrap());
        let ties: CellSet =
            chart.open().iter().filter(|&at| odds.at(at) > highest - 1e-9).collect();
        ties.choose(&mut Seed::from(chart.history().len() as u64).dice()).unwrap()
    });
    [Level::Hard, Level::Expert].map(|level| {
        let saved = f64::from(likeliest) - f64::from(shots_on_every_fleet(level, &fleets));
        saved / f64::from(u32::try_from(fleets.len()).unwrap())
    })
}

/// The ship has too many cells to lie on for the endgame search to do the policy's work.
#[test]
fn the_hunt_beats_the_likeliest_cell() {
    // Each has a table of its own.
    for touching in [true, false] {
        let mut draft = draft(16, 16, &[(2, 1)]);
        draft.touching = touching;
        let saved = saved_against_the_likeliest_cell(&draft.try_into().unwrap());
        assert!(saved.iter().all(|&saved| saved > 1.2), "{saved:?}, touching {touching}");
    }
}

#[test]
fn a_wounded_ship_is_followed_up_whatever_is_expected_of_the_opponent() {
    for (name, habits) in ["duel", "classic", "russian"]
        .into_iter()
        .flat_map(|name| [Habits::default(), Habits::of_person()].map(move |habits| (name, habits)))
    {
        let rules = preset(name);
        for level in [Level::Hard, Level::Expert] {
            let mut bot = Bot::new(level, rules, Seed::from(1), &habits);
            for hit in rules.grid().cells().step_by(3) {
                let mut chart = Chart::new(rules);
                chart.record(hit, Outcome::Hit(None)).unwrap();
                let shot = bot.aim(Situation::new(&chart, 1))[0];
                let apart = [shot.row.abs_diff(hit.row), shot.column.abs_diff(hit.column)];
                assert!(matches!(apart, [0, 1 | 2] | [1 | 2, 0]), "{level} on {name}: {hit:?}");
            }
        }
    }
}

#[test]
fn under_salvo_rules_expert_sinks_ships_in_earlier_turns_than_hard() {
    let turns = |level| {
        mean((0..400).map(|seed| {
            let fleet = Fleet::random(preset("salvo"), &mut Seed::from(seed).dice());
            let chart = sink(level, &Habits::of_random_fleets(), &fleet, seed);
            let shots = chart.history().iter().enumerate();
            shots.filter(|(_, shot)| matches!(shot.1, Outcome::Sunk(_))).map(|(n, _)| n / 5).sum()
        }))
    };
    let (expert, hard) = (turns(Level::Expert), turns(Level::Hard));
    assert!(expert < hard - 0.4, "{expert} against {hard}");
}

#[test]
fn expert_hunts_five_ships_of_two_as_well_as_hard() {
    let rules = Rules::try_from(draft(10, 10, &[(2, 5)])).unwrap();
    let needs = |level| {
        let fleets = (0..100).map(|seed| Fleet::random(&rules, &mut Seed::from(seed).dice()));
        mean(
            fleets.map(|fleet| sink(level, &Habits::of_random_fleets(), &fleet, 1).history().len()),
        )
    };
    assert!(needs(Level::Expert) < needs(Level::Hard) + 1.2);
}

#[test]
fn expert_varies_its_opening_wherever_the_fleet_was_chosen() {
    let rules = preset("classic");
    let openings = |habits: &Habits| {
        let mut openings: Vec<Vec<Cell>> = Vec::new();
        for seed in 0..60 {
            let mut bot = Bot::new(Level::Expert, rules, Seed::from(seed), habits);
            let mut chart = Chart::new(rules);
            for _ in 0..7 {
                let cell = bot.aim(Situation::new(&chart, 1))[0];
                chart.record(cell, Outcome::Miss).unwrap();
            }
            let opening = chart.history().iter().map(|&(cell, _)| cell).collect();
            if !openings.contains(&opening) {
                openings.push(opening);
            }
        }
        openings.len()
    };
    let mut met = Habits::default();
    met.learn(&Fleet::random(rules, &mut Seed::from(1).dice()));
    let [dealt, first, rematch] =
        [Habits::of_random_fleets(), Habits::of_person(), met].map(|habits| openings(&habits));
    assert!(dealt <= 16 && first > 50 && rematch > 40, "{dealt} {first} {rematch}");
}
