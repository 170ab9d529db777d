//! Prints `src/tuned/evaluation.in`: `fit-evaluation GAMES EPOCHS`.
//!
//! Whoever plays, the misses of a turn and those expected after it come to those expected before
//! it, plus the cost of the shot, plus luck. The best shot costs nothing, and luck is a multiple of
//! [surprises](crate::evaluation::luck) that average to nothing. So one network for each of the three terms can be
//! fitted to games of any quality, with no play-outs. This is off-policy direct advantage
//! estimation, by temporal differences.

mod episode;

use std::error::Error;

use battleship_rules::{Dice, Preset, Rules, RulesDraft, Seed};

use self::episode::{Cost, SURPRISES, Step};
use crate::evaluation::model::OUTLOOK_UNIT;
use crate::tools::house_rules::house_rules;
use crate::tools::network::Network;

/// No benchmark can deal these fleets and rules: its seeds are numbers.
const SEED: [u8; 32] = *b"games that teach the evaluation.";
/// Of a hundred games, how many are under each of these. The rest are under random house rules.
const PRESETS: [(&str, usize); 6] = [
    ("classic", 34),
    ("duel", 14),
    ("hasbro", 3),
    ("salvo", 8),
    ("russian", 7),
    ("sea-battle-8", 2),
];
/// One game in this many under house rules has twice the board each way, and five times the ships.
const LARGE: usize = 40;
/// How much of what goes unexplained later is laid to a turn, for each turn between.
const LAMBDA: f32 = 0.9;
/// The rate of learning: at first, and at last.
const RATES: (f32, f32) = (0.004, 0.0001);
/// The turns of one game are much alike, so those of this many games are shuffled to learn from.
const BATCH: usize = 60;
/// The mean of a normal deviation's size, in standard deviations.
const MEAN_DEVIATION: f32 = 0.8;

pub fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [games, epochs] = arguments else {
        return Err("usage: fit-evaluation GAMES EPOCHS".into());
    };
    let (games, epochs): (u64, u8) = (games.parse()?, epochs.parse()?);
    let game = |number| {
        let seed = Seed::from(SEED).branch(number);
        episode::play(&rules(&mut seed.dice()), seed)
    };
    let mut games: Vec<Vec<Step>> = std::thread::scope(|scope| {
        let later = scope.spawn(|| (games / 2..games).map(game).collect::<Vec<_>>());
        let earlier: Vec<_> = (0..games / 2).map(game).collect();
        earlier.into_iter().chain(later.join().expect("a game panicked")).collect()
    });
    let mut dice = Seed::from(SEED).dice();
    let mut model = Model::new(&games[0][0], &mut dice);
    for epoch in 0..epochs {
        let rate = RATES.0 * (RATES.1 / RATES.0).powf(f32::from(epoch) / f32::from(epochs - 1));
        dice.shuffle(&mut games);
        let mut squares = 0.0;
        for batch in games.chunks(BATCH) {
            let mut lessons: Vec<Lesson<'_>> =
                batch.iter().flat_map(|game| model.lessons(game)).collect();
            dice.shuffle(&mut lessons);
            for lesson in lessons {
                squares += f64::from(model.learn(&lesson, rate) / lesson.step.scale()).powi(2);
            }
        }
        eprintln!("epoch {epoch}: squared error {squares:.0}");
    }
    println!("// From `fit-evaluation`.\n[");
    for Network { inward, outward } in [&model.outlook, &model.merit] {
        let rows = |layers: &[_]| {
            layers.iter().map(|it| format!("{it:.3?},\n")).collect::<Vec<_>>().concat()
        };
        println!("Network {{ inward: &[\n{}], outward: &[\n{}] }},", rows(inward), rows(outward));
    }
    println!("]");
    Ok(())
}

fn rules(dice: &mut Dice) -> Rules {
    let mut names = PRESETS.iter().flat_map(|&(name, games)| std::iter::repeat_n(name, games));
    if let Some(preset) = names.nth(dice.below(100)).and_then(Preset::named) {
        return preset.rules().clone();
    }
    let rules = house_rules(dice);
    let mut draft = RulesDraft::from(rules.clone());
    draft.salvo = dice.below(10) == 0;
    if dice.below(LARGE) == 0 {
        (draft.width, draft.height) = (2 * draft.width + 2, 2 * draft.height + 2);
        draft.ships.iter_mut().for_each(|ship| ship.count *= 5);
    }
    Rules::try_from(draft).unwrap_or(rules)
}

struct Model {
    /// The mean of the misses to come, and their standard deviation.
    outlook: Network,
    merit: Network,
    luck: Network,
}

