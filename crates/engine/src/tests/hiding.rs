//! How `expert` hides from a hunter whose shots it has seen, and where it packs its ships.

use battleship_rules::{Cell, Fleet, Rules, Seed};

use super::positions::{draft, mean, preset, sink, varied};
use crate::tools::strength::hunters::Hunter;
use crate::tools::strength::luck::Estimate;
use crate::{Habits, Level};

fn fleets(rules: &Rules, habits: &Habits) -> Vec<Fleet> {
    let mut dice = Seed::from(1).dice();
    (0..40).map(|_| Level::Expert.place_against(rules, habits, &mut dice)).collect()
}

fn having_faced(hunts: impl IntoIterator<Item = Vec<Cell>>) -> Habits {
    let mut habits = Habits::default();
    hunts.into_iter().for_each(|hunt| habits.learn_incoming(hunt));
    habits
}

#[test]
fn a_hunter_who_takes_every_fleet_for_random_pays_for_it() {
    let games = (0..5).flat_map(|number| Hunter::Hard.play(preset("classic"), number, 20));
    let shots = Estimate::of(games.map(|game| game.shots));
    assert!(shots.mean > 47.5, "{shots}");
}

#[test]
fn expert_hides_where_a_sweep_comes_last_until_the_sweep_turns() {
    for rules in ["classic", "russian"].map(preset) {
        let down: Vec<_> = rules.grid().cells().collect();
        let up: Vec<_> = down.iter().rev().copied().collect();
        let row_after = |hunts: &[(&Vec<Cell>, usize)]| {
            let hunts = hunts.iter().flat_map(|&(hunt, times)| vec![hunt[..70].to_vec(); times]);
            let fleets = fleets(rules, &having_faced(hunts));
            let ships = fleets.iter().flat_map(Fleet::ships);
            mean(ships.map(|ship| ship.placement().start().row.into()))
        };
        let rows = [0, 3, 10].map(|turned| row_after(&[(&down, 3), (&up, turned)]));
        assert!(rows[0] > 6.0 && (3.5..5.0).contains(&rows[1]) && rows[2] < 3.0, "{rows:?}");
    }
}

#[test]
fn one_hunt_or_hunts_near_the_equilibrium_change_nothing() {
    let (rules, unseen) = (preset("classic"), Habits::default());
    let usual = fleets(rules, &unseen);
    let hunt = |level, game: usize| {
        let chart = sink(level, &unseen, &usual[game], game as u64);
        chart.history().iter().map(|&(cell, _)| cell).collect()
    };
    assert_eq!(fleets(rules, &having_faced([hunt(Level::Hard, 0)])), usual);
    assert_eq!(fleets(rules, &having_faced((0..10).map(|it| hunt(Level::Expert, it)))), usual);
    assert_ne!(fleets(rules, &having_faced((0..10).map(|it| hunt(Level::Hard, it)))), usual);
}

#[test]
fn only_the_latest_hunts_are_stored_and_odd_ones_do_no_harm() {
    let hunts = |games: std::ops::Range<u8>| games.map(|row| vec![Cell::new(0, row)]);
    let habits = having_faced(hunts(0..20).chain([Vec::new()]));
    assert_eq!(habits, having_faced(hunts(10..20)));
    let stored = serde_json::to_string(&habits).unwrap();
    assert_eq!(serde_json::from_str::<Habits>(&stored).unwrap(), habits);

    let crowded = Rules::try_from(draft(2, 2, &[(2, 2)])).unwrap();
    for rules in [preset("classic"), preset("german"), &crowded] {
        for hunt in [vec![Cell::new(25, 25)], vec![Cell::new(1, 1); 5000]] {
            assert_eq!(fleets(rules, &having_faced(vec![hunt; 3])).len(), 40);
        }
    }
}

#[test]
fn expert_packs_its_longer_ships_to_hide_ships_of_one_cell_unless_each_is_a_gun() {
    let room = |rules: &Rules, level: Level| {
        let mut dice = Seed::from(1).dice();
        mean((0..40).map(|_| {
            let fleet = level.place(rules, &mut dice);
            let long = || fleet.ships().iter().filter(|ship| ship.size() > 1);
            let is_near = |cell: Cell| long().any(|ship| ship.placement().reaches(cell));
            rules.grid().cells().filter(|&cell| !is_near(cell)).count()
        }))
    };
    let (russian, salvo) = (preset("russian"), varied("russian", |it| it.salvo = true));
    let [uniform, loose, packed] =
        [room(russian, Level::Hard), room(&salvo, Level::Expert), room(russian, Level::Expert)];
    // No layout leaves more than 60 cells.
    assert!(uniform + 2.0 < loose && loose < 46.0 && packed > 55.0, "{uniform} {loose} {packed}");
}
