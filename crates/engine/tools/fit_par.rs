//! Prints `src/tuned/luck.in` by `fit-par luck RULES GAMES`, and `par.in` by `fit-par presets GAMES`.

use std::error::Error;

use battleship_rules::{Boards, Preset, Seed};

use crate::evaluation::luck::{CONTROLS, Sample};
use crate::evaluation::par::trials;
use crate::tools::any_rules::any_rules;
use crate::tools::regression::Regression;
use crate::tools::strength::luck::Estimate;
use crate::tools::strength::par::experts_games;

/// No benchmark can deal these fleets and rules: its seeds are numbers.
const SEED: [u8; 32] = *b"games that weigh the luck of par";

pub fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    match *arguments.iter().map(String::as_str).collect::<Vec<_>>() {
        ["luck", rules, games] => luck(rules.parse()?, games.parse()?),
        ["presets", games] => presets(games.parse()?),
        _ => return Err("usage: fit-par luck RULES GAMES, or fit-par presets GAMES".into()),
    }
    Ok(())
}

/// One regression over all the rules, of how far each game is from the mean of its own.
fn luck(how_many: usize, games: u64) {
    let (mut regression, mut dice) = (Regression::new(CONTROLS), Seed::from(SEED).dice());
    let all = std::iter::repeat_with(|| any_rules(14, &mut dice));
    for (rules, number) in all.filter(|it| it.boards() == Boards::Own).take(how_many).zip(0..) {
        let (mut trials, seed) = (trials(&rules), Seed::from(SEED).branch(number));
        let games: Vec<Sample> =
            (0..games).filter_map(|game| trials.play(seed.branch(game))).collect();
        let shots = Estimate::of(games.iter().map(|game| game.shots));
        let means: [f64; CONTROLS] = std::array::from_fn(|control| {
            Estimate::of(games.iter().map(|it| it.luck[control])).mean
        });
        for game in &games {
            let luck = game.luck.iter().zip(means).map(|(luck, mean)| luck - mean);
            // Long games would otherwise rule the fit.
            let weight = 40.0 / shots.mean;
            regression.add(&luck.enumerate().collect::<Vec<_>>(), game.shots - shots.mean, weight);
        }
    }
    println!("// From `fit-par luck`.\n{:.3?}", regression.solve(&[0.0; CONTROLS], |_| 3.0));
}

/// Games where ships may not touch are several times as slow, so they get a quarter as many.
fn presets(games: u64) {
    println!("// From `fit-par presets`.\n[");
    for preset in Preset::all().iter().filter(|it| it.rules().boards() == Boards::Own) {
        let games = if preset.rules().touching() { games } else { games / 4 };
        let Estimate { mean, error } = Estimate::luck_aside(&experts_games(preset.rules(), games));
        println!("    ({:?}, {mean:.2}, {error:.2}),", preset.name());
    }
    println!("]");
}
