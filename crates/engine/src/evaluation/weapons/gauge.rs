//! What one use of a weapon gains: the shots to come that it takes away, or on a shared board the
//! lead in points that it adds.
//!
//! The shots are a weighted sum of some [measures](Gauge::measure), fitted to the model of what is to come.

use battleship_rules::{Boards, Cell, Chart, Seed, Strike, WeaponId};

use super::Position;
use crate::evaluation::inputs::Inputs;
use crate::evaluation::model::{self, Merits};
use crate::lanes;
use crate::number::real;
use crate::order::sort_by_score;
use crate::strategy::race::{Races, Sight};

pub(crate) const MEASURES: usize = 10;
/// From `fit-weapons`.
const WEIGHTS: [f64; MEASURES] = include!("../../tuned/weapons.in");
/// How many aims of a weapon are measured: those whose cells are best, each by itself.
const CANDIDATES: usize = 40;

pub(crate) struct Gauge<'a> {
    position: Position<'a>,
    chart: &'a Chart,
    /// A plane of what a single shot gains.
    singles: Vec<f64>,
    to_come: f64,
    /// On a shared board.
    races: Option<Races<'a>>,
}

impl<'a> Gauge<'a> {
    pub(crate) fn new(position: Position<'a>) -> Self {
        let Position { expert, posterior, survey, turn } = position;
        let (chart, lattice) = (turn.chart(), &expert.solver.lattice);
        if chart.rules().boards() == Boards::Shared {
            let races = Races::new(&expert.solver, posterior, chart, Sight::BothSides);
            let (singles, to_come) = (races.values(&[]), real(chart.points_left()));
            return Self { position, chart, singles, to_come, races: Some(races) };
        }
        let inputs = Inputs::new(survey, expert.policy(), chart.rules(), 1);
        let possible =
            chart.open().iter().map(|it| lattice.index(it)).filter(|&it| survey.chances[it] > 0.0);
        let merits = Merits::new(&inputs);
        let merits: Vec<_> =
            possible.map(|it| (it, merits.of(&inputs.of_shot(survey, it)))).collect();
        let (best, mut singles) =
            (merits.iter().map(|it| it.1).fold(f64::MIN, f64::max), vec![0.0; lattice.plane]);
        for (index, merit) in merits {
            singles[index] = 1.0 - (1.0 - survey.chances[index]).max(0.0) * (best - merit).min(1.0);
        }
        let to_come = lanes::sum(&survey.chances) + model::outlook(&inputs).0;
        Self { position, chart, singles, to_come, races: None }
    }

    /// The shots that would be needed with no weapon, or on a shared board the points left.
    pub(crate) const fn to_come(&self) -> f64 {
        self.to_come
    }

    /// That of the best ordinary turn.
    pub(super) fn ordinary_gain(&self) -> f64 {
        let shots = self.position.turn.shots().max(1);
        self.races.map_or(real(shots), |races| races.volley(shots, &mut Seed::from(0).dice()).1)
    }

    /// With its gain.
    pub(crate) fn best_aim(&self, weapon: WeaponId) -> Option<(Strike, f64)> {
        let gains =
            self.candidates(weapon).into_iter().map(|(it, reach)| (it, self.gain(weapon, &reach)));
        gains.reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    /// The most promising aims, each with its reach.
    pub(crate) fn candidates(&self, weapon: WeaponId) -> Vec<(Strike, Vec<Cell>)> {
        let promise = |&cell: &Cell| {
            let index = self.index(cell);
            self.singles[index].max(0.0) + self.position.survey.chances[index]
        };
        let mut all: Vec<_> = self.chart.strikes(weapon).collect();
        sort_by_score(&mut all, |(_, reach)| reach.iter().map(promise).sum());
        all.truncate(CANDIDATES);
        all
    }

    pub(super) fn gain(&self, weapon: WeaponId, reach: &[Cell]) -> f64 {
        let runs = self.chart.rules().weapon(weapon).blast().is_none();
        match self.races {
            Some(races) if !runs => races.gain_of(reach),
            Some(_) => {
                let step = |(gain, arrives): (f64, f64), &cell: &Cell| {
                    let index = self.index(cell);
                    let misses = (1.0 - self.position.survey.chances[index]).max(0.0);
                    (gain + arrives * self.singles[index], arrives * misses)
                };
                reach.iter().fold((0.0, 1.0), step).0
            }
            None => {
                let parts = self.measure(reach, runs).into_iter().zip(WEIGHTS);
                parts
                    .map(|(measure, weight)| measure * weight)
                    .sum::<f64>()
                    .clamp(0.0, self.to_come)
            }
        }
    }

    /// Describes firing at the cells of `reach`: at them all, or if it `runs`, up to the first hit.
    pub(crate) fn measure(&self, reach: &[Cell], runs: bool) -> [f64; MEASURES] {
        let Position { expert, posterior, survey, .. } = self.position;
        let (lattice, unfound) = (&expert.solver.lattice, &survey.unfound);
        let worth =
            |index: usize| unfound.iter().map(|it| it.shots_saved * it.cells[index]).sum::<f64>();
        let best_worth =
            unfound.iter().map(|it| it.shots_saved * lanes::peak(&it.cells)).sum::<f64>().max(1e-9);

        // The placements that no cell so far would hit, and for each group the chance that one would.
        let (mut free, mut wounded) = (posterior.free.clone(), posterior.wounded.clone());
        let (mut found, mut found_wounded) = (vec![0.0; unfound.len()], 0.0);
        let mut measures = [0.0; MEASURES];
        for &cell in reach {
            let misses = |found: &f64| (1.0 - found).max(0.0);
            let arrives = if runs {
                found.iter().map(misses).product::<f64>() * misses(&found_wounded)
            } else {
                1.0
            };
            let (mut finds, mut new_worth) = (0.0, 0.0);
            for (group, found) in unfound.iter().zip(&mut found) {
                let sheet = &mut free[lattice.sheet_of(group.kind)];
                let chance: f64 = lattice
                    .slots_over(group.kind, cell)
                    .map(|it| std::mem::take(&mut sheet[it]))
                    .sum();
                *found += chance;
                (finds, new_worth) = (finds + chance, new_worth + group.shots_saved * chance);
            }
            let wounds: f64 = wounded.extract_if(.., |it| it.0.covers(cell)).map(|it| it.1).sum();
            found_wounded += wounds;

            let index = self.index(cell);
            let (chance, on_wounded, single) =
                (survey.chances[index], survey.wounded[index], self.singles[index]);
            let hits = if runs { [finds, wounds] } else { [chance - on_wounded, on_wounded] };
            let new_share = new_worth / worth(index).max(1e-9);
            let parts = [
                hits[0],
                hits[1],
                finds,
                wounds,
                on_wounded * (1.0 - on_wounded),
                new_worth / best_worth,
                single - chance,
                (single - chance) * new_share,
                f64::from(chance > 0.0) - chance,
                // Shots that would have ended the game one by one are worth less together.
                single * measures[0..2].iter().chain(&measures[7..8]).sum::<f64>()
                    / (self.to_come + 1.0),
            ];
            lanes::add_scaled(&mut measures, arrives, &parts);
        }
        measures
    }

    fn index(&self, cell: Cell) -> usize {
        self.position.expert.solver.lattice.index(cell)
    }
}
