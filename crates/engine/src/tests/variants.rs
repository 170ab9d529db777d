//! Fixed volleys and shown wrecks, in play and in the review.

use battleship_rules::{Cell, CellSet, Chart, Fleet, Outcome, Placement, Rules, Seed, Side};

use super::positions::{play, sink, varied};
use crate::{Bot, Evaluation, Grade, Habits, Level, Review, Situation};

#[test]
fn each_level_that_reasons_follows_the_hit_that_a_wreck_leaves() {
    let rules =
        Rules::from_toml("show_wrecks = true\nships = [{ name = 'Raft', size = 2, count = 2 }]")
            .unwrap();
    let at = |column| Cell::new(column, 0);
    for (wreck, rest) in [(1, 4), (2, 0)] {
        let mut chart = Chart::new(&rules);
        for column in [1, 3] {
            chart.record(at(column), Outcome::Hit(None)).unwrap();
            chart.record(Cell::new(column, 1), Outcome::Miss).unwrap();
        }
        let wreck = Placement::over(&[at(wreck), at(wreck + 1)]);
        chart.record_shown(at(2), Outcome::Sunk(None), wreck).unwrap();
        for level in [Level::Normal, Level::Hard, Level::Expert] {
            let mut bot = Bot::new(level, &rules, Seed::from(1), &Habits::of_random_fleets());
            assert_eq!(bot.aim(Situation::new(&chart, 1)), [at(rest)], "{level}");
        }
    }
}

#[test]
fn a_review_knows_the_wrecks_that_the_player_was_shown() {
    let rules = varied("classic", |draft| (draft.show_wrecks, draft.volley) = (true, Some(3)));
    let game = play(&rules, [Level::Expert, Level::Random], 1);
    let review = Review::of(&game, Side::First).unwrap();
    for (index, judged) in review.shots.iter().enumerate() {
        let before = review.shots[..index].iter().filter(|it| it.shot.turn < judged.shot.turn);
        assert!(before.filter_map(|it| it.shot.wreck).eq(judged.chart.shown_wrecks()));
    }
    assert!(review.shots.last().unwrap().chart.shown_wrecks().count() >= 2);
    assert!(review.accuracy > 0.98, "{}", review.accuracy);
}

#[test]
fn a_shared_volley_sinks_a_ship_that_one_shot_would_only_wound() {
    let ships = "ships = [{ name = 'Cutter', size = 3, count = 2 }]";
    let rules = Rules::from_toml(&format!("boards = 'shared'\nvolley = 2\n{ships}")).unwrap();
    let mut chart = Chart::new(&rules);
    chart.record(Cell::new(0, 0), Outcome::Hit(None)).unwrap();
    chart.record(Cell::new(0, 1), Outcome::Miss).unwrap();
    let (situation, rest) = (Situation::new(&chart, 2), [Cell::new(1, 0), Cell::new(2, 0)]);
    let mut expert = Bot::new(Level::Expert, &rules, Seed::from(1), &Habits::of_random_fleets());
    assert_eq!(
        expert.aim(situation).iter().copied().collect::<CellSet>(),
        CellSet::from_iter(rest)
    );

    let mut evaluation = Evaluation::of(situation).unwrap();
    assert_eq!(evaluation.best(), rest);
    assert!(evaluation.judge(&rest).iter().all(|shot| shot.grade.is_none()));
    // Either way the point goes to the opponent, and is counted once.
    for volley in [[Cell::new(9, 9), Cell::new(0, 9)], [rest[0], Cell::new(9, 9)]] {
        let judged = evaluation.judge(&volley);
        let lost: f64 = judged.iter().map(|shot| shot.cost).sum();
        assert!((0.95..1.05).contains(&lost), "{lost}");
        assert_eq!(judged[1].grade, Some(Grade::Blunder));
        assert!(judged[1].better.is_some_and(|cell| rest.contains(&cell)));
    }
}

#[test]
fn a_game_of_fixed_volleys_has_a_review_and_chances_of_winning() {
    for name in ["classic", "duel", "shared"] {
        let game =
            play(&varied(name, |draft| draft.volley = Some(3)), [Level::Expert, Level::Random], 1);
        let [expert, random] = Side::BOTH.map(|side| Review::of(&game, side).unwrap());
        assert!(expert.accuracy > 0.97, "{name}: {}", expert.accuracy);
        assert!(random.accuracy < expert.accuracy - 0.1, "{name}: {}", random.accuracy);
        let chances = Review::chances_of_winning(&game, [&expert, &random]);
        assert_eq!(chances.len(), game.view(Side::First).turns().count() + 1, "{name}");
        assert!((0.4..0.7).contains(&chances[0]), "{name}: {}", chances[0]);
    }
}

#[test]
fn par_under_a_fixed_volley_is_about_what_expert_needs() {
    let rules = varied("classic", |draft| draft.volley = Some(5));
    let par = Evaluation::of(Situation::new(&Chart::new(&rules), 5)).unwrap().to_come();
    let shots = |game| {
        let fleet = Fleet::random(&rules, &mut Seed::from(game).dice());
        sink(Level::Expert, &Habits::of_random_fleets(), &fleet, game).history().len()
    };
    let total = u32::try_from((0..100).map(shots).sum::<usize>()).unwrap();
    assert!((f64::from(total) / 100.0 - par).abs() < 2.5, "{total} against {par}");
}
