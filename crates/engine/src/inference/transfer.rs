//! Counts layouts by the transfer-matrix method, which suits many ships that may not touch.
//!
//! A sweep passes the cells in order, and at each either starts a ship or does not. All that the
//! rest of the sweep needs to know is the *frontier*, the cells ahead that the ships so far keep
//! others from, and the *usage*, how many ships of each class are placed. So layouts are the
//! paths through a [`graph`] of frontiers, and each node holds a count for every usage. One pass
//! [`forward and one backward`](passes) give the weight of the paths through each placement.

mod graph;
mod moves;
mod passes;
mod usage;

use self::graph::Graph;
use self::moves::Moves;
use super::evidence::{Evidence, Place};
use super::tally::Tally;
use super::work::{TooCostly, spend};
use crate::number::real;

/// The work of making and pruning one edge, and of passing one block of counts along one.
const EDGE_WORK: f64 = 200.0;
const BLOCK_WORK: f64 = 40.0;
/// Keeps the counts within 70 MB, which is enough for every preset.
const MOST_BLOCKS: usize = 1_100_000;

pub(super) fn count(evidence: &Evidence<'_>, mut work: f64) -> Result<Tally, TooCostly> {
    let mut tally = Tally::new(evidence);
    let Some(moves) = Moves::new(evidence)? else { return Ok(tally) };
    let graph = Graph::new(&moves, &mut work)?;
    spend(&mut work, real(graph.blocks_passed) * BLOCK_WORK)?;
    if graph.blocks > MOST_BLOCKS {
        return Err(TooCostly);
    }
    let (total, by_move) = passes::forward_backward(&graph, &moves);

    let settled: f64 = moves.settled.iter().map(|&index| evidence.pinned[index].weight).product();
    tally.total = settled * total;
    for &index in &moves.settled {
        tally.pinned[index] = tally.total;
    }
    for (ship, weight) in moves.all.iter().zip(by_move) {
        match ship.place {
            Place::Pinned(index) => tally.pinned[index] += settled * weight,
            Place::Free(position) => tally.free[position] += settled * weight,
        }
    }
    Ok(tally)
}
