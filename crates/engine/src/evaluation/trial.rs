//! Games that the engine plays by itself, to see how long they last.

use battleship_rules::{Arsenal, Chart, Dice, Fleet, Move, Rules, Seed, Target};

use super::luck::{Sample, Transition};
use super::weapons::{Position, Tactics};
use crate::Situation;
use crate::inference::{Budget, Method, Posterior};
use crate::number::real;
use crate::strategy::hunt::{Survey, best_cells};
use crate::strategy::{Strategist, salvo};

/// The work of a shot for each cell of the board, beside what a sweep or a sample takes.
const CELL_WORK: f64 = 3000.0;
/// A sample of a smaller effective size than this errs one way more than the other.
const FAIR_SAMPLE: f64 = 30.0;

/// Hunts one random fleet after another.
pub(crate) struct Trials {
    rules: Rules,
    player: Strategist,
    tactics: Option<Tactics>,
    /// Whether single shots get the endgame search, which is slow and saves about a tenth of a shot.
    searches: bool,
    /// How many ships were afloat whenever the turn passed in the last game. Under salvo rules
    /// these stand for the player's own, as an equal opponent would sink them.
    afloat: Vec<usize>,
    /// About how much has been done.
    pub(crate) work: f64,
}

impl Trials {
    pub(crate) fn new(player: Strategist, searches: bool) -> Self {
        let (rules, tactics) = (player.solver.rules.clone(), Tactics::of(&player.solver.rules));
        Self { rules, player, tactics, searches, afloat: Vec::new(), work: 0.0 }
    }

    /// `None` if the player loses track of the fleet, which no legal one should cause.
    pub(crate) fn play(&mut self, seed: Seed) -> Option<Sample> {
        let mut target = Target::new(&Fleet::random(&self.rules, &mut seed.branch(0).dice()));
        let (mut dice, mut sample) = (seed.branch(1).dice(), Sample::default());
        let mut arsenal = Arsenal::new(&self.rules);
        let mut afloat = vec![self.rules.ships().count()];
        let (mut posterior, mut before) = self.look(target.chart(), &mut dice)?;
        while !target.chart().is_cleared() {
            let chart = target.chart();
            let guns = self.afloat.get(afloat.len() - 1).or(self.afloat.last()).copied();
            let shots = if self.rules.salvo() {
                guns.unwrap_or(chart.ships_left())
            } else {
                self.rules.full_volley()
            };
            let (shots, fired) = (shots.min(chart.open().len()), chart.history().len());
            let turn = Situation::new(chart, shots).with_arsenal(arsenal);
            let position =
                Position { expert: &self.player, posterior: &posterior, survey: &before, turn };
            let strike = self
                .tactics
                .as_ref()
                .filter(|_| arsenal.is_ready())
                .and_then(|it| it.weigh(position).strike());
            arsenal = arsenal.after(strike.map(|it| it.weapon));
            // Which cells a torpedo fires at depends on its luck, so that cannot be taken out.
            let runs = strike.is_some_and(|it| self.rules.weapon(it.weapon).blast().is_none());
            let volley = if let Some(strike) = strike {
                chart.reach(strike).ok()?
            } else if salvo::applies(chart, shots) {
                self.player.whole_volley(chart, &posterior, shots, &mut dice)
            } else {
                let scores = if self.searches {
                    self.player.searched_scores(&before, chart, &posterior)
                } else {
                    before.scores(self.player.policy())
                };
                let lattice = &self.player.solver.lattice;
                vec![
                    best_cells(chart.open(), |cell| scores[lattice.index(cell)])
                        .choose(&mut dice)?,
                ]
            };
            let unsought = (shots > 1 || strike.is_some()).then(|| {
                let unsought = salvo::unsought(&self.player.solver, &posterior, &volley);
                Survey::without_features(&mut self.player.solver, &unsought, chart.open())
            });
            target.play(&strike.map_or(Move::Volley(volley), Move::Strike), |_, _, _| {}).ok()?;

            let chart = target.chart();
            let (next, after) = self.look(chart, &mut dice)?;
            let index = |cell| self.player.solver.lattice.index(cell);
            let turn = match &unsought {
                Some(unsought) => Transition::of_volley(
                    index,
                    &chart.history()[fired..],
                    &before,
                    unsought,
                    Some(&after),
                ),
                None => Transition::new(index, chart, &before, Some(&after)),
            };
            sample.shots += if strike.is_some() { 1.0 } else { real(shots) };
            match posterior.method {
                _ if runs => {}
                Method::Counted => {
                    sample.add_luck_in_aiming(&turn);
                    sample.add_luck_in_clearing(&turn);
                }
                // The cell that a sample favours is likely to be one that it overrates.
                Method::Sampled { effective_size: FAIR_SAMPLE.. } => {
                    sample.add_luck_in_clearing(&turn);
                }
                Method::Sampled { .. } | Method::Guessed => {}
            }
            let Budget { sweeping, sampling, .. } = self.player.budget;
            let solving = if posterior.method == Method::Counted {
                sweeping / 8.0
            } else {
                sweeping + sampling
            };
            self.work += solving + CELL_WORK * real(shots * self.rules.grid().area());
            if !(chart.is_cleared() || self.rules.again_on_hit() && turn.hits > 0) {
                afloat.push(chart.ships_left());
            }
            (posterior, before) = (next, after);
        }
        self.afloat = afloat;
        Some(sample)
    }

    fn look(&mut self, chart: &Chart, dice: &mut Dice) -> Option<(Posterior, Survey)> {
        let posterior = self.player.posterior(chart, dice)?;
        let survey = self.player.survey(chart, &posterior);
        Some((posterior, survey))
    }
}
