//! Prints a table of the equilibrium: `tune-hiding touching|apart ROUNDS GAMES`.
//!
//! In each round `expert` hunts fleets that were hidden by the table so far. A regression finds
//! what each trait of a placement gained the hider, and the table moves that way: the hider uses the
//! trait more, and the hunter expects it more. This is the natural gradient of multiplicative
//! weights. The mean over the later rounds is printed.

use std::error::Error;
use std::iter::repeat_with;

use battleship_rules::{Dice, Fleet, Placement, Preset, Rules, Seed, Target};

use crate::Dealer;
use crate::number::real;
use crate::opponent::equilibrium::{Equilibrium, ROLES, TRAITS, Table};
use crate::tools::house_rules::house_rules;
use crate::tools::quick_hunter::QuickHunter;
use crate::tools::regression::Regression;

const USAGE: &str = "usage: tune-hiding touching|apart ROUNDS GAMES";
/// No benchmark can deal these fleets and rules: its seeds are numbers.
const SEED: [u8; 32] = *b"fleets for tuning how to hide   ";
/// Games are compared within a batch under the same rules.
const BATCH: usize = 20;
/// The other batches are under the preset.
const ONE_HOUSE_BATCH_IN: usize = 4;
/// For each role, how far a gain of a whole game's length moves the table. The hunt responds most
/// to what it expects of the smallest ships.
const STEPS: [f64; ROLES] = [2.0, 1.6, 2.2, 3.0];
/// Each fleet is hidden by a table that is off by up to this much, so that every trait is tried.
const EXPLORATION: f64 = 0.5;
const RIDGE: f64 = 0.005;
const INPUTS: usize = ROLES * TRAITS;
/// Where the tables start: rough ones, from trials.
const TOUCHING: Table = [
    [0.0; TRAITS],
    [1.1, -0.05, -0.05, 0.1, 0.1, 0.0, 0.0, 0.0],
    [0.8, -0.15, -0.2, 0.05, -0.05, -0.15, -0.2, 0.0],
    [0.35, 0.35, 0.0, 0.0, 0.1, 0.0, 0.0, 0.0],
];
const APART: Table = [
    [0.0; TRAITS],
    [0.4, 1.6, 1.2, -0.4, 0.0, 0.0, 0.0, 1.2],
    [0.4, 2.0, 1.2, -0.4, 0.0, 0.0, 0.0, 1.2],
    [0.4, 2.4, 1.2, -0.4, 0.0, 0.0, 0.0, 1.2],
];

pub fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [name, rounds, games] = arguments else { return Err(USAGE.into()) };
    let (rounds, games): (usize, usize) = (rounds.parse()?, games.parse()?);
    let (preset, mut table, pace) = match name.as_str() {
        "touching" => ("classic", TOUCHING, 1.0),
        "apart" => ("russian", APART, 2.5),
        _ => return Err(USAGE.into()),
    };
    let preset = Preset::named(preset).ok_or("no such preset")?.rules();
    let (mut mean, mut dice) = (Table::default(), Seed::from(SEED).branch(0).dice());
    for round in 0..rounds {
        let (mut regression, mut shots) = (Regression::new(INPUTS), Vec::new());
        for batch in 0..games / BATCH {
            if batch % ONE_HOUSE_BATCH_IN == 1 {
                let mut family = repeat_with(|| house_rules(&mut dice));
                let rules = family.find(|rules| rules.touching() == preset.touching());
                play(&rules.expect("they never run out"), table, &mut regression, &mut dice);
            } else {
                shots.push(play(preset, table, &mut regression, &mut dice));
            }
        }
        eprintln!("round {round}: {:.2} shots", shots.iter().sum::<f64>() / real(shots.len()));
        let gains = regression.solve(&[0.0; INPUTS], |_| RIDGE * real(games));
        for (input, gain) in gains.into_iter().enumerate() {
            let (role, column) = (input / TRAITS, input % TRAITS);
            table[role][column] += pace * STEPS[role] * gain;
            if round >= rounds / 2 {
                mean[role][column] += table[role][column] / real(rounds - rounds / 2);
            }
        }
    }
    println!("[");
    for row in mean {
        println!("    {row:.3?},");
    }
    println!("]");
    Ok(())
}

/// Adds a batch of games to `regression`, and gives their mean length.
fn play(rules: &Rules, table: Table, regression: &mut Regression, dice: &mut Dice) -> f64 {
    let equilibrium = Equilibrium::new(rules, table);
    let game = |_| {
        let mut explore = |weight: f64| weight + EXPLORATION * (2.0 * dice.fraction() - 1.0);
        let tried = Equilibrium::new(rules, table.map(|row| row.map(&mut explore)));
        let fleet = Dealer::by(tried, rules).deal(dice);
        let (mut target, mut hunter) =
            (Target::new(&fleet), QuickHunter::new(&equilibrium, rules, dice));
        while !target.chart().is_cleared() {
            target.fire(&hunter.aim(target.chart(), dice), |_, _| {}).expect("a legal volley");
        }
        (traits(&equilibrium, &fleet), real(target.chart().history().len()))
    };
    let (traits, lengths): (Vec<_>, Vec<_>) = (0..BATCH).map(game).unzip();
    let mean = |input: usize| traits.iter().map(|all| all[input]).sum::<f64>() / real(BATCH);
    let usual: [f64; INPUTS] = std::array::from_fn(mean);
    let length = lengths.iter().sum::<f64>() / real(BATCH);
    for (traits, shots) in traits.iter().zip(lengths) {
        let inputs: Vec<_> = (0..INPUTS).map(|it| (it, traits[it] - usual[it])).collect();
        regression.add(&inputs, shots / length - 1.0, 1.0);
    }
    length
}

/// The sum over the ships, each beside all the others.
fn traits(equilibrium: &Equilibrium, fleet: &Fleet) -> [f64; INPUTS] {
    let (placements, mut sums) = (fleet.ships().iter().map(|ship| ship.placement()), [0.0; INPUTS]);
    for ship in placements.clone() {
        let others = placements.clone().filter(|&other| other != ship).flat_map(Placement::cells);
        let (role, traits) = equilibrium.traits(ship, &equilibrium.surroundings(others.collect()));
        sums[role * TRAITS..].iter_mut().zip(traits).for_each(|(sum, it)| *sum += it);
    }
    sums
}
