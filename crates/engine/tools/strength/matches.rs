//! Whole games between two levels, and matches in which `expert` learns.

use battleship_rules::{Boards, Chart, Fleet, Rules, Seed, Target};

use super::hiders::{Design, Hider};
use super::luck::{Estimate, Sample};
use super::{fleet, sample, shots};
use crate::tools::appraised;
use crate::{Bot, Habits, Level, Situation};

/// The games of a match.
const LENGTH: u32 = 100;

/// The first level's score in percent, over pairs of games with the seats swapped.
pub fn score(levels: [Level; 2], rules: &Rules, games: u64) -> Estimate {
    let pair = |number: u64| {
        let (seed, [ours, theirs]) = (Seed::from(number), levels);
        50.0 * (1.0 + play([ours, theirs], rules, seed) - play([theirs, ours], rules, seed))
    };
    Estimate::of((0..games / 2).map(pair))
}

/// 1 if the first side wins, and a half for a draw.
fn play(levels: [Level; 2], rules: &Rules, seed: Seed) -> f64 {
    let mut dice = seed.dice();
    let fleets = match rules.boards() {
        Boards::Shared => vec![Fleet::random(rules, &mut dice)],
        Boards::Own => levels.map(|level| level.place(rules, &mut dice)).to_vec(),
    };
    appraised::result(&appraised::play_out(levels, &fleets, seed, |_, _, _| {}))
}

/// The games of a match depend on each other, so the error is that of whole matches.
pub fn against(design: Design, rules: &Rules, matches: u64) -> Estimate {
    let one_match = |number: u64| {
        let (mut hider, mut habits, mut all) = (Hider::new(design, rules), Habits::default(), 0.0);
        for game in games_of(number) {
            let fleet = hider.hide(&mut Seed::from(game).branch(0).dice());
            let (shots, chart) = shots(Level::Expert, &fleet, &habits, game);
            hider.watch(&chart);
            habits.learn_game(&fleet, &chart);
            all += shots;
        }
        all / f64::from(LENGTH)
    };
    Estimate::of((0..matches).map(one_match))
}

/// The shots that it costs to guard against an opponent whose fleets are in fact uniform.
pub fn cost_of_learning(rules: &Rules, matches: u64) -> Estimate {
    let mut differences = Vec::new();
    for number in 0..matches {
        let mut habits = Habits::default();
        for game in games_of(number) {
            let (fleet, seed) = (fleet(rules, game), Seed::from(game));
            let mut bot = Bot::new(Level::Expert, rules, seed.branch(1), &habits);
            let (aim, mut target) =
                (|chart: &Chart| bot.aim(Situation::new(chart, 1))[0], Target::new(&fleet));
            let learning = Sample::play(&mut target, aim, &mut seed.branch(2).dice());
            habits.learn_game(&fleet, target.chart());
            differences.push(learning.less(sample(Level::Expert, rules, game)));
        }
    }
    Estimate::luck_aside_by_match(&differences, LENGTH)
}

fn games_of(number: u64) -> std::ops::Range<u64> {
    number * u64::from(LENGTH)..(number + 1) * u64::from(LENGTH)
}
