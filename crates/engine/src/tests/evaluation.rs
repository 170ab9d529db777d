//! Costs add up to what is really lost, and the best shot costs nothing.

use battleship_rules::{Chart, Fleet, Game, Player, Preset, Rules, Seed, Side};

use super::positions::{draft, mean, preset, random_position, sink};
use crate::{Evaluation, Habits, Level, Review, Situation};

/// A game in which `level` hunts a fleet alone.
fn alone(level: Level, fleet: &Fleet, seed: u64) -> Game {
    let mut game = Game::solitaire(Player::new("Ada"), fleet);
    for &(cell, _) in sink(level, &Habits::of_random_fleets(), fleet, seed).history() {
        game.fire(Side::First, &[cell]).unwrap();
    }
    game
}

/// If the evaluation is fitted again, raise the number in the name of the stats' file of marks.
#[test]
fn what_a_level_is_said_to_lose_is_what_it_needs_beyond_par() {
    let fleet = |seed| Fleet::random(preset("duel"), &mut Seed::from(seed).dice());
    for level in [Level::Easy, Level::Normal] {
        let shots =
            |seed| sink(level, &Habits::of_random_fleets(), &fleet(seed), seed + 1).history().len();
        let review = |seed| Review::of(&alone(level, &fleet(seed), seed + 1), Side::First).unwrap();
        let reviews: Vec<Review> = (0..40).map(review).collect();
        let said = reviews.iter().map(|review| review.shots_lost).sum::<f64>() / 40.0;
        let real = mean((0..3000).map(shots)) - reviews[0].par;
        assert!((0.8..1.2).contains(&(said / real)), "{level}: {said} against {real}");
    }
}

#[test]
fn the_best_shot_or_volley_is_never_faulted() {
    for (preset, shots) in Preset::all().iter().flat_map(|it| [12, 25, 40].map(|shots| (it, shots)))
    {
        let (rules, mut dice) = (preset.rules(), Seed::from(1).dice());
        let (_, chart) =
            random_position(rules, shots + 20 * usize::from(!rules.touching()), &mut dice);
        let situation = Situation::new(&chart, if rules.salvo() { 4 } else { 1 });
        let mut evaluation = Evaluation::of(situation).unwrap();
        let best = evaluation.best().to_vec();
        assert_eq!(best.len(), if chart.is_cleared() { 0 } else { situation.shots() });
        for judgement in evaluation.judge(&best) {
            assert_eq!((judgement.cost, judgement.better), (0.0, None), "{}", preset.name());
        }
    }
}

#[test]
#[expect(clippy::float_cmp, reason = "what is proved is exactly 0 or 1")]
fn a_sure_hit_costs_nothing_and_a_sure_miss_a_whole_shot() {
    let mut crowded = draft(10, 10, &[(2, 20)]);
    crowded.touching = false;
    let crowded = Rules::try_from(crowded).unwrap();
    let mut proofs = 0;
    for rules in [&crowded, preset("russian"), preset("classic")] {
        let fleet = Fleet::random(rules, &mut Seed::from(7).dice());
        let mut chart = Chart::new(rules);
        let game = sink(Level::Easy, &Habits::of_random_fleets(), &fleet, 1);
        for (number, &(cell, outcome)) in game.history().iter().enumerate() {
            if number % 4 == 1 && (number > 20 || rules == &crowded) {
                let mut evaluation = Evaluation::of(Situation::new(&chart, 1)).unwrap();
                let judgement = evaluation.judge(&[cell]).remove(0);
                for cell in chart.open().iter() {
                    let chance = evaluation.odds().at(cell);
                    if chance == 0.0 || chance == 1.0 {
                        assert_eq!(judgement.cost_of(cell), 1.0 - chance, "{number}: {cell:?}");
                        proofs += 1;
                    }
                }
            }
            chart.record(cell, outcome).unwrap();
        }
    }
    assert!(proofs > 100);
}

#[test]
fn par_is_what_expert_needs_under_rules_far_from_the_presets() {
    let long_ships = draft(15, 15, &[(12, 1), (10, 1), (8, 1)]);
    let mut packed_pairs = draft(7, 7, &[(2, 10)]);
    packed_pairs.touching = false;
    for (draft, games) in [(long_ships, 300), (packed_pairs, 30)] {
        let rules = Rules::try_from(draft).unwrap();
        let fleet = |seed| Fleet::random(&rules, &mut Seed::from(seed).dice());
        let shots = |seed| sink(Level::Expert, &Habits::of_random_fleets(), &fleet(seed), seed + 1);
        let needed = mean((0..games).map(|seed| shots(seed).history().len()));
        let par = Evaluation::of(Situation::new(&Chart::new(&rules), 1)).unwrap().to_come();
        assert!((par - needed).abs() < 1.0, "{par} against {needed}");
        let review = Review::of(&alone(Level::Normal, &fleet(0), 1), Side::First).unwrap();
        assert!((review.par - par).abs() < 1e-6 && review.par_error > 0.0);
    }
}
