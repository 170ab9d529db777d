//! Whether each level is at least as strong as the one below, on any rules.

use battleship_rules::{Rules, Seed};

use super::luck::Estimate;
use super::{describe, matches};
use crate::Level;
use crate::tools::any_rules::{any_rules, with_extras};

/// The score of `level` against the level below it, in percent.
pub fn against_the_one_below(level: Level, rules: &Rules, games: u64) -> Estimate {
    let below = Level::ALL.iter().copied().rfind(|&other| other < level).unwrap_or(level);
    matches::score([level, below], rules, games)
}

/// The levels were mended on the families of seeds 1, 5 and 23 to 27.
pub fn order(level: Level, [how_many, games]: [u64; 2], family: u64, has_extras: bool) {
    let (mut dice, mut all) = (Seed::from(family).dice(), Vec::new());
    for _ in 0..how_many {
        let rules = any_rules(10, &mut dice);
        let rules = if has_extras { with_extras(&rules, &mut dice) } else { rules };
        let score = against_the_one_below(level, &rules, games);
        println!("{:>16}  {}", score.to_string(), describe(&rules));
        all.push(score);
    }
    let below = |errors: f64| all.iter().filter(|it| it.mean + errors * it.error < 50.0).count();
    println!("mean {}", Estimate::of(all.iter().map(|it| it.mean)));
    println!("under 50 by two standard errors on {}, and by three on {}", below(2.0), below(3.0));
}
