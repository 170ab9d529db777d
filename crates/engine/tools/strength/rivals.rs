//! `expert` beside plainer ways to use the same odds.

use battleship_rules::{Move, Rules, Seed};

use super::fleet;
use super::luck::Estimate;
use crate::number::real;
use crate::strategy::Strategist;
use crate::strategy::hunt::best_cells;
use crate::tools::solitaire;
use crate::{Bot, Habits, Level, Situation};

#[derive(Clone, Copy, Debug)]
pub enum Rival {
    /// Always fires at the likeliest cell.
    Likeliest,
    /// Shoots as `expert`, but fires each weapon in order, at once, at the cells likeliest to hit.
    Eager,
}

/// The shots that `expert` needs for each of so many random fleets, or with a `rival` that one.
pub fn lengths(rival: Option<Rival>, rules: &Rules, games: u64) -> Vec<f64> {
    let mut odds = Strategist::expert(rules);
    let game = |number| {
        let seed = Seed::from(number).branch(1);
        let (mut bot, mut dice) =
            (Bot::new(Level::Expert, rules, seed, &Habits::of_random_fleets()), seed.dice());
        let mut choose = |turn: Situation<'_>| match (rival, turn.arsenal().ready().next()) {
            (None, _) => Some(bot.play(turn)),
            (Some(Rival::Eager), Some(first))
                if let Some(it) = odds.likeliest_strike(turn.chart(), first, &mut dice) =>
            {
                Some(Move::Strike(it))
            }
            (Some(Rival::Eager), _) => Some(Move::Volley(bot.aim(turn).to_vec())),
            (Some(Rival::Likeliest), _) => {
                let posterior = odds.posterior(turn.chart(), &mut dice)?;
                let chances = odds.solver.cells(&posterior);
                let best =
                    best_cells(turn.chart().open(), |it| chances[odds.solver.lattice.index(it)]);
                Some(Move::Volley(vec![best.choose(&mut dice)?]))
            }
        };
        solitaire::shots(&solitaire::play(&fleet(rules, number), |turn| {
            choose(turn).expect("a legal fleet")
        }))
    };
    (0..games).map(game).collect()
}

/// The score in percent of whoever needs `ours` shots against one who needs `theirs`, each firing
/// first as often. Neither side's hunt bears on the other's, so every pair of games is a match.
pub fn score(ours: &[f64], theirs: &[f64]) -> Estimate {
    let share_over = |lengths: &[f64], length: f64| {
        let halves: usize =
            lengths.iter().map(|&it| usize::from(it > length) + usize::from(it >= length)).sum();
        50.0 * real(halves) / real(lengths.len())
    };
    // Each fleet counts twice, once for each side, and the two together are its part of the error.
    let parts =
        ours.iter().zip(theirs).map(|(&a, &b)| share_over(theirs, a) + 100.0 - share_over(ours, b));
    let Estimate { mean, error } = Estimate::of(parts);
    Estimate { mean: mean / 2.0, error }
}

pub fn compare(rival: Rival, rules: &Rules, games: u64) {
    let [ours, theirs] = [None, Some(rival)].map(|it| lengths(it, rules, games));
    let [expert, other] = [&ours, &theirs].map(|it| Estimate::of(it.iter().copied()));
    let lead = Estimate::of(ours.iter().zip(&theirs).map(|(a, b)| b - a));
    println!(
        "expert {expert}, {rival:?} {other}: a lead of {lead}, and a score of {}",
        score(&ours, &theirs)
    );
}
