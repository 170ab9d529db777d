use battleship_rules::{Chart, Dice, Fleet, FleetDraft, Rules};

use crate::inference::{CellWeights, LaidShip, Prior, Solver};
use crate::odds::BUDGET;

/// A fleet that would have given every answer on `chart`, unless a bounded search finds none.
///
/// ```
/// use battleship_rules::{Cell, Chart, Outcome, Preset, Seed};
///
/// let (mut chart, hit) = (Chart::new(Preset::named("classic").unwrap().rules()), Cell::new(0, 0));
/// chart.record(hit, Outcome::Hit(None))?;
/// let fleet = battleship_engine::fleet_fitting(&chart, &mut Seed::from(1).dice()).unwrap();
/// assert!(fleet.ships().iter().any(|ship| ship.placement().covers(hit)));
/// # Ok::<(), battleship_rules::ChartError>(())
/// ```
#[must_use]
pub fn fleet_fitting(chart: &Chart, dice: &mut Dice) -> Option<Fleet> {
    fleets_fitting(chart, 1, dice)?.pop()
}

/// So many such fleets, drawn apart from each other, and each that fits as likely as any other.
/// Among ships so many or so crowded that draws seldom fit, they may be uneven.
#[must_use]
pub fn fleets_fitting(chart: &Chart, count: usize, dice: &mut Dice) -> Option<Vec<Fleet>> {
    let rules = chart.rules();
    let mut solver = Solver::new(rules, false);
    let prior = Prior::new(&solver.lattice, &CellWeights::Even, !rules.touching());
    let layouts = solver.fair_layouts(chart.into(), &prior, count, BUDGET.sampling, dice)?;
    layouts.into_iter().map(|ships| fleet_of(rules, ships)).collect()
}

fn fleet_of(rules: &Rules, ships: Vec<LaidShip>) -> Option<Fleet> {
    let mut draft = FleetDraft::new(rules);
    for LaidShip { class, placement } in ships {
        draft.place_at(rules.classes()[class].id(), placement).ok()?;
    }
    draft.finish().ok()
}
