//! Finds the advice for some marks, or else the mark to blame.

use battleship_rules::{Announce, Cell, Chart, Outcome, Rules, unstable};

use super::{Advice, Marks, ResultError, Told};

/// Marks that no layout of the fleet fits.
#[derive(Clone, Debug)]
pub struct Misfit {
    /// Where to look first.
    pub cell: Cell,
    pub cause: ResultError,
    /// The marks, as they can be drawn.
    pub chart: Chart,
}

/// This counts layouts, which is slow.
pub(super) fn assess(marks: &Marks, rules: &Rules, volley: usize) -> Result<Advice, Box<Misfit>> {
    let mut marks = marks.clone();
    loop {
        let (cell, cause) = match as_told(&marks, rules, volley) {
            Ok(advice) => return Ok(advice),
            Err(blamed) => blamed,
        };
        // A wreck with `sunk` on every cell was marked afterwards, not as it was fired at.
        let sunk = marks.results().iter().filter(|it| matches!(it.outcome, Outcome::Sunk(_)));
        let mut wrecks = unstable::groups(rules.grid(), sunk.map(|it| it.cell).collect());
        let wreck = wrecks.find(|wreck| wreck.contains(cell) && wreck.len() > 1);
        match wreck.and_then(|wreck| marks.without_order_at(wreck)) {
            Some(looser) => marks = looser,
            None => {
                return Err(Box::new(Misfit {
                    cell,
                    cause,
                    chart: marks.without_order().chart(rules).0,
                }));
            }
        }
    }
}

fn as_told(marks: &Marks, rules: &Rules, volley: usize) -> Result<Advice, (Cell, ResultError)> {
    let (chart, plain_fault) = marks.chart(rules);
    let contradiction = plain_fault.map(|(told, cause): (Told, _)| {
        (told.cell, ResultError::Contradiction { told: told.wording(rules), cause })
    });
    // An earlier result may already have left no layout, so that is looked for first.
    let impossible = match Advice::of(&chart, volley) {
        Ok(advice) => return contradiction.map_or(Ok(advice), Err),
        Err(impossible) => impossible,
    };
    let last = marks.results()[impossible.shot()];
    if impossible.shot() >= chart.unordered() {
        let (told, is_bare) = (last.wording(rules), last.clue.is_none());
        let has_hit_beside =
            || rules.grid().neighbours(last.cell).any(|it| chart.hits().contains(it));
        return Err(match last.outcome {
            Outcome::Sunk(_) if is_bare && !has_hit_beside() => {
                (last.cell, ResultError::NoWreck { told })
            }
            _ => (last.cell, ResultError::NoLayout { told }),
        });
    }
    let stray = impossible.stray_hit();
    let at = stray.map(|cell| format!("; look at {}", rules.notation().format(cell)));
    let is_sunk = |it: &Told| Some(it.cell) == stray && matches!(it.outcome, Outcome::Sunk(_));
    let mend = match rules.announce() {
        Announce::None => "",
        _ if marks.results().iter().any(is_sunk) => ". Mark every cell of the ship that sank there",
        _ => ". A ship that has sunk needs sunk (# in a drawing) on one cell, or on all",
    };
    let clue = at.unwrap_or_default() + mend;
    Err(contradiction
        .unwrap_or((stray.unwrap_or(last.cell), ResultError::NoLayoutOfMarks { clue })))
}
