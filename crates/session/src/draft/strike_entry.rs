//! Reads where a weapon is to be fired: `Bomb E5`, or `Torpedo A1 down`.

use battleship_rules::{Cell, Notation, Orientation, Player, Rules, Strike, Weapon};
use battleship_text::{Message, msg};

use super::ship_entry::is_separator;

/// `None` unless `line` starts with a weapon. Whether it may be fired is for the game to say.
pub fn read_strike(
    line: &str,
    rules: &Rules,
    notation: Notation,
) -> Option<Result<Strike, Message>> {
    // A weapon may be called B, and `B 7` is still a cell.
    if rules.weapons().is_empty() || notation.parse_list(line, rules.grid()).is_ok() {
        return None;
    }
    let line =
        without(line, &["fire", "use"]).filter(|_| named(line, rules).is_none()).unwrap_or(line);
    let (weapon, rest) = named(line, rules)?;
    let rest = without(rest, &["at", "on", "from"]).unwrap_or(rest);
    Some(read_aim(weapon, rest, rules, notation))
}

/// The weapon with the longest name that starts `line`, and the rest.
fn named<'a>(line: &'a str, rules: &'a Rules) -> Option<(&'a Weapon, &'a str)> {
    let ends = line.match_indices(is_separator).map(|(end, _)| end).chain([line.len()]);
    let reading =
        |end| Some((rules.weapon_named(&line[..end])?, line[end..].trim_matches(is_separator)));
    ends.take(Player::MAX_NAME).filter_map(reading).last()
}

fn without<'a>(line: &'a str, words: &[&str]) -> Option<&'a str> {
    let (first, rest) = line.split_once(is_separator)?;
    words.iter().any(|word| word.eq_ignore_ascii_case(first)).then_some(rest.trim_start())
}

fn read_aim(
    weapon: &Weapon,
    text: &str,
    rules: &Rules,
    notation: Notation,
) -> Result<Strike, Message> {
    let (grid, name) = (rules.grid(), weapon.name());
    if text.is_empty() {
        let cell = Cell::new(0, grid.rows() / 2);
        return Err(msg!("terminal-aim-weapon-where", weapon = name, cell));
    }
    let (start, last) = text.rsplit_once(is_separator).unwrap_or((text, ""));
    let heading = match last.to_ascii_lowercase().as_str() {
        "right" => Some((1, 0)),
        "left" => Some((-1, 0)),
        "down" => Some((0, 1)),
        "up" => Some((0, -1)),
        _ => None,
    };
    let heading = heading.filter(|_| weapon.blast().is_none());
    let turned = Orientation::parse(last);
    let place = if heading.is_some() || turned.is_some() { start } else { text };
    let cell = notation.parse(place, grid).map_err(|error| Message::from(&error))?;
    if weapon.blast().is_some() {
        let orientation = turned.unwrap_or(Orientation::Horizontal);
        return Ok(Strike { weapon: weapon.id(), cell, orientation });
    }
    let is_meant = |it: &Strike| match heading {
        Some(_) => it.heading(grid) == heading,
        None => turned.is_none_or(|way| way == it.orientation),
    };
    match weapon.strikes_at(cell, grid).filter(is_meant).collect::<Vec<_>>()[..] {
        [strike] => Ok(strike),
        [] => Err(msg!("move-not-from-an-edge", weapon = name)),
        _ => Err(msg!("terminal-aim-weapon-which-way", weapon = name, cell)),
    }
}
