//! Weighs a few hypotheses of how an opponent places ships, by Bayes' rule.
//!
//! Each has a liking for some placements, fixed or [adapting](super::adaptation), and a rate at
//! which ships are kept apart. An opponent is taken to hide by the equilibrium until its fleets
//! show a habit.

use battleship_rules::{Fleet, Seed};

use super::adaptation::{Cue, Memory, lateness};
use super::habits::PastGame;
use crate::geometry::{Lattice, lie_apart};
use crate::inference::{Budget, CellWeights, History, Method, Posterior, Precision, Prior, Solver};
use crate::lanes;
use crate::number::real;

/// The prior chance that an opponent hides as the equilibrium does.
const EQUILIBRIUM_CHANCE: f64 = 0.7;
/// Each fixed liking, with its share of the rest in a bot and in a person. The first is none at all.
const FIXED: [(CellWeights, [f64; 2]); 5] = [
    (CellWeights::Even, [0.72, 0.1]),
    (CellWeights::PEOPLE, [0.1, 0.6]),
    (CellWeights::Rim(1.7), [0.06, 0.12]),
    (CellWeights::Rim(3.0), [0.06, 0.06]),
    (CellWeights::Rim(0.5), [0.06, 0.12]),
];
/// What an opponent may adapt to, how well it remembers, and how strongly it may respond.
const ADAPTING: [(Cue, f64, &[f64]); 7] = [
    (Cue::Lateness, 0.0, &[0.8, 2.5]),
    (Cue::Lateness, 0.7, &[0.8, 2.0, 5.0]),
    (Cue::Lateness, 0.9, &[0.8, 2.0, 5.0]),
    (Cue::Lateness, 1.0, &[0.8, 2.0, 5.0]),
    (Cue::Use, 0.6, &[0.5, 3.0]),
    (Cue::Use, 0.9, &[0.5, 3.0]),
    (Cue::MirroredUse, 0.95, &[1.0, 6.0]),
];
/// The prior chance of each of those.
const ADAPTING_CHANCE: f64 = 0.002;
/// How often ships are kept apart on purpose, with its prior chance.
const SPACINGS: [(f64, f64); 3] = [(0.0, 0.85), (0.7, 0.03), (1.0, 0.12)];
/// The chance that an opponent changes its ways between two games.
const CHANGE: f64 = 0.005;
/// A hypothesis with less of the weight than this is not worth its cost.
const NEGLIGIBLE: f64 = 0.02;
/// For weighing all the layouts of an empty board.
const BUDGET: Budget = Budget {
    precision: Precision::Approximate,
    counting: 5e6,
    sweeping: 0.0,
    sampling: 2e6,
    patience: 1.0,
};

/// A weight for each placement.
#[derive(Clone)]
struct Liking {
    weights: Vec<f64>,
    /// The weight of all legal layouts, and of all whose ships lie apart though they need not.
    legal: Option<f64>,
    apart: Option<f64>,
    /// If it adapts: an index into [`Hypotheses::memories`], and its strength.
    follows: Option<(usize, f64)>,
}

/// One way that an opponent may place ships.
struct Hypothesis {
    liking: usize,
    spacing: f64,
    prior_chance: f64,
    chance: f64,
}

pub(super) struct Hypotheses {
    all: Vec<Hypothesis>,
    likings: Vec<Liking>,
    memories: Vec<Memory>,
    /// A sheet for each kind, of how often uniform fleets use each placement.
    usual: Vec<f64>,
}

