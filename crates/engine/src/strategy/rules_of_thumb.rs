//! Rules of thumb. Each narrows the `open` cells to those that it would pick among.

use std::iter::{once, successors};

use battleship_rules::{Announce, Boards, Cell, CellSet, Chart, Grid, Rules, ShipClass};

const AXES: [(i8, i8); 2] = [(1, 0), (0, 1)];
const DIAGONALS: [(i8, i8); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

pub(crate) fn anywhere(_: &Chart, open: CellSet) -> CellSet {
    open
}

/// Next to any hit, without noticing that the ship has sunk.
pub(crate) fn easy(chart: &Chart, open: CellSet) -> CellSet {
    let (follows_up, open) = (!saves_hits(chart, open, 2), off_the_corners(chart, open));
    some(beside(chart.hits(), chart.rules().grid()) & open).filter(|_| follows_up).unwrap_or(open)
}

/// `open` lacks the cells of this volley that are aimed already.
pub(crate) fn normal(chart: &Chart, open: CellSet) -> CellSet {
    let (rules, grid) = (chart.rules(), chart.rules().grid());
    let (aimed, wrecks) = (*chart.open() - open, untold_wrecks(chart));
    let knows_of_others = rules.announce() != Announce::None && chart.ships_left() > 1;
    let is_saving = knows_of_others && saves_hits(chart, open, 3);
    let (wounds, open) = (chart.wounds() - wrecks, off_the_corners(chart, open));
    let shunned = if is_saving { wrecks | wounds } else { wrecks };
    let open = some(open - beside(&shunned, grid)).unwrap_or(open);
    let among = |cells: CellSet| some(cells & open);
    // On a shared board, a ship that a volley only wounds is the opponent's to sink.
    let is_bunched = rules.boards() == Boards::Shared && !rules.again_on_hit();
    // A pattern sinks nothing, which is a loss if a volley will find every ship anyway. On a shared
    // board that marks its own wrecks, all that it does is find ships for the opponent.
    let length = if rules.boards() == Boards::Own { shortest_afloat(chart) } else { 1 };
    let reach = rules.full_volley() * (usize::from(length) + 1);
    let finds_all = !rules.salvo() && rules.has_volleys() && reach >= chart.open().len();
    let has_pattern = !(finds_all || is_bunched && !rules.touching());
    let onward = |hits: &CellSet| {
        if rules.has_shapes() {
            best_fits(chart, hits) & beside(hits, grid)
        } else {
            line_ends(hits, grid)
        }
    };
    let bunch = || among(onward(&(wounds | aimed))).or_else(|| among(beside(&aimed, grid)));
    among(onward(&wounds))
        .or_else(|| among(beside(&wounds, grid)))
        .or_else(|| is_bunched.then(bunch)?)
        .or_else(|| has_pattern.then(|| some(with_room(chart, open)).map(sparsest_lattice))?)
        .unwrap_or(open)
}

/// Where one hit earns another whole volley, each further hit in this one throws a volley away. So
/// once a few `shots` are aimed, and so are not `open`, the rest are best spent on the hunt.
fn saves_hits(chart: &Chart, open: CellSet, shots: usize) -> bool {
    let rules = chart.rules();
    let earns_volleys = rules.again_on_hit() && !rules.salvo() && rules.boards() == Boards::Own;
    earns_volleys && chart.open().len() - open.len() >= shots
}

/// Where sinkings go untold and ships may not touch, a line of hits is taken for a whole ship once
/// there is a longer line for each longer ship. Volleys leave gaps, which make one ship look like two.
fn untold_wrecks(chart: &Chart) -> CellSet {
    let rules = chart.rules();
    if rules.touching() || rules.announce() != Announce::None || rules.has_volleys() {
        return CellSet::default();
    }
    let lines: Vec<CellSet> = chart.hits().groups(rules.grid()).collect();
    let is_whole = |line: &&CellSet| {
        let longer_ships = rules.ships().filter(|ship| usize::from(ship.size()) > line.len());
        lines.iter().filter(|other| other.len() > line.len()).count() >= longer_ships.count()
    };
    lines.iter().filter(is_whole).fold(CellSet::default(), |all, &line| all | line)
}

/// Whether the corners of a hit are water, as they are where straight ships may not touch.
pub(crate) fn clears_corners(rules: &Rules) -> bool {
    !rules.touching() && !rules.has_shapes()
}

fn off_the_corners(chart: &Chart, open: CellSet) -> CellSet {
    if !clears_corners(chart.rules()) {
        return open;
    }
    some(open - diagonal_to(chart.hits(), chart.rules().grid())).unwrap_or(open)
}

/// Those of `cells` where a ship afloat could lie with no hit on it.
fn with_room(chart: &Chart, cells: CellSet) -> CellSet {
    let (grid, open, shortest) = (chart.rules().grid(), chart.open(), shortest_afloat(chart));
    if chart.rules().has_shapes() {
        let has_room = |&cell: &Cell| {
            let mut places = afloat(chart).flat_map(|it| grid.placements_through(cell, it.shape()));
            places.any(|place| place.cells().all(|cell| open.contains(cell)))
        };
        return cells.iter().filter(has_room).collect();
    }
    // Where a straight ship has room, so has a shorter one.
    let run = |cell, right, down| {
        let next = move |&cell: &Cell| grid.step(cell, right, down).filter(|&it| open.contains(it));
        successors(next(&cell), next)
    };
    let has_room = |&cell: &Cell| {
        AXES.iter().any(|&(right, down)| {
            let line = once(cell).chain(run(cell, right, down)).chain(run(cell, -right, -down));
            line.take(shortest.into()).count() == usize::from(shortest)
        })
    };
    cells.iter().filter(has_room).collect()
}

/// The cells of those places for a ship afloat that would account for the most of `hits`.
fn best_fits(chart: &Chart, hits: &CellSet) -> CellSet {
    let (grid, room) = (chart.rules().grid(), *chart.open() | *hits);
    let (mut most, mut cells) = (0, CellSet::default());
    for (hit, class) in hits.iter().flat_map(|hit| afloat(chart).map(move |class| (hit, class))) {
        let places = grid.placements_through(hit, class.shape());
        for at in places.filter(|at| at.cells().all(|cell| room.contains(cell))) {
            let covered = at.cells().filter(|&cell| hits.contains(cell)).count();
            if (most..at.size().into()).contains(&covered) {
                cells = if covered > most { CellSet::default() } else { cells };
                cells.extend(at.cells());
                most = covered;
            }
        }
    }
    cells
}

fn afloat(chart: &Chart) -> impl Iterator<Item = &ShipClass> {
    chart.rules().classes().iter().filter(|class| chart.afloat(class) > 0)
}

fn shortest_afloat(chart: &Chart) -> u8 {
    afloat(chart).map(ShipClass::size).min().unwrap_or(1)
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
