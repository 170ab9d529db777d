//! Checks the weapons of a draft.

use super::classes::{Fault, check_name, within};
use super::{RulesDraft, WeaponDraft};
use crate::rules::error::Key;
use crate::text::name_key;
use crate::{
    Boards, CellSet, Grid, Notation, Rules, RulesError, RulesProblem, Shape, Weapon, WeaponId,
};

/// The weapons and their charge. `volley` is the fewest shots of an ordinary turn.
pub(super) fn check(
    draft: &RulesDraft,
    grid: Grid,
    islands: CellSet,
    volley: u8,
) -> Result<(Vec<Weapon>, u8), RulesError> {
    let sea = CellSet::all(grid) - islands;
    let has_open_edge = sea.iter().any(|cell| grid.neighbours(cell).count() < 4);
    let mut weapons = Vec::new();
    for (index, entry) in draft.weapons.iter().enumerate() {
        let weapon = weapon(entry, &weapons, grid, volley, has_open_edge)
            .map_err(|(key, cause)| RulesError::new(Key::Entry("weapons", index, key), cause))?;
        weapons.push(weapon);
    }
    let at_charge = |problem| RulesError::new(Key::Top("charge"), problem);
    if weapons.is_empty() && draft.charge != 0 {
        return Err(at_charge(RulesProblem::ChargeWithoutWeapons));
    }
    // With any longer, every cell would have been fired at before the first weapon was ready.
    let players = if draft.boards == Boards::Shared { 2 } else { 1 };
    let most =
        (sea.len().saturating_sub(1) / (players * usize::from(volley))).min(Rules::MAX_CHARGE);
    let charge = u8::try_from(draft.charge).ok().filter(|&it| usize::from(it) <= most);
    let problem = RulesProblem::OutOfRange { key: "charge", value: draft.charge, least: 0, most };
    Ok((weapons, charge.ok_or_else(|| at_charge(problem))?))
}

fn weapon(
    draft: &WeaponDraft,
    earlier: &[Weapon],
    grid: Grid,
    volley: u8,
    has_open_edge: bool,
) -> Result<Weapon, Fault> {
    let name = check_name(&draft.name).map_err(|cause| ("name", cause))?;
    let (key, weapon) = (name_key(&name), || name.clone());
    if earlier.len() == Rules::MAX_WEAPONS {
        return Err(("name", RulesProblem::TooManyWeapons));
    }
    if earlier.iter().any(|other| other.key == key) {
        return Err(("name", RulesProblem::WeaponTwice { weapon: weapon() }));
    }
    // A player may choose any notation, and types a weapon's name where they would type a cell.
    if Notation::ALL.iter().any(|it| it.parse_list(&name, grid).is_ok()) {
        return Err(("name", RulesProblem::WeaponLikeACell { weapon: weapon() }));
    }
    let blast = match (&draft.shape, draft.runs) {
        (Some(rows), false) => Some(
            Shape::drawn(rows)
                .map_err(|cause| ("shape", RulesProblem::BadShape { name: weapon(), cause }))?,
        ),
        (None, true) if has_open_edge => None,
        (None, true) => return Err(("runs", RulesProblem::NoOpenEdge { weapon: weapon() })),
        _ => return Err(("runs", RulesProblem::ShapeOrRuns { weapon: weapon() })),
    };
    if blast.is_some_and(|it| it.size() <= volley) {
        return Err(("shape", RulesProblem::WeakWeapon { weapon: weapon(), volley }));
    }
    let (value, most) = (draft.count, Rules::MAX_USES);
    let count = within(value, most)
        .ok_or(("count", RulesProblem::OutOfRange { key: "count", value, least: 1, most }))?;
    let id = WeaponId(earlier.last().map_or(0, |it| it.id.0 + 1));
    Ok(Weapon { id, name, key, blast, count })
}
