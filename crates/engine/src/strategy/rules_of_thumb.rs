//! Rules of thumb. Each narrows the `open` cells to those that it would pick among.

use battleship_rules::{Cell, CellSet, Chart, Grid, ShipClass};

const AXES: [(i8, i8); 2] = [(1, 0), (0, 1)];
const DIAGONALS: [(i8, i8); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

pub(crate) fn anywhere(_: &Chart, open: CellSet) -> CellSet {
    open
}

/// Next to any hit, without noticing that the ship has sunk. Where ships may not touch, it knows
/// that the corners of a hit are water.
pub(crate) fn easy(chart: &Chart, open: CellSet) -> CellSet {
    let (hits, grid) = (chart.hits(), chart.rules().grid());
    let open = if chart.rules().touching() {
        open
    } else {
        some(open - diagonal_to(hits, grid)).unwrap_or(open)
    };
    some(beside(hits, grid) & open).unwrap_or(open)
}

pub(crate) fn normal(chart: &Chart, open: CellSet) -> CellSet {
    let grid = chart.rules().grid();
    let wounds = chart.wounds();
    let afloat = chart.rules().classes().iter().filter(|class| chart.afloat(class) > 0);
    let shortest = afloat.map(ShipClass::size).min().unwrap_or(1);
    let has_room = |&cell: &Cell| {
        let mut placements = grid.placements_through(cell, shortest);
        placements.any(|placement| placement.cells().all(|cell| chart.open().contains(cell)))
    };
    let hunt = || {
        let roomy = some(open.iter().filter(has_room).collect())?;
        Some(sparsest_lattice(roomy))
    };
    some(line_ends(&wounds, grid) & open)
        .or_else(|| some(beside(&wounds, grid) & open))
        .or_else(hunt)
        .unwrap_or(open)
}

fn some(cells: CellSet) -> Option<CellSet> {
    (!cells.is_empty()).then_some(cells)
}

pub(crate) fn beside(cells: &CellSet, grid: Grid) -> CellSet {
    cells.iter().flat_map(|cell| grid.neighbours(cell)).collect()
}

pub(crate) fn diagonal_to(cells: &CellSet, grid: Grid) -> CellSet {
    let corners = |cell| DIAGONALS.iter().filter_map(move |&(x, y)| grid.step(cell, x, y));
    cells.iter().flat_map(corners).collect()
}

/// The cells that would lengthen a row of two hits.
pub(crate) fn line_ends(hits: &CellSet, grid: Grid) -> CellSet {
    let mut ends = CellSet::default();
    for hit in hits.iter() {
        for (right, down) in AXES {
            if let Some(next) = grid.step(hit, right, down).filter(|&next| hits.contains(next)) {
                ends.extend(grid.step(hit, -right, -down));
                ends.extend(grid.step(next, right, down));
            }
        }
    }
    ends
}

/// Of the two colours of a chessboard, the one with less left to search.
fn sparsest_lattice(cells: CellSet) -> CellSet {
    let lattice = |offset| -> CellSet {
        cells.iter().filter(|cell| (cell.row + cell.column) % 2 == offset).collect()
    };
    (0..2).map(lattice).filter_map(some).min_by_key(CellSet::len).unwrap_or(cells)
}
