//! Costs, grades and reasons, as sentences.

use battleship_engine::{Grade, Odds, Reason};
use battleship_rules::{Announce, Boards, Cell, Chart, Rules, ShipClass};

use super::{percent, sentence};

/// Why `better` is better than `shot`, in one sentence.
pub fn why(reason: Reason, chart: &Chart, odds: &Odds, shot: Cell, better: Cell) -> String {
    let [here, there] = [shot, better].map(|cell| chart.rules().notation().format(cell));
    let [chance, better_chance] = [shot, better].map(|cell| percent(odds.at(cell)));
    match reason {
        Reason::AlreadyKnown => format!("What is at {here} is known already."),
        Reason::CornerOfAHit => {
            format!("Ships may not touch, and {here} is at the corner of a hit.")
        }
        Reason::NoRoom => match last_ship(chart) {
            Some(ship) => format!("Only the {} is left, and it cannot lie on {here}.", ship.name()),
            None => format!("No ship that is left can lie on {here}."),
        },
        Reason::LeftTheLine => format!("The line of hits is not followed: {there} continues it."),
        Reason::LeftWounded => format!(
            "A wounded ship is left alone: {there} has a chance of {better_chance}, against {chance}."
        ),
        Reason::WrongWay => format!("A wounded ship is likelier to lie on {there} than on {here}."),
        Reason::FewerWays { size, here: 0, .. } => sentence(format_args!(
            "{} is still to be found, and cannot fit on {here}",
            ship_of(size, chart)
        )),
        Reason::FewerWays { size, here: few, there: many, .. } => sentence(format_args!(
            "{} fits across {there} in {many} ways, and across {here} in only {few}",
            ship_of(size, chart)
        )),
        Reason::OffPattern(size) => {
            format!(
                "Unlike {there}, {here} is off the pattern that finds {}.",
                ship_of(size, chart)
            )
        }
        Reason::Overlaps => {
            format!("Another shot of the volley looks for the same ships as {here}.")
        }
        Reason::LessLikely => {
            format!("A shot at {there} is likelier to hit: {better_chance} against {chance}.")
        }
        Reason::ClearsLess => {
            format!("A hit on {there} clears more cells around it than one on {here}.")
        }
        Reason::MissedSinking => {
            format!("Only a sinking scores, and {there} is likelier to be one.")
        }
        Reason::HandsOverSinking => {
            format!(
                "A hit on {here} would most likely only wound a ship, for the opponent to sink."
            )
        }
        _ if chart.rules().boards() == Boards::Shared => {
            format!("A shot at {there} does better in the race for the next sinking.")
        }
        _ => format!("A shot at {there} leaves less to search afterwards."),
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

/// `the Carrier`, or `a ship of 3` where several are afloat.
fn ship_of(size: u8, chart: &Chart) -> String {
    match afloat(chart).filter(|class| class.size() == size).collect::<Vec<_>>()[..] {
        [class] if chart.afloat(class) == 1 => format!("the {}", class.name()),
        _ => format!("a ship of {size}"),
    }
}

/// What costs are counted in.
pub fn unit(rules: &Rules) -> &'static str {
    if rules.boards() == Boards::Shared { "points" } else { "shots" }
}

/// `0.35 shots`.
pub fn amount(cost: f64, rules: &Rules) -> String {
    format!("{cost:.2} {}", unit(rules))
}

pub const fn grade_word(grade: Grade) -> &'static str {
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
pub fn verdict(cost: f64, rules: &Rules) -> String {
    let amount = amount(cost, rules);
    match Grade::of(cost, rules) {
        Some(Grade::Inaccuracy) => format!("An inaccuracy: it costs {amount}."),
        Some(grade) => format!("A {}: it costs {amount}.", grade_word(grade)),
        None if cost == 0.0 => "There is no better shot.".into(),
        None => format!("A good shot: it costs only {amount}."),
    }
}
