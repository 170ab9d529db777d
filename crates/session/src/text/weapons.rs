//! Weapons and their aims, as messages.

use battleship_rules::{Arsenal, Rules, Strike};
use battleship_text::{Message, Value, msg};

/// `the Bomb at E5`, or `the Torpedo from A5 to the right`.
pub fn strike(strike: Strike, rules: &Rules) -> Message {
    let (weapon, cell) = (rules.weapon(strike.weapon), strike.cell);
    let is_turned = weapon.blast().is_some_and(|it| it.turned(strike.orientation) != it);
    let way = match strike.heading(rules.grid()).filter(|_| weapon.blast().is_none()) {
        Some((1, _)) => "right",
        Some((-1, _)) => "left",
        Some((_, 1)) => "down",
        Some(_) => "up",
        None if is_turned => "turned",
        None => "at",
    };
    let orientation = strike.orientation.to_string();
    msg!("strike", weapon = weapon.name(), cell, way, orientation)
}

/// `Weapons ready: Bomb, Missile (2).`, under rules that have any.
pub fn left(arsenal: Arsenal, rules: &Rules) -> Option<Message> {
    rules.weapons().first()?;
    if arsenal.is_empty() {
        return Some(msg!("weapons-none-left"));
    }
    Some(msg!("weapons-left", weapons = listed(arsenal, rules), turns = arsenal.wait()))
}

/// Each weapon that is left, with its count.
pub fn listed(arsenal: Arsenal, rules: &Rules) -> Value {
    let counts = rules.weapons().iter().map(|it| (it.name(), arsenal.left(it.id())));
    counts
        .filter(|it| it.1 > 0)
        .map(|(weapon, count)| msg!("weapon-count", weapon, count))
        .collect()
}
