//! Holds an answer to the rules, and words a fault in the protocol's own x and y.

use battleship_engine::Situation;
use battleship_rules::{
    Cell, Fleet, IllegalMove, Mark, Notation, RepeatShot, Rules, ShipPosition, Strike, StrikeDraft,
};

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

/// Each shot of the turn: its cell, or why the rules refuse it.
pub fn check_volley(situation: Situation<'_>, cells: &[Cell]) -> Vec<Result<Cell, String>> {
    let (chart, due) = (situation.chart(), situation.shots());
    if cells.len() != due {
        let fault = format!("this turn takes {}, not {}", counted(due, "shot"), cells.len());
        return vec![Err(fault); due];
    }
    let check = |(index, &cell): (usize, &Cell)| {
        let fault = match chart.mark(cell) {
            _ if !chart.rules().grid().contains(cell) => "is off the board",
            Mark::Island => "is an island",
            _ if chart.rules().repeat_shot() == RepeatShot::LoseTurn => return Ok(cell),
            Mark::Open if cells[..index].contains(&cell) => "is in the volley twice",
            Mark::Open => return Ok(cell),
            Mark::Water => "is beside a wreck, which counts as a repeat where ships may not touch",
            Mark::Miss | Mark::Hit | Mark::Wreck => "is a repeat: it was already fired at",
        };
        Err(format!("{} {fault}", Xy(cell)))
    };
    cells.iter().enumerate().map(check).collect()
}

pub fn check_strike(situation: Situation<'_>, draft: &StrikeDraft) -> Result<Strike, String> {
    let (chart, rules) = (situation.chart(), situation.chart().rules());
    let check = || {
        let strike = draft.check(rules)?;
        situation.arsenal().check(strike.weapon, rules)?;
        chart.reach(strike).map(|_| strike)
    };
    check().map_err(|fault| match fault {
        IllegalMove::OffBoard { .. } => format!("{} is off the board", Xy(draft.cell)),
        fault => fault.to_string(),
    })
}
