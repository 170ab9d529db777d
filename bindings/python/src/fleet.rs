//! Fleets as Python gives and gets them, and as an agent places one.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use battleship_formats::{FromText, text_named};
use battleship_rules::{Cell, Dice, Fleet, FleetDraft, Orientation, Placement, Rules, Ship};
use numpy::ndarray::{Array2, ArrayViewMut2};
use pyo3::prelude::*;

use crate::{file_error, value_error};

#[derive(Debug, FromPyObject)]
pub enum GivenFleet {
    /// That of a fleet file.
    Text(String),
    File(PathBuf),
    /// Rows, as [`numbered`] gives them.
    Numbered(Vec<Vec<i64>>),
}

impl GivenFleet {
    pub fn read(&self, rules: &Rules) -> PyResult<Fleet> {
        match self {
            Self::Text(text) => Fleet::from_text(rules, text).map_err(value_error),
            Self::File(path) => {
                let text = text_named(path, File::open(path), Some(rules.notation()));
                let fleet = Fleet::from_text(rules, &text.map_err(file_error)?);
                fleet.with_context(|| path.display().to_string()).map_err(value_error)
            }
            Self::Numbered(rows) => of_numbers(rules, rows).map_err(value_error),
        }
    }
}

pub fn of_numbers(rules: &Rules, rows: &[Vec<i64>]) -> anyhow::Result<Fleet> {
    let (grid, last) = (rules.grid(), i64::try_from(rules.ships().count())?);
    let (height, width) = (usize::from(grid.rows()), usize::from(grid.columns()));
    let is_whole = rows.len() == height && rows.iter().all(|row| row.len() == width);
    ensure!(is_whole, "a fleet's array needs the shape ({height}, {width})");
    let numbers = rows.concat();
    let is_known = numbers.iter().all(|number| (0..=last).contains(number));
    ensure!(is_known, "a fleet's array has 0 on water, and 1 to {last} on its ships");

    let mut draft = FleetDraft::new(rules);
    for (class, number) in rules.ships().zip(1..) {
        let cells: Vec<_> = grid.cells().filter(|&it| numbers[grid.index(it)] == number).collect();
        let is_it = |&at: &Placement| {
            class.orientation_at(at).is_some() && usize::from(at.size()) == cells.len()
        };
        let wrong = || format!("the cells marked {number} do not make the {}", class.name());
        draft.place_at(class.id(), Placement::of(&cells).filter(is_it).with_context(wrong)?)?;
    }
    Ok(draft.finish()?)
}

/// What [`of_numbers`] reads.
pub fn to_numbers(fleet: &Fleet) -> Vec<Vec<i64>> {
    let numbers = numbered(fleet.rules(), fleet.ships()).mapv(i64::from);
    numbers.outer_iter().map(|row| row.to_vec()).collect()
}

/// 0 on water, and on each of the `ships` its place in the rules' list, from 1.
pub fn numbered(rules: &Rules, ships: &[Ship]) -> Array2<i8> {
    let mut numbers = Array2::zeros((rules.grid().rows().into(), rules.grid().columns().into()));
    write_numbers(numbers.view_mut(), ships);
    numbers
}

pub fn write_numbers(mut numbers: ArrayViewMut2<'_, i8>, ships: &[Ship]) {
    for (ship, number) in ships.iter().zip(1..) {
        for cell in ship.placement().cells() {
            numbers[(cell.row.into(), cell.column.into())] = number;
        }
    }
}

/// Places the next ship where it is known to fit. If it would leave no room for the others, all
/// that are left are dealt, so that placing always ends.
pub fn place_next(draft: &mut FleetDraft, start: Cell, orientation: Orientation, dice: &mut Dice) {
    let class = draft.remaining().next().expect("a ship is left").id();
    draft.place(class, start, orientation).expect("the place was checked");
    if draft.remaining().next().is_some() && draft.is_dead_end() {
        draft.undo();
        draft.fill_at_random(dice).expect("there was room before");
    }
}
