//! What is drawn over a board to explain it.

use battleship_rules::{Cell, Chart, Placement};
use battleship_text::Message;
use serde::Serialize;

use super::{OddsShown, ShipShown};
use crate::review::{Drawing, Sign};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawingShown {
    #[cfg_attr(test, ts(type = "Cell | null"))]
    pub shot: Option<Cell>,
    #[cfg_attr(test, ts(type = "Cell | null"))]
    pub better: Option<Cell>,
    #[cfg_attr(test, ts(type = "Cell[]"))]
    pub aimed: Vec<Cell>,
    #[cfg_attr(test, ts(type = "Cell[]"))]
    pub marked: Vec<Cell>,
    /// The cells of each way for a ship to lie on the shot.
    #[cfg_attr(test, ts(type = "Cell[][]"))]
    pub here: Vec<Vec<Cell>>,
    /// The same for the better cell.
    #[cfg_attr(test, ts(type = "Cell[][]"))]
    pub there: Vec<Vec<Cell>>,
    pub odds: Option<OddsShown>,
    pub ships: Vec<ShipShown>,
    #[cfg_attr(test, ts(type = "[Sign, Message][]"))]
    pub key: Vec<(Sign, Message)>,
}

impl DrawingShown {
    pub(super) fn of(drawing: &Drawing, chart: &Chart) -> Self {
        let cells = |ways: &[Placement]| ways.iter().map(|way| way.cells().collect()).collect();
        let ship = |&(class, at)| ShipShown::new(chart.rules().class(class), at, false);
        Self {
            shot: drawing.shot,
            better: drawing.better,
            aimed: drawing.aimed.clone(),
            marked: drawing.marked.iter().flat_map(|marked| marked.0.iter()).collect(),
            here: cells(&drawing.here),
            there: cells(&drawing.there),
            odds: drawing.odds.as_ref().map(|odds| OddsShown::of(odds, chart)),
            ships: drawing.ships.iter().map(ship).collect(),
            key: drawing.key(),
        }
    }
}
