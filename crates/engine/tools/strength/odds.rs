//! Sampled odds beside the truth.

use battleship_rules::{Chart, Rules, Seed, Target};

use super::fleet;
use crate::inference::{Budget, CellWeights, Method, Prior, Solver};
use crate::odds::BUDGET;
use crate::{Bot, Habits, Level, Odds, Situation};

/// Where layouts cannot be counted, the mean of so many more samples stands for the truth.
const RUNS: u32 = 5;
/// The sampler was tuned on the games before this.
const FIRST_GAME: u64 = 5;

/// Each position comes from the first half of a game of `normal`. Where its odds would be counted,
/// they are sampled too.
pub fn errors(rules: &Rules, positions: u64) {
    let (mut within, mut within_margin) = (0, 0);
    for number in 0..positions {
        let chart = position(rules, FIRST_GAME + number);
        let usual = Odds::of(&chart).expect("a true history");
        let (sampled, truth, source) = if usual.is_exact() {
            let budget = Budget { counting: 0.0, sweeping: 0.0, ..BUDGET };
            let sampled = Odds::within(&chart, &CellWeights::Even, budget).expect("a true history");
            (sampled, chart.open().iter().map(|cell| usual.at(cell)).collect(), "the count")
        } else {
            (usual, long_run(&chart), "a long run")
        };
        let errors = chart.open().iter().zip(truth).map(|(cell, it)| (sampled.at(cell) - it).abs());
        let (error, margin) = (100.0 * errors.fold(0.0, f64::max), 100.0 * sampled.margin());
        let shots = chart.history().len();
        println!("after {shots:>3}: off by {error:.2} from {source}, with a margin of {margin:.2}");
        within += u32::from(error <= 1.5);
        within_margin += u32::from(error <= margin);
    }
    println!(
        "of {positions}, {within} are within 1.5 points, and {within_margin} within their margin"
    );
}

fn position(rules: &Rules, game: u64) -> Chart {
    let (seed, mut target) = (Seed::from(game), Target::new(&fleet(rules, game)));
    let mut bot = Bot::new(Level::Normal, rules, seed.branch(1), &Habits::of_random_fleets());
    let mut charts = Vec::new();
    while !target.chart().is_cleared() {
        charts.push(target.chart().clone());
        target.fire(bot.aim(Situation::new(target.chart(), 1)), |_, _| {}).expect("a legal shot");
    }
    charts.swap_remove(seed.branch(2).dice().below(charts.len().div_ceil(2)))
}

/// For each open cell.
fn long_run(chart: &Chart) -> Vec<f64> {
    let (mut solver, mut dice) = (Solver::new(chart.rules(), false), Seed::from(1).dice());
    let prior = Prior::new(&solver.lattice, &CellWeights::Even, !chart.rules().touching());
    let budget = Budget { counting: 0.0, sweeping: 0.0, ..BUDGET };
    let mut means = vec![0.0; chart.open().len()];
    for _ in 0..RUNS {
        let posterior = solver.solve(chart.into(), &prior, budget, &mut dice).expect("a layout");
        assert_ne!(posterior.method, Method::Guessed);
        let cells = solver.cells(&posterior);
        for (mean, cell) in means.iter_mut().zip(chart.open().iter()) {
            *mean += cells[solver.lattice.index(cell)] / f64::from(RUNS);
        }
    }
    means
}
