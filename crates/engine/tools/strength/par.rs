//! Par beside what `expert` really needs.

use battleship_rules::{Boards, Rules, Seed};

use super::describe;
use super::luck::{Estimate, Sample};
use crate::evaluation::Par;
use crate::evaluation::trial::Trials;
use crate::strategy::Strategist;
use crate::tools::any_rules::any_rules;

/// With a board each.
pub fn unlike_rules(how_many: usize) -> Vec<Rules> {
    let mut dice = Seed::from(3).dice();
    let all = std::iter::repeat_with(|| any_rules(15, &mut dice));
    all.filter(|rules| rules.boards() == Boards::Own).take(how_many).collect()
}

pub fn experts_games(rules: &Rules, games: u64) -> Vec<Sample> {
    let mut trials = Trials::new(Strategist::expert(rules), true);
    (0..games).map(|game| trials.play(Seed::from(game)).expect("a legal fleet")).collect()
}

/// Luck is taken out by a fit to these games alone. The plain mean is the check on that.
pub fn errors(all: &[Rules], games: u64) {
    let (mut within_a_shot, mut worst) = (0, 0.0_f64);
    for rules in all {
        let Par { mean, error, .. } = Par::of(rules);
        let games = experts_games(rules, games);
        let (expert, plain) =
            (Estimate::luck_aside(&games), Estimate::of(games.iter().map(|it| it.shots)));
        println!("par {mean:.2} ± {error:.2}, expert {expert} ({plain}): {}", describe(rules));
        within_a_shot += usize::from((mean - expert.mean).abs() <= 1.0);
        worst = worst.max(100.0 * (mean / expert.mean - 1.0).abs());
    }
    println!(
        "{within_a_shot} of {} are within a shot, and the worst is off by {worst:.1}%",
        all.len()
    );
}
