//! Judges a finished game.

mod hiding;
pub(crate) mod winning;

use std::ops::ControlFlow;

use battleship_rules::{
    Arsenal, Boards, Cell, Chart, Game, Move, Outcome, Rules, Seed, Shot, Side,
};

pub use self::hiding::{FleetReview, ShipReview};
use self::winning::Trail;
use crate::evaluation::{Outlook, Par};
use crate::number::real;
use crate::{Bot, Evaluation, Habits, Judgement, Level, Odds, Performance, Situation};

/// The levels that a player is set beside, and how many of their choices are tried in a position.
const YARDSTICKS: [(Level, u64); 3] = [(Level::Easy, 4), (Level::Normal, 4), (Level::Hard, 1)];
/// On a board of more cells than this, those levels are tried in only every so many positions.
const CELLS_TO_A_STRIDE: usize = 200;

/// How one side played a finished game.
///
/// ```
/// use battleship_engine::Review;
/// use battleship_rules::{Cell, Fleet, Game, Player, Preset, Seed, Side};
///
/// let rules = Preset::named("classic").unwrap().rules();
/// let fleets = [1, 2].map(|seed| Fleet::random(rules, &mut Seed::from(seed).dice()));
/// let mut game = Game::new(["Ada", "Bo"].map(Player::new), &fleets)?;
/// game.fire(Side::First, &[Cell::new(0, 0)])?;
/// assert_eq!(Review::of(&game, Side::First), None);
///
/// game.resign(Side::Second)?;
/// // A corner is a poor first shot.
/// let review = Review::of(&game, Side::First).unwrap();
/// assert!(review.shots_lost > 0.1 && review.accuracy < 0.9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The side's shots, oldest first. A weapon counts as one.
    pub shots: Vec<ShotReview>,
    /// From 0 to 1, and 1 if there were no shots: the share of the shots that was not lost. On a
    /// shared board it sets the points lost beside half of all points.
    pub accuracy: f64,
    /// The accuracy of `easy`, `normal` and `hard`, had they chosen in the same positions.
    pub yardsticks: Vec<(Level, f64)>,
    /// The sum of the shots' costs. On a shared board it is in points.
    pub shots_lost: f64,
    /// What [`Evaluation::to_come`] was before the first shot. On a shared board, half the points.
    pub par: f64,
    /// The standard error of that. Under house rules it comes from a few games of the engine's own.
    pub par_error: f64,
    /// What [`Evaluation::to_come`] was when the game ended. The shots fired and these, less the par and the shots lost,
    /// are what bad luck cost.
    pub to_come: f64,
    /// How many shots hit.
    pub hits: usize,
    trail: Trail,
    /// By the number of the turn, where the levels were tried.
    turns: Vec<(usize, Performance)>,
}

/// One shot, beside what was on offer.
///
/// ```
/// use battleship_engine::Review;
/// # use battleship_formats::FromText;
/// # use battleship_rules::{Cell, Fleet, Game, Player, Rules, Side};
/// # let ships = "ships = [{ name = 'Cutter', size = 3 }]";
/// # let rules = format!("width = 4\nheight = 2\nagain_on_hit = true\n{ships}");
/// # let rules = Rules::from_toml(&rules)?;
/// # let fleet = Fleet::from_text(&rules, "Cutter A1 H")?;
/// # let mut game = Game::new(["Ada", "Bo"].map(Player::new), &[fleet.clone(), fleet])?;
/// # for column in [0, 3] {
/// #     game.fire(Side::First, &[Cell::new(column, 0)])?;
/// # }
/// # game.resign(Side::Second)?;
///
/// // A ship of three lies on a board of four by two. The first shot was at a corner.
/// let first = &Review::of(&game, Side::First).unwrap().shots[0];
/// assert_eq!((first.chance, first.best_chance), (0.25, 0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShotReview {
    /// The shot. Of a weapon's, it is the first that sank a ship, or else that hit, or else the first.
    pub shot: Shot,
    /// All the shots of that weapon. There are none for an ordinary shot.
    pub struck: Vec<Shot>,
    /// What was known when it was aimed. The shots of a volley share one chart.
    pub chart: Chart,
    /// The odds on that chart. They are sampled sooner than [`Odds::of`] would.
    pub odds: Odds,
    /// Its chance of hitting. For a weapon, that of its likeliest cell.
    pub chance: f64,
    /// The likeliest open cell.
    pub best: Cell,
    /// The chance of hitting there.
    pub best_chance: f64,
    /// From 0 to 1: 1 less its cost.
    pub accuracy: f64,
    /// Its cost, and why.
    pub judgement: Judgement,
}