impl Hypotheses {
    pub(super) fn new(solver: &mut Solver, equilibrium: Prior, is_person: bool) -> Self {
        let touching = solver.rules.touching();
        let even = Prior::new(&solver.lattice, &CellWeights::Even, !touching);
        let usual = before_any_shot(solver, &even).map_or(even.weights, |all| all.free);
        let mut this = Self { all: Vec::new(), likings: Vec::new(), memories: Vec::new(), usual };
        let fixed = FIXED.map(|(cell_weights, shares)| {
            let chance = (1.0 - EQUILIBRIUM_CHANCE) * shares[usize::from(is_person)];
            (Prior::new(&solver.lattice, &cell_weights, true), chance)
        });
        for (mut prior, chance) in fixed.into_iter().chain([(equilibrium, EQUILIBRIUM_CHANCE)]) {
            prior.apart = true;
            let apart = touching.then(|| whole_weight(solver, &prior)).flatten();
            prior.apart = !touching;
            let legal = whole_weight(solver, &prior);
            this.add(Liking { weights: prior.weights, legal, apart, follows: None }, chance);
        }
        // Adapting weights average 1, so their layouts weigh about what even ones do.
        for (memory, &(cue, retention, strengths)) in ADAPTING.iter().enumerate() {
            this.memories.push(Memory::new(&solver.lattice, cue, retention));
            for &strength in strengths {
                let follows = Some((memory, strength));
                this.add(Liking { follows, ..this.likings[0].clone() }, ADAPTING_CHANCE);
            }
        }
        this
    }

    fn add(&mut self, liking: Liking, liking_chance: f64) {
        for (spacing, chance) in SPACINGS {
            if spacing == 0.0 || liking.apart.is_some() {
                let (liking, chance) = (self.likings.len(), liking_chance * chance);
                self.all.push(Hypothesis { liking, spacing, prior_chance: chance, chance });
            }
        }
        self.likings.push(liking);
    }

    /// Bayes' rule, for a fleet that was placed after the games noted so far.
    pub(super) fn update(&mut self, lattice: &Lattice, fleet: &Fleet) {
        let placements = fleet.ships().iter().map(|ship| ship.placement());
        let is_apart = lie_apart(placements.clone());
        for hypothesis in &mut self.all {
            let Liking { weights, legal, apart, .. } = &self.likings[hypothesis.liking];
            let weight: f64 = placements.clone().map(|at| weights[lattice.position(at)]).product();
            let chance = |whole: Option<f64>| whole.map_or(0.0, |whole| weight / whole);
            hypothesis.chance *= (1.0 - hypothesis.spacing) * chance(*legal)
                + hypothesis.spacing * chance(apart.filter(|_| is_apart));
        }
        let whole: f64 = self.all.iter().map(|hypothesis| hypothesis.chance).sum();
        for hypothesis in &mut self.all {
            hypothesis.chance = (1.0 - CHANGE) * hypothesis.chance / whole.max(f64::MIN_POSITIVE)
                + CHANGE * hypothesis.prior_chance;
        }
    }

    /// Lets the likings that adapt respond to a game.
    pub(super) fn note(&mut self, lattice: &Lattice, game: &PastGame<'_>) {
        let lateness = lateness(lattice, game.hunt);
        self.memories.iter_mut().for_each(|memory| memory.note(lattice, game, &lateness));
        for liking in &mut self.likings {
            if let Some((memory, strength)) = liking.follows {
                liking.weights = self.memories[memory].weights(lattice, &self.usual, strength);
            }
        }
    }

    /// One prior for ships kept apart and one for the rest, each with the likings averaged.
    pub(super) fn priors(&self, solver: &mut Solver) -> Vec<(Prior, f64)> {
        let (lattice, on_board) = (&solver.lattice, &self.likings[0].weights);
        let mut weights = lattice.blank_sheets();
        for hypothesis in &self.all {
            for kind in (0..lattice.kinds.len()).map(|kind| lattice.sheet_of(kind)) {
                let sheet = &self.likings[hypothesis.liking].weights[kind.clone()];
                let on_board = &on_board[kind.clone()];
                let share = hypothesis.chance * real(lattice.plane) / lanes::dot(sheet, on_board);
                lanes::add_product(&mut weights[kind], share, sheet, on_board);
            }
        }
        let spacing: f64 =
            self.all.iter().map(|hypothesis| hypothesis.chance * hypothesis.spacing).sum();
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

/// `None` if no layout is to be found.
fn before_any_shot(solver: &mut Solver, prior: &Prior) -> Option<Posterior> {
    let posterior = solver.solve(History::default(), prior, BUDGET, &mut Seed::from(0).dice());
    posterior.filter(|posterior| posterior.method != Method::Guessed)
}

fn whole_weight(solver: &mut Solver, prior: &Prior) -> Option<f64> {
    before_any_shot(solver, prior).map(|posterior| posterior.weight)
}
