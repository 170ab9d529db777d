//! Ships put down and moved at random, with what [`FleetDraft`] says to each.

use battleship_rules::{Cell, FleetDraft, Rules, Seed};
use battleship_text::Message;
use serde_json::{Value, json};

use super::{any_cell, case_lines, house, preset};

pub fn cases() -> String {
    let rules = [
        preset("duel"),
        preset("russian"),
        preset("sea-battle-9"),
        house("touching = false\ncoords = \"row-col\""),
        Rules::from_toml(BENT).unwrap(),
    ];
    case_lines(&rules, moves)
}

/// Ships that lie in eight ways, in four, and in four of which two are mirrored.
const BENT: &str = r#"
width = 11
height = 8
touching = false
islands = ["C3", "D3", "H6"]
ships = [
    { name = "Hook", shape = ["..X", "XXX"] },
    { name = "Tee", shape = ["XXX", ".X."] },
    { name = "Zigzag", shape = [".XX", "XX."] },
]
"#;

fn moves(rules: &Rules) -> Vec<Value> {
    let mut dice = Seed::from(1).dice();
    let classes: Vec<_> = rules.ships().collect();
    let mut starts: Vec<Option<Cell>> = vec![None; classes.len()];
    let mut draft = FleetDraft::new(rules);
    let one_move = |_| {
        let (held, start) = (dice.below(classes.len()), any_cell(rules, &mut dice));
        let ways: Vec<_> = classes[held].shape().turns().map(|(way, _)| way).collect();
        let orientation = ways[dice.below(ways.len())];
        let mut moved = draft.clone();
        if let Some(old_start) = starts[held] {
            moved.lift(old_start);
        }
        let refusal = moved.place(classes[held].id(), start, orientation).err();
        if refusal.is_none() {
            (draft, starts[held]) = (moved, Some(start));
        }
        let refusal = refusal.as_ref().map(Message::from);
        let cells: Option<Vec<_>> = refusal
            .is_none()
            .then(|| classes[held].placement(start, orientation).cells().collect());
        json!({
            "held": held, "ways": ways, "start": start, "orientation": orientation,
            "cells": cells, "refusal": refusal,
        })
    };
    (0..80).map(one_move).collect()
}
