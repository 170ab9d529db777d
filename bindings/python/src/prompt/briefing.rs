//! The part of a prompt that never changes: the goal and the rules.

use battleship_rules::{Announce, Boards, Rules, ShipClass};
use battleship_session::text::shapes::{self, Figure};
use battleship_session::text::{help, status};

pub fn goal(rules: &Rules, is_alone: bool) -> &'static str {
    match rules.boards() {
        _ if is_alone => {
            "You are playing Battleship. Sink a hidden fleet in as few shots as you can."
        }
        Boards::Own => {
            "You are playing Battleship. Sink your opponent's hidden fleet before yours is sunk."
        }
        Boards::Shared => {
            "You are playing Battleship. You and your opponent take turns to fire at the same \
             hidden fleet. Whoever sinks a ship scores a point, or more where the rules say so. The \
             most points win."
        }
    }
}

pub fn rules_of(rules: &Rules, is_alone: bool) -> String {
    let notation = rules.notation();
    let ships = status::classes(rules, |class: &ShipClass| class.count().into()).text(notation);
    let touching = if rules.touching() {
        "Ships may touch, but not cross."
    } else {
        "Ships never touch, even at corners."
    };
    let turn = match rules.full_volley() {
        _ if rules.salvo() && !is_alone => {
            "A turn has a shot for each of your ships afloat.".into()
        }
        1 => "A turn has one shot.".into(),
        shots => format!("A turn has {shots} shots."),
    };
    let told = match rules.announce() {
        Announce::None => "You are told only whether a shot hit or missed, and not what has sunk.",
        Announce::Hit => "You are told which ship a shot hit, and when that ship sinks.",
        _ => "You are told whether a shot hit or missed, and which ship has sunk.",
    };
    let islands: Vec<_> = rules.islands().iter().collect();
    let lines = [
        Some(help::cell_form(rules.grid(), notation).text(notation)),
        Some(format!("The fleet: {ships}.")),
        Some(format!("{} {touching}", shapes(rules))),
        (!islands.is_empty()).then(|| {
            format!(
                "Islands hold no ship and take no shot: {}.",
                status::cells(&islands).text(notation)
            )
        }),
        Some(turn),
        (rules.again_on_hit() && !is_alone).then(|| "A hit earns another turn.".into()),
        Some(format!("A ship sinks once all of its cells are hit. {told}")),
        Some("A shot off the board, or at a cell that is known already, is wasted.".into()),
        weapons(rules),
    ];
    lines.into_iter().flatten().fold("The rules:".into(), |all, line| format!("{all}\n- {line}"))
}

fn shapes(rules: &Rules) -> String {
    if !rules.has_shapes() {
        return "A ship is a straight line of cells, across or down.".into();
    }
    format!(
        "These ships have a shape, which may be turned or mirrored:{}\n  \
         Any other is a straight line of cells, across or down.",
        drawn(&Figure::of_fleet(rules))
    )
}

fn weapons(rules: &Rules) -> Option<String> {
    rules.weapons().first()?;
    let lines: Vec<_> = help::weapons(rules).iter().map(|it| it.text(rules.notation())).collect();
    let mut text = lines.join("\n") + "\n  A weapon counts as one shot.";
    if rules.weapons().iter().any(|weapon| weapon.blast().is_none()) {
        text += " For one that runs from a corner, add right, left, down or up.";
    }
    if rules.weapons().iter().any(|weapon| weapon.blast().is_some()) {
        text += " You name the cell @, or + where that one is not fired at:";
    }
    Some(text + &drawn(&Figure::of_blasts(rules)))
}

/// One under another, since a model reads lines and not columns.
fn drawn(figures: &[Figure]) -> String {
    shapes::drawn(figures, 0).iter().flat_map(|line| ["\n    ", line]).collect()
}
