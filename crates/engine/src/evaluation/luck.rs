//! What a turn found, less what it was expected to find. Each of these *surprises* averages to
//! nothing, whatever is chosen and whoever chooses, so any multiple of one is a control variate.

use battleship_rules::{Cell, Chart, Outcome};

use crate::number::real;
use crate::strategy::hunt::{Mode, Survey, Unfound};

/// Two for hitting, three for clearing, and four for finding each of: the last ship, the smallest,
/// and any other.
pub(crate) const CONTROLS: usize = 2 + 3 + 3 * 4;

/// The length of one game with its surprises, or the difference between two.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sample {
    pub(crate) shots: f64,
    pub(crate) luck: [f64; CONTROLS],
}

impl Sample {
    pub(crate) fn add_luck_in_clearing(&mut self, turn: &Transition<'_>) {
        self.luck[2 + usize::from(turn.before.phase.ships - 1)] += turn.in_clearing();
    }

    pub(crate) fn add_luck_in_aiming(&mut self, turn: &Transition<'_>) {
        let before = turn.before;
        self.luck[usize::from(before.phase.mode == Mode::Targeting)] += turn.in_hitting();
        for (rank, group) in before.unfound.iter().enumerate() {
            let surprise = turn.in_finding(group);
            let role = if before.phase.ships == 1 { 0 } else { 1 + rank.min(1) };
            let spread = group.ships.powi(2) / group.cells.iter().map(|it| it * it).sum::<f64>();
            let stakes = [1.0, group.shots_saved, group.shots_to_find, spread];
            for (luck, stake) in self.luck[5 + 4 * role..].iter_mut().zip(stakes) {
                *luck += surprise * stake;
            }
        }
    }
}

/// One turn, between two surveys.
pub(crate) struct Transition<'a> {
    pub(crate) before: &'a Survey,
    /// There is none after the last shot.
    after: Option<&'a Survey>,
    /// For a volley: `before`, less the ships that it looks for.
    unsought: Option<&'a Survey>,
    /// Where the shots are in their planes, and how many hit.
    pub(crate) shots: Vec<usize>,
    pub(crate) hits: usize,
    /// The cells that a sinking has closed, in their planes.
    cleared: Vec<usize>,
}

impl<'a> Transition<'a> {
    /// The last shot on `chart`. `index` says where a cell is in the planes of the surveys.
    pub(crate) fn new(
        index: impl Fn(Cell) -> usize,
        chart: &Chart,
        before: &'a Survey,
        after: Option<&'a Survey>,
    ) -> Self {
        let last = chart.history().last_chunk::<1>().map_or(&[][..], |last| last);
        let closed = chart.rules().grid().cells().filter(|&cell| !chart.open().contains(cell));
        let cleared = match last {
            [(_, Outcome::Sunk(_))] => closed.map(&index).collect(),
            _ => Vec::new(),
        };
        Self { unsought: None, cleared, ..Self::of_volley(index, last, before, before, after) }
    }

    /// A volley with these `results`. What it clears is not looked at.
    pub(crate) fn of_volley(
        index: impl Fn(Cell) -> usize,
        results: &[(Cell, Outcome)],
        before: &'a Survey,
        unsought: &'a Survey,
        after: Option<&'a Survey>,
    ) -> Self {
        let shots = results.iter().map(|&(cell, _)| index(cell)).collect();
        let hits = results.iter().filter(|(_, outcome)| outcome.is_hit()).count();
        Self { before, after, unsought: Some(unsought), shots, hits, cleared: Vec::new() }
    }

    pub(crate) fn in_hitting(&self) -> f64 {
        real(self.hits) - self.shots.iter().map(|&shot| self.before.chances[shot]).sum::<f64>()
    }

    /// `group` is one of those that were unfound before.
    pub(crate) fn in_finding(&self, group: &Unfound) -> f64 {
        let ships_in = |survey: &Survey| {
            survey.unfound.iter().find(|it| it.kind == group.kind).map_or(0.0, |it| it.ships)
        };
        let expected =
            self.unsought.map_or_else(|| group.ships - group.cells[self.shots[0]], ships_in);
        expected - self.after.map_or(0.0, ships_in)
    }

    /// In how many doubtful cells lie on or beside a ship, where that will clear them.
    pub(crate) fn in_clearing(&self) -> f64 {
        let Survey { near, chances, phase, .. } = self.before;
        if near.is_empty() || phase.unannounced || self.unsought.is_some() {
            return 0.0;
        }
        let change = |index: usize| {
            let afloat = self.after.map_or(0.0, |after| after.near[index]);
            afloat + f64::from(self.cleared.contains(&index)) - near[index]
        };
        (0..near.len()).filter(|&index| chances[index] > 0.0).map(change).sum()
    }
}
