//! What a position is worth, and what each shot in it costs.

mod appraisal;
mod diagnosis;
mod diagram;
pub(crate) mod inputs;
mod judgement;
pub(crate) mod luck;
pub(crate) mod model;
pub(crate) mod par;
pub(crate) mod trial;
pub(crate) mod weapons;

use battleship_rules::{Cell, Move, Rules, Strike, WeaponId};

pub(crate) use self::appraisal::{Appraisal, Outlook};
pub use self::diagram::Diagram;
pub use self::judgement::{Grade, Judgement, Reason};
use self::judgement::{NEGLIGIBLE, Options};
pub(crate) use self::par::Par;
use crate::number::real;
use crate::{Impossible, Odds, Situation};

/// A position, with its best shot and the cost of any other.
///
/// The best shot is `expert`'s, against an opponent with no habits. Another shot's *cost* is how
/// many more shots the hunt is expected to take for it, or on a shared board how many points it
/// gives up. A hit is never wasted, so a single shot costs at most its chance of missing.
/// A weapon counts as one shot, and holding one back when it should be fired has a cost too.
///
/// ```
/// use battleship_engine::{Evaluation, Grade, Situation};
/// use battleship_rules::{Cell, Chart, Preset};
///
/// let chart = Chart::new(Preset::named("classic").unwrap().rules());
/// let mut evaluation = Evaluation::of(Situation::new(&chart, 1))?;
/// assert_eq!(evaluation.to_come().round(), 44.0);
///
/// let best = evaluation.best().to_vec();
/// assert_eq!(evaluation.judge(&best)[0].cost, 0.0);
/// assert!(evaluation.judge(&[Cell::new(0, 0)])[0].grade >= Some(Grade::Inaccuracy));
/// # Ok::<(), battleship_engine::Impossible>(())
/// ```
#[derive(Debug)]
pub struct Evaluation {
    odds: Odds,
    /// There is none once the fleet is sunk.
    appraisal: Option<Appraisal>,
    best: Vec<Cell>,
}

impl Evaluation {
    /// Evaluates a turn. Like [`Odds::of`], this is slow.
    ///
    /// # Errors
    /// If no layout fits the chart. That of a real game always has one.
    pub fn of(situation: Situation<'_>) -> Result<Self, Impossible> {
        Ok(Self::with_odds(situation, Odds::of(situation.chart())?))
    }

    /// The same as a [`Review`](crate::Review) does it, with odds that are sampled sooner.
    ///
    /// # Errors
    /// As [`Evaluation::of`].
    pub fn quick(situation: Situation<'_>) -> Result<Self, Impossible> {
        Ok(Self::with_odds(situation, Odds::in_passing(situation.chart())?))
    }

    fn with_odds(situation: Situation<'_>, odds: Odds) -> Self {
        let mut appraisal = Appraisal::of(situation);
        if let Some(appraisal) = &mut appraisal {
            appraisal.heed(&odds);
        }
        let best = appraisal.as_mut().map_or_else(Vec::new, |appraisal| match odds.best() {
            // Where the likeliest cell is as good, it is the plainer advice.
            Some(cell) if !appraisal.is_volley() && appraisal.costs(&[cell])[0] < NEGLIGIBLE => {
                vec![cell]
            }
            _ => appraisal.best().to_vec(),
        });
        Self { odds, appraisal, best }
    }

    /// The odds on the chart.
    #[must_use]
    pub const fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The best ordinary shot or volley, which is empty once the fleet is sunk. Others may be as good.
    #[must_use]
    pub fn best(&self) -> &[Cell] {
        &self.best
    }

    /// That, or a weapon if one is ready and better.
    #[must_use]
    pub fn best_move(&self) -> Move {
        let strike = self.appraisal.as_ref().and_then(Appraisal::best_strike);
        strike.map_or_else(|| Move::Volley(self.best.clone()), Move::Strike)
    }

    /// Where `weapon` would do most, whether or not it is ready.
    #[must_use]
    pub fn best_aim(&self, weapon: WeaponId) -> Option<Strike> {
        self.appraisal.as_ref()?.best_aim(weapon)
    }

    /// The shots that `expert` is expected to need from here. On a shared board, the points that
    /// it would expect of the ships left if it were to fire now.
    ///
    /// The first call under some house rules is slow, since it plays games to find their par.
    #[must_use]
    pub fn to_come(&self) -> f64 {
        self.appraisal.as_ref().map_or(0.0, |it| Par::of(it.chart().rules()).to_come(it.outlook()))
    }

    /// Judges each shot of a `volley`, in the order given.
    pub fn judge(&mut self, volley: &[Cell]) -> Vec<Judgement> {
        let Some(appraisal) = &mut self.appraisal else {
            return volley.iter().map(|_| Judgement::faultless()).collect();
        };
        let mut options = appraisal.options(volley);
        if !appraisal.is_volley() {
            for of_one_shot in &mut options {
                of_one_shot.best = self.best[0];
            }
        }
        let rules = appraisal.chart().rules();
        let judge = |(&cell, mut options): (&Cell, Options)| {
            let is_held =
                appraisal.heed_weapons(&mut options, rules.grid().index(cell), volley.len());
            let explain = |better| diagnosis::explain(appraisal, &self.odds, volley, cell, better);
            let judgement = Judgement::new(rules, options, cell, explain);
            match appraisal.best_strike().filter(|_| is_held && judgement.cost > 0.0) {
                Some(better) => appraisal.for_want_of(better, Reason::HeldAWeapon, judgement),
                None => judgement,
            }
        };
        volley.iter().zip(options).map(judge).collect()
    }

    /// Judges the use of a weapon.
    #[must_use]
    pub fn judge_strike(&self, strike: Strike) -> Judgement {
        self.appraisal.as_ref().map_or_else(Judgement::faultless, |it| it.judge_strike(strike))
    }

    pub(crate) fn outlook(&self) -> Outlook {
        self.appraisal.as_ref().map_or_else(Outlook::default, Appraisal::outlook)
    }

    /// What a whole move costs, with no reasons.
    pub(crate) fn cost_of(&mut self, chosen: &Move) -> f64 {
        self.appraisal.as_mut().map_or(0.0, |appraisal| appraisal.cost_of(chosen))
    }
}

/// On average.
pub(crate) fn points_per_ship(rules: &Rules) -> f64 {
    real(rules.points()) / real(rules.ships().count())
}
