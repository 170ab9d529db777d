//! Bent ships, islands, points and weapons, in play and in review.

use battleship_rules::{
    Arsenal, Boards, Cell, Chart, Fleet, Move, Orientation, Outcome, Rules, Seed, Side, Strike,
};

use super::positions::{play, preset, random_position, sampled_odds};
use crate::number::real;
use crate::tools::any_rules::{any_rules, with_extras};
use crate::tools::solitaire;
use crate::tools::strength::levels::against_the_one_below;
use crate::tools::strength::rivals::{Rival, lengths};
use crate::{
    Bot, Evaluation, FleetReview, Grade, Habits, Level, Odds, Placer, Reason, Review, Situation,
};

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / real(values.len())
}

fn charged(rules: &Rules) -> Arsenal {
    (0..rules.charge()).fold(Arsenal::new(rules), |arsenal, _| arsenal.after(None))
}

#[test]
fn every_level_uses_its_weapons() {
    let rules = preset("arsenal");
    for &level in Level::ALL.iter().chain(&[Level::Matched]) {
        let game = play(rules, [level; 2], 1);
        let strikes = game.view(Side::First).turns().filter(|turn| turn[0].strike.is_some());
        assert!(strikes.count() >= 6, "{level}");
    }
}

#[test]
fn the_levels_stay_in_order() {
    for name in ["islands", "arsenal", "shared-bounty"] {
        for (level, games) in [(Level::Easy, 100), (Level::Normal, 400), (Level::Hard, 80)] {
            let score = against_the_one_below(level, preset(name), games);
            assert!(score.mean > 52.0, "{level} on {name}: {score}");
        }
    }
}

#[test]
fn expert_gets_more_from_its_weapons_than_by_firing_each_at_once() {
    let [ours, eager] = [None, Some(Rival::Eager)].map(|it| lengths(it, preset("arsenal"), 100));
    assert!(mean(&ours) < mean(&eager) && mean(&ours) < 34.0, "{} {}", mean(&ours), mean(&eager));
}

#[test]
fn expert_keeps_its_bomb_while_one_shot_is_sure_to_win() {
    let keys = "ships = [{ name = 'Raft', size = 2 }]\nweapons = [{ name = 'Bomb', shape = ['##', '##'] }]";
    let rules = Rules::from_toml(keys).unwrap();
    let mut chart = Chart::new(&rules);
    chart.record(Cell::new(0, 0), Outcome::Hit(None)).unwrap();
    let mut expert = Bot::new(Level::Expert, &rules, Seed::from(1), &Habits::of_random_fleets());
    let turn = |chart| Situation::new(chart, 1).with_arsenal(Arsenal::new(&rules));
    // The bomb covers both cells where the rest of the ship may be.
    let Move::Strike(bomb) = expert.play(turn(&chart)) else { panic!("it kept the bomb") };
    let reach = chart.reach(bomb).unwrap();
    assert!(reach.contains(&Cell::new(1, 0)) && reach.contains(&Cell::new(0, 1)));

    let mut sure = chart.clone();
    sure.record(Cell::new(0, 1), Outcome::Miss).unwrap();
    assert_eq!(expert.play(turn(&sure)), Move::Volley(vec![Cell::new(1, 0)]));
}

#[test]
fn a_weapon_is_judged_by_its_aim_and_holding_one_costs_too() {
    let (rules, chart) = (preset("arsenal"), Chart::new(preset("arsenal")));
    let mut evaluation =
        Evaluation::of(Situation::new(&chart, 1).with_arsenal(charged(rules))).unwrap();
    let Move::Strike(best) = evaluation.best_move() else { panic!("it holds its weapons") };
    assert!(evaluation.judge_strike(best).cost < 1e-9);

    let corner = Strike { cell: Cell::new(0, 0), orientation: Orientation::Horizontal, ..best };
    let judgement = evaluation.judge_strike(corner);
    assert_eq!(
        (judgement.grade, judgement.reason),
        (Some(Grade::Blunder), Some(Reason::WeaponAim))
    );
    assert_eq!(judgement.better_strike, Some(best));
    assert!(judgement.diagram.cells.iter().eq(chart.reach(best).unwrap()));

    let shot = evaluation.best().to_vec();
    let held = &evaluation.judge(&shot)[0];
    assert_eq!((held.reason, held.better_strike), (Some(Reason::HeldAWeapon), Some(best)));
    // A player who has none is not blamed.
    assert!(Evaluation::of(Situation::new(&chart, 1)).unwrap().judge(&shot)[0].cost < 1e-9);
}

#[test]
fn a_review_counts_a_weapon_as_one_shot_and_charges_for_unused_ones() {
    let rules = preset("arsenal");
    let review = |uses_weapons: bool| {
        let mut bot = Bot::new(Level::Expert, rules, Seed::from(1), &Habits::of_random_fleets());
        let choose = |turn: Situation<'_>| {
            if uses_weapons { bot.play(turn) } else { Move::Volley(bot.aim(turn).to_vec()) }
        };
        let game = solitaire::play(&Fleet::random(rules, &mut Seed::from(2).dice()), choose);
        let review = Review::of(&game, Side::First).unwrap();
        assert_eq!(review.shots.len(), game.view(Side::First).player(Side::First).shots());
        review
    };
    let (armed, unarmed) = (review(true), review(false));
    assert!(armed.shots.iter().any(|it| it.struck.len() == 9) && armed.shots_lost < 0.5);
    assert!((9.0..18.0).contains(&unarmed.shots_lost), "{}", unarmed.shots_lost);
}

