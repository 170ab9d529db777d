//! `expert`'s view of one turn, turned into shots or points.

mod points;
mod solved;
mod strikes;

use battleship_rules::{Arsenal, Boards, Cell, CellSet, Chart, Placement, Seed};

use self::solved::Solved;
use super::inputs::Inputs;
use super::judgement::Options;
use super::model;
use super::weapons::{Choices, Position, Tactics};
use crate::inference::Posterior;
use crate::lanes;
use crate::number::real;
use crate::order::{sort_by_rank, sort_by_score};
use crate::strategy::hunt::{Survey, best_cells};
use crate::strategy::race::{Races, Sight};
use crate::strategy::{Strategist, salvo};
use crate::{Odds, Situation};

/// Over a whole game, for each shot of a fixed volley beyond the first. From `expert`'s means on
/// four presets.
const MISSES_PER_EXTRA_SHOT: f64 = 1.3;

/// An evaluation without the odds and the reasons, which are for people.
#[derive(Debug)]
pub(crate) struct Appraisal {
    chart: Chart,
    expert: Strategist,
    posterior: Posterior,
    /// With all of its features.
    pub(crate) survey: Survey,
    /// What the model is shown.
    pub(crate) inputs: Inputs,
    aim: Aim,
    best: Vec<Cell>,
    /// Near the end of a game of volleys.
    solved: Option<Solved>,
    shots: usize,
    arsenal: Arsenal,
    /// Under rules with weapons.
    weapons: Option<Choices>,
}

/// What the best shots are chosen for.
#[derive(Debug)]
enum Aim {
    /// These cells are the best. The model has the cost of the others, unless a search has found
    /// the misses to come with each.
    FewestShots { best: CellSet, misses: Option<Vec<(Cell, f64)>> },
    /// A miss is wasted by the square of the share of the best shot's use that it lacks. The share
    /// itself would charge half as much again as players really lose.
    Volley,
    /// A plane of what each shot adds to our lead by itself, and what the best turn adds.
    MostPoints { values: Vec<f64>, gain: f64 },
}

/// What is still to come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Outlook {
    /// The hits that are needed, or on a shared board the points that are expected.
    pub(crate) gains: f64,
    /// The misses that are expected.
    pub(crate) misses: f64,
    /// Their standard deviation.
    pub(crate) spread: f64,
    /// The shots that the weapons left are expected to save.
    pub(crate) saved: f64,
}

impl Outlook {
    pub(crate) fn of(situation: Situation<'_>) -> Self {
        Appraisal::of(situation).map_or_else(Self::default, |appraisal| appraisal.outlook())
    }
}

impl Appraisal {
    /// `None` if there is nothing to fire at, or no layout fits.
    pub(crate) fn of(situation: Situation<'_>) -> Option<Self> {
        let (chart, shots) = (situation.chart(), situation.shots().max(1));
        let (mut expert, mut dice) = (Strategist::expert(chart.rules()), Seed::from(0).dice());
        let posterior =
            expert.careful_posterior(chart, &mut dice).filter(|_| !chart.is_cleared())?;
        let survey = expert.survey(chart, &posterior);
        let position =
            Position { expert: &expert, posterior: &posterior, survey: &survey, turn: situation };
        let weapons = Tactics::of(chart.rules()).map(|tactics| tactics.weigh(position));

        let first_of = |expert: &Strategist, scores: &[f64]| {
            let best = best_cells(chart.open(), |cell| scores[expert.solver.lattice.index(cell)]);
            (best, best.iter().take(1).collect::<Vec<_>>())
        };
        let is_volley = expert.aims_a_volley(chart, shots);
        let volleys = is_volley.then(|| expert.every_volley(chart, &posterior, shots)).flatten();
        let solved = volleys.map(|volleys| Solved::new(chart, shots, volleys));
        let mut best_volley = |expert: &mut Strategist| match &solved {
            Some(solved) => solved.best(),
            None => expert.whole_volley(chart, &posterior, shots, &mut dice),
        };
        let (aim, best) = if chart.rules().boards() == Boards::Shared {
            let values = races(&expert, &posterior, chart).values(&[]);
            let (best, gain) = if is_volley {
                let best = best_volley(&mut expert);
                (best, races(&expert, &posterior, chart).volley(shots, &mut dice).1)
            } else {
                let (_, best) = first_of(&expert, &values);
                let gain = values[expert.solver.lattice.index(*best.first()?)];
                (best, gain)
            };
            (Aim::MostPoints { values, gain }, best)
        } else if is_volley {
            (Aim::Volley, best_volley(&mut expert))
        } else {
            let scores = expert.searched_scores(&survey, chart, &posterior);
            let (all, best) = first_of(&expert, &scores);
            (Aim::FewestShots { best: all, misses: expert.exact_misses(chart, &posterior) }, best)
        };
        let inputs = Inputs::new(&survey, expert.policy(), chart.rules(), shots);
        let (chart, arsenal) = (chart.clone(), situation.arsenal());
        let appraisal = Self {
            chart,
            expert,
            posterior,
            survey,
            inputs,
            aim,
            best,
            solved,
            shots,
            arsenal,
            weapons,
        };
        (!appraisal.best.is_empty()).then_some(appraisal)
    }

