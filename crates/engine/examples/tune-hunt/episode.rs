//! Plays one game, and draws a sample from each choice in it.
//!
//! Most of the spread in a game's length is luck, which would drown what a choice was worth. A
//! shot's *luck* is what it found less what it was expected to find. That averages to nothing
//! whatever is chosen, so the regression can take it out without bias.

use battleship_engine::unstable::{
    CellWeights, FIRST_PLANNED, HuntProbe, PHASES, Policy, Survey, Unfound,
};
use battleship_rules::{Cell, Dice, Fleet, Rules, Seed, Target};

use crate::regression::Regression;

/// Unfound ships are told apart up to this rank, smallest first.
const RANKS: usize = 3;
/// Four measures for each rank, as many for a lone group, and one for wounded ships.
type Luck = [f64; 4 * (RANKS + 1) + 1];

#[derive(Debug, Default)]
pub struct Lessons {
    /// The first coefficients of each are how far the weights should move.
    pub phases: [Regression; PHASES],
    games: Regression,
}

impl Lessons {
    pub fn merged(mut self, other: Self) -> Self {
        self.phases.iter_mut().zip(other.phases).for_each(|(own, other)| own.merge(other));
        self.games.merge(other.games);
        self
    }

    pub fn mean_misses(&self) -> f64 {
        self.games.solve().first().map_or(0.0, |mean| mean * CONSTANT)
    }
}

/// A constant input, so large that the ridge does not shrink it.
const CONSTANT: f64 = 100.0;

#[derive(Clone, Copy, Debug)]
pub struct Explorer<'a> {
    pub policy: &'a Policy,
    /// How many of the features are tuned.
    pub features: usize,
    pub temperature: f64,
}

struct Choice {
    phase: Option<usize>,
    /// The features of the chosen cell, less their means over the cells that could have been.
    surprise: Vec<f64>,
    outlook: Vec<f64>,
    luck: Luck,
    missed: bool,
}

impl Explorer<'_> {
    pub fn play(self, rules: &Rules, seed: Seed, lessons: &mut Lessons) {
        let mut dice = seed.dice();
        let fleet = Fleet::random(rules, &mut dice);
        let (mut target, mut choices) = (Target::new(&fleet), Vec::new());
        let mut probe = HuntProbe::new(rules, &CellWeights::Even);
        while !target.chart().is_cleared() {
            let chart = target.chart();
            let survey = probe.survey(chart, self.features > FIRST_PLANNED, &mut dice);
            let survey = survey.expect("a real game has a layout");
            let open: Vec<(Cell, usize)> =
                chart.open().iter().map(|cell| (cell, probe.index(cell))).collect();
            let ((cell, index), surprise) = self.choose(&survey, &open, &mut dice);
            let ship = fleet.ships().iter().map(|ship| ship.placement()).find(|at| at.covers(cell));
            let found = ship.filter(|at| at.cells().all(|cell| chart.open().contains(cell)));
            choices.push(Choice {
                phase: survey.phase,
                surprise,
                outlook: outlook(&survey),
                luck: luck(
                    &survey,
                    index,
                    ship.is_some(),
                    found.map(battleship_rules::Placement::size),
                ),
                missed: ship.is_none(),
            });
            target.fire(&[cell], |_, _| {}).expect("the cell is open");
        }
        self.learn(&choices, lessons);
    }

    fn choose(
        self,
        survey: &Survey,
        open: &[(Cell, usize)],
        dice: &mut Dice,
    ) -> ((Cell, usize), Vec<f64>) {
        let scores = survey.scores(self.policy);
        let temperature = if survey.phase.is_some() { self.temperature } else { 1e-9 };
        let best = open.iter().map(|&(_, index)| scores[index]).fold(f64::MIN, f64::max);
        let proposal: Vec<f64> =
            open.iter().map(|&(_, index)| ((scores[index] - best) / temperature).exp()).collect();
        let all: f64 = proposal.iter().sum();
        let mut mark = dice.fraction() * all;
        let passed = |proposal: &&f64| {
            mark -= **proposal;
            mark >= 0.0
        };
        let chosen = open[proposal.iter().take_while(passed).count().min(open.len() - 1)];
        let surprise = |plane: &Vec<f64>| {
            let sum: f64 =
                open.iter().zip(&proposal).map(|(&(_, at), proposal)| proposal * plane[at]).sum();
            plane[chosen.1] - sum / all
        };
        (chosen, survey.features.iter().map(surprise).collect())
    }

    fn learn(self, choices: &[Choice], lessons: &mut Lessons) {
        let (mut misses, mut luck) = (0.0, Luck::default());
        for choice in choices.iter().rev() {
            misses += f64::from(choice.missed);
            luck.iter_mut().zip(choice.luck).for_each(|(sum, luck)| *sum += luck);
            if let Some(phase) = choice.phase {
                let foreseen: f64 =
                    choice.surprise.iter().zip(self.policy[phase]).map(|(a, b)| a * b).sum();
                let inputs = [&choice.surprise[..], &choice.outlook, &luck].concat();
                lessons.phases[phase].add(&inputs, -misses - foreseen);
            }
        }
        lessons.games.add(&[&[CONSTANT], &luck[..]].concat(), misses);
    }
}

/// What foretells the misses to come, whichever shot is chosen.
fn outlook(survey: &Survey) -> Vec<f64> {
    let mut outlook = vec![CONSTANT, survey.chances.iter().sum()];
    for rank in 0..RANKS {
        outlook.extend(survey.unfound.get(rank).map_or([0.0; 5], |group| {
            let ships = group.ships;
            [
                ships,
                group.shots_to_find,
                group.shots_saved,
                ships * group.shots_saved,
                ships * room(group),
            ]
        }));
    }
    outlook
}

/// Of a shot at `index`, which may have `found` a ship of some size that had no hit before.
fn luck(survey: &Survey, index: usize, hit: bool, found: Option<u8>) -> Luck {
    let mut luck = Luck::default();
    let mut wounded = f64::from(hit && found.is_none()) - survey.chances[index];
    for (rank, group) in survey.unfound.iter().enumerate() {
        let surprise = f64::from(found == Some(group.size)) - group.cells[index];
        let slot = if survey.unfound.len() == 1 { RANKS } else { rank.min(RANKS - 1) };
        for (luck, measure) in luck[4 * slot..].iter_mut().zip([
            1.0,
            group.shots_saved,
            group.shots_to_find,
            room(group),
        ]) {
            *luck += surprise * measure;
        }
        wounded += group.cells[index];
    }
    luck[4 * (RANKS + 1)] = wounded;
    luck
}

/// How many cells the ships are spread over, in effect. It is steadier than their span.
fn room(group: &Unfound) -> f64 {
    group.ships * group.ships / group.cells.iter().map(|chance| chance * chance).sum::<f64>()
}
