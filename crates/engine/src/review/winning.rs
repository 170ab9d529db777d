//! The chance of winning, by a logistic regression on what each side still needs.

use battleship_rules::{Boards, Game, Outcome, Rules, Shot, Side};

use crate::evaluation::{Outlook, points_per_ship};
use crate::number::real;

/// Measures of the first side's lead, each in standard deviations or thereabouts.
pub(crate) type Leads = [f64; 4];

/// From `fit-winning`: the weights of the leads, for each kind of [`Contest`].
const WEIGHTS: [Leads; Contest::COUNT] = include!("../tuned/winning.in");

/// What the chance of winning is told of one side.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Trail {
    /// Before each of its turns, and at the end.
    pub(crate) outlooks: Vec<Outlook>,
    /// What its shots cost.
    pub(crate) lost: f64,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    /// What the regression is shown.
    pub(crate) leads: Leads,
    sure_winner: Option<Side>,
}

/// How turns are taken, and what wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    /// A shot each, or a fixed volley.
    Alternating,
    /// A hit earns another shot.
    AgainOnHit,
    /// A shot for each ship afloat.
    Salvo,
    /// One board, and points for each sinking.
    Points,
}

impl Contest {
    /// How many kinds there are.
    pub(crate) const COUNT: usize = 4;

    /// The kind that `rules` make.
    pub(crate) fn of(rules: &Rules) -> Self {
        match rules.boards() {
            Boards::Shared => Self::Points,
            Boards::Own if rules.salvo() => Self::Salvo,
            Boards::Own if rules.again_on_hit() => Self::AgainOnHit,
            Boards::Own => Self::Alternating,
        }
    }
}

/// The first side's chances before each turn, and at the end.
pub(crate) fn chances(game: &Game, trails: [&Trail; 2]) -> Option<Vec<f64>> {
    let weights = WEIGHTS[Contest::of(game.rules()) as usize];
    let chance = |Standing { leads, sure_winner }| {
        let log_odds: f64 = leads.iter().zip(weights).map(|(lead, weight)| lead * weight).sum();
        sure_winner.map_or(1.0 / (1.0 + (-log_odds).exp()), |side| f64::from(side == Side::First))
    };
    let end = game.verdict()?.winner().map_or(0.5, |side| f64::from(side == Side::First));
    Some(standings(game, trails)?.into_iter().map(chance).chain([end]).collect())
}

/// Before each turn.
pub(crate) fn standings(game: &Game, trails: [&Trail; 2]) -> Option<Vec<Standing>> {
    // Off a shared board, each ship is one point.
    let (rules, contest) = (game.rules(), Contest::of(game.rules()));
    let (ships, unit) = (real(rules.ships().count()), points_per_ship(rules));
    // A salvo's size follows the ships afloat, which are among the leads.
    let volley = if contest == Contest::Salvo { 1.0 } else { real(game.rules().full_volley()) };
    let view = game.view(Side::First);
    let misses = view.log().iter().filter(|shot| !shot.outcome.is_hit()).count();
    let lost = trails[0].lost + trails[1].lost;
    // Both are taken to go on wasting the same share of their misses.
    let stretch = 1.0 / (1.0 - lost / real(misses + 1)).max(0.2);
    let (mut turns, mut sunk) = ([0; 2], [0.0; 2]);
    let before = |turn: &[Shot]| {
        let (mover, [first, second]) = (turn[0].by, sunk);
        let outlooks = [trails[0].outlooks.get(turns[0])?, trails[1].outlooks.get(turns[1])?];
        let to_move = if mover == Side::First { 1.0 } else { -1.0 };
        turns[mover.index()] += 1;
        for shot in turn {
            if let Outcome::Sunk(Some(class)) = shot.outcome {
                sunk[mover.index()] += f64::from(rules.class(class).points()) / unit;
            }
        }
        let leads = if contest == Contest::Points {
            let left = ships - first - second;
            let edge = to_move * (2.0 * outlooks[mover.index()].gains / unit - left);
            let (lead, spread) = (first - second, left.sqrt());
            let is_settled = f64::from(lead.abs() > left);
            [lead / spread, edge / spread, lead.signum() * is_settled, lead / left]
        } else {
            race(outlooks, [ships - second, ships - first], to_move * volley, stretch)
        };
        Some(Standing { leads, sure_winner: sure_winner(contest, outlooks, mover, volley) })
    };
    view.turns().map(before).collect()
}

/// A side that knows where every ship is, and will get the shots that it needs.
fn sure_winner(
    contest: Contest,
    outlooks: [&Outlook; 2],
    mover: Side,
    volley: f64,
) -> Option<Side> {
    let turns = |outlook: &Outlook| (outlook.gains.round() / volley).ceil();
    Side::BOTH.into_iter().find(|&side| {
        let (own, other) = (outlooks[side.index()], outlooks[side.other().index()]);
        let is_in_time = match contest {
            Contest::Alternating => turns(own) + f64::from(side != mover) <= turns(other),
            Contest::AgainOnHit => side == mover,
            Contest::Salvo | Contest::Points => false,
        };
        own.misses < 1e-6 && is_in_time && (other.saved <= 0.0 || contest == Contest::AgainOnHit)
    })
}

/// In hits, in misses, in having the move, and in ships `afloat`.
fn race(outlooks: [&Outlook; 2], afloat: [f64; 2], to_move: f64, stretch: f64) -> Leads {
    let [ours, theirs] = outlooks;
    let [our_misses, their_misses] = outlooks.map(|outlook| stretch * outlook.misses);
    // Each wasted miss is a matter of chance too.
    let waste = (stretch - 1.0) * (our_misses + their_misses);
    let spread =
        (stretch.powi(2) * (ours.spread.powi(2) + theirs.spread.powi(2)) + waste + 0.1).sqrt();
    let needed = (ours.gains + our_misses).midpoint(theirs.gains + their_misses);
    let guns = afloat[0].midpoint(afloat[1]);
    let leads = [
        theirs.gains - theirs.saved - (ours.gains - ours.saved),
        their_misses - our_misses,
        to_move * guns.sqrt(),
    ];
    let [hits, misses, turn] = leads.map(|lead| lead / spread);
    [hits, misses, turn, needed * (afloat[0] - afloat[1]) / guns / spread]
}
