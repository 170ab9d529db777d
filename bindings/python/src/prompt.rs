//! A position as a prompt. Each one holds all that the agent may know, so a model needs no memory.

mod briefing;

use std::collections::BTreeSet;

use battleship_rules::{Announce, Boards, Cell, Mark, Rules, ShipClass, Shot, View, Weapon};
use battleship_session::text::{Narrator, status};
use battleship_text::Message;

use self::briefing::{goal, rules_of};
use crate::episode::Episode;
use crate::position::Position;
use crate::render;
use crate::reply::LABEL;
use crate::terms::Opponent;

/// For the only agent, whose last reply had that `fault`, if any.
pub fn prompt(episode: &Episode, fault: &str) -> String {
    let (terms, side) = (episode.terms(), episode.side_of(0));
    let view = episode.referee().view(side).expect("a game in text keeps a log");
    let (rules, position) = (&terms.rules, episode.position(side));
    let is_alone = terms.opponent == Opponent::Nobody;
    let narrator = Narrator::new(view, Some(side), None);

    let mut parts = vec![goal(rules, is_alone).into(), rules_of(rules, is_alone)];
    let last = if position.next_ship().is_some() {
        ask_for_fleet(rules)
    } else {
        parts.extend([history(narrator), board(view), standing(narrator, is_alone)]);
        let verdict = narrator.verdict().map(|verdict| verdict.text(rules.notation()));
        verdict.unwrap_or_else(|| ask_for_move(position))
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
    let ships = rules.classes().iter().map(ShipClass::name);
    let names = ships.chain(rules.weapons().iter().map(Weapon::name)).flat_map(str::chars);
    (' '..='~').chain('Ѐ'..='џ').chain(['\n']).chain(names).collect()
}

/// The order of the shots tells which hits a ship sank with, and the board does not show that.
fn history(narrator: Narrator<'_>) -> String {
    let view = narrator.view();
    let is_shared = view.rules().boards() == Boards::Shared;
    let tell = |turn: &[Shot]| match turn[0].strike {
        Some(_) => vec![narrator.turn(turn)],
        None => turn.iter().map(|&shot| narrator.shot(shot)).collect(),
    };
    let turns = view.turns().filter(|turn| is_shared || turn[0].by == view.side());
    match lines(turns.flat_map(tell), view.rules()) {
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
        (Mark::Island, "is an island", !rules.islands().is_empty()),
    ];
    let key =
        key.iter().filter(|it| it.2).map(|&(mark, is, _)| format!("{} {is}", render::glyph(mark)));
    let (key, board) = (key.collect::<Vec<_>>().join(", "), render::text(&[view.target()]));
    format!("The board that you fire at, where {key}:\n{}", board.trim_end())
}

fn standing(narrator: Narrator<'_>, is_alone: bool) -> String {
    let view = narrator.view();
    let tally = if is_alone { Vec::new() } else { narrator.tally() };
    let arsenals = narrator.arsenals().into_iter().take(if is_alone { 1 } else { 2 });
    let all = [status::still_to_sink(view.target())].into_iter().chain(tally);
    lines(all.chain(arsenals), view.rules())
}

fn ask_for_move(position: Position<'_>) -> String {
    let (rules, shots) = (position.chart.rules(), position.shots);
    let or = if position.may_strike() { ", or a weapon" } else { "" };
    let example = rules.notation().example(rules.grid());
    match shots {
        1 => format!(
            "Choose your next shot{or}. End your reply with a line like \"{LABEL}: {example}\"."
        ),
        _ => format!(
            "Choose your next {shots} shots{or}. End your reply with a line like \
             \"{LABEL}: {example}, ...\", with all {shots} cells."
        ),
    }
}

fn ask_for_fleet(rules: &Rules) -> String {
    let corner = rules.notation().format(Cell::new(0, 0));
    let straight = rules.classes().iter().find(|class| class.shape().is_straight());
    let example = format!("{} {corner} H", straight.map_or("Ship", ShipClass::name));
    let shaped = if rules.has_shapes() {
        " For a ship with a shape, give its name and all of its cells."
    } else {
        ""
    };
    format!(
        "First hide your own fleet. End your reply with \"{LABEL}:\", and then a line for each \
         ship like \"{example}\": its name, its top or left cell, and H for across or V for down.{shaped}"
    )
}

fn lines(messages: impl Iterator<Item = Message>, rules: &Rules) -> String {
    messages.map(|message| message.text(rules.notation())).collect::<Vec<_>>().join("\n")
}
