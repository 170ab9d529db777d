//! Prints one table of `src/tuned`: `tune-hunt hard|expert ROUNDS GAMES`.
//!
//! Each round plays `classic` games, choosing shots at random in proportion to `exp(score)`. A
//! regression then finds how each feature of the chosen cell bore on the misses still to come,
//! and the weights move toward that: the natural policy gradient.

mod episode;
mod regression;

use std::error::Error;
use std::ops::Range;

use battleship_engine::unstable::{FEATURES, FIRST_PLANNED, PHASES, Policy};
use battleship_rules::{Preset, Rules, Seed};

use self::episode::{Explorer, Lessons};

const USAGE: &str = "usage: tune-hunt hard|expert ROUNDS GAMES";
/// A shot that costs this many more misses is tried `e` times less often: at first, and at last.
/// Much lower, and rare phases see too few different shots to learn from.
const TEMPERATURES: (f64, f64) = (0.05, 0.015);
/// How far one round moves the weights: at first, and at last.
const STEPS: (f64, f64) = (0.2, 0.02);
/// Fixed, so that the table does not depend on the machine.
const THREADS: u32 = 2;
/// `bench` cannot deal these fleets: its seeds are numbers.
const SEED: [u8; 32] = *b"fleets that are for tuning alone";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [table, rounds, games] = &*arguments else { return Err(USAGE.into()) };
    let (rounds, games): (u32, u32) = (rounds.parse()?, games.parse()?);
    let features = match table.as_str() {
        "hard" => FIRST_PLANNED,
        "expert" => FEATURES,
        _ => return Err(USAGE.into()),
    };
    let rules = Preset::named("classic").ok_or("no classic preset")?.rules();
    // The chance to hit is the first feature, so this starts from the likeliest cell.
    let mut policy: Policy =
        [std::array::from_fn(|feature| if feature == 0 { 3.0 } else { 0.0 }); PHASES];
    for round in 0..rounds {
        let passed = f64::from(round) / f64::from(rounds);
        let between = |(first, last): (f64, f64)| first * (last / first).powf(passed);
        let explorer = Explorer { policy: &policy, features, temperature: between(TEMPERATURES) };
        let lessons = play(rules, explorer, round * games..(round + 1) * games);
        eprintln!("round {round}: {:.3} misses, luck aside", lessons.mean_misses());
        for (weights, phase) in policy.iter_mut().zip(&lessons.phases) {
            for (weight, change) in weights[..features].iter_mut().zip(phase.solve()) {
                *weight += between(STEPS) * change;
            }
        }
    }
    println!("[");
    for weights in policy {
        println!("    {weights:.4?},");
    }
    println!("]");
    Ok(())
}

fn play(rules: &Rules, explorer: Explorer<'_>, games: Range<u32>) -> Lessons {
    let share = |thread| {
        let mut lessons = Lessons::default();
        for game in games.clone().filter(|game| game % THREADS == thread) {
            explorer.play(rules, Seed::from(SEED).branch(game.into()), &mut lessons);
        }
        lessons
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS).map(|n| scope.spawn(move || share(n))).collect();
        let shares = threads.into_iter().map(|thread| thread.join().expect("a game panicked"));
        shares.reduce(Lessons::merged).unwrap_or_default()
    })
}
