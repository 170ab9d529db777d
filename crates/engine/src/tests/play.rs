//! What the levels do in whole games.

use battleship_rules::{Announce, Cell, Chart, Fleet, Outcome, Rules, RulesDraft, Seed, Side};
use proptest::prelude::*;

use super::positions::{
    draft, mean, play, preset, random_position, seeded, signature, sink, small_rules_of_any_shape,
};
use crate::{Bot, Habits, Level, Odds, Situation};

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn every_level_fires_legally_to_the_end(rules in small_rules_of_any_shape(), variant in 0..7, seed: u64) {
        let mut draft = RulesDraft::from(rules.clone());
        match variant {
            0 => draft.salvo = true,
            1 => draft.boards = battleship_rules::Boards::Shared,
            2 => draft.again_on_hit = true,
            3 => (draft.volley, draft.show_wrecks) = (Some(3), draft.announce != Announce::None),
            4 => (draft.volley, draft.boards) = (Some(3), battleship_rules::Boards::Shared),
            5 => draft.show_wrecks = true,
            _ => {}
        }
        let rules = Rules::try_from(draft).unwrap_or(rules);
        for &level in Level::ALL {
            prop_assert!(play(&rules, [level; 2], seed).view(Side::First).verdict().is_some());
        }
    }
}

/// Where a change in play is meant, measure `docs/engine.md` again.
#[test]
fn the_signature_of_play_is_unchanged() {
    const MEASURED: &str =
        "duel shared shared-pairs classic hasbro salvo russian sea-battle-8 sea-battle-9";
    let of_level = |level: Level| {
        let games = MEASURED.split(' ').map(|name| play(preset(name), [level; 2], 1));
        signature(
            games.flat_map(|game| game.view(Side::First).log().to_vec()).map(|shot| shot.cell),
        )
    };
    let signatures: Vec<u32> = Level::ALL.iter().copied().map(of_level).collect();
    assert_eq!(
        signatures,
        [2_716_129_532, 1_494_991_126, 1_914_628_646, 1_081_399_984, 2_256_826_248]
    );
}

#[test]
fn each_level_needs_about_the_shots_that_it_should() {
    let fleet = |seed| Fleet::random(preset("classic"), &mut Seed::from(seed).dice());
    for (level, games, range) in [
        (Level::Easy, 2000, 62.0..67.0),
        (Level::Normal, 2000, 49.0..52.0),
        (Level::Hard, 150, 42.0..46.5),
        (Level::Expert, 150, 42.0..46.5),
    ] {
        let shots = |seed| {
            sink(level, &Habits::of_random_fleets(), &fleet(seed), seed + games).history().len()
        };
        let mean = mean((0..games).map(shots));
        assert!(range.contains(&mean), "{level}: {mean}");
    }
}

#[test]
fn easy_fires_diagonally_to_a_hit_only_where_ships_may_touch() {
    let diagonal_shots = |name: &str, seed: u64| {
        let fleet = Fleet::random(preset(name), &mut Seed::from(seed).dice());
        let chart = sink(Level::Easy, &Habits::of_random_fleets(), &fleet, seed);
        let shots = chart.history();
        let is_diagonal = |&when: &usize| {
            let Cell { row, column } = shots[when].0;
            shots[..when].iter().any(|(hit, told)| {
                told.is_hit() && hit.row.abs_diff(row) == 1 && hit.column.abs_diff(column) == 1
            })
        };
        (0..shots.len()).filter(is_diagonal).count()
    };
    let in_all = |name| (0..20).map(|seed| diagonal_shots(name, seed)).sum::<usize>();
    assert_eq!(in_all("russian"), 0);
    assert!(in_all("classic") > 0);
}

#[test]
fn a_new_bot_goes_on_as_the_old_one_would_have() {
    for name in ["classic", "shared", "sea-battle-8"] {
        let fleet = Fleet::random(preset(name), &mut Seed::from(1).dice());
        for &level in Level::ALL {
            let mut chart = Chart::new(preset(name));
            for &(cell, outcome) in sink(level, &Habits::of_random_fleets(), &fleet, 2).history() {
                let mut bot =
                    Bot::new(level, preset(name), Seed::from(2), &Habits::of_random_fleets());
                assert_eq!(bot.aim(Situation::new(&chart, 1)), [cell], "{level} on {name}");
                chart.record(cell, outcome).unwrap();
            }
        }
    }
}

#[test]
fn a_chart_that_no_fleet_fits_still_gets_a_legal_shot() {
    let mut chart = Chart::new(preset("classic"));
    for (column, row, outcome) in
        [(0, 0, Outcome::Hit(None)), (1, 0, Outcome::Miss), (0, 1, Outcome::Miss)]
    {
        chart.record(Cell::new(column, row), outcome).unwrap();
    }
    assert_eq!(Odds::of(&chart).unwrap_err().shot(), 2);
    for &level in Level::ALL {
        let mut bot = Bot::new(level, chart.rules(), Seed::from(1), &Habits::of_random_fleets());
        let volley = bot.aim(Situation::new(&chart, 3));
        assert_eq!((volley.len(), chart.check_fresh(volley)), (3, Ok(())));
    }
}

#[test]
fn the_largest_rules_give_odds_and_shots() {
    for (touching, ships) in [
        (true, [(9, 10), (5, 10), (3, 10), (2, 10)]),
        (false, [(5, 10), (4, 10), (2, 10), (1, 10)]),
    ] {
        let mut draft = draft(26, 26, &ships);
        draft.touching = touching;
        let rules = Rules::try_from(draft).unwrap();
        for shots in [0, 150, 450] {
            let (_, chart) = random_position(&rules, shots, &mut Seed::from(1).dice());
            let odds = Odds::of(&chart).unwrap();
            assert!(rules.grid().cells().all(|cell| (0.0..=1.0).contains(&odds.at(cell))));
            assert!(chart.open().contains(odds.best().unwrap()));
            let mut expert = Bot::new(Level::Expert, &rules, Seed::from(1), &Habits::of_person());
            assert_eq!(chart.check_fresh(expert.aim(Situation::new(&chart, 40))), Ok(()));
        }
    }
}

#[test]
fn on_a_shared_board_expert_does_not_wound_a_ship_for_its_opponent_to_sink() {
    // One ship of three lies along the top row of this board, and its first cell is hit.
    let mut draft = draft(4, 2, &[(3, 1)]);
    draft.boards = battleship_rules::Boards::Shared;
    let rules = Rules::try_from(draft).unwrap();
    let mut chart = Chart::new(&rules);
    chart.record(Cell::new(0, 0), Outcome::Hit(None)).unwrap();
    let wounds = |level| {
        let mut bot = Bot::new(level, &rules, Seed::from(1), &Habits::of_random_fleets());
        [Cell::new(1, 0), Cell::new(2, 0)].contains(&bot.aim(Situation::new(&chart, 1))[0])
    };
    assert_eq!((wounds(Level::Normal), wounds(Level::Expert)), (true, false));
}
