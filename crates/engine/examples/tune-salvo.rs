//! Prints `src/tuned/salvo.in`: `tune-salvo ROUNDS PAIRS`.
//!
//! An opponent wins if it gets enough shots, so the weights are tuned to grant it few. This is an
//! evolution strategy: each fleet is played twice, with opposite changes to the weights, and they
//! move toward the better side. The result is their mean over the later half of the rounds.

#[path = "common/house_rules.rs"]
mod house_rules;

use std::array::from_fn;
use std::error::Error;

use battleship_engine::unstable::{CellWeights, HuntProbe, VolleyWeights};
use battleship_engine::{Bot, Habits, Level, Situation};
use battleship_rules::{Fleet, Outcome, Preset, Rules, Seed, Target};

use self::house_rules::house_rules;

type Weights = [f64; 8];

/// The likeliest cells, spread so that no two look for the same ship.
const FIRST: Weights = [0.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0];
/// How far each weight is changed for a trial.
const CHANGES: Weights = [0.3, 0.3, 0.3, 0.6, 0.3, 0.15, 0.1, 0.3];
/// The step of a round, in such changes, for each shot that one saves.
const RATE: f64 = 0.8;
/// No benchmark can deal these fleets and rules: its seeds are numbers.
const SEED: [u8; 32] = *b"volleys that are only for tuning";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rounds, pairs] = &*arguments else { return Err("usage: tune-salvo ROUNDS PAIRS".into()) };
    let (rounds, pairs): (u32, u32) = (rounds.parse()?, pairs.parse()?);
    let (mut weights, mut mean) = (FIRST, [0.0; _]);
    for round in 0..rounds {
        let (mut saved, mut granted): (Weights, _) = ([0.0; _], 0.0);
        for pair in round * pairs..(round + 1) * pairs {
            let seed = Seed::from(SEED).branch(pair.into());
            let mut dice = seed.branch(0).dice();
            let signs: Weights = from_fn(|_| [-1.0, 1.0][dice.below(2)]);
            let race = Race::new(seed);
            let [with, against] = [1.0, -1.0].map(|way| {
                race.shots_granted(from_fn(|n| weights[n] + way * signs[n] * CHANGES[n]))
            });
            saved = from_fn(|n| saved[n] + signs[n] * (against - with) / 2.0);
            granted += with.midpoint(against);
        }
        weights = from_fn(|n| weights[n] + RATE * CHANGES[n] * saved[n] / f64::from(pairs));
        eprintln!("round {round}: {:.2} shots granted, {weights:.2?}", granted / f64::from(pairs));
        if round >= rounds / 2 {
            mean = from_fn(|n| mean[n] + weights[n] / f64::from(rounds - rounds / 2));
        }
    }
    println!("// From `tune-salvo`.\n{:#.3?}", named(mean));
    Ok(())
}

fn named(weights: Weights) -> VolleyWeights {
    let [second_hit, wounded, wounded_again, sinking, nearly_sinking, rest @ ..] = weights;
    let [smallest_worth, cover, crossing] = rest;
    VolleyWeights {
        second_hit,
        wounded,
        wounded_again,
        sinking,
        nearly_sinking,
        smallest_worth,
        cover,
        crossing,
    }
}

/// A fleet to sink, under fire from an opponent who never sinks our last ship.
struct Race {
    seed: Seed,
    fleet: Fleet,
    /// After how many of its shots the opponent sinks each of our other ships.
    losses: Vec<usize>,
}

impl Race {
    fn new(seed: Seed) -> Self {
        let mut dice = seed.branch(1).dice();
        let is_fit = |rules: &Rules| rules.announce() != battleship_rules::Announce::None;
        let rules = match dice.below(3) {
            0 => std::iter::repeat_with(|| house_rules(&mut dice)).find(is_fit),
            _ => Preset::named("salvo").map(|preset| preset.rules().clone()),
        };
        let rules = rules.expect("there are such rules");
        let mut ours = Target::new(&Fleet::random(&rules, &mut dice));
        let mut opponent = Bot::new(Level::Normal, &rules, seed, &Habits::default());
        while ours.chart().ships_left() > 1 {
            ours.fire(opponent.aim(Situation::new(ours.chart(), 1)), |_, _| {}).expect("a shot");
        }
        let shots = (1..).zip(ours.chart().history());
        let losses = shots.filter(|(_, (_, told))| matches!(told, Outcome::Sunk(_)));
        let losses = losses.map(|(shot, _)| shot).collect();
        Self { seed, fleet: Fleet::random(&rules, &mut dice), losses }
    }

    fn shots_granted(&self, weights: Weights) -> f64 {
        let (mut target, mut dice) = (Target::new(&self.fleet), self.seed.branch(2).dice());
        let (mut probe, mut granted) = (HuntProbe::new(self.fleet.rules(), &CellWeights::Even), 0);
        while !target.chart().is_cleared() {
            granted += target.chart().ships_left();
            let shots = 1 + self.losses.iter().filter(|&&loss| loss > granted).count();
            let volley = probe.volley(target.chart(), shots, &named(weights), &mut dice);
            target.fire(&volley.expect("a layout fits"), |_, _| {}).expect("open cells");
        }
        u32::try_from(granted).map_or(f64::MAX, f64::from)
    }
}
