//! Finds the advice for a board, or else the mark to blame.

use battleship_rules::{Cell, Chart, Outcome, Rules};
use battleship_text::{Message, msg};

use super::interpretation::Interpretation;
use super::{Advice, MarkedBoard};

/// Marks that no layout of the fleet fits.
#[derive(Clone, Debug)]
pub struct NoLayout {
    /// Where to look first.
    pub cell: Cell,
    pub cause: Message,
    /// The marks, as they can be drawn.
    pub chart: Chart,
}

/// By the strictest interpretation that any layout fits. This counts layouts, which is slow.
pub(super) fn assess(
    board: &MarkedBoard,
    rules: &Rules,
    volley: usize,
) -> Result<Advice, Box<NoLayout>> {
    let mut blamed = None;
    for interpretation in Interpretation::all(board, rules) {
        match advise(board, interpretation, rules, volley) {
            Ok(advice) => return Ok(advice),
            Err(fault) => blamed = Some(fault),
        }
    }
    let (cell, cause) = blamed.expect("a board has an interpretation");
    let (chart, _) = Interpretation::without_order(board).chart(rules);
    Err(Box::new(NoLayout { cell, cause, chart }))
}

fn advise(
    board: &MarkedBoard,
    interpretation: Interpretation<'_>,
    rules: &Rules,
    volley: usize,
) -> Result<Advice, (Cell, Message)> {
    let (chart, plain_fault) = interpretation.chart(rules);
    let contradiction = plain_fault.map(|(told, error)| {
        let (result, cause) = (told.message(rules), Message::from(&error));
        (told.cell, msg!("advice-contradiction", result, cause))
    });
    // An earlier result may already have left no layout, so that is looked for first.
    let impossible = match Advice::of(&chart, volley) {
        Ok(advice) => return contradiction.map_or(Ok(advice), Err),
        Err(impossible) => impossible,
    };
    let last = board.results()[impossible.shot()];
    if impossible.shot() >= chart.unordered() {
        let result = last.message(rules);
        let has_hit_beside = rules.grid().neighbours(last.cell).any(|it| chart.hits().contains(it));
        return Err(match (last.outcome, last.clue) {
            (Outcome::Sunk(_), None) if !has_hit_beside => {
                (last.cell, msg!("advice-no-wreck", result, shapes = rules.has_shapes()))
            }
            _ => (last.cell, msg!("advice-no-layout", result)),
        });
    }
    let has_sunk = |cell| board.results().iter().any(|it| it.cell == cell && it.is_sinking());
    Err(contradiction.unwrap_or_else(|| match impossible.stray_hit() {
        Some(cell) if has_sunk(cell) => (cell, msg!("advice-stray-wreck", cell)),
        Some(cell) => (cell, msg!("advice-stray-hit", cell)),
        None => (last.cell, msg!("advice-no-layout-of-marks")),
    }))
}
