//! The part of a prompt that never changes: the goal and the rules.

use battleship_rules::{Announce, Boards, Cell, Rules, Shape, ShipClass};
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
             hidden fleet. Whoever sinks a ship scores for it, and the most points win."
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
        (rules.boards() == Boards::Shared && !is_alone).then(|| points(rules)),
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
    ];
    let lines = lines.into_iter().flatten().chain(weapon_rules(rules));
    lines.fold("The rules:".into(), |all, line| format!("{all}\n- {line}"))
}

fn shapes(rules: &Rules) -> String {
    let shaped = rules.classes().iter().filter(|class| !class.shape().is_straight());
    let drawings: Vec<_> = shaped
        .map(|class| format!("\n  The {}:{}", class.name(), indented(&class.shape().rows())))
        .collect();
    if drawings.is_empty() {
        return "A ship is a straight line of cells, across or down.".into();
    }
    format!(
        "Some ships have a shape, which may be turned or mirrored.{}\n  \
         Any other is a straight line of cells, across or down.",
        drawings.concat()
    )
}

fn indented(rows: &[String]) -> String {
    rows.iter().flat_map(|row| ["\n    ", row]).collect()
}

fn points(rules: &Rules) -> String {
    if !rules.has_points() {
        return "Each ship is worth one point.".into();
    }
    let each = rules.classes().iter().map(|class| format!("{} {}", class.name(), class.points()));
    format!("The points for each ship: {}.", each.collect::<Vec<_>>().join(", "))
}

fn weapon_rules(rules: &Rules) -> impl Iterator<Item = String> {
    let cell = |cell| rules.notation().format(cell);
    let wait = match rules.charge() {
        0 => String::new(),
        turns => format!(" Each use needs this many ordinary turns first: {turns}."),
    };
    let all = format!("A weapon takes the place of a turn, and counts as one shot.{wait}");
    let each = rules.weapons().iter().map(move |weapon| {
        let (name, example) = (weapon.name(), rules.notation().example(rules.grid()));
        let Some(blast) = weapon.blast() else {
            let corner = cell(Cell::new(0, 0));
            return format!(
                "The {name} starts at a cell on an edge, and runs away from that edge up to its \
                 first new hit or an island. Answer like \"{name} {corner} right\", or with left, \
                 up or down."
            );
        };
        // Drawings say what the middle is and how it turns more plainly than words do.
        let turns = blast.turns().map(|(orientation, turned)| {
            let only = blast.turns().count() == 1;
            let way = if only { String::new() } else { format!(" {orientation}") };
            format!("\n  \"{name} {example}{way}\":{}", aimed(turned))
        });
        format!(
            "The {name} fires at several cells at once. @ is the cell that you name, or * if that \
             one is not fired at.{}",
            turns.collect::<String>()
        )
    });
    rules.weapons().first().map(|_| all).into_iter().chain(each)
}

/// A blast, with the cell that it is aimed at marked.
fn aimed(blast: Shape) -> String {
    let (x, y) = (usize::from(blast.width() - 1) / 2, usize::from(blast.height() - 1) / 2);
    let mut rows = blast.rows();
    let mark = if rows[y][x..].starts_with('#') { "@" } else { "*" };
    rows[y].replace_range(x..=x, mark);
    indented(&rows)
}