impl Review {
    /// Reviews the shots of `side`. An unfinished game gives `None`, and so reveals nothing.
    #[must_use]
    pub fn of(game: &Game, side: Side) -> Option<Self> {
        Self::with_progress(game, side, |_| ControlFlow::Continue(()))
    }

    /// The same, telling `progress` the share of the work that is done. If that breaks off, the
    /// result is `None`.
    pub fn with_progress(
        game: &Game,
        side: Side,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Option<Self> {
        game.verdict()?;
        let (rules, view) = (game.rules(), game.view(side));
        let (mut chart, mut critic) = (Chart::new(rules), Critic::new(rules));
        let (fired, mut volley) = (view.player(side).shots(), rules.full_volley());
        let (mut arsenal, mut afloat) = (Arsenal::new(rules), rules.ships().count());
        for turn in view.turns() {
            if turn[0].by == side {
                progress(real(critic.shots.len()) / real(fired.max(1))).continue_value()?;
                volley = if rules.salvo() { afloat } else { rules.full_volley() };
                volley = volley.min(chart.open().len());
                // A turn that was wholly wasted is not in the log, but counted toward the charge.
                while turn[0].strike.is_some() && arsenal.wait() > 0 {
                    arsenal = arsenal.after(None);
                }
                critic.turn(Situation::new(&chart, volley).with_arsenal(arsenal), turn)?;
                arsenal = arsenal.after(turn[0].strike.map(|strike| strike.weapon));
            } else {
                afloat -= turn.iter().filter(|it| matches!(it.outcome, Outcome::Sunk(_))).count();
            }
            if turn[0].by == side || rules.boards() == Boards::Shared {
                for shot in turn {
                    chart.record_shown(shot.cell, shot.outcome, shot.wreck).ok()?;
                }
            }
        }
        Some(critic.conclude(Situation::new(&chart, volley).with_arsenal(arsenal)))
    }

    /// For a [`Rating`](crate::Rating), over each [turn](Shot::turn) that `counts`.
    #[must_use]
    pub fn performance(&self, counts: impl Fn(usize) -> bool) -> Performance {
        let mut total = Performance::default();
        self.turns.iter().filter(|turn| counts(turn.0)).for_each(|turn| total += turn.1);
        total
    }

    /// The first side's chance of winning before the first turn and after each, with a draw as
    /// half a win. It is what players as good as these two were, on average, could expect.
    ///
    /// `reviews` are those of the first side and the second. Any others give no chances.
    #[must_use]
    pub fn chances_of_winning(game: &Game, reviews: [&Self; 2]) -> Vec<f64> {
        winning::chances(game, reviews.map(|review| &review.trail)).unwrap_or_default()
    }
}

/// The one of a weapon's `shots` that stands for them all.
fn most_telling(shots: &[Shot]) -> &[Shot] {
    let first = |is_it: fn(Outcome) -> bool| shots.iter().position(|shot| is_it(shot.outcome));
    let index = first(|it| matches!(it, Outcome::Sunk(_))).or(first(Outcome::is_hit)).unwrap_or(0);
    &shots[index..=index]
}

/// Gathers the judgements of one side's turns.
struct Critic {
    shots: Vec<ShotReview>,
    outlooks: Vec<Outlook>,
    turns: Vec<(usize, Performance)>,
    /// For each of [`YARDSTICKS`]: its bots, and what their choices have cost on average.
    yardsticks: [(Vec<Bot>, f64); 3],
}

impl Critic {
    fn new(rules: &Rules) -> Self {
        let yardstick = |(level, bots)| {
            let bot = |seed| Bot::new(level, rules, Seed::from(seed), &Habits::of_random_fleets());
            ((0..bots).map(bot).collect(), 0.0)
        };
        let (shots, outlooks, turns) = Default::default();
        Self { shots, outlooks, turns, yardsticks: YARDSTICKS.map(yardstick) }
    }

