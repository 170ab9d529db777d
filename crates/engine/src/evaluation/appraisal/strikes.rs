//! What a move costs where there are weapons to think of.

use battleship_rules::{Boards, Move, Strike, WeaponId};

use super::{Appraisal, Options};
use crate::Situation;
use crate::evaluation::weapons::Position;
use crate::evaluation::{Judgement, Reason};
use crate::number::real;

/// The best of many rough gains is partly the one that errs most, so about this much of another's
/// shortfall is no loss. Set so that the costs of `arsenal` add up.
const GAUGE_ERROR: f64 = 0.5;

impl Appraisal {
    /// The weapon to fire now, if that is better than any ordinary turn.
    pub(crate) fn best_strike(&self) -> Option<Strike> {
        self.weapons.as_ref()?.strike()
    }

    /// The best aim of `weapon`, whether or not it is ready.
    pub(crate) fn best_aim(&self, weapon: WeaponId) -> Option<Strike> {
        self.weapons.as_ref()?.best_aim(weapon)
    }

    pub(crate) fn cost_of(&mut self, chosen: &Move) -> f64 {
        match chosen {
            &Move::Strike(strike) => self.judge_strike(strike).cost,
            Move::Volley(volley) => {
                let (share, delay) = self.terms_of_a_shot();
                share * self.costs(volley).iter().sum::<f64>() + delay
            }
        }
    }

    /// Adds what weapons have to do with each ordinary shot of a turn of `shots`. Says whether the
    /// one at `chosen`, in reading order, lost more by holding a weapon back than by its aim.
    pub(in crate::evaluation) fn heed_weapons(
        &self,
        options: &mut Options,
        chosen: usize,
        shots: usize,
    ) -> bool {
        let (share, delay) = self.terms_of_a_shot();
        let (own, delay) =
            (options.costs.get(chosen).map_or(1.0, |it| share * it), delay / real(shots));
        options.costs.iter_mut().for_each(|cost| *cost = share * *cost + delay);
        delay > own
    }

    /// The share of its usual cost that a poor shot has, and what not firing a weapon costs.
    fn terms_of_a_shot(&self) -> (f64, f64) {
        self.weapons.as_ref().map_or((1.0, 0.0), |it| (it.share_of_waste(), it.cost_of_waiting()))
    }

    /// A strike that the player could not have made costs a shot, beside the best move.
    pub(in crate::evaluation) fn judge_strike(&self, strike: Strike) -> Judgement {
        let (rules, Some(choices)) = (self.chart.rules(), &self.weapons) else {
            return Judgement::costing(1.0, self.chart.rules());
        };
        let turn = Situation::new(&self.chart, self.shots).with_arsenal(self.arsenal);
        let Self { expert, posterior, survey, .. } = self;
        let advantage = |it| {
            choices.advantage(Position { expert, posterior, survey, turn }, it).unwrap_or(-1.0)
        };
        let own = advantage(strike);
        let shortfall = (choices.best_advantage() - own).max(0.0);
        let error = if rules.boards() == Boards::Shared { 0.0 } else { GAUGE_ERROR };
        let judgement =
            Judgement::costing((shortfall * shortfall + error * error).sqrt() - error, rules);
        // The lesson is the aim, unless the choice of weapon or of its time lost more.
        let aim =
            choices.best_aim(strike.weapon).filter(|&it| 2.0 * (advantage(it) - own) > shortfall);
        match aim.or(choices.strike()) {
            _ if judgement.cost == 0.0 => judgement,
            Some(better) => self.for_want_of(better, Reason::WeaponAim, judgement),
            None => judgement.too_soon(self.best[0]),
        }
    }

    pub(in crate::evaluation) fn for_want_of(
        &self,
        better: Strike,
        reason: Reason,
        judgement: Judgement,
    ) -> Judgement {
        judgement.for_want_of(better, &self.chart.reach(better).unwrap_or_default(), reason)
    }
}
