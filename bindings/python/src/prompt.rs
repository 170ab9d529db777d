//! A position as a prompt. Each one holds all that the agent may know, so a model needs no memory.

use std::collections::BTreeSet;

use battleship_rules::{Announce, Boards, Cell, Mark, Rules, ShipClass, View};
use battleship_session::text::{Narrator, help, status};
use battleship_text::Message;

use crate::episode::Episode;
use crate::render;
use crate::reply::LABEL;
use crate::setup::Opponent;

/// For the only agent, whose last reply had that `fault`, if any.
pub fn prompt(episode: &Episode, fault: &str) -> String {
    let (terms, side) = (episode.terms(), episode.side_of(0));
    let (rules, view, position) = (&terms.rules, episode.game().view(side), episode.position(side));
    let is_alone = terms.opponent == Opponent::Nobody;
    let narrator = Narrator::new(view, Some(side), None);

    let mut parts = vec![goal(rules, is_alone).into(), rules_of(rules, is_alone)];
    let last = if position.next_ship().is_some() {
        ask_for_fleet(rules)
    } else {
        parts.extend([history(narrator), board(view), standing(narrator, is_alone)]);
        let verdict = narrator.verdict().map(|verdict| verdict.text(rules.notation()));
        verdict.unwrap_or_else(|| ask_for_shots(rules, position.shots))
    };
    if !fault.is_empty() {
        // It may quote the reply.
        let known = characters(rules);
        let fault = fault.replace(|c| !known.contains(&c), "?");
        parts.push(format!("Your last reply had a fault. {fault}"));
    }
    parts.push(last);
    parts.join("\n\n")
}

/// Every character that a prompt may hold, in order.
pub fn characters(rules: &Rules) -> BTreeSet<char> {
    let names = rules.classes().iter().flat_map(|class| class.name().chars());
    (' '..='~').chain('Ѐ'..='џ').chain(['\n']).chain(names).collect()
}

fn goal(rules: &Rules, is_alone: bool) -> &'static str {
    match rules.boards() {
        _ if is_alone => {
            "You are playing Battleship. Sink a hidden fleet in as few shots as you can."
        }
        Boards::Own => {
            "You are playing Battleship. Sink your opponent's hidden fleet before yours is sunk."
        }
        Boards::Shared => {
            "You are playing Battleship. You and your opponent take turns to fire at the same \
             hidden fleet. Whoever sinks a ship scores a point, and the most points win."
        }
    }
}

fn rules_of(rules: &Rules, is_alone: bool) -> String {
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
    let lines = [
        Some(help::cell_form(rules.grid(), notation).text(notation)),
        Some(format!("The fleet: {ships}.")),
        Some(format!("A ship is a straight line of cells, across or down. {touching}")),
        Some(turn),
        (rules.again_on_hit() && !is_alone).then(|| "A hit earns another turn.".into()),
        Some(format!("A ship sinks once all of its cells are hit. {told}")),
        Some("A shot off the board, or at a cell that is known already, is wasted.".into()),
    ];
    lines.into_iter().flatten().fold("The rules:".into(), |all, line| format!("{all}\n- {line}"))
}

/// The order of the shots tells which hits a ship sank with, and the board does not show that.
fn history(narrator: Narrator<'_>) -> String {
    let view = narrator.view();
    let is_shared = view.rules().boards() == Boards::Shared;
    let shots = view.log().iter().filter(|shot| is_shared || shot.by == view.side());
    match lines(shots.map(|&shot| narrator.shot(shot)), view.rules()) {
        told if told.is_empty() => "No shot has fallen on the hidden fleet's board yet.".into(),
        told => format!("The shots so far, oldest first:\n{told}"),
    }
}

fn board(view: View<'_>) -> String {
    let rules = view.rules();
    let sinks = rules.announce() != Announce::None;
    let key = [
        (Mark::Open, "is not known", true),
        (Mark::Miss, "is a miss", true),
        (Mark::Hit, "is a hit", true),
        (Mark::Wreck, "is a ship known to have sunk", sinks),
        (Mark::Water, "is water beside a sunk ship", sinks && !rules.touching()),
    ];
    let key =
        key.iter().filter(|it| it.2).map(|&(mark, is, _)| format!("{} {is}", render::glyph(mark)));
    let (key, board) = (key.collect::<Vec<_>>().join(", "), render::text(&[view.target()]));
    format!("The board that you fire at, where {key}:\n{}", board.trim_end())
}

fn standing(narrator: Narrator<'_>, is_alone: bool) -> String {
    let view = narrator.view();
    let tally = if is_alone { Vec::new() } else { narrator.tally() };
    lines(std::iter::once(status::still_to_sink(view.target())).chain(tally), view.rules())
}

fn ask_for_shots(rules: &Rules, shots: usize) -> String {
    let example = rules.notation().example(rules.grid());
    match shots {
        1 => format!(
            "Choose your next shot. End your reply with a line like \"{LABEL}: {example}\"."
        ),
        _ => format!(
            "Choose your next {shots} shots. End your reply with a line like \
             \"{LABEL}: {example}, ...\", with all {shots} cells."
        ),
    }
}

fn ask_for_fleet(rules: &Rules) -> String {
    let corner = rules.notation().format(Cell::new(0, 0));
    let example = format!("{} {corner} H", rules.classes()[0].name());
    format!(
        "First hide your own fleet. End your reply with \"{LABEL}:\", and then a line for each \
         ship like \"{example}\": its name, its top or left cell, and H for across or V for down."
    )
}

fn lines(messages: impl Iterator<Item = Message>, rules: &Rules) -> String {
    messages.map(|message| message.text(rules.notation())).collect::<Vec<_>>().join("\n")
}