/// A turn, and what came after it.
struct Lesson<'a> {
    step: &'a Step,
    /// Its misses, and those expected after it.
    outcome: f32,
    /// The part of what went unexplained later that is laid to it.
    later_error: f32,
    /// The misses from here to the end, less their costs.
    misses_to_come: f32,
}

/// What the model makes of a turn.
struct Terms {
    outlook: f32,
    /// How far the merit of the shot falls short of the best one's.
    shortfall: f32,
    cost: f32,
    luck: f32,
}

impl Terms {
    fn sum(&self) -> f32 {
        self.outlook + self.cost + self.luck
    }
}

impl Step {
    /// About the size of its errors.
    fn scale(&self) -> f32 {
        0.5 + self.water / 40.0
    }

    #[expect(clippy::cast_possible_truncation, reason = "the networks need no more precision")]
    fn unit(&self) -> f32 {
        self.water * OUTLOOK_UNIT as f32
    }

    /// The position, with the shot or with the best one.
    fn with_shot(&self, which: usize) -> Vec<f32> {
        [&self.position[..], &self.shots[which]].concat()
    }

    fn stakes(&self) -> [f32; SURPRISES] {
        self.surprises.map(|surprise| surprise * (1.0 + self.unit()))
    }
}

impl Model {
    fn new(sample: &Step, dice: &mut Dice) -> Self {
        let (position, shot) = (sample.position.len(), sample.with_shot(0).len());
        Self {
            outlook: Network::new(position, 2, dice),
            merit: Network::new(shot, 1, dice),
            luck: Network::new(shot, SURPRISES, dice),
        }
    }

    fn terms(&self, step: &Step) -> Terms {
        let merit = |which| self.merit.predict(&step.with_shot(which), &[1.0]);
        let (shortfall, cost) = match step.cost {
            Cost::Known(cost) => (0.0, cost),
            Cost::ShareOf(missing) => {
                let shortfall = merit(1) - merit(0);
                (shortfall, missing * shortfall.clamp(0.0, 1.0))
            }
        };
        let outlook = self.outlook.predict(&step.position, &[step.unit()]);
        let luck = self.luck.predict(&step.with_shot(0), &step.stakes());
        Terms { outlook, shortfall, cost, luck }
    }

    fn lessons<'a>(&self, game: &'a [Step]) -> Vec<Lesson<'a>> {
        let (mut next_outlook, mut later_error, mut misses_to_come) = (0.0, 0.0, 0.0);
        let lesson = |step: &'a Step| {
            let (terms, outcome) = (self.terms(step), step.misses + next_outlook);
            misses_to_come += step.misses - terms.cost;
            let lesson = Lesson { step, outcome, later_error, misses_to_come };
            next_outlook = terms.outlook;
            later_error = LAMBDA * (outcome - terms.sum() + later_error);
            lesson
        };
        game.iter().rev().map(lesson).collect()
    }

    /// Gives the error before this step.
    fn learn(&mut self, lesson: &Lesson<'_>, rate: f32) -> f32 {
        let (step, terms) = (lesson.step, self.terms(lesson.step));
        let (error, shortfall) = (lesson.outcome - terms.sum(), terms.shortfall);
        let later_error = error + lesson.later_error;
        let deviation = (lesson.misses_to_come - terms.outlook).abs();
        // Each step is in the network's own units, so that a large board counts as a small one.
        let (unit, limited) = (step.unit(), |error: f32| error.clamp(-4.0, 4.0));
        let per_unit = unit / (unit * unit + 1.0);
        self.outlook
            .descend(&step.position, &[1.0, 0.0], |_| rate * limited(later_error * per_unit));
        self.outlook.descend(&step.position, &[0.0, 1.0], |spread| {
            0.05 * rate * limited((deviation / MEAN_DEVIATION - spread * unit) * per_unit)
        });
        let inputs = step.with_shot(0);
        self.luck.descend(&inputs, &step.surprises, |_| 3.0 * rate * limited(error / (1.0 + unit)));

        // A share that is cut off at 0 or 1 may only be drawn back within them.
        let is_free =
            (shortfall > 0.0 || later_error > 0.0) && (shortfall < 1.0 || later_error < 0.0);
        if let Cost::ShareOf(missing) = step.cost
            && is_free
        {
            let change = 0.3 * rate * missing * limited(later_error / step.scale());
            self.merit.descend(&step.with_shot(1), &[1.0], |_| change);
            self.merit.descend(&inputs, &[1.0], |_| -change);
        }
        error
    }
}
