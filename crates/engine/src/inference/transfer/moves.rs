//! The ships that a sweep may start at each cell.

use std::ops::Range;

use battleship_rules::{Cell, Grid, Placement};

use super::usage::{self, Digit};
use crate::geometry::Extent;
use crate::inference::evidence::{Evidence, Place};
use crate::inference::work::TooCostly;
use crate::order::sort_by_rank;

/// Cells from some step of the sweep onward, with a bit for each.
pub(super) type Window = u128;
const WINDOW: usize = Window::BITS as usize;

/// One ship at one placement. Its windows begin at its first cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) place: Place,
    pub(super) weight: f64,
    /// An index into [`Moves::digits`].
    pub(super) digit: usize,
    pub(super) body: Window,
    pub(super) exclusion: Window,
    first_step: usize,
}

/// One cell of the sweep.
#[derive(Clone, Debug, Default)]
pub(super) struct Step {
    /// Where its moves are in [`Moves::all`].
    pub(super) moves: Range<usize>,
    /// A hit that no ship covers yet must start one.
    pub(super) is_hit: bool,
    /// The steps at which there may be something to decide.
    pub(super) stops: Window,
    /// The cells that still matter. Dropping the rest from a frontier merges nodes.
    pub(super) relevant: Window,
}

#[derive(Debug)]
pub(super) struct Moves {
    /// The pinned ships that are certain, and so are left out of the sweep.
    pub(super) settled: Vec<usize>,
    pub(super) all: Vec<Move>,
    /// One for each cell, and a last at which the sweep ends.
    pub(super) steps: Vec<Step>,
    /// One for each class.
    pub(super) digits: Vec<Digit>,
    /// The usage of the whole fleet.
    pub(super) whole: usize,
}

impl Moves {
    /// `None` if the ships that are certain contradict each other.
    pub(super) fn new(evidence: &Evidence<'_>) -> Result<Option<Self>, TooCostly> {
        let Some((settled, left)) = settle(evidence) else { return Ok(None) };
        let (lattice, sweep) = (evidence.lattice, Sweep(evidence.lattice.grid));
        // The small ships vary the most, and as low digits they keep the live usages together.
        let mut classes: Vec<usize> = (0..left.len()).filter(|&class| left[class] > 0).collect();
        sort_by_rank(&mut classes, |&class| evidence.classes[class].size().into());
        let counts: Vec<u8> = classes.iter().map(|&class| left[class]).collect();
        let (digits, whole) = usage::digits(&counts)?;

        let is_clear = |body: Extent| {
            !settled.iter().any(|&index| evidence.pinned[index].exclusion.meets(&body))
        };
        let mut all = Vec::new();
        for (digit, &class) in classes.iter().enumerate() {
            for (place, placement, weight) in evidence.places(class) {
                if is_clear(Extent::of(placement, false)) {
                    let [body, exclusion] =
                        [false, evidence.apart].map(|apart| sweep.window(placement, apart));
                    let (body, exclusion) = body.zip(exclusion).ok_or(TooCostly)?;
                    let first_step = sweep.first_step(placement);
                    all.push(Move { place, weight, digit, body, exclusion, first_step });
                }
            }
        }
        sort_by_rank(&mut all, |ship| ship.first_step);

        let mut steps = vec![Step::default(); lattice.grid.area() + 1];
        for hit in &evidence.hits {
            let is_covered = |&index: &usize| evidence.pinned[index].body.contains(hit.cell);
            steps[sweep.step(hit.cell)].is_hit = !settled.iter().any(is_covered);
        }
        let (mut decisions, mut relevant, mut end) = (1, 0, all.len());
        for (number, step) in steps.iter_mut().enumerate().rev().skip(1) {
            step.moves = all.partition_point(|ship| ship.first_step < number)..end;
            end = step.moves.start;
            decisions = decisions << 1 | Window::from(step.is_hit || !step.moves.is_empty());
            let bodies = all[step.moves.clone()].iter().map(|ship| ship.body);
            relevant = bodies.fold(relevant << 1 | Window::from(step.is_hit), |a, b| a | b);
            (step.stops, step.relevant) = (decisions, relevant);
        }
        Ok(Some(Self { settled, all, steps, digits, whole }))
    }
}

/// The ships that are the only explanation of some hit, and how many of each class are left.
fn settle(evidence: &Evidence<'_>) -> Option<(Vec<usize>, Vec<u8>)> {
    let (mut settled, mut left) = (Vec::<usize>::new(), evidence.fleet());
    for hit in &evidence.hits {
        if let [only] = *hit.explanations
            && !settled.contains(&only)
        {
            let ship = &evidence.pinned[only];
            if settled.iter().any(|&other| evidence.pinned[other].exclusion.meets(&ship.body)) {
                return None;
            }
            left[ship.class] = left[ship.class].checked_sub(1)?;
            settled.push(only);
        }
    }
    Some((settled, left))
}

/// Goes across the board's shorter side, which keeps the frontier short.
#[derive(Clone, Copy)]
struct Sweep(Grid);

impl Sweep {
    fn step(self, cell: Cell) -> usize {
        if self.0.columns() <= self.0.rows() {
            self.0.index(cell)
        } else {
            usize::from(cell.column) * usize::from(self.0.rows()) + usize::from(cell.row)
        }
    }

    fn first_step(self, placement: Placement) -> usize {
        let steps = placement.cells().map(|cell| self.step(cell));
        steps
            .take(if placement.shape().is_rectangle() { 1 } else { usize::MAX })
            .fold(usize::MAX, usize::min)
    }

    /// The [`Extent`] of a ship from its first cell on, if a window can hold it.
    fn window(self, placement: Placement, apart: bool) -> Option<Window> {
        let first = self.first_step(placement);
        let cells = Extent::of(placement, apart).cells(self.0);
        let ahead = cells.filter_map(|cell| self.step(cell).checked_sub(first));
        // The last bit stays clear, as a stop for a sweep that would skip a whole window.
        ahead.map(|ahead| (ahead < WINDOW - 1).then(|| 1 << ahead)).sum()
    }
}
