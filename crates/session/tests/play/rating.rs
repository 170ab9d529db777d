use battleship_engine::{Bot, Habits, Level, Performance, Rating, Review};
use battleship_rules::{Seed, Side};
use battleship_session::profile::{GameResult, GameSummary, Scores, Stats, handicap};
use battleship_session::review::Progress;
use battleship_session::table::{BotTurn, Seat, Table};

use crate::players::level;
use crate::{computer, preset, start};

fn performance(game: &battleship_rules::Game, side: Side) -> Performance {
    Review::of(game, side).unwrap().performance(|_| true)
}

#[test]
fn five_games_put_each_level_at_its_landmark_and_apart_from_the_others() {
    let mut below = 0.0;
    for &(own, landmark) in &Rating::LANDMARKS[..3] {
        let game = |seed| level(own, "classic").play(own, &Habits::default(), Seed::from(seed));
        let games: Vec<_> = (0..5).map(|seed| performance(&game(seed), Side::First)).collect();
        let Rating { value, margin, .. } = Rating::of(&games).unwrap();
        assert!(
            (value - landmark).abs() < margin && value - margin > below,
            "{own}: {value} ± {margin}"
        );
        below = value + margin;
    }
}

#[test]
fn matched_earns_the_rating_that_it_is_given() {
    for given in [1100.0, 1450.0, 1800.0] {
        let habits = Habits::of_person().with_rating(given);
        let game =
            |seed| level(Level::Easy, "classic").play(Level::Matched, &habits, Seed::from(seed));
        let games: Vec<_> = (0..5).map(|seed| performance(&game(seed), Side::Second)).collect();
        let Rating { value, margin, .. } = Rating::of(&games).unwrap();
        assert!((value - given).abs() < margin, "{given}: {value} ± {margin}");
    }
}

#[test]
fn matched_gets_stronger_for_each_game_that_it_loses_but_only_so_far() {
    let (won, lost) = (GameResult::Won, GameResult::Lost);
    let after = [&[won, won, lost][..], &[lost; 40], &[&[won; 40][..], &[lost]].concat()];
    assert_eq!(after.map(|it| handicap(it.to_vec()).to_string()), ["40", "-300", "260"]);
}

/// Ada shoots as `easy` does, except that she follows a hint on each turn that `is_hinted`.
fn game_with_hints(is_hinted: fn(usize) -> bool) -> Table {
    let rules = preset("classic");
    let mut table = start(rules, [Seat::person("Ada"), computer(Level::Random)]);
    let mut ada = Bot::new(Level::Easy, rules, Seed::from(1), &Habits::default());
    while let Some(side) = table.to_move() {
        if let Some(turn) = BotTurn::next(&table) {
            table.play(turn.run());
            continue;
        }
        let mut volley = ada.aim(table.view(side).into()).to_vec();
        if is_hinted(table.view(side).player(side).shots()) {
            let hint = table.ask_hint(side).unwrap().run().unwrap();
            assert!(table.count_hint(&hint));
            volley = hint.advice.best;
        }
        table.fire(side, &volley).unwrap();
    }
    table
}

fn rating_from(record: &str) -> Option<Rating> {
    let table = Table::from_json(record).unwrap();
    let scores = Scores::work_out(&table, &Progress::default());
    Stats::of_scores(vec![GameSummary { scores, ..GameSummary::of(&table) }]).rating()
}

#[test]
fn hinted_turns_earn_nothing() {
    assert_eq!(rating_from(&game_with_hints(|_| true).to_json()), None);
    let record = game_with_hints(|shot| shot % 2 == 1).to_json();
    let Rating { value, margin, .. } = rating_from(&record).unwrap();
    assert!((value - 1000.0).abs() < margin, "{value} ± {margin}");

    let mut older: serde_json::Value = serde_json::from_str(&record).unwrap();
    older.as_object_mut().unwrap().remove("hinted_turns").unwrap();
    assert_eq!(rating_from(&older.to_string()), None);
}

#[test]
fn giving_up_at_once_is_no_progress() {
    let easy = |seed| {
        level(Level::Easy, "classic").play(Level::Easy, &Habits::default(), Seed::from(seed))
    };
    let mut games: Vec<_> = (0..2).map(|seed| performance(&easy(seed), Side::First)).collect();
    let before = Rating::of(&games).unwrap();
    let mut table = start(preset("classic"), [Seat::person("Ada"), computer(Level::Easy)]);
    table.fire(Side::First, &[[4, 4].into()]).unwrap();
    table.resign(Side::First).unwrap();
    games.extend([performance(table.finished().unwrap().0, Side::First); 5]);
    assert!((Rating::of(&games).unwrap().value - before.value).abs() < before.margin / 2.0);
    assert_eq!(Rating::of(&games[2..]), None);
}
