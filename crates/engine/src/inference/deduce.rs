//! What follows for sure where layouts cannot be counted, by constraint propagation.
//!
//! Each hit needs one of its explanations, and each class one of its places. A place that clashes
//! with every choice for some need is struck out, until no more can be.

use battleship_rules::{Cell, CellSet, Grid};

use super::evidence::Evidence;
use crate::geometry::Extent;

/// What is sure about the cells. More may be true than is found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deductions {
    /// A ship lies on each of these.
    pub(crate) certain: CellSet,
    /// No ship lies outside these.
    pub(crate) possible: CellSet,
}

#[derive(Clone, Copy)]
struct Candidate {
    class: usize,
    body: Extent,
    exclusion: Extent,
}

/// `None` if it follows that no layout agrees.
pub(super) fn deduce(evidence: &Evidence<'_>) -> Option<Deductions> {
    let of_class = |class| {
        evidence.places(class).map(move |(_, placement, _)| Candidate {
            class,
            body: Extent::of(placement, false),
            exclusion: Extent::of(placement, evidence.apart),
        })
    };
    let mut candidates: Vec<Candidate> = (0..evidence.classes.len()).flat_map(of_class).collect();
    let (grid, mut certain) = (evidence.lattice.grid, CellSet::default());
    loop {
        let before = candidates.len();
        for hit in &evidence.hits {
            certain.extend(require(&mut candidates, grid, &|ship| ship.body.contains(hit.cell))?);
        }
        for class in 0..evidence.classes.len() {
            certain.extend(require(&mut candidates, grid, &|ship| ship.class == class)?);
            use_up(evidence, class, &mut candidates)?;
        }
        if candidates.len() == before {
            let possible = candidates.iter().flat_map(|ship| ship.body.cells(grid)).collect();
            return has_room(evidence, possible).then_some(Deductions { certain, possible });
        }
    }
}

/// Some ship must be one that `is_choice`. Gives the cells that they all cover, unless there is none.
fn require(
    candidates: &mut Vec<Candidate>,
    grid: Grid,
    is_choice: &dyn Fn(&Candidate) -> bool,
) -> Option<Vec<Cell>> {
    let mut choices = candidates.iter().filter(|ship| is_choice(ship));
    let first = choices.next()?;
    let [mut body, mut taken] =
        [first.body, first.exclusion].map(|it| it.cells(grid).collect::<Vec<_>>());
    while !taken.is_empty()
        && let Some(ship) = choices.next()
    {
        body.retain(|&cell| ship.body.contains(cell));
        taken.retain(|&cell| ship.exclusion.contains(cell));
    }
    if !taken.is_empty() {
        candidates.retain(|it| is_choice(it) || !taken.iter().any(|&cell| it.body.contains(cell)));
    }
    Some(body)
}

/// If hits need every ship of `class`, none lies elsewhere. `None` if they need more.
fn use_up(evidence: &Evidence<'_>, class: usize, candidates: &mut Vec<Candidate>) -> Option<()> {
    let mut needs: Vec<Cell> = Vec::new();
    let meets_a_need =
        |ship: &Candidate, needs: &[Cell]| needs.iter().any(|&cell| ship.body.contains(cell));
    for hit in &evidence.hits {
        let mut choices = candidates.iter().filter(|ship| ship.body.contains(hit.cell));
        if choices.all(|ship| ship.class == class && !meets_a_need(ship, &needs)) {
            needs.push(hit.cell);
        }
    }
    if usize::from(evidence.classes[class].count()).checked_sub(needs.len())? == 0 {
        candidates.retain(|ship| ship.class != class || meets_a_need(ship, &needs));
    }
    Some(())
}

/// Ships that lie apart are grown a cell right and down, and then never overlap.
fn has_room(evidence: &Evidence<'_>, possible: CellSet) -> bool {
    let (lattice, margin) = (evidence.lattice, usize::from(evidence.apart));
    let mut room = vec![false; lattice.plane];
    for index in possible.iter().map(|cell| lattice.index(cell)) {
        for by in [0, 1, lattice.stride, lattice.stride + 1] {
            room[index + margin * by] = true;
        }
    }
    let needs = evidence.classes.iter().map(|class| {
        let side = &lattice.kinds[lattice.kind(class.shape())].sides[0];
        usize::from(class.count()) * side.footprint(evidence.apart).len()
    });
    room.into_iter().filter(|&is_room| is_room).count() >= needs.sum()
}
