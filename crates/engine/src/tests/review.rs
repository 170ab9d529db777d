use std::ops::ControlFlow;

use battleship_rules::{Fleet, Game, Player, Rules, Seed, Side};

use super::positions::{draft, play, preset};
use crate::{FleetReview, Level, Reason, Review, ShotReview};

fn could_not_hit(shot: &ShotReview) -> bool {
    let reason = shot.judgement.reason;
    matches!(reason, Some(Reason::AlreadyKnown | Reason::CornerOfAHit | Reason::NoRoom))
}

fn left_wounded(shot: &ShotReview) -> bool {
    shot.judgement.reason == Some(Reason::LeftWounded)
}

#[test]
fn expert_reviews_as_accurate_and_random_does_not() {
    for name in ["duel", "salvo", "shared-pairs"] {
        let game = play(preset(name), [Level::Expert, Level::Random], 1);
        let [expert, random] = Side::BOTH.map(|side| Review::of(&game, side).unwrap());
        assert!(expert.accuracy > 0.98, "{name}: {}", expert.accuracy);
        assert!(
            !expert.shots.iter().any(|shot| could_not_hit(shot) || left_wounded(shot)),
            "{name}"
        );
        assert!(random.accuracy < expert.accuracy - 0.1, "{name}: {}", random.accuracy);
    }
}

#[test]
fn plain_mistakes_are_named() {
    let review = |level| Review::of(&play(preset("duel"), [level; 2], 1), Side::First).unwrap();
    let shots = [review(Level::Random).shots, review(Level::Easy).shots].concat();
    assert!(shots.iter().any(could_not_hit) && shots.iter().any(left_wounded));
    assert!(!shots.iter().any(|shot| could_not_hit(shot) && shot.shot.outcome.is_hit()));
}

#[test]
fn a_shot_that_falls_just_short_may_have_no_plain_reason() {
    let review =
        |seed| Review::of(&play(preset("duel"), [Level::Hard; 2], seed), Side::First).unwrap();
    let mut shots = (0..4).flat_map(|seed| review(seed).shots);
    assert!(shots.any(|shot| shot.judgement.reason == Some(Reason::Planning)));
}

#[test]
fn an_unfinished_game_has_no_review() {
    let fleets = [1, 2].map(|seed| Fleet::random(preset("duel"), &mut Seed::from(seed).dice()));
    let game = Game::new(["Ada", "Bo"].map(Player::new), &fleets).unwrap();
    assert_eq!(Review::of(&game, Side::First), None);
}

#[test]
fn the_chance_of_winning_starts_near_even_and_ends_with_the_result() {
    for name in ["duel", "salvo", "shared-pairs", "sea-battle-8"] {
        let game = play(preset(name), [Level::Normal; 2], 1);
        let reviews = Side::BOTH.map(|side| Review::of(&game, side).unwrap());
        let chances = Review::chances_of_winning(&game, reviews.each_ref());
        let winner = game.verdict().unwrap().winner();
        let result = winner.map_or(0.5, |side| f64::from(side == Side::First));
        assert_eq!(chances.len(), game.view(Side::First).turns().count() + 1, "{name}");
        let &[first, .., late, last] = &*chances else { panic!("{name}") };
        assert!((0.45..0.65).contains(&first), "{name}: {first}");
        assert!((late - result).abs() < 0.5 && (last - result).abs() < 1e-9, "{name}: {late}");
    }
}

#[test]
fn a_review_tells_its_progress_and_can_be_stopped() {
    let (game, mut shares) = (play(preset("duel"), [Level::Normal; 2], 1), Vec::new());
    let stopped = Review::with_progress(&game, Side::First, |share| {
        shares.push(share);
        if share < 0.5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert!(stopped.is_none() && shares.len() > 10 && shares.is_sorted());
}

#[test]
fn random_fleets_withstand_about_their_par_whoever_hunts() {
    let large = Rules::try_from(draft(20, 20, &[(4, 5), (3, 5)])).unwrap();
    for (rules, hunter) in [(preset("duel"), Level::Hard), (&large, Level::Normal)] {
        let review = |seed| FleetReview::of(&Fleet::random(rules, &mut Seed::from(seed).dice()));
        let reviews: Vec<FleetReview> = (1000..1010).map(review).map(Option::unwrap).collect();
        let share = reviews.iter().map(|review| review.shots / review.par).sum::<f64>() / 10.0;
        assert!(reviews[0].hunter == hunter && (0.88..1.12).contains(&share), "{hunter}: {share}");
    }
}
