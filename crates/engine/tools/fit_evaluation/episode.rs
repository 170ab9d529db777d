//! Plays one game badly on purpose, and keeps what the model is to be shown.

use battleship_rules::{Cell, Chart, Dice, Fleet, Rules, Seed, Target};

use crate::evaluation::Appraisal;
use crate::evaluation::luck::Transition;
use crate::strategy::hunt::Feature;
use crate::{Bot, Habits, Level, Situation};

/// In hitting, in clearing, and in finding a ship of each of four sizes, smallest first.
pub const SURPRISES: usize = 6;

/// One turn.
pub struct Step {
    pub position: Vec<f32>,
    /// The descriptions of the shot, and of the best one.
    pub shots: [Vec<f32>; 2],
    pub cost: Cost,
    pub water: f32,
    pub misses: f32,
    pub surprises: [f32; SURPRISES],
}

pub enum Cost {
    Known(f32),
    /// The model is to say what share of this chance of missing is wasted.
    ShareOf(f32),
}

/// Who chooses a shot.
#[derive(Clone, Copy)]
enum Chooser {
    Level(Level),
    /// The likeliest cell, after each chance is blurred by up to this share.
    Likeliest(f64),
    /// The likeliest cell for a ship that has not been hit.
    Roving,
    /// Any cell that could hit, beside a wounded ship if there is one.
    Careful,
    Best,
}

const CHOOSERS: [Chooser; 12] = [
    Chooser::Level(Level::Random),
    Chooser::Level(Level::Easy),
    Chooser::Level(Level::Easy),
    Chooser::Level(Level::Normal),
    Chooser::Level(Level::Normal),
    Chooser::Level(Level::Normal),
    Chooser::Likeliest(1e-6),
    Chooser::Likeliest(1e-6),
    Chooser::Likeliest(1.5),
    Chooser::Roving,
    Chooser::Careful,
    Chooser::Best,
];

/// Two choosers take turns at random. Half of the games pass to the best shots at some point,
/// since costs are measured from where those lead.
#[expect(clippy::cast_possible_truncation, reason = "the networks need no more precision")]
pub fn play(rules: &Rules, seed: Seed) -> Vec<Step> {
    let mut dice = seed.branch(0).dice();
    let mut target = Target::new(&Fleet::random(rules, &mut dice));
    let choosers = [CHOOSERS[dice.below(CHOOSERS.len())], CHOOSERS[dice.below(CHOOSERS.len())]];
    let (mixing, area) = ([0.0, 0.3][dice.below(2)], rules.grid().area());
    let (handover, mut steps) = (dice.below(area), Vec::new());
    // Under salvo rules the opponent sinks our ships at an even pace.
    let (ships, pace) = (rules.ships().count(), area / 3 + dice.below(area / 3));
    let shots = |chart: &Chart| match ships.saturating_sub(ships * chart.history().len() / pace) {
        afloat if rules.salvo() => afloat.clamp(1, chart.open().len().max(1)),
        _ => 1,
    };
    let appraise = |chart: &Chart| Appraisal::of(Situation::new(chart, shots(chart)));
    let mut next = appraise(target.chart());
    while let Some(mut before) = next {
        let chart = target.chart();
        let chooser = choosers[usize::from(dice.fraction() < mixing)];
        let is_late = chart.history().len() >= handover || rules.salvo() && handover > area / 3;
        let situation = Situation::new(chart, shots(chart));
        let volley =
            if is_late { Chooser::Best } else { chooser }.aim(situation, &before, &mut dice);

        let (hits, chance) =
            (chart.hits().len(), |&cell: &Cell| before.survey.chances[before.index(cell)]);
        let (expected_hits, missing) =
            (volley.iter().map(chance).sum::<f64>(), 1.0 - chance(&volley[0]));
        let cost = if before.is_modelled(volley[0]) {
            Cost::ShareOf(missing as f32)
        } else {
            Cost::Known(before.costs(&volley).iter().sum::<f64>() as f32)
        };
        target.fire(&volley, |_, _| {}).expect("the cells are open");
        next = appraise(target.chart());

        let count = |cells: usize| f64::from(u16::try_from(cells).expect("a few cells"));
        let hits = count(target.chart().hits().len() - hits);
        let after = next.as_ref().map(|next| &next.survey);
        let last =
            Transition::new(|cell| before.index(cell), target.chart(), &before.survey, after);
        let mut surprises = [0.0; SURPRISES];
        surprises[0] = hits - expected_hits;
        surprises[1] = if volley.len() == 1 { last.in_clearing() / 4.0 } else { 0.0 };
        for (rank, group) in before.survey.unfound.iter().enumerate().filter(|_| volley.len() == 1)
        {
            surprises[2 + rank.min(SURPRISES - 3)] += last.in_finding(group);
        }
        let describe = |cell| before.inputs.of_shot(&before.survey, before.index(cell));
        steps.push(Step {
            position: before.inputs.position.clone(),
            shots: [volley[0], before.best()[0]].map(describe),
            cost,
            water: before.inputs.water as f32,
            misses: (count(volley.len()) - hits) as f32,
            surprises: surprises.map(|surprise| surprise as f32),
        });
    }
    steps
}

impl Chooser {
    fn aim(self, situation: Situation<'_>, appraisal: &Appraisal, dice: &mut Dice) -> Vec<Cell> {
        let (chart, seed) = (situation.chart(), Seed::from(dice.below(1 << 30) as u64));
        let at = |feature, cell| appraisal.survey.feature(feature)[appraisal.index(cell)];
        let mut highest = |score: &dyn Fn(Cell, f64) -> f64| {
            let scored = |cell| (score(cell, dice.fraction()), cell);
            let mut cells: Vec<_> = chart.open().iter().map(scored).collect();
            cells.sort_by(|a, b| b.0.total_cmp(&a.0));
            cells.iter().take(situation.shots()).map(|&(_, cell)| cell).collect()
        };
        match self {
            Self::Level(level) => Bot::new(level, chart.rules(), seed, &Habits::of_random_fleets())
                .aim(situation)
                .to_vec(),
            Self::Likeliest(blur) => {
                highest(&|cell, dice| at(Feature::Chance, cell) * (1.0 + blur * dice))
            }
            Self::Roving => highest(&|cell, dice| {
                (at(Feature::Chance, cell) - 0.8 * at(Feature::Wounded, cell)) * (1.0 + dice)
            }),
            Self::Careful => highest(&|cell, dice| {
                let is_by_a_wound = at(Feature::Wounded, cell) > 0.2;
                f64::from(at(Feature::Chance, cell) > 0.0) + f64::from(is_by_a_wound) + dice
            }),
            Self::Best => appraisal.best().to_vec(),
        }
    }
}
