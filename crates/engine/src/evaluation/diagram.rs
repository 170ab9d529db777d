//! What to draw on a board so that a reason can be seen to be true.

use battleship_rules::{Cell, CellSet, Chart, Placement};

/// The picture of a [`Reason`](super::Reason). It is empty where the odds are all there is to see.
///
/// ```
/// use battleship_engine::{Evaluation, Situation};
/// use battleship_rules::{Cell, Chart, Preset};
///
/// // A ship has two ways to lie on a corner.
/// let chart = Chart::new(Preset::named("classic").unwrap().rules());
/// let judgement = &Evaluation::of(Situation::new(&chart, 1))?.judge(&[Cell::new(0, 0)])[0];
/// assert!(judgement.diagram.here.len() == 2 && judgement.diagram.there.len() > 2);
/// # Ok::<(), battleship_engine::Impossible>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The ways in which a ship of one size has room to lie on the shot.
    pub here: Vec<Placement>,
    /// The same for the better cell.
    pub there: Vec<Placement>,
    /// The cells that the reason speaks of: hits, misses, a pattern, those that a hit would clear,
    /// or the reach of a weapon.
    pub cells: CellSet,
}

impl Diagram {
    pub(super) fn of_cells(cells: CellSet) -> Self {
        Self { cells, ..Self::default() }
    }

    pub(super) fn of_ways([here, there]: [Vec<Placement>; 2]) -> Self {
        Self { here, there, ..Self::default() }
    }
}

/// Whether a ship that has not been hit has room there.
fn is_free(chart: &Chart, run: Placement) -> bool {
    run.cells().all(|cell| chart.open().contains(cell))
        && (chart.rules().touching() || !chart.hits().iter().any(|hit| run.reaches(hit)))
}

/// Where such a ship of `size` has room to lie on `cell`.
pub(super) fn ways(chart: &Chart, cell: Cell, size: u8) -> Vec<Placement> {
    chart.rules().grid().placements_through(cell, size).filter(|&run| is_free(chart, run)).collect()
}

/// The longest row of wounds that `cell` would lengthen.
pub(super) fn line_to(chart: &Chart, cell: Cell) -> CellSet {
    let (wounds, grid) = (chart.wounds(), chart.rules().grid());
    let row = |(right, down)| -> CellSet {
        let next = |&from: &Cell| grid.step(from, right, down).filter(|&it| wounds.contains(it));
        std::iter::successors(next(&cell), next).collect()
    };
    [(1, 0), (-1, 0), (0, 1), (0, -1)]
        .map(row)
        .into_iter()
        .max_by_key(CellSet::len)
        .unwrap_or_default()
}

/// Open cells that are sure to find a ship of `size`, if they have `better` and lack `shot`.
///
/// Each stretch of water gets the diagonals, `size` apart, that have the fewest cells left. Any
/// through `shot` must have more.
pub(super) fn pattern(chart: &Chart, size: u8, shot: Cell, better: Cell) -> Option<CellSet> {
    let (grid, mut pattern) = (chart.rules().grid(), CellSet::default());
    let free = grid.placements(size).filter(|&run| is_free(chart, run));
    let room: CellSet = free.flat_map(Placement::cells).collect();
    for water in room.groups(grid) {
        let mut diagonals = vec![CellSet::default(); 2 * usize::from(size)];
        for cell in water.iter() {
            let [rising, falling] =
                [cell.row, grid.rows() - cell.row].map(|row| (row + cell.column) % size);
            diagonals[usize::from(rising)].insert(cell);
            diagonals[usize::from(size + falling)].insert(cell);
        }
        // Among equals, one through the shot shows that it was no worse.
        let rank = |it: &CellSet| (it.len(), !it.contains(shot), !it.contains(better));
        pattern = pattern | diagonals.into_iter().min_by_key(rank)?;
    }
    (pattern.contains(better) && room.contains(shot) && !pattern.contains(shot)).then_some(pattern)
}
