//! Plays one game, choosing shots at random in proportion to `exp(score / temperature)`.

use battleship_rules::{Cell, Dice, Fleet, Rules, Target};

use super::critic::Observation;
use crate::evaluation::luck::Transition;
use crate::strategy::hunt::{Feature, Phase, Policy, Survey};
use crate::tools::probe::HuntProbe;

/// One shot of a game.
pub struct Step {
    pub phase: Phase,
    /// Where the policy chose: the features of its cell, less their means over its choices.
    pub departure: Option<[f64; Feature::COUNT]>,
    pub observation: Observation,
}

pub fn play(rules: &Rules, policy: Policy<'_>, temperature: f64, dice: &mut Dice) -> Vec<Step> {
    let (mut target, mut steps) = (Target::new(&Fleet::random(rules, dice)), Vec::new());
    let mut probe = HuntProbe::new(rules);
    let mut next = probe.survey(target.chart(), policy.uses_plans(), dice);
    while let Some(survey) = next {
        let open: Vec<Cell> = target.chart().open().iter().collect();
        let indices: Vec<usize> = open.iter().map(|&cell| probe.index(cell)).collect();
        let temperature = if survey.needs_policy() { temperature } else { 1e-9 };
        let chances = softmax(&survey.scores(Some(policy)), &indices, temperature);
        let mut mark = dice.fraction();
        let is_passed = |chance: &&f64| {
            mark -= **chance;
            mark >= 0.0
        };
        let chosen = chances.iter().take_while(is_passed).count().min(open.len() - 1);

        target.fire(&[open[chosen]], |_, _| {}).expect("the cell is open");
        let chart = target.chart();
        next =
            (!chart.is_cleared()).then(|| probe.survey(chart, policy.uses_plans(), dice)).flatten();
        let index = indices[chosen];
        steps.push(Step {
            phase: survey.phase,
            departure: survey.needs_policy().then(|| departure(&survey, index, &indices, &chances)),
            observation: Observation::new(&Transition::new(
                |cell| probe.index(cell),
                chart,
                &survey,
                next.as_ref(),
            )),
        });
    }
    steps
}

fn softmax(scores: &[f64], indices: &[usize], temperature: f64) -> Vec<f64> {
    let best = indices.iter().map(|&index| scores[index]).fold(f64::MIN, f64::max);
    let weights: Vec<f64> =
        indices.iter().map(|&index| ((scores[index] - best) / temperature).exp()).collect();
    let all: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / all).collect()
}

fn departure(
    survey: &Survey,
    chosen: usize,
    indices: &[usize],
    chances: &[f64],
) -> [f64; Feature::COUNT] {
    Feature::ALL.map(|feature| match survey.feature(feature) {
        [] => 0.0,
        plane => {
            let term = |(&index, chance): (&usize, &f64)| chance * (plane[chosen] - plane[index]);
            indices.iter().zip(chances).map(term).sum()
        }
    })
}
