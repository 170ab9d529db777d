//! Finds the answer in a model's reply. Cells and ships are read as a person's typed ones are.

use battleship_rules::{Cell, CellError, Chart, Fleet, Mark, Rules, Seed};
use battleship_session::command::{Reply, Typed};
use battleship_session::draft::Placing;
use battleship_text::Message;

/// What stands before an answer, in the prompt's example too.
pub const LABEL: &str = "Answer";
/// How far into an answer's line a remark is looked for, in bytes.
const LONGEST_ANSWER: usize = 1000;

/// A cell, or something that was meant for one.
pub type Named = Result<Cell, CellError>;

/// Why a reply fires nothing at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    NoCell,
    TooManyCells,
}

/// The cells that `reply` fires at, which are at most as many as are `due`.
pub fn shots(reply: &str, chart: &Chart, due: usize) -> Result<Vec<Named>, Unread> {
    let (text, rules) = (plain(reply), chart.rules());
    let labelled = after_label(&text, |rest| mentions(rest, rules).next().is_some());
    let lines: Vec<_> = labelled.unwrap_or(&text).lines().filter(|it| !is_blank(it)).collect();
    let set_apart = if labelled.is_some() {
        block(lines.iter(), rules).or_else(|| before_remark(lines[0], rules, due))
    } else {
        let last = block(lines.iter().rev(), rules).map(|it| it.into_iter().rev().collect());
        last.or_else(|| block(lines.iter(), rules))
    };
    let named = set_apart.map_or_else(|| in_prose(&lines, chart, due), |lines| lines.concat());
    match named.len() {
        0 => Err(Unread::NoCell),
        count if count > due => Err(Unread::TooManyCells),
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

/// The cells of a line that has nothing else, as a person would type it.
fn typed(line: &str, rules: &Rules) -> Option<Vec<Named>> {
    match rules.notation().parse_list(&line.replace(" and ", " "), rules.grid()) {
        Ok(cells) => Some(cells.into_iter().map(Ok).collect()),
        Err(CellError::Unreadable { .. }) => None,
        // The other cells of a volley still count.
        Err(fault) => Some(match mentions(line, rules).collect::<Vec<_>>() {
            named if named.iter().any(Result::is_err) => named,
            _ => vec![Err(fault)],
        }),
    }
}

/// The cells of each of the first `lines`, for as long as those have nothing else.
fn block<'a>(lines: impl Iterator<Item = &'a &'a str>, rules: &Rules) -> Option<Vec<Vec<Named>>> {
    let block: Vec<_> = lines.map_while(|line| typed(unlisted(line), rules)).collect();
    (!block.is_empty()).then_some(block)
}

/// The cells that are due, where a line begins with them: `B7, next to my hit at B6`.
fn before_remark(line: &str, rules: &Rules, due: usize) -> Option<Vec<Vec<Named>>> {
    let breaks = line.match_indices(|c| ".,;(-–—".contains(c)).map(|(at, _)| at);
    breaks.take_while(|&at| at < LONGEST_ANSWER).find_map(|at| {
        let mut words =
            line[at..].split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let named = typed(&line[..at], rules).filter(|named| named.len() == due)?;
        (words.next() != Some("or")).then(|| vec![named])
    })
}

/// The different cells that sentences name. If those are too many, the ones that are known already
/// are taken for talk of earlier shots.
fn in_prose(lines: &[&str], chart: &Chart, due: usize) -> Vec<Named> {
    let (mut named, mut fresh) = (Vec::new(), Vec::new());
    for cell in lines.iter().flat_map(|line| mentions(line, chart.rules())) {
        if fresh.len() <= due && !named.contains(&cell) {
            if cell.as_ref().ok().is_none_or(|&cell| chart.mark(cell) == Mark::Open) {
                fresh.push(cell.clone());
            }
            named.push(cell);
        }
    }
    if fresh.len() == due { fresh } else { named }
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
            Ok(cells) => cells.into_iter().map(Ok).collect(),
            Err(CellError::Unreadable { .. }) => Vec::new(),
            Err(fault) => vec![Err(fault)],
        }
    })
}
