//! Finds the answer in a model's reply. Cells, weapons and ships are read as a person's typed ones are.

use battleship_rules::{Cell, CellError, Fleet, Mark, Orientation, Rules, Seed, Strike};
use battleship_session::command::{Reply, Typed};
use battleship_session::draft::{Placing, read_strike};
use battleship_text::Message;

use crate::position::Position;

/// What stands before an answer, in the prompt's example too.
pub const LABEL: &str = "Answer";
/// How far into an answer's line a remark is looked for, in bytes.
const LONGEST_ANSWER: usize = 1000;
/// In words: `fire Depth Charge at 3 4 R180`.
const LONGEST_STRIKE: usize = 8;

/// One thing that a reply names to fire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Named {
    Cell(Cell),
    Strike(Strike),
    /// It was meant for one of those.
    Fault(Message),
}

/// Why a reply fires nothing at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    NoCell,
    TooManyCells,
    /// It speaks of a weapon, and may or may not mean to fire it.
    Weapon,
}

/// What `reply` fires: a weapon alone, or at most as many cells as are due.
pub fn turn(reply: &str, position: Position<'_>) -> Result<Vec<Named>, Unread> {
    let (text, rules) = (plain(reply), position.chart.rules());
    let labelled = after_label(&text, |rest| mentions(rest, rules).next().is_some());
    let lines: Vec<_> = labelled.unwrap_or(&text).lines().filter(|it| !is_blank(it)).collect();
    let set_apart = if labelled.is_some() {
        block(lines.iter(), rules).or_else(|| before_remark(lines.first()?, position))
    } else {
        let last = block(lines.iter().rev(), rules).map(|it| it.into_iter().rev().collect());
        last.or_else(|| block(lines.iter(), rules))
    };
    let named = set_apart.map_or_else(|| in_prose(&lines, position), |lines| Ok(lines.concat()))?;
    match named.len() {
        0 => Err(Unread::NoCell),
        2.. if named.iter().any(|it| matches!(it, Named::Strike(_))) => Err(Unread::Weapon),
        count if count > position.shots => Err(Unread::TooManyCells),
        _ => Ok(named),
    }
}

/// The fleet that `reply` gives a ship on each line, or all that is wrong with it.
pub fn fleet(reply: &str, rules: &Rules) -> Result<Fleet, Vec<Message>> {
    let is_ship = |line: &&str| {
        let mut ends = line.match_indices([' ', ':', ',']).map(|(end, _)| end).take(16);
        line.contains(|c: char| c.is_ascii_digit())
            && ends.any(|end| rules.class_named(&line[..end]).is_some())
    };
    let text = plain(reply);
    let text = after_label(&text, |rest| rest.lines().map(unlisted).any(|line| is_ship(&line)))
        .unwrap_or(&text);
    let (mut placing, mut faults) = (Placing::new(rules, Seed::from(0).dice(), None), Vec::new());
    // One more than the fleet is enough to show that there are too many.
    for line in text.lines().map(unlisted).filter(is_ship).take(rules.ships().count() + 1) {
        match placing.answer(&Typed::Text(line.into()), rules.notation()) {
            Reply::Refused(fault) => faults.push(fault),
            Reply::Taken => faults.push(placing.question(rules.notation())),
            _ => {}
        }
        if placing.pending().is_some() {
            placing.undo();
        }
    }
    match placing.fleet() {
        Some(fleet) if faults.is_empty() => Ok(fleet),
        _ if faults.is_empty() => {
            Err(placing.draft().finish().err().iter().map(Into::into).collect())
        }
        _ => Err(faults),
    }
}

/// Without the model's thoughts, and without the marks of Markdown, JSON, tags and TeX.
fn plain(reply: &str) -> String {
    let spoken = reply.rsplit("</think>").next().unwrap_or_default();
    let spoken = spoken.split("<think>").next().unwrap_or_default();
    let label = format!("\n{LABEL}:");
    (spoken.replace("<answer>", &label).replace("</answer>", "\n"))
        .replace("\\boxed", &label)
        .replace("\\text", "")
        .replace(|c| "*_`\"“”«»{}$#!\\".contains(c), " ")
}

fn is_blank(line: &str) -> bool {
    !line.contains(char::is_alphanumeric)
}

/// A line without its bullet or its number in a list.
fn unlisted(line: &str) -> &str {
    let line = line.trim();
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = unnumbered.strip_prefix(". ").or_else(|| unnumbered.strip_prefix(") "));
    rest.unwrap_or(line).trim_start_matches(['-', '•', ' '])
}

/// What follows the last `Answer:` or `answer is`, if that `has_answer`.
fn after_label(text: &str, has_answer: impl Fn(&str) -> bool) -> Option<&str> {
    let after = |(start, _)| {
        let rest: &str = text[start + LABEL.len()..].trim_start_matches(' ');
        [":", "is:", "is "].into_iter().find_map(|mark| rest.strip_prefix(mark))
    };
    let label = LABEL.to_ascii_lowercase();
    text.to_ascii_lowercase().rmatch_indices(&label).find_map(after).filter(|it| has_answer(it))
}

