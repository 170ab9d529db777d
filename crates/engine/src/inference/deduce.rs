//! What follows for sure where layouts cannot be counted, by constraint propagation.
//!
//! Each hit needs one of its explanations, and each class one of its places. A place that clashes
//! with every choice for some need is struck out, until no more can be.

use battleship_rules::{Cell, CellSet};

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
        let mut bodies = Vec::new();
        for hit in &evidence.hits {
            bodies.extend(require(&mut candidates, |ship| ship.body.contains(hit.cell))?.body);
        }
        for class in 0..evidence.classes.len() {
            bodies.extend(require(&mut candidates, |ship| ship.class == class)?.body);
            use_up(evidence, class, &mut candidates)?;
        }
        certain.extend(bodies.into_iter().flat_map(|body| body.cells(grid)));
        if candidates.len() == before {
            let possible = candidates.iter().flat_map(|ship| ship.body.cells(grid)).collect();
            return has_room(evidence, possible).then_some(Deductions { certain, possible });
        }
    }
}

/// What all the choices for a need have in common.
struct Common {
    body: Option<Extent>,
    exclusion: Option<Extent>,
}

/// Some ship must be one that `is_choice`. `None` if there is none.
fn require(
    candidates: &mut Vec<Candidate>,
    is_choice: impl Fn(&Candidate) -> bool,
) -> Option<Common> {
    let mut choices = candidates.iter().filter(|ship| is_choice(ship));
    let first = choices.next()?;
    let mut common = Common { body: Some(first.body), exclusion: Some(first.exclusion) };
    for ship in choices {
        common.body = common.body.and_then(|body| body.overlap(ship.body));
        common.exclusion = common.exclusion.and_then(|taken| taken.overlap(ship.exclusion));
    }
    if let Some(taken) = common.exclusion {
        candidates.retain(|ship| is_choice(ship) || !taken.meets(ship.body));
    }
    Some(common)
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
        usize::from(class.count()) * (usize::from(class.size()) + margin) * (1 + margin)
    });
    room.into_iter().filter(|&is_room| is_room).count() >= needs.sum()
}
