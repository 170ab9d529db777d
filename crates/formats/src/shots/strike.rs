//! Reads a weapon's turn in a game's log, which names the hits and only counts the misses.

use battleship_rules::{CellSet, Orientation, Outcome, Rules, Strike, excerpt};
use battleship_text::{Message, msg};

use super::{ShotResult, line, outcome};
use crate::rows::{MOST_WORDS, fields, words};

/// Each result of `Bomb at E5` and `D4 hit, 8 misses.`, where the `fired` cells were passed over.
pub(super) fn results(
    strike: &str,
    told: &str,
    fired: CellSet,
    rules: &Rules,
) -> Result<Vec<ShotResult>, Message> {
    let strike = read(strike, rules)?;
    let mut told = fields(told.trim_end_matches(|c| c == '.' || line::is_separator(c)), ',');
    let count = |text: &str| match *words(text) {
        [count, "miss" | "misses"] => count.parse::<usize>().ok(),
        _ => None,
    };
    let counted = told.last().and_then(|last| count(last));
    told.truncate(told.len() - usize::from(counted.is_some()));
    let hits = told.iter().map(|text| line::result(&with_wreck_as_in_a_shot(text, rules), rules));
    let hits = hits.collect::<Result<Vec<_>, _>>()?;

    let is_hit = |cell| hits.iter().any(|hit| hit.cell == cell);
    let runs = rules.weapon(strike.weapon).blast().is_none();
    let path = strike.path(rules).map_err(|error| Message::from(&error))?;
    let misses = (path.into_iter().take_while(|&cell| !(runs && is_hit(cell))))
        .filter(|&cell| !is_hit(cell) && !fired.contains(cell))
        .map(|cell| ShotResult { cell, outcome: Outcome::Miss, clue: None });
    let misses: Vec<_> = misses.collect();
    // Water beside a wreck is passed over too, and is as good as a miss.
    let counted = counted.unwrap_or(0);
    if misses.len() < counted || rules.touching() && misses.len() > counted {
        return Err(msg!("shots-strike-misses"));
    }
    Ok([misses, hits].concat())
}

/// `Bomb at E5, turned V`, `Torpedo from A5 to the right` or `Torpedo down from A1`.
fn read(text: &str, rules: &Rules) -> Result<Strike, Message> {
    let words = words(text);
    let named = |length| Some((rules.weapon_named(&words[..length].concat())?, &words[length..]));
    let (weapon, aim) = ((1..words.len().min(MOST_WORDS)).rev().find_map(named))
        .ok_or_else(|| msg!("shots-no-such-weapon", text = excerpt(text)))?;
    let (cell, orientation) = match aim {
        ["down" | "up", "from", cell @ ..] => (cell, Orientation::Vertical),
        ["at", cell @ .., "turned", way] if let Some(way) = Orientation::parse(way) => (cell, way),
        ["from", cell @ .., "to", "the", _] | ["at", cell @ ..] | cell => {
            (cell, Orientation::Horizontal)
        }
    };
    Ok(Strike { weapon: weapon.id(), cell: outcome::cell(&cell.join(" "), rules)?, orientation })
}

/// `C4 sunk Tug it lay C3 to C4`, for `C4 sunk Tug from C3 to C4`.
fn with_wreck_as_in_a_shot(text: &str, rules: &Rules) -> String {
    let parts = text.rsplit_once(" (on ").or_else(|| text.rsplit_once(" from "));
    match parts.filter(|_| rules.show_wrecks()) {
        Some((result, cells)) => format!("{result} it lay {cells}"),
        None => text.into(),
    }
}
