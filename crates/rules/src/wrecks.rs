//! Works out where sunk ships lie, from what was told and nothing else.

use crate::{Cell, CellSet, ClassId, Clue, Outcome, Placement, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wrecks {
    sinkings: Vec<Sinking>,
    cells: CellSet,
    /// For each class, how many ships the engine has proved to be sunk.
    proved: Vec<u8>,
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
    /// From marks in no order. Those side by side may be one wreck, so they count as one.
    pub(crate) fn of_unordered(rules: &Rules, marks: &[(Cell, Outcome)], hits: CellSet) -> Self {
        let sunk = marks.iter().filter(|(_, outcome)| matches!(outcome, Outcome::Sunk(_)));
        let sunk_cells: CellSet = sunk.clone().map(|&(cell, _)| cell).collect();
        let joinable = if rules.touching() { sunk_cells } else { hits };
        let mut wrecks = Self::default();
        for group in joinable.groups(rules.grid()).filter(|&g| !(g & sunk_cells).is_empty()) {
            let within = sunk.clone().filter(|&&(cell, _)| group.contains(cell));
            let mut classes: Vec<_> = within.map(|(_, outcome)| outcome.class()).collect();
            classes.sort_unstable();
            classes.dedup();
            let unnamed = usize::from(classes.len() > 1 && classes[0].is_none());
            let sinking = |&class| Sinking { class, candidates: Vec::new(), certain: group };
            wrecks.sinkings.extend(classes[unnamed..].iter().map(sinking));
            wrecks.cells = wrecks.cells | group;
        }
        wrecks
    }

    /// The hits that surely belong to sunk ships.
    pub(crate) const fn cells(&self) -> &CellSet {
        &self.cells
    }

    /// The named ships that have only one way left to lie.
    pub(crate) fn settled(&self) -> impl Iterator<Item = (ClassId, Placement)> {
        self.sinkings.iter().filter_map(|sinking| match sinking.candidates[..] {
            [placement] => Some((sinking.class?, placement)),
            _ => None,
        })
    }

    pub(crate) fn count(&self) -> usize {
        self.sinkings.len().max(self.proved.iter().copied().map(usize::from).sum())
    }

    pub(crate) fn count_of(&self, class: ClassId) -> u8 {
        let named = self.sinkings.iter().filter(|sinking| sinking.class == Some(class)).count();
        let proved = self.proved.get(class.index()).copied().unwrap_or(0);
        u8::try_from(named).unwrap_or(u8::MAX).max(proved)
    }

    /// Narrows the sinking at `cell`, if there is one.
    pub(crate) fn heed(&mut self, cell: Cell, clue: Clue) {
        if let Some(sinking) = self.sinkings.iter_mut().find(|it| it.certain.contains(cell)) {
            sinking.candidates.retain(|&placement| clue.admits(placement));
            if let Clue::Wreck(wreck) = clue {
                sinking.certain.extend(wreck.cells());
            }
            while self.narrow() {}
        }
    }

    pub(crate) fn conclude(&mut self, cells: CellSet, sunk: &[u8]) {
        (self.cells, self.proved) = (self.cells | cells, sunk.to_vec());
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
            .flat_map(|candidate| grid.placements_through(last_shot, candidate.shape()))
            .filter(|placement| placement.cells().all(|cell| usable.contains(cell)))
            .filter(|placement| rules.touching() || stands_apart(placement))
            .collect();
        let certain = CellSet::from_iter([last_shot]);
        self.sinkings.push(Sinking { class, candidates, certain });
        self.cells.insert(last_shot);
        while self.narrow() {}

        let size = |sinking: &Sinking| Some(rules.classes().get(sinking.class?.index())?.size());
        if self.sinkings.iter().map(|it| size(it).map(usize::from)).sum::<Option<usize>>()
            == Some(hits.len())
        {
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