    fn turn(&mut self, situation: Situation<'_>, turn: &[Shot]) -> Option<()> {
        let chart = situation.chart();
        let mut evaluation = Evaluation::quick(situation).ok()?;
        let best = evaluation.odds().best()?;
        self.outlooks.push(evaluation.outlook());
        let stride = chart.rules().grid().area().div_ceil(CELLS_TO_A_STRIDE);
        let (judged, struck, judgements) = match Move::of(turn) {
            Move::Volley(cells) => (turn, &[][..], evaluation.judge(&cells)),
            Move::Strike(aim) => (most_telling(turn), turn, vec![evaluation.judge_strike(aim)]),
        };
        if self.outlooks.len().is_multiple_of(stride) {
            let [easy, normal, _] = self.yardsticks.each_mut().map(|(bots, lost)| {
                let count = real(bots.len());
                let costs = bots.iter_mut().map(|bot| evaluation.cost_of(&bot.play(situation)));
                let mean = costs.sum::<f64>() / count;
                *lost += real(stride) * mean;
                mean
            });
            let (shots, lost) = (real(judged.len()), judgements.iter().map(|it| it.cost).sum());
            self.turns.push((turn[0].turn, Performance { shots, lost, normal, easy }));
        }
        for (&shot, judgement) in judged.iter().zip(judgements) {
            let odds = evaluation.odds().clone();
            let chance =
                struck.iter().map(|it| odds.at(it.cell)).fold(odds.at(shot.cell), f64::max);
            self.shots.push(ShotReview {
                shot,
                struck: struck.to_vec(),
                chart: chart.clone(),
                chance: if shot.outcome == Outcome::Repeat { 0.0 } else { chance },
                best,
                best_chance: odds.at(best),
                odds,
                accuracy: (1.0 - judgement.cost).max(0.0),
                judgement,
            });
        }
        Some(())
    }

    fn conclude(mut self, end: Situation<'_>) -> Review {
        let (rules, shots) = (end.chart().rules(), self.shots);
        self.outlooks.push(Outlook::of(end));
        let par = Par::of(rules);
        let at_stake = match rules.boards() {
            Boards::Own => real(shots.len().max(1)),
            Boards::Shared => par.mean,
        };
        let accuracy = |lost: f64| match rules.boards() {
            Boards::Own => (1.0 - lost / at_stake).max(0.0),
            Boards::Shared => at_stake / (at_stake + lost),
        };
        let shots_lost = shots.iter().fold(0.0, |lost, review| lost + review.judgement.cost);
        let hits = shots.iter().filter(|review| review.shot.outcome.is_hit()).count();
        let yardsticks = YARDSTICKS.iter().zip(self.yardsticks);
        Review {
            accuracy: accuracy(shots_lost),
            yardsticks: yardsticks
                .map(|(&(level, _), (_, lost))| (level, accuracy(lost)))
                .collect(),
            shots_lost,
            par: par.mean,
            par_error: par.error,
            to_come: par.to_come(self.outlooks[self.outlooks.len() - 1]),
            hits,
            trail: Trail { outlooks: self.outlooks, lost: shots_lost },
            turns: self.turns,
            shots,
        }
    }
}
