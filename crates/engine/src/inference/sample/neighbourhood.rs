//! Tables that tell a walk which places lie near which.

use super::importance::PlacedShip;
use crate::geometry::ORIENTATIONS;
use crate::inference::evidence::{Evidence, Place};

#[derive(Debug)]
pub(super) struct Neighbourhood<'a> {
    evidence: &'a Evidence<'a>,
    /// The kind of each class.
    pub(super) kinds: Vec<usize>,
    /// A sheet for each class, of its place at each slot. A ship of one cell is in both planes.
    places: Vec<Option<Place>>,
    /// For each pinned placement, its slot, its weight, and the hit on it that has the fewest
    /// explanations.
    slots: Vec<usize>,
    pub(super) weights: Vec<f64>,
    narrowest: Vec<usize>,
    /// Pairs of hits that may follow each other on one ship, or lie on two, by their cells in a plane.
    pub(super) links: Vec<[usize; 2]>,
}

impl<'a> Neighbourhood<'a> {
    pub(super) fn new(evidence: &'a Evidence<'a>) -> Self {
        let (lattice, pinned) = (evidence.lattice, &evidence.pinned);
        let slot = |placement| lattice.position(placement) % lattice.sheet;
        let mut places = vec![None; evidence.classes.len() * lattice.sheet];
        for (class, sheet) in places.chunks_mut(lattice.sheet).enumerate() {
            for (place, placement, _) in evidence.places(class) {
                sheet[slot(placement)] = Some(place);
                if placement.size() == 1 {
                    sheet[lattice.index(placement.start())] = Some(place);
                }
            }
        }
        let (mut narrowest, mut is_hit) = (vec![0; pinned.len()], vec![false; lattice.plane]);
        for (number, hit) in evidence.hits.iter().enumerate().rev() {
            hit.explanations.iter().for_each(|&index| narrowest[index] = number);
            is_hit[lattice.index(hit.cell)] = true;
        }
        let mut links = Vec::new();
        for hit in evidence.hits.iter().filter(|hit| hit.explanations.len() > 1) {
            let (from, known) = (lattice.index(hit.cell), links.len());
            for &index in &hit.explanations {
                let mut cells = pinned[index].placement.cells().map(|cell| lattice.index(cell));
                let link = cells.find(|&to| to > from && is_hit[to]).map(|to| [from, to]);
                links.extend(link.filter(|link| !links[known..].contains(link)));
            }
        }
        Self {
            evidence,
            kinds: (0..evidence.classes.len()).map(|class| evidence.kind_of(class)).collect(),
            places,
            slots: pinned.iter().map(|ship| slot(ship.placement)).collect(),
            weights: pinned.iter().map(|ship| ship.weight).collect(),
            narrowest,
            links,
        }
    }

    /// Some pinned placements, among which are all that cover the same hits as the one at `index`.
    pub(super) fn rivals(&self, index: usize) -> &'a [usize] {
        &self.evidence.hits[self.narrowest[index]].explanations
    }

    /// Those of `ships` that lie there in every layout, and the others.
    pub(super) fn settled_and_loose(
        &self,
        ships: &[PlacedShip],
    ) -> (Vec<PlacedShip>, Vec<PlacedShip>) {
        ships.iter().partition(
            |ship| matches!(ship.place, Place::Pinned(index) if self.rivals(index).len() == 1),
        )
    }

    pub(super) fn weight(&self, ship: PlacedShip) -> f64 {
        match ship.place {
            Place::Pinned(index) => self.weights[index],
            Place::Free(position) => self.evidence.free[position],
        }
    }

    /// A ship of `class` where `ship` is, if both are straight and it may lie there. The lowest bit of `choice` says which
    /// end they share, and the next which way to grow from a single cell.
    #[inline]
    pub(super) fn in_place_of(
        &self,
        ship: PlacedShip,
        class: usize,
        choice: usize,
    ) -> Option<PlacedShip> {
        let lattice = self.evidence.lattice;
        let slot = match ship.place {
            Place::Pinned(index) => self.slots[index],
            Place::Free(position) => position - self.kinds[ship.class] * lattice.sheet,
        };
        let [old, new] = [ship.class, class].map(|it| &lattice.kinds[self.kinds[it]]);
        if old.is_bent() || new.is_bent() {
            return None;
        }
        let [old, new] = [old, new].map(|kind| usize::from(kind.size()));
        let side = usize::from(slot >= lattice.plane);
        let (start, side) =
            (slot - side * lattice.plane, if old == 1 { choice >> 1 & 1 } else { side });
        let step = (choice & 1) * lattice.step(ORIENTATIONS[side]);
        // A start that wraps around to the row above is too far right to have a place.
        let start = (start + old * step).checked_sub(new * step)?;
        let place = self.places[class * lattice.sheet + side * lattice.plane + start]?;
        Some(PlacedShip { class, place })
    }
}
