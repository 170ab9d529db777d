//! How marks become a chart: what their order tells, and what people may have meant by them.

use battleship_formats::ShotResult;
use battleship_rules::{Announce, Cell, CellSet, Chart, ChartError, Clue, Outcome, Rules};

use super::MarkedBoard;

/// One way to take some marks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Interpretation<'a> {
    results: &'a [ShotResult],
    /// The marks that were made at some time after their shots.
    unordered: CellSet,
    /// Whether a ship may have sunk among those with no mark that says so.
    hides_wrecks: bool,
}

impl<'a> Interpretation<'a> {
    /// The strictest first. Each allows every layout that those before it do.
    pub(super) fn all(board: &'a MarkedBoard, rules: &Rules) -> Vec<Self> {
        let results = board.results();
        // A wreck that is marked cell by cell mostly takes lines that follow each other.
        let runs = results.chunk_by(|a, b| a.is_sinking() && b.is_sinking());
        let unordered = runs.fold(board.unordered(), |all, run| all | joined_sinkings(run, rules));
        let as_told = Self { results, unordered, hides_wrecks: false };
        let scattered = Self { unordered: unordered | joined_sinkings(results, rules), ..as_told };
        let is_drawn_hit =
            |it: &ShotResult| matches!(it.outcome, Outcome::Hit(_)) && unordered.contains(it.cell);
        let hides_wrecks = rules.announce() != Announce::None && results.iter().any(is_drawn_hit);
        let mut all = vec![as_told, scattered, Self { hides_wrecks, ..scattered }];
        all.dedup();
        all
    }

    /// One that takes any marks, so that they can be drawn.
    pub(super) fn without_order(board: &'a MarkedBoard) -> Self {
        let unordered = board.results().iter().map(|it| it.cell).collect();
        Self { results: board.results(), unordered, hides_wrecks: false }
    }

    /// The chart of the results, up to the first that plainly cannot be, which is given too.
    pub(super) fn chart(&self, rules: &Rules) -> (Chart, Option<(ShotResult, ChartError)>) {
        let mut chart = Chart::new(rules);
        let fault = self.fill(&mut chart).err();
        (chart, fault)
    }

    /// A chart has order only after its last mark in no order, so earlier order goes in as clues.
    fn fill(&self, chart: &mut Chart) -> Result<(), (ShotResult, ChartError)> {
        let rules = chart.rules().clone();
        let is_unordered = |it: &ShotResult| self.unordered.contains(it.cell);
        // When a miss was fired tells nothing, so it need not be among the board's marks.
        let last_hit = self.results.iter().rposition(|it| is_unordered(it) && it.outcome.is_hit());
        let start = last_hit.map_or(0, |at| at + 1);
        let misses = self.results[start..].iter().take_while(|it| is_unordered(it)).count();
        let (board, shots) = self.results.split_at(start + misses);

        for &told in board {
            chart.record_unordered(told.cell, told.outcome).map_err(|cause| (told, cause))?;
        }
        for (index, &told) in board.iter().enumerate() {
            for clue in self.clues(told, &board[index + 1..], &rules) {
                chart.add_clue(told.cell, clue).map_err(|cause| (told, cause))?;
            }
        }
        shots.iter().try_for_each(|&told| {
            (chart.record(told.cell, told.outcome))
                .and_then(|()| told.clue.map_or(Ok(()), |clue| chart.add_clue(told.cell, clue)))
                .map_err(|cause| (told, cause))
        })
    }

    /// What is known of the ship at `told`, given the results that came `later`.
    fn clues(
        &self,
        told: ShotResult,
        later: &[ShotResult],
        rules: &Rules,
    ) -> impl Iterator<Item = Clue> {
        let is_shot = |it: &ShotResult| !self.unordered.contains(it.cell);
        let is_of_another_ship = move |other: &&ShotResult| match other.outcome {
            _ if !told.is_sinking() || !is_shot(other) => false,
            _ if !told.may_share_a_ship(other.cell, rules) => false,
            Outcome::Sunk(_) => is_shot(&told),
            outcome => outcome.is_hit(),
        };
        let may_have_sunk =
            self.hides_wrecks && !is_shot(&told) && matches!(told.outcome, Outcome::Hit(_));
        (later.iter().filter(is_of_another_ship).map(|other| Clue::Avoids(other.cell)))
            .chain(may_have_sunk.then_some(Clue::MayHaveSunk))
            .chain(told.clue)
    }
}

/// The sinkings among `results` that may be cells of one wreck with a sinking beside them.
fn joined_sinkings(results: &[ShotResult], rules: &Rules) -> CellSet {
    let may_be_part = |it: &&ShotResult| {
        let is_long = it.outcome.class().is_none_or(|class| rules.class(class).size() > 1);
        it.is_sinking() && is_long && !matches!(it.clue, Some(Clue::Wreck(_) | Clue::Size(1)))
    };
    let sinkings = results.iter().filter(may_be_part);
    let is_beside = |a: Cell, b| rules.grid().neighbours(a).any(|it| it == b);
    let is_joined = |one: &&ShotResult| {
        sinkings.clone().any(|other| is_beside(one.cell, other.cell) && one.may_name(other.outcome))
    };
    sinkings.clone().filter(is_joined).map(|it| it.cell).collect()
}
