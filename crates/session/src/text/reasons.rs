//! Costs, grades and reasons, as messages.

use battleship_engine::{Grade, Odds, Reason};
use battleship_rules::{Announce, Boards, Cell, Chart, Rules, ShipClass};
use battleship_text::figures::{decimal, percent_to};
use battleship_text::{Message, msg};

/// `21%`, or `20%` where the odds are too rough for more.
pub fn chance_at(odds: &Odds, cell: Cell) -> Message {
    percent_to(odds.at(cell), odds.step())
}

/// Why the cell `there` is better than the one `here`, in one sentence.
pub fn why(reason: Reason, chart: &Chart, odds: &Odds, here: Cell, there: Cell) -> Message {
    let [chance, better] = [here, there].map(|cell| chance_at(odds, cell));
    match reason {
        Reason::AlreadyKnown => msg!("reason-already-known", here),
        Reason::CornerOfAHit => msg!("reason-corner-of-a-hit", here),
        Reason::NoRoom => match last_ship(chart) {
            Some(ship) => msg!("reason-no-room-for-last", ship = ship.name(), here),
            None => msg!("reason-no-room", here),
        },
        Reason::LeftTheLine => msg!("reason-left-the-line", there),
        Reason::LeftWounded => msg!("reason-left-wounded", there, better, chance),
        Reason::WrongWay => msg!("reason-wrong-way", here, there),
        Reason::FewerWays { size, here: 0, .. } => {
            let (is_named, ship) = only_ship_of(size, chart);
            msg!("reason-cannot-fit", is_named, ship, size, here)
        }
        Reason::FewerWays { size, here: few, there: many, .. } => {
            let (is_named, ship) = only_ship_of(size, chart);
            msg!("reason-fewer-ways", is_named, ship, size, here, there, few, many)
        }
        Reason::OffPattern(size) => {
            let (is_named, ship) = only_ship_of(size, chart);
            msg!("reason-off-pattern", is_named, ship, size, here, there)
        }
        Reason::Overlaps => msg!("reason-overlaps", here),
        Reason::LessLikely => msg!("reason-less-likely", there, better, chance),
        Reason::ClearsLess => msg!("reason-clears-less", here, there),
        Reason::MissedSinking => msg!("reason-missed-sinking", there),
        Reason::HandsOverSinking => msg!("reason-hands-over-sinking", here),
        _ if chart.rules().boards() == Boards::Shared => msg!("reason-race", there),
        _ => msg!("reason-planning", there),
    }
}

fn afloat(chart: &Chart) -> impl Iterator<Item = &ShipClass> {
    chart.rules().classes().iter().filter(|class| chart.afloat(class) > 0)
}

/// An advisor may have been told of sinkings with no name, and then more classes seem afloat.
fn last_ship(chart: &Chart) -> Option<&ShipClass> {
    let is_known = chart.rules().announce() != Announce::None && afloat(chart).count() == 1;
    afloat(chart).next().filter(|_| is_known && chart.ships_left() == 1)
}

/// Whether just one ship of `size` is afloat, and if so its name.
fn only_ship_of(size: u8, chart: &Chart) -> (bool, &str) {
    match afloat(chart).filter(|class| class.size() == size).collect::<Vec<_>>()[..] {
        [class] if chart.afloat(class) == 1 => (true, class.name()),
        _ => (false, ""),
    }
}

/// What costs are counted in, for a message to select on.
pub fn unit(rules: &Rules) -> &'static str {
    if rules.boards() == Boards::Shared { "points" } else { "shots" }
}

/// `0.35 shots`.
pub fn amount(cost: f64, rules: &Rules) -> Message {
    msg!("review-amount", cost = decimal(cost, 2), unit = unit(rules))
}

/// As JSON has it, and as messages select on it.
pub const fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

/// For a graph with a column to a shot.
pub const fn grade_letter(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "i",
        Grade::Mistake => "m",
        Grade::Blunder => "B",
    }
}

/// `A mistake: it costs 0.42 shots.`
pub fn verdict(cost: f64, rules: &Rules) -> Message {
    if cost == 0.0 {
        return msg!("review-verdict-best");
    }
    let grade = Grade::of(cost, rules).map_or("none", grade_name);
    msg!("review-verdict", grade, cost = decimal(cost, 2), unit = unit(rules))
}
