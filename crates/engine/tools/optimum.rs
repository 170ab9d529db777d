//! The fewest shots that any player can average on a tiny board, by trying everything. It shares
//! nothing with the engine.

use std::collections::HashMap;

use battleship_rules::{Announce, Cell, Chart, Fleet, FleetDraft, Placement, Rules, Target};

/// Every legal fleet, once. Ships of one class are interchangeable.
pub fn all_fleets(rules: &Rules) -> Vec<Fleet> {
    let mut drafts: Vec<(FleetDraft, Option<Placement>)> = vec![(FleetDraft::new(rules), None)];
    for class in rules.classes() {
        for nth in 0..class.count() {
            let extend = |(draft, last): &(FleetDraft, Option<Placement>)| -> Vec<_> {
                let later = |at: &Placement| nth == 0 || Some(*at) > *last;
                let place = |at: Placement| {
                    let mut draft = draft.clone();
                    draft.place_at(class.id(), at).ok()?;
                    Some((draft, Some(at)))
                };
                rules.placements(class.shape()).filter(later).filter_map(place).collect()
            };
            drafts = drafts.iter().flat_map(extend).collect();
        }
    }
    drafts.into_iter().filter_map(|(draft, _)| draft.finish().ok()).collect()
}

/// The shots that `aim` needs for all of `fleets` together. It is asked once for each chart.
pub fn shots_in_all(fleets: &[Fleet], mut aim: impl FnMut(&Chart) -> Cell) -> u32 {
    let (mut shots, mut groups) = (0, vec![fleets.iter().map(Target::new).collect::<Vec<_>>()]);
    while let Some(group) = groups.pop() {
        let (cell, mut by_outcome) = (aim(group[0].chart()), HashMap::<_, Vec<_>>::new());
        for mut target in group {
            target.fire(&[cell], |_, _| shots += 1).expect("the cell is open");
            if !target.chart().is_cleared() {
                by_outcome
                    .entry(target.chart().history().last().copied())
                    .or_default()
                    .push(target);
            }
        }
        groups.extend(by_outcome.into_values());
    }
    shots
}

/// The shots that the best player needs for all of `fleets` together, on at most 32 cells.
pub fn fewest_shots(rules: &Rules, fleets: &[Fleet]) -> u32 {
    let grid = rules.grid();
    let bits = |at: Placement| at.cells().map(|cell| 1 << grid.index(cell)).sum();
    let layout = |fleet: &Fleet| {
        let ships: Vec<_> = fleet
            .ships()
            .iter()
            .map(|ship| (bits(ship.placement()), ship.class().index()))
            .collect();
        Layout { cells: ships.iter().map(|(cells, _)| cells).sum(), ships }
    };
    let layouts: Vec<Layout> = fleets.iter().map(layout).collect();
    let hits: u32 = layouts.iter().map(|layout| layout.cells.count_ones()).sum();
    let all: Vec<u16> = (0..).zip(&layouts).map(|(number, _)| number).collect();
    hits + Oracle { layouts, announce: rules.announce(), known: HashMap::new() }.misses(&all, 0)
}

struct Layout {
    cells: u32,
    /// The cells and the class of each ship.
    ships: Vec<(u32, usize)>,
}

struct Oracle {
    layouts: Vec<Layout>,
    announce: Announce,
    known: HashMap<(Vec<u16>, u32), u32>,
}

impl Oracle {
    /// The fewest misses over the layouts in `left` together, after `hits`.
    fn misses(&mut self, left: &[u16], hits: u32) -> u32 {
        let cells = |&number: &u16| self.layouts[usize::from(number)].cells;
        if left.iter().all(|number| cells(number) == cells(&left[0])) {
            return 0;
        }
        let key = (left.to_vec(), hits);
        if let Some(&misses) = self.known.get(&key) {
            return misses;
        }
        let worth_a_shot = left.iter().fold(0, |all, number| all | cells(number)) & !hits;
        let mut shots: Vec<u32> =
            (0..32).map(|bit| 1 << bit).filter(|shot| worth_a_shot & shot != 0).collect();
        shots.sort_by_cached_key(|shot| left.iter().filter(|&it| cells(it) & shot == 0).count());

        let mut fewest = u32::MAX;
        for shot in shots {
            let mut told: Vec<_> = left.iter().map(|&it| (self.told(it, shot, hits), it)).collect();
            told.sort_unstable();
            let mut misses = told.iter().map(|(told, _)| u32::from(told.is_none())).sum();
            for alike in told.chunk_by(|a, b| a.0 == b.0) {
                if misses < fewest {
                    let left: Vec<u16> = alike.iter().map(|&(_, number)| number).collect();
                    misses +=
                        self.misses(&left, if alike[0].0.is_some() { hits | shot } else { hits });
                }
            }
            fewest = fewest.min(misses);
        }
        self.known.insert(key, fewest);
        fewest
    }

    /// For a hit: whether a sinking is told, and the class that is named.
    fn told(&self, number: u16, shot: u32, hits: u32) -> Option<(bool, Option<usize>)> {
        let ships = &self.layouts[usize::from(number)].ships;
        let &(cells, class) = ships.iter().find(|(cells, _)| cells & shot != 0)?;
        let sinks = self.announce != Announce::None && cells & !(hits | shot) == 0;
        Some((sinks, (sinks || self.announce == Announce::Hit).then_some(class)))
    }
}