    /// Defers to what `odds` prove, since `expert` takes shortcuts.
    pub(super) fn heed(&mut self, odds: &Odds) {
        for cell in self.chart.open().iter() {
            let (index, chance) = (self.index(cell), odds.at(cell));
            if chance <= 0.0 || chance >= 1.0 {
                self.survey.chances[index] = chance;
            }
        }
        if let (Aim::FewestShots { best, .. }, Some(likeliest)) = (&mut self.aim, odds.best()) {
            *best = best.iter().filter(|&cell| odds.at(cell) > 0.0).collect();
            if best.is_empty() {
                best.insert(likeliest);
            }
            self.best = best.iter().take(1).collect();
        }
        if matches!(self.aim, Aim::Volley) {
            let unaimed = *self.chart.open() - self.best.iter().copied().collect();
            let possible = unaimed.iter().filter(|&cell| odds.at(cell) > 0.0);
            let water = self.best.iter_mut().filter(|cell| odds.at(**cell) <= 0.0);
            water.zip(possible).for_each(|(shot, cell)| *shot = cell);
        }
    }

    /// The best shot or volley.
    pub(crate) fn best(&self) -> &[Cell] {
        &self.best
    }

    /// Where `cell` is in the planes of the survey.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        self.expert.solver.lattice.index(cell)
    }

    /// Whether a shot at `cell` is one of those whose costs the model is fitted to.
    pub(crate) fn is_modelled(&self, cell: Cell) -> bool {
        matches!(&self.aim, Aim::FewestShots { best, .. } if !best.contains(cell))
            && self.can_hit(cell)
    }

    /// What each shot of `volley` costs, with no thought of weapons.
    pub(crate) fn costs(&mut self, volley: &[Cell]) -> Vec<f64> {
        let grid = self.chart.rules().grid();
        if let (&[cell], Aim::FewestShots { .. }) = (volley, &self.aim) {
            return vec![self.single_costs()(cell)];
        }
        let options = volley.iter().zip(self.options(volley));
        options.map(|(&cell, options)| options.costs[grid.index(cell)]).collect()
    }

    /// What `expert` would expect from here.
    pub(crate) fn outlook(&self) -> Outlook {
        if let Aim::MostPoints { gain, .. } = self.aim {
            let at_stake = || races(&self.expert, &self.posterior, &self.chart).at_stake();
            let lead = self.solved.as_ref().map_or_else(|| gain - at_stake(), Solved::worth);
            let gains = real(self.chart.points_left()).midpoint(lead);
            return Outlook { gains, ..Outlook::default() };
        }
        let (misses, spread) = model::outlook(&self.inputs);
        let gains = lanes::sum(&self.survey.chances);
        let misses =
            misses + self.fixed_volley_misses(gains).min(self.inputs.water - misses).max(0.0);
        Outlook { gains, misses, spread, saved: self.weapons.as_ref().map_or(0.0, Choices::saved) }
    }

    /// The model was fitted on salvos, which shrink as ships sink. A volley that does not wastes more.
    fn fixed_volley_misses(&self, hits_to_come: f64) -> f64 {
        let rules = self.chart.rules();
        let share_to_come = hits_to_come / (hits_to_come + real(self.chart.hits().len()));
        let extra_shots = if rules.salvo() { 0 } else { rules.full_volley() - 1 };
        MISSES_PER_EXTRA_SHOT * real(extra_shots) * share_to_come
    }

    pub(super) const fn is_volley(&self) -> bool {
        matches!(self.aim, Aim::Volley) || self.best.len() > 1
    }

    pub(super) const fn chart(&self) -> &Chart {
        &self.chart
    }

    pub(super) const fn posterior(&self) -> &Posterior {
        &self.posterior
    }

    /// The chance that a ship which has not been hit lies at `placement`.
    pub(super) fn chance_of_unfound(&self, placement: Placement) -> f64 {
        self.posterior.free[self.expert.solver.lattice.position(placement)]
    }

    /// What a shot at `cell` adds to our lead on a shared board.
    pub(super) fn lead_by(&self, cell: Cell) -> Option<f64> {
        let Aim::MostPoints { values, .. } = &self.aim else { return None };
        Some(if self.chart.open().contains(cell) { values[self.index(cell)] } else { 0.0 })
    }

    fn can_hit(&self, cell: Cell) -> bool {
        self.chart.open().contains(cell) && self.survey.chances[self.index(cell)] > 0.0
    }

    fn chance_of_missing(&self, cell: Cell) -> f64 {
        if self.can_hit(cell) {
            (1.0 - self.survey.chances[self.index(cell)]).max(0.0)
        } else {
            1.0
        }
    }

    /// For each shot of `volley`, what it and every other cell would cost in its place.
    pub(super) fn options(&mut self, volley: &[Cell]) -> Vec<Options> {
        if let Some(solved) = &self.solved {
            return (0..volley.len()).map(|shot| solved.options(volley, shot)).collect();
        }
        match self.aim {
            Aim::Volley => return self.volley_options(volley),
            Aim::MostPoints { .. } if self.is_volley() => return self.points_options(volley),
            _ => {}
        }
        let costs: Vec<f64> = self.chart.rules().grid().cells().map(self.single_costs()).collect();
        volley.iter().map(|_| Options { costs: costs.clone(), best: self.best[0] }).collect()
    }

    fn single_costs(&self) -> impl Fn(Cell) -> f64 {
        let merits = model::Merits::new(&self.inputs);
        let merit = move |cell| merits.of(&self.inputs.of_shot(&self.survey, self.index(cell)));
        let best = merit(self.best[0]);
        move |cell| match self.lead_by(self.best[0]).zip(self.lead_by(cell)) {
            // A point that changes hands moves the lead by two.
            Some((best, lead)) => (best - lead).max(0.0) / 2.0,
            None if self.is_modelled(cell) => self.exact_cost(cell).unwrap_or_else(|| {
                self.chance_of_missing(cell) * (best - merit(cell)).clamp(0.0, 1.0)
            }),
            None => f64::from(!self.can_hit(cell)),
        }
    }

    fn exact_cost(&self, cell: Cell) -> Option<f64> {
        let Aim::FewestShots { misses: Some(misses), .. } = &self.aim else { return None };
        let after = |shot| misses.iter().find(|&&(first, _)| first == shot).map(|it| it.1);
        Some((after(cell)? - after(self.best[0])?).clamp(0.0, 1.0))
    }

    /// The shots that `expert` might have chosen in turn are faultless. The others are judged worst
    /// first, each with those before it mended, so that one flaw is not counted twice.
    fn volley_options(&mut self, volley: &[Cell]) -> Vec<Options> {
        let (mut sound, mut doubtful) = (Vec::new(), (0..volley.len()).collect::<Vec<_>>());
        loop {
            let Options { costs, .. } = self.options_beside(&sound);
            let cost = |shot: usize| self.cost_in(&costs, volley[shot]);
            sort_by_score(&mut doubtful, |&shot| cost(shot));
            let is_sound = |&shot: &usize| {
                !sound.contains(&volley[shot])
                    && (cost(shot) < 1e-9 || self.best.contains(&volley[shot]))
            };
            let Some(next) = doubtful.iter().rposition(is_sound) else { break };
            sound.push(volley[doubtful.remove(next)]);
        }
        let (mut mended, mut all) = (volley.to_vec(), Vec::new());
        let faultless = (0..volley.len()).filter(|shot| !doubtful.contains(shot));
        for shot in doubtful.iter().copied().chain(faultless) {
            let others = [&mended[..shot], &mended[shot + 1..]].concat();
            let mut options = self.options_beside(&others);
            if doubtful.contains(&shot) {
                mended[shot] = options.best;
            } else {
                options.costs[self.chart.rules().grid().index(volley[shot])] = 0.0;
            }
            all.push((shot, options));
        }
        sort_by_rank(&mut all, |&(shot, _)| shot);
        all.into_iter().map(|(_, options)| options).collect()
    }

    fn cost_in(&self, costs: &[f64], cell: Cell) -> f64 {
        let grid = self.chart.rules().grid();
        if grid.contains(cell) { costs[grid.index(cell)] } else { 1.0 }
    }

    /// The choices for one more shot in a `volley`.
    fn options_beside(&mut self, volley: &[Cell]) -> Options {
        let aimed = *self.chart.open() & volley.iter().copied().collect();
        let (open, aimed) = (*self.chart.open() - aimed, aimed.iter().collect::<Vec<_>>());
        let scores = salvo::scores(&mut self.expert.solver, &self.posterior, &aimed);
        let score = |cell| if open.contains(cell) { scores[self.index(cell)] } else { 0.0 };
        let possible: CellSet = open.iter().filter(|&cell| self.can_hit(cell)).collect();
        let Some(best) = best_cells(&possible, score).iter().next() else {
            // The other shots are sure to end the game.
            return Options {
                costs: vec![0.0; self.chart.rules().grid().area()],
                best: self.best[0],
            };
        };
        let cost = |cell| match score(best) {
            _ if !possible.contains(cell) => 1.0,
            // The other shots look for every ship, which is still to be hit on every cell.
            ..=0.0 => 0.0,
            top => {
                let lack = (1.0 - score(cell) / top).clamp(0.0, 1.0);
                self.chance_of_missing(cell) * lack * lack
            }
        };
        Options { costs: self.chart.rules().grid().cells().map(cost).collect(), best }
    }
}

fn races<'a>(expert: &'a Strategist, posterior: &'a Posterior, chart: &'a Chart) -> Races<'a> {
    Races::new(&expert.solver, posterior, chart, Sight::BothSides)
}
