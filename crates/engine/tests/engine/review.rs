use battleship_engine::{Level, Remark, Review};
use battleship_rules::{Fleet, Game, Player, Seed, Side};

use crate::positions::{play, preset};

#[test]
fn expert_reviews_as_accurate_and_random_does_not() {
    for name in ["duel", "salvo", "shared-pairs"] {
        let game = play(preset(name), [Level::Expert, Level::Random], 1);
        let [expert, random] = Side::BOTH.map(|side| Review::of(&game, side).unwrap());
        assert!(expert.accuracy > 0.98, "{name}: {}", expert.accuracy);
        assert!(expert.shots.iter().all(|shot| shot.remark.is_none()), "{name}");
        assert!(random.accuracy < expert.accuracy - 0.02, "{name}: {}", random.accuracy);
    }
}

#[test]
fn plain_mistakes_are_remarked_on_and_luck_is_hits_less_chances() {
    let review = Review::of(&play(preset("duel"), [Level::Random; 2], 1), Side::First).unwrap();
    let remarked = |remark| review.shots.iter().filter(move |shot| shot.remark == Some(remark));
    assert!(remarked(Remark::CouldNotHit).count() > 0 && remarked(Remark::LeftWounded).count() > 0);
    assert!(remarked(Remark::CouldNotHit).all(|shot| !shot.shot.outcome.is_hit()));
    let luck: f64 =
        review.shots.iter().map(|shot| f64::from(shot.shot.outcome.is_hit()) - shot.chance).sum();
    assert!((review.luck - luck).abs() < 1e-9);
}

#[test]
fn an_unfinished_game_has_no_review() {
    let fleets = [1, 2].map(|seed| Fleet::random(preset("duel"), &mut Seed::from(seed).dice()));
    let game = Game::new(["Ada", "Bo"].map(Player::new), &fleets).unwrap();
    assert_eq!(Review::of(&game, Side::First), None);
}
