//! The rules library alone: refereeing a game, and dealing a fleet.

use std::hint::black_box;

use battleship_engine::{Bot, Habits, Level};
use battleship_rules::{Fleet, Game, Player, Preset, Seed, Side};
use criterion::Criterion;

/// A whole `classic` game between two `random` bots, with the dealing of its fleets.
fn referee(criterion: &mut Criterion) {
    let rules = Preset::named("classic").expect("a preset").rules();
    let (players, habits) = (["Ada", "Bo"].map(Player::new), Habits::default());
    let seeds: Vec<Seed> = (0..1024).map(Seed::from).collect();
    let mut dice = seeds[0].dice();
    criterion.bench_function("referee/classic", |bencher| {
        bencher.iter(|| {
            let fleets = Side::BOTH.map(|_| Fleet::random(rules, &mut dice));
            let mut game = Game::new(players.clone(), &fleets).expect("two fleets");
            let mut bots = Side::BOTH
                .map(|_| Bot::new(Level::Random, rules, seeds[dice.below(seeds.len())], &habits));
            while let Some(side) = game.to_move() {
                let volley = bots[side.index()].aim(game.view(side).into());
                game.fire(side, volley).expect("a legal shot");
            }
            game.verdict()
        });
    });
}

fn deal(criterion: &mut Criterion) {
    let mut dice = Seed::from(1).dice();
    for preset in Preset::all() {
        criterion.bench_function(&format!("deal/{}", preset.name()), |bencher| {
            bencher.iter(|| Fleet::random(black_box(preset.rules()), &mut dice));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    referee(&mut criterion);
    deal(&mut criterion);
    criterion.final_summary();
}
