//! Holds an answer to the rules, and words a fault in the protocol's own x and y.

use battleship_engine::Situation;
use battleship_rules::{Cell, Fleet, Mark, Notation, Rules, ShipPosition};

use crate::plural::counted;
use crate::protocol::Fault;
use crate::protocol::words::Xy;

pub fn check_fleet(rules: &Rules, ships: &[ShipPosition]) -> Result<Fleet, Fault> {
    Fleet::from_positions(rules, ships).map_err(|error| {
        // A bot's author thinks in x and y, however people write cells under these rules.
        let in_xy = Fleet::from_positions(&rules.with_notation(Notation::Xy), ships).err();
        Fault::Fleet(in_xy.unwrap_or(error).to_string())
    })
}

pub fn check_volley(situation: Situation<'_>, cells: &[Cell]) -> Result<(), Fault> {
    if cells.len() != situation.shots() {
        let due = counted(situation.shots(), "shot");
        return Err(Fault::Shots(format!("this turn takes {due}, not {}", cells.len())));
    }
    cells.iter().enumerate().try_for_each(|(index, &cell)| {
        let fault = match situation.chart().mark(cell) {
            _ if !situation.chart().rules().grid().contains(cell) => "is off the board",
            Mark::Open if cells[..index].contains(&cell) => "is in the volley twice",
            Mark::Open => return Ok(()),
            Mark::Island => "is an island",
            Mark::Water => "is beside a wreck, which counts as a repeat where ships may not touch",
            Mark::Miss | Mark::Hit | Mark::Wreck => "is a repeat: it was already fired at",
        };
        Err(Fault::Shots(format!("{} {fault}", Xy(cell))))
    })
}
