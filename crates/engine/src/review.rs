use std::fmt;

use battleship_rules::{
    Board, Boards, Cell, Chart, Fleet, FleetDraft, Game, Outcome, Rules, Seed, Shot, Side, Target,
};

use crate::number::real;
use crate::strategy::hunt::best_cells;
use crate::strategy::{Strategist, race};
use crate::{Bot, Habits, Level, Odds, Situation};

/// A shot with under this share of the chance that a wounded ship offered has left it alone.
const FAR_WORSE: f64 = 0.5;
/// On a shared board, a shot that gives up this many points has no accuracy left.
const BLUNDER: f64 = 0.5;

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
/// assert!(Review::of(&game, Side::First).unwrap().accuracy < 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The side's shots, oldest first.
    pub shots: Vec<ShotReview>,
    /// The mean accuracy of the shots, from 0 to 1, and 1 if there were none.
    pub accuracy: f64,
    /// How many shots hit.
    pub hits: usize,
    /// The hits, less the sum of the shots' chances.
    pub luck: f64,
    /// How many shots `expert` needs to sink the same fleet by itself, one at a time.
    pub expert_shots: usize,
}

/// One shot, beside what was on offer.
///
/// ```
/// use battleship_engine::Review;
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
    /// The shot.
    pub shot: Shot,
    /// What was known when it was aimed. The shots of a volley share one chart.
    pub chart: Chart,
    /// The odds on that chart.
    pub odds: Odds,
    /// Its chance of hitting.
    pub chance: f64,
    /// The likeliest open cell.
    pub best: Cell,
    /// The chance of hitting there.
    pub best_chance: f64,
    /// From 0 to 1: its chance as a share of the chance that `expert` would have settled for,
    /// which is often not the highest. On a shared board it measures the points given up.
    pub accuracy: f64,
    /// What was plainly wrong with it.
    pub remark: Option<Remark>,
}

/// A plain mistake. `Display` gives it as a sentence.
///
/// ```
/// use battleship_engine::{Remark, Review};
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
/// // A ship of three was hit at one end of a row of four. The next shot was at the other end.
/// let review = Review::of(&game, Side::First).unwrap();
/// assert_eq!(review.shots[1].remark, Some(Remark::CouldNotHit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remark {
    /// No ship could have been there.
    CouldNotHit,
    /// A wounded ship offered a far better chance.
    LeftWounded,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::CouldNotHit => "This shot could not have hit.",
            Self::LeftWounded => "A wounded ship was left alone.",
        })
    }
}

impl Review {
    /// Reviews the shots of `side`. An unfinished game gives `None`, and so reveals nothing.
    #[must_use]
    pub fn of(game: &Game, side: Side) -> Option<Self> {
        let rules = game.rules();
        let fleet = fleet_on(game.revealed_to(side)?, rules)?;
        let mut judge = Judge::new(rules);
        let (mut chart, mut shots) = (Chart::new(rules), Vec::new());
        for turn in game.view(side).turns() {
            let is_own = turn[0].by == side;
            if is_own {
                shots.extend(judge.turn(&chart, turn)?);
            }
            if is_own || rules.boards() == Boards::Shared {
                turn.iter().try_for_each(|shot| chart.record(shot.cell, shot.outcome)).ok()?;
            }
        }
        let hits = shots.iter().filter(|review| review.shot.outcome.is_hit()).count();
        let lost: f64 = shots.iter().map(|review| 1.0 - review.accuracy).sum();
        Some(Self {
            accuracy: 1.0 - lost / real(shots.len().max(1)),
            hits,
            luck: real(hits) - shots.iter().map(|review| review.chance).sum::<f64>(),
            expert_shots: shots_for_expert(&fleet)?,
            shots,
        })
    }
}

/// Compares shots with `expert`'s, whether it expects a person's habits or not.
struct Judge {
    experts: [Strategist; 2],
}

impl Judge {
    fn new(rules: &Rules) -> Self {
        Self {
            experts: [Habits::default(), Habits::of_person()]
                .map(|habits| Strategist::expert(rules, &habits)),
        }
    }