#[test]
fn of_two_sinkings_that_are_as_likely_the_dearer_is_taken() {
    for dear in [0, 1] {
        let [raft, punt] = [0, 1].map(|it| if it == dear { 9 } else { 1 });
        let ships = format!(
            "[{{ name = 'Raft', size = 2, points = {raft} }}, {{ name = 'Punt', size = 2, points = {punt} }}]"
        );
        let rules =
            Rules::from_toml(&format!("boards = 'shared'\nannounce = 'hit'\nships = {ships}"))
                .unwrap();
        let mut chart = Chart::new(&rules);
        for (class, row) in rules.classes().iter().zip([0, 9]) {
            chart.record(Cell::new(0, row), Outcome::Hit(Some(class.id()))).unwrap();
            chart.record(Cell::new(1, row), Outcome::Miss).unwrap();
        }
        let (sinkings, turn) = ([Cell::new(0, 1), Cell::new(0, 8)], Situation::new(&chart, 1));
        let mut expert = Bot::new(Level::Expert, &rules, Seed::from(1), &Habits::default());
        assert_eq!(expert.aim(turn), [sinkings[dear]]);
        let mut evaluation = Evaluation::of(turn).unwrap();
        assert!((evaluation.judge(&[sinkings[1 - dear]])[0].cost - 8.0).abs() < 0.1);
    }
}

#[test]
fn every_way_of_hiding_keeps_off_the_islands() {
    let (rules, mut dice) = (preset("islands"), Seed::from(1).dice());
    let mut habits = Habits::of_person();
    for placer in Placer::ALL {
        let fleet = placer.dealer(rules).unwrap().deal(&mut dice);
        assert_eq!(Fleet::from_positions(rules, &fleet.positions()).as_ref(), Ok(&fleet));
        let mut expert = Bot::new(Level::Expert, rules, Seed::from(1), &habits);
        let game = solitaire::play(&fleet, |turn| expert.play(turn));
        let chart = game.view(Side::First).target();
        habits.learn_game(&fleet, chart);
        habits.learn_incoming(chart.history().iter().map(|shot| shot.0));
    }
    assert!(FleetReview::of(&Level::Expert.place_against(rules, &habits, &mut dice)).is_some());
}

#[test]
fn a_shape_may_be_drawn_in_a_turn_that_does_not_fit_the_board() {
    let ships =
        "[{ name = 'Up', shape = ['#.', '#.', '##'] }, { name = 'Flat', shape = ['###', '#..'] }]";
    let rules = Rules::from_toml(&format!("width = 2\nheight = 9\nships = {ships}")).unwrap();
    assert!(Odds::of(&Chart::new(&rules)).unwrap().is_exact());
    assert!(Review::of(&play(&rules, [Level::Expert; 2], 1), Side::First).is_some());
}

#[test]
fn sampled_odds_of_bent_ships_are_near_the_count() {
    let ships = "[{ name = 'Tee', shape = ['###', '.#.'], count = 2 }, { name = 'Ess', shape = ['.##', '##.'] }, { name = 'Raft', size = 2 }]";
    for touching in [true, false] {
        let keys = format!(
            "width = 7\nheight = 6\ntouching = {touching}\nislands = ['C3', 'F1']\nships = {ships}"
        );
        let (rules, mut dice) = (Rules::from_toml(&keys).unwrap(), Seed::from(1).dice());
        for shots in [0, 4, 9] {
            let (_, chart) = random_position(&rules, shots, &mut dice);
            let (exact, sampled) = (Odds::of(&chart).unwrap(), sampled_odds(&chart, 0.1).unwrap());
            assert!(exact.is_exact());
            for cell in rules.grid().cells() {
                assert!((exact.at(cell) - sampled.at(cell)).abs() < 0.03, "{cell:?} on {chart:?}");
            }
        }
    }
}

#[test]
fn games_with_every_extra_can_be_reviewed() {
    let mut dice = Seed::from(1).dice();
    for seed in 0..30 {
        let plain = any_rules(6, &mut dice);
        let rules = with_extras(&plain, &mut dice);
        let game = play(&rules, [Level::Expert, Level::Easy], seed);
        let review = Review::of(&game, Side::Second).unwrap();
        assert_eq!(review.shots.len(), game.view(Side::Second).player(Side::Second).shots());
        assert!(review.shots.iter().all(|it| it.judgement.cost >= 0.0), "{rules:?}");
        assert!(review.shots_lost.is_finite() && review.par > 0.0, "{rules:?}");
        assert!(
            rules.boards() == Boards::Own || (2.0 * review.par - real(rules.points())).abs() < 1e-9
        );
    }
}