/// The move of a line that has nothing else, as a person would type it.
fn typed(line: &str, rules: &Rules) -> Option<Vec<Named>> {
    if let Some(strike) = read_strike(line.trim_end_matches([' ', '.']), rules, rules.notation()) {
        // A longer line may only be talk that starts with a weapon.
        let is_short = line.split_whitespace().nth(4).is_none();
        let is_meant = strike.is_ok() || is_short && mentions(line, rules).next().is_some();
        return is_meant.then(|| vec![strike.map_or_else(Named::Fault, Named::Strike)]);
    }
    match rules.notation().parse_list(&line.replace(" and ", " "), rules.grid()) {
        Ok(cells) => Some(cells.into_iter().map(Named::Cell).collect()),
        Err(CellError::Unreadable { .. }) => None,
        // The other cells of a volley still count.
        Err(fault) => Some(match mentions(line, rules).collect::<Vec<_>>() {
            named if named.iter().any(|it| matches!(it, Named::Fault(_))) => named,
            _ => vec![Named::Fault((&fault).into())],
        }),
    }
}

/// The move of each of the first `lines`, for as long as those have nothing else.
fn block<'a>(lines: impl Iterator<Item = &'a &'a str>, rules: &Rules) -> Option<Vec<Vec<Named>>> {
    let block: Vec<_> = lines.map_while(|line| typed(unlisted(line), rules)).collect();
    (!block.is_empty()).then_some(block)
}

/// A whole move at the start of a line: `B7, next to my hit at B6`.
fn before_remark(line: &str, position: Position<'_>) -> Option<Vec<Vec<Named>>> {
    let breaks = line.match_indices(|c| ".,;(-–—".contains(c)).map(|(at, _)| at);
    breaks.take_while(|&at| at < LONGEST_ANSWER).find_map(|at| {
        let (named, remark) = (typed(&line[..at], position.chart.rules())?, &line[at..]);
        let next = words(remark).next().unwrap_or_default();
        let is_whole = match named[..] {
            [Named::Strike(_)] => Orientation::parse(next).is_none(),
            _ => named.len() == position.shots && !speaks_of_a_weapon(remark, position),
        };
        (is_whole && next != "or").then(|| vec![named])
    })
}

/// The different cells that sentences name. If those are too many, the ones that are known already
/// are taken for talk of earlier shots. A weapon that is ready must be the only thing aimed.
fn in_prose(lines: &[&str], position: Position<'_>) -> Result<Vec<Named>, Unread> {
    let (chart, due) = (position.chart, position.shots);
    let (mut named, mut fresh) = (Vec::new(), Vec::new());
    for it in lines.iter().flat_map(|line| mentions(line, chart.rules())) {
        if fresh.len() <= due && !named.contains(&it) {
            if !matches!(it, Named::Cell(cell) if chart.mark(cell) != Mark::Open) {
                fresh.push(it.clone());
            }
            named.push(it);
        }
    }
    let mut strikes = lines.iter().flat_map(|line| strikes_in(line, chart.rules()));
    let is_ready = lines.iter().any(|line| speaks_of_a_weapon(line, position));
    match strikes.next() {
        Some(strike)
            if fresh.iter().all(|it| *it == Named::Cell(strike.cell))
                && strikes.all(|other| other == strike) =>
        {
            Ok(vec![Named::Strike(strike)])
        }
        _ if is_ready => Err(Unread::Weapon),
        _ => Ok(if fresh.len() == due { fresh } else { named }),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether `text` names one that could be fired now.
fn speaks_of_a_weapon(text: &str, position: Position<'_>) -> bool {
    let spaced =
        |text: &str| format!(" {}", words(text).collect::<Vec<_>>().join(" ").to_lowercase());
    let (text, rules) = (spaced(text), position.chart.rules());
    position.arsenal.ready().any(|weapon| text.contains(&spaced(rules.weapon(weapon).name())))
}

/// Each run of words in a sentence that is a whole strike, read for as far as it goes.
fn strikes_in(line: &str, rules: &Rules) -> Vec<Strike> {
    let words: Vec<_> =
        words(line).filter(|word| !["to", "the", "turned"].contains(word)).collect();
    let from = |first: usize| {
        let read = |end| read_strike(&words[first..end].join(" "), rules, rules.notation())?.ok();
        (first + 2..=words.len().min(first + LONGEST_STRIKE)).rev().find_map(read)
    };
    let starts = |&first: &usize| rules.weapons().iter().any(|it| begins(it.name(), words[first]));
    (0..words.len()).filter(starts).filter_map(from).collect()
}

fn begins(name: &str, word: &str) -> bool {
    name.to_lowercase().starts_with(&word.to_lowercase())
}

/// All that looks like a cell in `text`. Here a letter must touch its number, or `a 5` would.
fn mentions<'a>(text: &'a str, rules: &'a Rules) -> impl Iterator<Item = Named> + 'a {
    let notation = rules.notation();
    let is_part = move |c: char| match c {
        '0'..='9' | '-' => true,
        'a'..='z' | 'A'..='Z' | 'Ѐ'..='ӿ' => notation.is_lettered(),
        ' ' | ',' => !notation.is_lettered(),
        _ => false,
    };
    text.split(move |c| !is_part(c)).flat_map(move |part| {
        match notation.parse_list(part, rules.grid()) {
            Ok(cells) => cells.into_iter().map(Named::Cell).collect(),
            Err(CellError::Unreadable { .. }) => Vec::new(),
            Err(fault) => vec![Named::Fault((&fault).into())],
        }
    })
}
