//! Has a level hunt a fleet alone, to set a game or a fleet beside.

use battleship_rules::{Boards, Cell, Fleet, Rules, RulesDraft, Seed, Target};

use crate::number::real;
use crate::{Bot, Habits, Level, Situation};

/// The same fleet on a board of its own, where nobody plays for points or fires volleys.
pub(super) fn solo(fleet: &Fleet) -> Option<Fleet> {
    let mut draft = RulesDraft::from(fleet.rules().clone());
    (draft.boards, draft.salvo, draft.volley) = (Boards::Own, false, None);
    Fleet::from_positions(&Rules::try_from(draft).ok()?, &fleet.positions()).ok()
}

/// How many shots `aim` takes to sink `fleet`, unless it gives up.
pub(super) fn hunt(fleet: &Fleet, mut aim: impl FnMut(&Target) -> Option<Cell>) -> Option<usize> {
    let mut target = Target::new(fleet);
    while !target.chart().is_cleared() {
        target.fire(&[aim(&target)?], |_, _| {}).ok()?;
    }
    Some(target.chart().history().len())
}

pub(super) fn shooter(
    level: Level,
    rules: &Rules,
    seed: Seed,
) -> impl FnMut(&Target) -> Option<Cell> {
    let mut bot = Bot::new(level, rules, seed, &Habits::default());
    move |target| bot.aim(Situation::new(target.chart(), 1)).first().copied()
}

/// `report` is given the shots so far, and may break off.
pub(super) fn shots_for_expert(
    fleet: &Fleet,
    mut report: impl FnMut(f64) -> Option<()>,
) -> Option<usize> {
    let fleet = solo(fleet)?;
    let mut expert = shooter(Level::Expert, fleet.rules(), Seed::from(0));
    hunt(&fleet, |target| {
        report(real(target.chart().history().len()))?;
        expert(target)
    })
}
