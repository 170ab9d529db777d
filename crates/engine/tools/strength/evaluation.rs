//! Holds the evaluation against what really happens.

use battleship_rules::{Cell, CellSet, Chart, Dice, Move, Rules, Seed, Target};

use super::luck::{Estimate, Sample};
use super::{fleet, sample, shots};
use crate::evaluation::Appraisal;
use crate::review::winning::chances;
use crate::tools::{appraised, solitaire};
use crate::{Bot, Habits, Level, Situation};

/// The evaluation was not fitted on the last two.
#[derive(Clone, Copy, Debug)]
enum Shooter {
    Level(Level),
    /// It never uses a weapon. The next two use them as `normal` does.
    Likeliest,
    /// Hunts on the black cells at random, and tries around every hit that is not part of a wreck.
    Checkerboard,
    /// Hunts in reading order, on every third diagonal and then on the next. It sinks as `normal`.
    Sweeper,
}

const SHOOTERS: [Shooter; 6] = [
    Shooter::Level(Level::Easy),
    Shooter::Level(Level::Normal),
    Shooter::Level(Level::Hard),
    Shooter::Likeliest,
    Shooter::Checkerboard,
    Shooter::Sweeper,
];
/// Chances of winning are sorted into this many equal bands.
const BANDS: u8 = 10;

impl Shooter {
    fn aim(self, chart: &Chart, appraisal: &Appraisal, bot: &mut Bot, dice: &mut Dice) -> Cell {
        let (open, wounds) = (*chart.open(), chart.wounds());
        let those = |keep: &dyn Fn(Cell) -> bool| -> CellSet {
            open.iter().filter(|&cell| keep(cell)).collect()
        };
        let chosen = match self {
            Self::Likeliest => {
                let chance = |cell| appraisal.survey.chances[appraisal.index(cell)];
                let highest = open.iter().map(chance).fold(0.0, f64::max);
                those(&|cell| chance(cell) > highest - 1e-9).choose(dice)
            }
            Self::Checkerboard => {
                let grid = chart.rules().grid();
                let beside = those(&|cell| grid.neighbours(cell).any(|it| wounds.contains(it)));
                let black = those(&|cell| (cell.row + cell.column) % 2 == 0);
                [beside, black, open].iter().find_map(|cells| cells.choose(dice))
            }
            Self::Sweeper if wounds.is_empty() => {
                open.iter().min_by_key(|cell| (cell.row + cell.column) % 3)
            }
            Self::Sweeper | Self::Level(_) => None,
        };
        chosen.unwrap_or_else(|| bot.aim(Situation::new(chart, 1))[0])
    }

    /// The game, and what its shots are said to have cost.
    fn play(self, rules: &Rules, game: u64) -> (Sample, f64) {
        let (seed, mut lost) = (Seed::from(game), 0.0);
        let level = if let Self::Level(level) = self { level } else { Level::Normal };
        let mut bot = Bot::new(level, rules, seed.branch(1), &Habits::default());
        let mut dice = seed.branch(3).dice();
        let mut choose = |turn: Situation<'_>| {
            let mut appraisal = Appraisal::of(turn).expect("a game in play");
            let strike = bot.strike(turn).filter(|_| !matches!(self, Self::Likeliest));
            let shot =
                || Move::Volley(vec![self.aim(turn.chart(), &appraisal, &mut bot, &mut dice)]);
            let chosen = strike.map_or_else(shot, Move::Strike);
            lost += appraisal.cost_of(&chosen);
            chosen
        };
        let sample = if rules.weapons().is_empty() {
            let aim = |chart: &Chart| match choose(Situation::new(chart, 1)) {
                Move::Volley(cells) => cells[0],
                Move::Strike(strike) => strike.cell,
            };
            Sample::play(&mut Target::new(&fleet(rules, game)), aim, &mut seed.branch(2).dice())
        } else {
            plain(solitaire::shots(&solitaire::play(&fleet(rules, game), choose)))
        };
        (sample, lost)
    }
}

/// With weapons, no luck is taken out.
fn plain(shots: f64) -> Sample {
    Sample { shots, ..Sample::default() }
}

/// The costs of a player's shots should add up to its mean less `expert`'s.
pub fn costs(rules: &Rules, games: u64) {
    let of_expert = |game| match rules.weapons() {
        [] => sample(Level::Expert, rules, game),
        _ => plain(shots(Level::Expert, &fleet(rules, game), &Habits::of_random_fleets(), game).0),
    };
    let experts: Vec<Sample> = (0..games).map(of_expert).collect();
    let expert = Estimate::luck_aside(&experts);
    for shooter in SHOOTERS {
        let (samples, lost): (Vec<_>, Vec<_>) =
            (0..games).map(|game| shooter.play(rules, game)).unzip();
        let Estimate { mean, error } = Estimate::luck_aside(&samples);
        let real = Estimate { mean: mean - expert.mean, error: error.hypot(expert.error) };
        println!("{shooter:?}: said to lose {}, and loses {real}", Estimate::of(lost.into_iter()));
    }
}

/// In a round robin on a shared board, with `games` for each pairing and order.
pub fn points(rules: &Rules, games: u64) {
    let mut seats = vec![Vec::new(); Level::ALL.len()];
    let levels = || Level::ALL.iter().copied().enumerate();
    for (first, one) in levels() {
        for (second, other) in levels().filter(|&(second, _)| second != first) {
            for seed in (0..games).map(Seed::from) {
                let (game, trails) = appraised::play([one, other], rules, seed);
                seats[first].push((appraised::result(&game), trails[0].lost));
                seats[second].push((1.0 - appraised::result(&game), trails[1].lost));
            }
        }
    }
    for (level, games) in Level::ALL.iter().zip(seats) {
        let score = Estimate::of(games.iter().map(|game| 100.0 * game.0));
        let lost = Estimate::of(games.iter().map(|game| game.1));
        println!("{level}: scores {score}, and is said to lose {lost}");
    }
}

/// Sets each band of chances beside how often the side to which they were given won.
pub fn calibration(level: Level, rules: &Rules, games: u64) {
    // For each band and game: the positions, and the sum of the result less the chance.
    let mut bands = vec![Vec::new(); BANDS.into()];
    for seed in (0..games).map(Seed::from) {
        let (game, trails) = appraised::play([level; 2], rules, seed);
        let chances = chances(&game, trails.each_ref()).expect("a finished game");
        let (result, chances) = chances.split_last().expect("a result");
        for (band, tallies) in (0..BANDS).zip(&mut bands) {
            let either = chances.iter().flat_map(|it| [(*it, *result), (1.0 - it, 1.0 - result)]);
            let range = f64::from(band)..f64::from(band + 1);
            let within = either.filter(|it| range.contains(&(it.0 * f64::from(BANDS))));
            tallies.push(within.fold((0.0, 0.0), |sum, it| (sum.0 + 1.0, sum.1 + it.1 - it.0)));
        }
    }
    // Each position counts for both sides, so the lower half would mirror the upper.
    for (band, tallies) in (0..BANDS).zip(bands).skip((BANDS / 2).into()) {
        let positions = Estimate::of(tallies.iter().map(|it| it.0)).mean;
        let gap = Estimate::of(tallies.iter().map(|it| 100.0 * it.1 / positions));
        println!("from {}%: wins beyond the chance by {gap} points", band * (100 / BANDS));
    }
}
