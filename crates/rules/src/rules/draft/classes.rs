//! Checks the ships of a draft, and gives each class a symbol.

use unicode_width::UnicodeWidthChar;

use super::ShipDraft;
use crate::rules::error::Key;
use crate::text::{MAX_NAME, excerpt, is_unprintable, name_key, printable};
use crate::{Boards, ClassId, Grid, Rules, RulesError, RulesProblem, Shape, ShipClass};

/// What boards are drawn with, so no ship may be.
const MARKS: &str = "XOxo-.~[]";
/// Stands for a symbol still to be chosen; no ship can ask for it.
const UNCHOSEN: char = ' ';

pub(super) fn check(
    drafts: &[ShipDraft],
    grid: Grid,
    boards: Boards,
) -> Result<Vec<ShipClass>, RulesError> {
    if drafts.is_empty() {
        return Err(RulesError::new(Key::Top("ships"), RulesProblem::NoShips));
    }
    let mut classes = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        add(&mut classes, draft, grid, boards)
            .map_err(|(key, cause)| RulesError::new(Key::Entry("ships", index, key), cause))?;
    }
    for index in 0..classes.len() {
        if classes[index].symbol == UNCHOSEN {
            classes[index].symbol = free_symbol(&classes[index].name, &classes);
        }
    }
    Ok(classes)
}

/// The key at fault, and why.
pub(super) type Fault = (&'static str, RulesProblem);

fn add(
    classes: &mut Vec<ShipClass>,
    draft: &ShipDraft,
    grid: Grid,
    boards: Boards,
) -> Result<(), Fault> {
    let name = check_name(&draft.name).map_err(|cause| ("name", cause))?;
    let (ship, count) = (|| name.clone(), draft.count);
    let (shape, points) = (shape(draft, &name, grid)?, points(draft.points, boards)?);
    let so_far: usize = classes.iter().map(|class| usize::from(class.count)).sum();
    let count = within(count, Rules::MAX_SHIPS - so_far).ok_or_else(|| match count {
        ..=0 => ("count", RulesProblem::ShipCount { ship: ship(), count }),
        _ => ("count", RulesProblem::TooManyShips),
    })?;

    let key = name_key(&name);
    let twin = classes.iter().position(|class| class.key == key);
    let index = twin.unwrap_or(classes.len());
    if twin.is_none() {
        let id = ClassId(classes.last().map_or(0, |class| class.id.0 + 1));
        let (name, written_name) = (with_words_parted(&name), name);
        classes.push(ShipClass {
            id,
            name,
            written_name,
            key,
            shape,
            count: 0,
            points,
            symbol: UNCHOSEN,
        });
    }
    let (first, ship) = (&classes[index], classes[index].name.clone());
    if first.size() != shape.size() {
        return Err(("name", RulesProblem::TwoSizes { ship, sizes: [first.size(), shape.size()] }));
    }
    if !first.shape.is_like(shape) || first.points != points {
        return Err(("name", RulesProblem::UnlikeNamesakes { ship }));
    }
    if classes.iter().filter(|class| !class.shape.is_straight()).count() > Rules::MAX_SHAPES {
        return Err(("shape", RulesProblem::TooManyShapes));
    }
    classes[index].count += count;
    if let Some(symbol) = draft.symbol {
        check_symbol(symbol, &classes[index], classes).map_err(|cause| ("symbol", cause))?;
        classes[index].symbol = symbol;
    }
    Ok(())
}

fn shape(draft: &ShipDraft, name: &str, grid: Grid) -> Result<Shape, Fault> {
    let (ship, size, most) = (name.to_owned(), draft.size, grid.rows().max(grid.columns()));
    let Some(rows) = &draft.shape else {
        let straight = within(size, most.into()).map(Shape::from);
        return straight.ok_or(("size", RulesProblem::ShipSize { ship, size, most }));
    };
    let drawn = Shape::drawn(rows)
        .map_err(|cause| ("shape", RulesProblem::BadShape { name: name.to_owned(), cause }))?;
    if ![0, drawn.size().into()].contains(&size) {
        Err(("size", RulesProblem::SizeAndShape { ship, size, cells: drawn.size() }))
    } else if grid.placements(drawn).next().is_none() {
        Err(("shape", RulesProblem::ShapeTooWide { ship }))
    } else {
        // A straight ship lies across for `H`, however it is drawn.
        Ok(if drawn.is_straight() { drawn.size().into() } else { drawn })
    }
}

fn points(value: i64, boards: Boards) -> Result<u8, Fault> {
    let (key, most) = ("points", Rules::MAX_POINTS);
    match within(value, most) {
        Some(2..) if boards == Boards::Own => Err((key, RulesProblem::PointsOnOwnBoards)),
        points => points.ok_or((key, RulesProblem::OutOfRange { key, value, least: 1, most })),
    }
}

pub(super) fn within(number: i64, most: usize) -> Option<u8> {
    u8::try_from(number).ok().filter(|&number| (1..=most).contains(&usize::from(number)))
}

pub(super) fn check_name(name: &str) -> Result<String, RulesProblem> {
    let problem = if name.chars().any(is_unprintable) {
        RulesProblem::NameUnprintable
    } else if name.contains([',', ':', '=']) {
        RulesProblem::NameWithSeparator
    } else if name_key(name).is_empty() {
        RulesProblem::NameEmpty
    } else if name.trim().chars().count() > MAX_NAME {
        RulesProblem::NameTooLong
    } else {
        return Ok(name.split_whitespace().collect::<Vec<_>>().join(" "));
    };
    Err(problem(excerpt(name)))
}

/// `SmallBattleship` as two words. Short parts are left alone, as in `McHale` and `UBoat`.
fn with_words_parted(name: &str) -> String {
    const SHORTEST_WORD: usize = 4;
    let letters: Vec<char> = name.chars().collect();
    let words: Vec<&[char]> = letters.chunk_by(|_, next| !next.is_uppercase()).collect();
    let is_word =
        |word: &&[char]| word.len() >= SHORTEST_WORD && word.iter().all(|c| c.is_alphabetic());
    if words.iter().all(is_word) { words.join(&' ').into_iter().collect() } else { name.into() }
}

fn check_symbol(
    symbol: char,
    class: &ShipClass,
    classes: &[ShipClass],
) -> Result<(), RulesProblem> {
    let owner = classes.iter().find(|other| other.symbol == symbol && other.id != class.id);
    if !can_draw_a_ship(symbol) {
        Err(RulesProblem::BadSymbol { symbol: printable(&symbol.to_string()), marks: MARKS })
    } else if let Some(owner) = owner {
        Err(RulesProblem::SymbolTaken { symbol, ship: owner.name.clone() })
    } else if ![UNCHOSEN, symbol].contains(&class.symbol) {
        Err(RulesProblem::TwoSymbols { ship: class.name.clone(), symbols: [class.symbol, symbol] })
    } else {
        Ok(())
    }
}

fn can_draw_a_ship(symbol: char) -> bool {
    symbol.width() == Some(1)
        && !(symbol.is_whitespace() || is_unprintable(symbol) || MARKS.contains(symbol))
}

/// The initial or, for a Cruiser beside a Carrier, the next letter that is free.
fn free_symbol(name: &str, classes: &[ShipClass]) -> char {
    let letters = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase);
    letters
        .chain(('A'..='Z').chain('1'..='9').chain('a'..='z'))
        .find(|&symbol| can_draw_a_ship(symbol) && classes.iter().all(|c| c.symbol != symbol))
        .expect("there are more letters and digits than classes")
}
