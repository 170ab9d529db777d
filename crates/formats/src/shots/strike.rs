//! Reads a weapon's turn in a game's log, which names the hits and only counts the misses.

use battleship_rules::{CellSet, Chart, Orientation, Outcome, Rules, Strike, excerpt};
use battleship_text::{Message, msg};

use super::{Entry, ShotResult, line, outcome};
use crate::rows::{MOST_WORDS, fields, words};

/// Each result of `Bomb at E5` and `D4 hit, 8 misses.`, after the `earlier` entries.
pub(super) fn results(
    strike: &str,
    told: &str,
    earlier: impl Iterator<Item = Entry>,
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
    if hits.iter().any(|hit| !path.contains(&hit.cell)) || runs && hits.len() > 1 {
        return Err(msg!("shots-strike-hits"));
    }
    let open = open_after(earlier, rules);
    let misses = (path.into_iter().take_while(|&cell| !(runs && is_hit(cell))))
        .filter(|&cell| !is_hit(cell) && open.contains(cell))
        .map(|cell| ShotResult { cell, outcome: Outcome::Miss, clue: None });
    let misses: Vec<_> = misses.collect();
    if misses.len() != counted.unwrap_or(0) {
        return Err(msg!("shots-strike-misses"));
    }
    Ok([misses, hits].concat())
}

/// A weapon passes over the cells that were fired at, and the water beside wrecks.
fn open_after(entries: impl Iterator<Item = Entry>, rules: &Rules) -> CellSet {
    let (mut chart, mut fired) = (Chart::new(rules), CellSet::default());
    for entry in entries {
        fired.extend(entry.cell());
        // A result that cannot be is for the advisor to refuse, at its own line.
        if let Entry::Result(ShotResult { cell, outcome, .. }) = entry {
            chart.record(cell, outcome).ok();
        }
    }
    *chart.open() - fired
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
