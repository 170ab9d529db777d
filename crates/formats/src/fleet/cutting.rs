//! Cuts patches of cells into the ships that cover them.

use battleship_rules::{CellSet, Placement, Shape, ShipClass};

/// Far more than a fleet needs that is drawn to be told apart.
const MOST_STEPS: usize = 20_000;

/// Cells that are given as one: drawn with the same character, or listed under the same name.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch<'a> {
    pub(super) class: Option<&'a ShipClass>,
    pub(super) cells: CellSet,
}

/// A ship's place, and its class if its patch has one.
pub(super) type Piece<'a> = (Option<&'a ShipClass>, Placement);

pub(super) enum Cut<'a> {
    OneWay(Vec<Piece<'a>>),
    /// The ship here is cut otherwise too, or the search was given up here.
    Doubtful(Placement),
    NoWay,
}

/// Finds how ships of just these `shapes` cover the `patches`.
pub(super) fn cut<'a>(patches: &[Patch<'a>], shapes: &[Shape]) -> Cut<'a> {
    let cells = patches.iter().fold(CellSet::default(), |all, patch| all | patch.cells);
    if cells.len() != shapes.iter().map(|it| usize::from(it.size())).sum::<usize>() {
        return Cut::NoWay;
    }
    // Shapes that are alike become equal, so that each is tried once.
    let least_turn = |&shape: &Shape| shape.turns().map(|(_, it)| it).fold(shape, Shape::min);
    let mut shapes: Vec<_> = shapes.iter().map(least_turn).collect();
    shapes.sort_unstable();
    let mut search = Search { patches, pieces: Vec::new(), found: None, steps: 0 };
    match (search.cover(cells, &mut shapes), search.found) {
        (Err(doubtful), _) => Cut::Doubtful(doubtful),
        (Ok(()), Some(pieces)) => Cut::OneWay(pieces),
        (Ok(()), None) => Cut::NoWay,
    }
}

struct Search<'a, 'p> {
    patches: &'p [Patch<'a>],
    pieces: Vec<Piece<'a>>,
    found: Option<Vec<Piece<'a>>>,
    steps: usize,
}

impl Search<'_, '_> {
    /// The first cell left must be the start of a ship.
    fn cover(&mut self, left: CellSet, shapes: &mut Vec<Shape>) -> Result<(), Placement> {
        let Some(start) = left.iter().next() else {
            let earlier = self.found.replace(self.pieces.clone()).unwrap_or_default();
            let differing = earlier.iter().zip(&self.pieces).find(|(a, b)| a.1 != b.1);
            return differing.map_or(Ok(()), |(piece, _)| Err(piece.1));
        };
        let patch = self.patches.iter().find(|patch| patch.cells.contains(start));
        let Some(&Patch { class, cells: patch }) = patch else { return Ok(()) };
        for index in 0..shapes.len() {
            let shape = shapes[index];
            let is_of_another = class.is_some_and(|it| !it.shape().is_like(shape));
            if shapes[..index].last() == Some(&shape) || is_of_another {
                continue;
            }
            for ship in shape.turns().map(|(_, turned)| Placement::at(start, turned)) {
                if ship.cells().all(|cell| patch.contains(cell) && left.contains(cell)) {
                    self.steps += 1;
                    if self.steps > MOST_STEPS {
                        return Err(ship);
                    }
                    self.pieces.push((class, ship));
                    shapes.remove(index);
                    self.cover(left - ship.cells().collect(), shapes)?;
                    shapes.insert(index, shape);
                    self.pieces.pop();
                }
            }
        }
        Ok(())
    }
}
