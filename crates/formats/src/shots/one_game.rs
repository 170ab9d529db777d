//! Keeps a list to the shots at one board, in one game, oldest first.

use battleship_rules::{Boards, Rules, excerpt};
use battleship_text::{Message, msg};

use super::{Entry, Line};
use crate::Fault;
use crate::rows::number;
use crate::table::Topic;

/// What a line holds beside its shot: its number, or a column that is not read.
pub(super) struct Aside {
    /// As in `the column "game"`.
    pub(super) place: Message,
    pub(super) topic: Option<Topic>,
    pub(super) text: String,
}

/// The entries of `lines` that are about the board in question. `player_column` is its title.
pub(super) fn entries(
    mut lines: Vec<(usize, Line)>,
    player_column: Option<&str>,
    rules: &Rules,
) -> Result<Vec<(usize, Entry)>, Fault> {
    let shooters: Vec<_> =
        lines.iter().filter_map(|(at, line)| Some((*at, line.shooter.as_deref()?))).collect();
    let keeps_own = rules.boards() == Boards::Own && shooters.iter().any(|(_, name)| is_you(name));
    check_shooters(&shooters, keeps_own, player_column, rules)?;
    let is_another = |name: &str| keeps_own && !name.is_empty() && !is_you(name);
    lines.retain(|(_, line)| !line.shooter.as_deref().is_some_and(is_another));

    let shots: Vec<_> = lines.iter().filter(|(_, line)| line.entry.cell().is_some()).collect();
    let widest = shots.iter().map(|(_, line)| &line.asides).max_by_key(|asides| asides.len());
    let faults = widest.into_iter().flatten().filter_map(|aside| check_aside(aside, &shots));
    faults.min_by_key(|fault| fault.line).map_or(Ok(()), Err)?;
    Ok(lines.into_iter().map(|(at, line)| (at, line.entry)).collect())
}

pub(super) fn is_you(shooter: &str) -> bool {
    ["you", "me", "i"].iter().any(|name| shooter.eq_ignore_ascii_case(name))
}

fn check_shooters(
    shooters: &[(usize, &str)],
    keeps_own: bool,
    column: Option<&str>,
    rules: &Rules,
) -> Result<(), Fault> {
    let most = if rules.boards() == Boards::Own && !keeps_own { 1 } else { 2 };
    let mut names: Vec<String> = Vec::new();
    for &(line, name) in shooters.iter().filter(|(_, name)| !name.is_empty()) {
        let key = if is_you(name) { "you".into() } else { name.to_lowercase() };
        if !names.contains(&key) {
            names.push(key);
        }
        if names.len() > most {
            let name = excerpt(name);
            let cause = match column.map(excerpt) {
                Some(column) => msg!("shots-extra-player-in-column", name, column, most),
                None => msg!("shots-extra-player", name, most),
            };
            return Err(Fault::at(line, cause));
        }
    }
    let own = shooters.iter().filter(|(_, name)| keeps_own && is_you(name));
    let is_second_person = |name: &str| name.eq_ignore_ascii_case("you");
    let mut pairs = own.clone().zip(own.skip(1));
    if let Some((_, &(line, _))) =
        pairs.find(|(a, b)| is_second_person(a.1) != is_second_person(b.1))
    {
        return Err(Fault::at(line, msg!("shots-me-and-you")));
    }
    let nameless = shooters.iter().find(|(_, name)| name.is_empty());
    // A table may name its one player in the first row alone.
    let is_in_doubt = names.iter().any(|name| name != "you") && (keeps_own || column.is_none());
    let nameless = nameless.filter(|_| is_in_doubt && rules.boards() == Boards::Own);
    nameless.map_or(Ok(()), |&(line, _)| Err(Fault::at(line, msg!("shots-which-player"))))
}

/// Where the column of `aside` shows that `shots` may not be of one game, in order.
fn check_aside(aside: &Aside, shots: &[&(usize, Line)]) -> Option<Fault> {
    let (place, topic) = (aside.place.clone(), aside.topic);
    let filled = shots.iter().filter_map(|(at, line)| {
        let own = line.asides.iter().find(|it| it.place == place && !it.text.is_empty())?;
        Some((*at, own.text.as_str(), line.shooter.as_deref()))
    });
    let values: Vec<_> = filled.collect();
    let &(_, first, _) = values.first()?;
    let &(change, ..) = values.iter().find(|(_, text, _)| !text.eq_ignore_ascii_case(first))?;
    match topic {
        None | Some(Topic::Note)
            if are_times_going_back(values.iter().map(|&(_, text, _)| text)) =>
        {
            Some(Fault::at(change, msg!("shots-time-goes-back", place)))
        }
        Some(Topic::Note) => None,
        Some(Topic::Game) => Some(Fault::at(change, msg!("shots-game-changes", place))),
        Some(Topic::Turn) if values.iter().all(|(_, text, _)| number(text).is_some()) => {
            // On a shared board, each player may have a count of their own.
            let goes_back = |(index, &(line, text, shooter)): (usize, &(_, _, _))| {
                let &(_, before, _) = values[..index].iter().rfind(|it| it.2 == shooter)?;
                (number(text) < number(before)).then_some(line)
            };
            let line = values.iter().enumerate().find_map(goes_back)?;
            Some(Fault::at(line, msg!("shots-turn-goes-back", place)))
        }
        _ => {
            let mut texts: Vec<_> = values.iter().map(|&(_, text, _)| text).collect();
            texts.sort_unstable();
            let is_measure = |text: &&str| text.parse::<f64>().is_ok() && number(text).is_none();
            let sorts_the_shots = texts.len() == shots.len()
                && texts.windows(2).any(|pair| pair[0] == pair[1])
                && !texts.iter().any(is_measure);
            sorts_the_shots.then(|| Fault::at(change, msg!("shots-column-changes", place)))
        }
    }
}

/// Whether `texts` are times or dates, the latest first. One step back may be only midnight.
fn are_times_going_back<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let time = |text: &str| {
        let parts = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        Some(parts.collect::<Vec<u64>>()).filter(|it| it.len() > 1 && text.parse::<f64>().is_err())
    };
    let times: Option<Vec<_>> = texts.map(time).collect();
    times.is_some_and(|times| times.is_sorted_by(|a, b| a >= b))
}
