//! How the levels below `expert` use a weapon. Each takes the first that is ready.

use battleship_rules::{Cell, CellSet, Chart, Dice, Strike, WeaponId};

use super::rules_of_thumb;
use crate::number::real;

/// Scores this close are a tie.
const TIE: f64 = 1e-9;

/// At once, anywhere that reaches one of the `cells` that it might have fired at.
pub(crate) fn careless(
    chart: &Chart,
    weapon: WeaponId,
    cells: CellSet,
    dice: &mut Dice,
) -> Option<Strike> {
    highest(chart, weapon, &|reach| f64::from(reach.iter().any(|&it| cells.contains(it))), dice)
}

/// Once no ship is wounded, where it covers the most of the hunt's pattern, and then of the sea.
pub(crate) fn careful(chart: &Chart, weapon: WeaponId, dice: &mut Dice) -> Option<Strike> {
    let pattern = rules_of_thumb::normal(chart, *chart.open());
    let is_following_up =
        !(rules_of_thumb::beside(&chart.wounds(), chart.rules().grid()) & pattern).is_empty();
    let score = |reach: &[Cell]| {
        real(reach.len() + reach.iter().filter(|&&it| pattern.contains(it)).count())
    };
    (!is_following_up).then(|| highest(chart, weapon, &score, dice))?
}

/// The aim whose reach has the highest `score`, ties going by chance.
pub(crate) fn highest(
    chart: &Chart,
    weapon: WeaponId,
    score: &dyn Fn(&[Cell]) -> f64,
    dice: &mut Dice,
) -> Option<Strike> {
    let mut all: Vec<_> = chart.strikes(weapon).map(|(it, reach)| (it, score(&reach))).collect();
    let top = all.iter().map(|it| it.1).fold(f64::MIN, f64::max);
    all.retain(|it| it.1 >= top - TIE);
    all.get(dice.below(all.len())).map(|it| it.0)
}
