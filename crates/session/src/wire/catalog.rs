//! The presets and levels on offer, described so that the page need know none of them.

use battleship_engine::Level;
use battleship_rules::{Boards, Player, Preset, ShipClass};
use serde_json::{Value, json};

use crate::Refusal;

pub fn describe() -> Value {
    let level = |level: &Level| json!({ "name": level.name(), "summary": level.summary() });
    json!({
        "presets": Preset::all().iter().map(describe_preset).collect::<Value>(),
        "levels": Level::OPPONENTS.iter().map(level).collect::<Value>(),
        "longestName": Player::MAX_NAME,
    })
}

/// The preset called `name`. A name is never taken for a file, as `--rules` takes it.
pub fn preset(name: &str) -> Result<&'static Preset, Refusal> {
    Preset::named(name).ok_or_else(|| Refusal::Malformed("there are no such rules".into()))
}

fn describe_preset(preset: &Preset) -> Value {
    let rules = preset.rules();
    let (grid, notation) = (rules.grid(), rules.notation());
    json!({
        "name": preset.name(),
        "summary": preset.summary(),
        "columns": (0..grid.columns()).map(|x| notation.column_label(x)).collect::<Value>(),
        "rows": (0..grid.rows()).map(|y| notation.row_label(y)).collect::<Value>(),
        "cells": grid.cells().map(|cell| notation.format(cell)).collect::<Value>(),
        "notation": notation.description(),
        "example": notation.example(grid),
        "shared": rules.boards() == Boards::Shared,
        "touching": rules.touching(),
        "salvo": rules.salvo(),
        "classes": rules.classes().iter().map(describe_class).collect::<Value>(),
    })
}

fn describe_class(class: &ShipClass) -> Value {
    json!({
        "name": class.compact_name(),
        "title": class.name(),
        "size": class.size(),
        "count": class.count(),
        "symbol": class.symbol(),
    })
}
