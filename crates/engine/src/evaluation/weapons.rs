//! Which weapon `expert` fires, where and when.
//!
//! A [`Gauge`] says what an aim gains now, and a [`Reserve`] what the weapons that are kept will
//! gain later. A weapon is fired when the two together beat an ordinary turn.

pub(crate) mod gauge;
mod reserve;

use battleship_rules::{Arsenal, Boards, Chart, Rules, Seed, Strike, Weapon, WeaponId};

use self::gauge::Gauge;
use self::reserve::Reserve;
use crate::Situation;
use crate::inference::Posterior;
use crate::strategy::Strategist;
use crate::strategy::hunt::Survey;

/// On a shared board, the share of its first worth that a weapon keeps by waiting.
const KEPT_IN_POINTS: f64 = 0.8;

/// A turn, as `expert` sees it.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(crate) expert: &'a Strategist,
    pub(crate) posterior: &'a Posterior,
    pub(crate) survey: &'a Survey,
    pub(crate) turn: Situation<'a>,
}

/// What the weapons of some rules are worth on an empty board.
#[derive(Clone, Debug)]
pub(crate) struct Tactics {
    /// For each weapon, the gain of its best aim.
    first_gains: Vec<f64>,
    /// What is to come then: shots, or on a shared board points.
    whole: f64,
}

/// What the weapons offer in one turn.
#[derive(Debug)]
pub(crate) struct Choices {
    tactics: Tactics,
    arsenal: Arsenal,
    is_shared: bool,
    /// What is to come, and what the best ordinary turn gains toward it.
    to_come: f64,
    ordinary: f64,
    /// What the weapons will save after that turn, and after one that gains a shot less.
    kept: [f64; 2],
    /// For each weapon, the rest once it is used.
    reserves: Vec<Option<Reserve>>,
    /// For each weapon that can reach a cell, its best aim and the gain of that.
    aims: Vec<(Strike, f64)>,
}

impl Tactics {
    /// `None` unless `rules` have weapons.
    pub(crate) fn of(rules: &Rules) -> Option<Self> {
        rules.weapons().first()?;
        let (chart, mut expert) = (Chart::new(rules), Strategist::expert(rules));
        let posterior = expert.posterior(&chart, &mut Seed::from(0).dice())?;
        let (survey, turn) = (expert.survey(&chart, &posterior), Situation::new(&chart, 1));
        let gauge =
            Gauge::new(Position { expert: &expert, posterior: &posterior, survey: &survey, turn });
        let gain = |weapon| gauge.best_aim(weapon).map_or(0.0, |(_, gain)| gain);
        let first_gains = rules.weapons().iter().map(|weapon| gain(weapon.id())).collect();
        Some(Self { first_gains, whole: gauge.to_come() })
    }

    pub(crate) fn weigh(&self, position: Position<'_>) -> Choices {
        let (rules, arsenal) = (position.turn.chart().rules(), position.turn.arsenal());
        let (gauge, is_shared) = (Gauge::new(position), rules.boards() == Boards::Shared);
        let (to_come, ordinary) = (gauge.to_come(), gauge.ordinary_gain());
        let reserve =
            |arsenal| (!is_shared).then(|| Reserve::new(self, rules, arsenal, to_come, ordinary));
        let after = |weapon: WeaponId| {
            arsenal.ready().find(|&it| it == weapon).and_then(|it| reserve(arsenal.after(Some(it))))
        };
        let weapons = rules.weapons().iter().map(Weapon::id);
        let kept = reserve(arsenal.after(None));
        Choices {
            tactics: self.clone(),
            arsenal,
            is_shared,
            to_come,
            ordinary,
            kept: [0.0, 1.0]
                .map(|lost| kept.as_ref().map_or(0.0, |it| it.at(to_come - ordinary + lost))),
            reserves: weapons.clone().map(after).collect(),
            aims: weapons.filter_map(|weapon| gauge.best_aim(weapon)).collect(),
        }
    }
}

impl Choices {
    /// The weapon to fire now, if that beats the best ordinary turn.
    pub(crate) fn strike(&self) -> Option<Strike> {
        self.best().map(|(strike, _)| strike)
    }

    /// By how much it does.
    pub(super) fn best_advantage(&self) -> f64 {
        self.best().map_or(0.0, |(_, advantage)| advantage)
    }

    pub(super) fn best_aim(&self, weapon: WeaponId) -> Option<Strike> {
        self.aims.iter().map(|&(strike, _)| strike).find(|strike| strike.weapon == weapon)
    }

    /// How much better than the best ordinary turn `strike` is, unless it may not be fired.
    pub(super) fn advantage(&self, position: Position<'_>, strike: Strike) -> Option<f64> {
        let reach = position.turn.chart().reach(strike).ok()?;
        self.advantage_of(strike.weapon, Gauge::new(position).gain(strike.weapon, &reach))
    }

    /// The shots that the weapons are expected to save from here.
    pub(super) fn saved(&self) -> f64 {
        if self.is_shared { 0.0 } else { self.kept[0] + self.best_advantage() }
    }

    /// What an ordinary turn costs beside the best move. One good chance that is passed up comes
    /// again, so over a game the loss is no more than the fall in what the weapons can still save.
    pub(super) fn cost_of_waiting(&self) -> f64 {
        let fall = if self.is_shared {
            f64::INFINITY
        } else {
            (self.kept[1] - self.kept[0]) * self.ordinary
        };
        self.best_advantage().min(fall.max(0.0))
    }

    /// How much of a wasted shot is lost. The rest is made up, since it charged a weapon.
    pub(super) fn share_of_waste(&self) -> f64 {
        (1.0 - (self.kept[1] - self.kept[0])).clamp(0.0, 1.0)
    }

    fn best(&self) -> Option<(Strike, f64)> {
        let valued = |&(strike, gain): &(Strike, f64)| {
            Some((strike, self.advantage_of(strike.weapon, gain)?))
        };
        let better = self.aims.iter().filter_map(valued).filter(|&(_, advantage)| advantage > 0.0);
        better.max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn advantage_of(&self, weapon: WeaponId, gain: f64) -> Option<f64> {
        self.arsenal.ready().find(|&it| it == weapon)?;
        let Some(rest) = &self.reserves[weapon.index()] else {
            let Tactics { first_gains, whole } = &self.tactics;
            let later =
                KEPT_IN_POINTS * first_gains[weapon.index()].max(0.0) * self.to_come / whole;
            // A point that changes hands moves the lead by two.
            return Some((gain - self.ordinary - later) / 2.0);
        };
        Some(gain - self.ordinary + rest.at(self.to_come - gain) - self.kept[0])
    }
}