    fn turn(&mut self, chart: &Chart, turn: &[Shot]) -> Option<Vec<ShotReview>> {
        let odds = Odds::of(chart).ok()?;
        let best = odds.best()?;
        let chance =
            |shot: &Shot| if shot.outcome == Outcome::Repeat { 0.0 } else { odds.at(shot.cell) };
        let chances: Vec<f64> = turn.iter().map(chance).collect();
        let is_shared = chart.rules().boards() == Boards::Shared;
        let accuracies = if is_shared {
            vec![self.points_kept(chart, turn[0])]
        } else {
            self.chances_taken(chart, &odds, &chances)
        };

        let grid = chart.rules().grid();
        let is_by_a_wound =
            |cell: Cell| grid.neighbours(cell).any(|next| chart.wounds().contains(next));
        let left_wounded = is_by_a_wound(best) && !turn.iter().any(|shot| is_by_a_wound(shot.cell));
        let review = |((&shot, chance), accuracy): ((&Shot, f64), f64)| {
            let is_sure = odds.is_exact() || shot.outcome == Outcome::Repeat;
            // On a shared board, or to fill a volley, a shot that cannot hit may be the best there is.
            let remark = if chance == 0.0 && is_sure && accuracy < 1.0 {
                Some(Remark::CouldNotHit)
            } else {
                (left_wounded && accuracy < FAR_WORSE).then_some(Remark::LeftWounded)
            };
            let (chart, best_chance) = (chart.clone(), odds.at(best));
            ShotReview {
                shot,
                chart,
                odds: odds.clone(),
                chance,
                best,
                best_chance,
                accuracy,
                remark,
            }
        };
        Some(turn.iter().zip(chances).zip(accuracies).map(review).collect())
    }

    /// The likeliest shot of a volley is set beside `expert`'s likeliest, and so on down.
    fn chances_taken(&mut self, chart: &Chart, odds: &Odds, chances: &[f64]) -> Vec<f64> {
        let mut enough = vec![odds.best().map_or(0.0, |best| odds.at(best)); chances.len()];
        for expert in &mut self.experts {
            // An expert can only lower the bar, and its choice is the slow part.
            if chances.iter().all(|&chance| chance >= enough[0]) {
                break;
            }
            let volley = expert.volley(chart, chances.len(), &mut Seed::from(0).dice());
            let mut theirs: Vec<f64> =
                volley.into_iter().flatten().map(|cell| odds.at(cell)).collect();
            theirs.sort_by(|a, b| b.total_cmp(a));
            enough.iter_mut().zip(theirs).for_each(|(enough, theirs)| *enough = enough.min(theirs));
        }
        let mut order: Vec<usize> = (0..chances.len()).collect();
        order.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
        let mut accuracies = vec![1.0; chances.len()];
        for (shot, enough) in
            order.into_iter().zip(enough).filter(|&(shot, enough)| chances[shot] < enough)
        {
            accuracies[shot] = chances[shot] / enough;
        }
        accuracies
    }

    fn points_kept(&mut self, chart: &Chart, shot: Shot) -> f64 {
        let expert = &mut self.experts[0];
        let Some(posterior) = expert.posterior(chart, &mut Seed::from(0).dice()) else {
            return 1.0;
        };
        let values = race::values(&expert.solver, &posterior, chart);
        let value = |cell: Cell| values[expert.solver.lattice.index(cell)];
        let best = best_cells(chart.open(), value);
        let given_up = best
            .iter()
            .next()
            .filter(|_| !best.contains(shot.cell))
            .map_or(0.0, |best| value(best) - value(shot.cell));
        (1.0 - given_up / BLUNDER).clamp(0.0, 1.0)
    }
}

fn fleet_on(board: &Board, rules: &Rules) -> Option<Fleet> {
    let mut draft = FleetDraft::new(rules);
    for ship in board.ships() {
        draft.place(ship.class(), ship.placement().start(), ship.placement().orientation()).ok()?;
    }
    draft.finish().ok()
}

fn shots_for_expert(fleet: &Fleet) -> Option<usize> {
    // On a shared board `expert` would play for points against nobody, so it gets its own.
    let mut solo = battleship_rules::RulesDraft::from(fleet.rules().clone());
    solo.boards = Boards::Own;
    let solo = Rules::try_from(solo).ok()?;
    let mut target = Target::new(&Fleet::from_positions(&solo, &fleet.positions()).ok()?);
    let mut expert = Bot::new(Level::Expert, &solo, Seed::from(0), &Habits::default());
    while !target.chart().is_cleared() {
        target.fire(expert.aim(Situation::new(target.chart(), 1)), |_, _| {}).ok()?;
    }
    Some(target.chart().history().len())
}
