//! Works out where sunk ships lie, from what was told and nothing else.

use crate::{Cell, CellSet, ClassId, Outcome, Placement, Rules, ShipClass};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wrecks {
    sinkings: Vec<Sinking>,
    cells: CellSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Sinking {
    class: Option<ClassId>,
    /// Where the ship may lie.
    candidates: Vec<Placement>,
    /// The cells that all the candidates share.
    certain: CellSet,
}

impl Wrecks {
    /// The hits that surely belong to sunk ships.
    pub(crate) const fn cells(&self) -> &CellSet {
        &self.cells
    }

    pub(crate) const fn count(&self) -> usize {
        self.sinkings.len()
    }

    pub(crate) fn count_of(&self, class: ClassId) -> u8 {
        self.sinkings.iter().map(|sinking| u8::from(sinking.class == Some(class))).sum()
    }

    /// Notes that the last shot of `history` sank a ship.
    pub(crate) fn add(
        &mut self,
        rules: &Rules,
        history: &[(Cell, Outcome)],
        hits: CellSet,
        class: Option<ClassId>,
    ) {
        let Some(&(last_shot, _)) = history.last() else { return };
        let grid = rules.grid();
        let mut usable = hits - self.cells;
        for &(cell, outcome) in history {
            if class.zip(outcome.class()).is_some_and(|(sunk, named)| sunk != named) {
                usable.remove(cell);
            }
        }
        let stands_apart = |placement: &Placement| {
            hits.iter().all(|hit| placement.covers(hit) || !placement.reaches(hit))
        };
        let candidates = (rules.classes().iter())
            .filter(|candidate| class.is_none_or(|class| class == candidate.id()))
            .map(ShipClass::size)
            .flat_map(|size| grid.placements_through(last_shot, size))
            .filter(|placement| placement.cells().all(|cell| usable.contains(cell)))
            .filter(|placement| rules.touching() || stands_apart(placement))
            .collect();
        let certain = CellSet::from_iter([last_shot]);
        self.sinkings.push(Sinking { class, candidates, certain });
        self.cells.insert(last_shot);
        while self.narrow() {}

        let size = |sinking: &Sinking| sinking.class.map(|id| usize::from(rules.class(id).size()));
        if self.sinkings.iter().map(size).sum::<Option<usize>>() == Some(hits.len()) {
            self.cells = hits;
        }
    }

    /// Drops candidates that cross another wreck, and says whether that settled more cells.
    fn narrow(&mut self) -> bool {
        let before = self.cells;
        let mut claimed = self.sinkings.iter().fold(CellSet::default(), |all, s| all | s.certain);
        for Sinking { candidates, certain, .. } in &mut self.sinkings {
            let others = claimed - *certain;
            candidates.retain(|placement| !placement.cells().any(|cell| others.contains(cell)));
            if let Some(first) = candidates.first() {
                certain.extend(first.cells().filter(|&c| candidates.iter().all(|p| p.covers(c))));
            }
            claimed = claimed | *certain;
        }
        self.cells = self.cells | claimed;
        self.cells != before
    }
}
