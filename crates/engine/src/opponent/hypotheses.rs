//! Weighs a few hypotheses of how an opponent places ships, by Bayes' rule.
//!
//! Each has a liking for some cells, and a rate at which ships are kept apart. Against an opponent
//! with no habits the plain one soon wins, so expecting them costs next to nothing.

use crate::geometry::Extent;
use crate::inference::{Budget, CellWeights, Method, Precision, Prior, Solver};
use crate::lanes;
use crate::number::real;
use battleship_rules::{Fleet, Seed, Ship};

/// Each liking, with its prior chance in a bot and in a person.
const LIKINGS: [(CellWeights, [f64; 2]); 5] = [
    (CellWeights::Even, [0.92, 0.1]),
    (CellWeights::PEOPLE, [0.02, 0.8]),
    (CellWeights::Rim(1.7), [0.02, 0.04]),
    (CellWeights::Rim(3.0), [0.02, 0.02]),
    (CellWeights::Rim(0.5), [0.02, 0.04]),
];
/// How often ships are kept apart on purpose, with its prior chance.
const SPACINGS: [(f64, f64); 3] = [(0.0, 0.85), (0.7, 0.03), (1.0, 0.12)];
/// The chance that an opponent changes its ways between two games.
const CHANGE: f64 = 0.005;
/// A hypothesis with less of the weight than this is not worth its cost.
const NEGLIGIBLE: f64 = 0.02;
/// For weighing all the layouts of an empty board.
const BUDGET: Budget =
    Budget { precision: Precision::Approximate, counting: 5e6, sweeping: 0.0, sampling: 2e6 };

/// One way that an opponent may place ships.
struct Hypothesis {
    liking: usize,
    spacing: f64,
    prior_chance: f64,
    chance: f64,
}

pub(super) struct Hypotheses {
    hypotheses: Vec<Hypothesis>,
    /// For each liking: its weights, and those of all its legal layouts and of all that lie apart.
    likings: Vec<(Prior, Option<f64>, Option<f64>)>,
}

impl Hypotheses {
    pub(super) fn new(solver: &mut Solver, is_person: bool) -> Self {
        let touching = solver.rules.touching();
        let (mut hypotheses, mut likings) = (Vec::new(), Vec::new());
        for (index, (cell_weights, chances)) in LIKINGS.iter().enumerate() {
            let mut prior = Prior::new(&solver.lattice, cell_weights, true);
            let apart = touching.then(|| whole_weight(solver, &prior)).flatten();
            prior.apart = !touching;
            let legal = whole_weight(solver, &prior);
            for (spacing, chance) in
                SPACINGS.into_iter().filter(|&(spacing, _)| spacing == 0.0 || apart.is_some())
            {
                let prior_chance = chances[usize::from(is_person)] * chance;
                hypotheses.push(Hypothesis {
                    liking: index,
                    spacing,
                    prior_chance,
                    chance: prior_chance,
                });
            }
            likings.push((prior, legal, apart));
        }
        Self { hypotheses, likings }
    }

    pub(super) fn after(mut self, solver: &Solver, fleets: &[&Fleet]) -> Self {
        for fleet in fleets {
            let is_apart = lie_apart(fleet.ships());
            for hypothesis in &mut self.hypotheses {
                let (prior, legal, apart) = &self.likings[hypothesis.liking];
                let weight = |ship: &Ship| prior.weights[solver.lattice.position(ship.placement())];
                let weight: f64 = fleet.ships().iter().map(weight).product();
                let chance = |whole: Option<f64>| whole.map_or(0.0, |whole| weight / whole);
                hypothesis.chance *= (1.0 - hypothesis.spacing) * chance(*legal)
                    + hypothesis.spacing * chance(apart.filter(|_| is_apart));
            }
            let all: f64 = self.hypotheses.iter().map(|hypothesis| hypothesis.chance).sum();
            for hypothesis in &mut self.hypotheses {
                hypothesis.chance = (1.0 - CHANGE) * hypothesis.chance / all.max(f64::MIN_POSITIVE)
                    + CHANGE * hypothesis.prior_chance;
            }
        }
        self
    }

    /// One prior for ships kept apart and one for the rest, each with the likings averaged.
    pub(super) fn priors(&self, solver: &mut Solver) -> Vec<(Prior, f64)> {
        let lattice = &solver.lattice;
        let mut weights = lattice.blank_sheets();
        for hypothesis in &self.hypotheses {
            let sheets = self.likings[hypothesis.liking].0.weights.chunks(lattice.sheet());
            for (average, sheet) in weights.chunks_mut(lattice.sheet()).zip(sheets) {
                lanes::add_scaled(
                    average,
                    hypothesis.chance * real(lattice.plane) / lanes::sum(sheet),
                    sheet,
                );
            }
        }
        let spacing: f64 =
            self.hypotheses.iter().map(|hypothesis| hypothesis.chance * hypothesis.spacing).sum();
        let general = Prior { weights, apart: !solver.rules.touching() };
        let apart = (spacing > NEGLIGIBLE).then(|| Prior { apart: true, ..general.clone() });
        let apart = apart.and_then(|prior| Some((spacing / whole_weight(solver, &prior)?, prior)));
        let factor = (1.0 - spacing) / whole_weight(solver, &general).unwrap_or(1.0);
        apart
            .map(|(factor, prior)| (prior, factor))
            .into_iter()
            .chain([(general, factor)])
            .collect()
    }
}

/// The weight of all layouts before the first shot, if there are any to be found.
fn whole_weight(solver: &mut Solver, prior: &Prior) -> Option<f64> {
    let posterior = solver.solve(&[], prior, BUDGET, &mut Seed::from(0).dice())?;
    (posterior.method != Method::Guessed).then_some(posterior.weight)
}

fn lie_apart(ships: &[Ship]) -> bool {
    ships.iter().enumerate().all(|(index, ship)| {
        let exclusion = Extent::of(ship.placement(), true);
        ships[..index].iter().all(|other| !exclusion.meets(Extent::of(other.placement(), false)))
    })
}
