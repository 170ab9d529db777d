//! Which ships have sunk for sure, where their names or their cells were not told.

use battleship_rules::{Cell, CellSet, Placement, ShipClass};

use super::evidence::{Evidence, Pinned};
use super::{Method, Posterior};

/// A count's rounding stays far below this.
const ROUNDING: f64 = 1e-13;

/// What holds in every layout that agrees with a history. More may be true than is found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sunk {
    /// The hits that lie on sunk ships.
    pub(crate) cells: CellSet,
    /// For each class, how many of its ships have sunk at least.
    pub(crate) ships: Vec<u8>,
}

impl Sunk {
    pub(super) fn of(evidence: &Evidence<'_>, posterior: &Posterior) -> Self {
        let is_counted = posterior.method == Method::Counted;
        let is_possible = |ship: &&Pinned| {
            let is_it = |placement: Placement| placement == ship.placement;
            !is_counted
                || posterior.wounded.iter().any(|&(placement, _)| is_it(placement))
                || posterior
                    .sunk
                    .iter()
                    .any(|&(it, _)| it.class == ship.class && is_it(it.placement))
        };
        let ships: Vec<&Pinned> = evidence.pinned.iter().filter(is_possible).collect();
        let is_wreck = |&cell: &Cell| over(&ships, cell).all(Pinned::is_sunk);
        let cells: CellSet = evidence.hits.iter().map(|hit| hit.cell).filter(is_wreck).collect();

        let at_least = |class: &ShipClass| {
            let (index, kind) = (class.id().index(), evidence.kind_of(class.id().index()));
            let expected = posterior.sunk.iter().filter(|(ship, _)| ship.class == index);
            let expected: f64 = expected.map(|&(_, chance)| chance).sum();
            if is_counted && expected > f64::from(class.count()) - ROUNDING {
                return class.count();
            }
            let is_twin =
                |it: &&ShipClass| evidence.kind_of(it.id().index()) == kind && *it != class;
            let twins = evidence.classes.iter().filter(is_twin);
            let of_kind = needed(&ships, cells, |ship| evidence.kind_of(ship.class) == kind);
            let beyond_twins = of_kind.saturating_sub(twins.map(ShipClass::count).sum());
            needed(&ships, cells, |ship| ship.class == index).max(beyond_twins).min(class.count())
        };
        Self { cells, ships: evidence.classes.iter().map(at_least).collect() }
    }
}

fn over<'a>(ships: &[&'a Pinned], cell: Cell) -> impl Iterator<Item = &'a Pinned> {
    ships.iter().copied().filter(move |ship| ship.body.contains(cell))
}

/// How many different ships of one sort the cells of `wrecks` call for.
fn needed(ships: &[&Pinned], wrecks: CellSet, is_of_sort: impl Fn(&Pinned) -> bool) -> u8 {
    let mut apart: Vec<Cell> = Vec::new();
    for cell in wrecks.iter() {
        let is_another = |ship: &Pinned| !apart.iter().any(|&other| ship.body.contains(other));
        if over(ships, cell).all(|ship| is_of_sort(ship) && is_another(ship)) {
            apart.push(cell);
        }
    }
    u8::try_from(apart.len()).unwrap_or(u8::MAX)
}
