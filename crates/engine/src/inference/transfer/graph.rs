//! The frontiers that a sweep meets, and the moves between them.
//!
//! Counts are kept in *blocks* of eight usages. A block is kept only if some whole layout passes
//! through it, which sets of usages tell at a small part of the cost of counting.

use std::ops::Range;

use super::EDGE_WORK;
use super::moves::{Moves, Window};
use super::usage::{Digit, UsageSet};
use crate::hash::QuickMap;
use crate::inference::work::{TooCostly, spend};
use crate::number::real;

/// How many usages a block has.
pub(super) const BLOCK: usize = 8;
/// As an [`Edge::by`]: no ship starts here.
pub(super) const NO_SHIP: u16 = u16::MAX;
/// Keeps the graph within 20 MB.
const MOST_NODES: usize = 300_000;
const MOST_EDGES: usize = 3 * MOST_NODES;

/// A set of blocks, with a bit for each.
pub(super) type BlockSet = u16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) to: u32,
    /// An index into [`Moves::all`].
    pub(super) by: u16,
    /// The blocks of the next node that it feeds.
    pub(super) blocks: BlockSet,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    first_edge: u32,
    /// Where its blocks begin among all blocks.
    pub(super) first_block: u32,
    pub(super) blocks: BlockSet,
}

/// Every edge leads to a later node. The first node begins the sweep, and the last ends it.
#[derive(Debug, Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// How many blocks the nodes have, and how many the edges feed.
    pub(super) blocks: usize,
    pub(super) blocks_passed: usize,
}

/// The nodes found for one step, in the order found.
#[derive(Default)]
struct Layer {
    by_frontier: QuickMap<Window, u32>,
    /// Each with its number in the order of all finds, and the usages that reach it.
    nodes: Vec<(Window, u32, UsageSet)>,
}

#[expect(clippy::cast_possible_truncation, reason = "nodes, edges and moves are limited")]
impl Graph {
    pub(super) fn new(moves: &Moves, work: &mut f64) -> Result<Self, TooCostly> {
        if moves.all.len() >= NO_SHIP.into() {
            return Err(TooCostly);
        }
        let (mut graph, mut reached) = (Self::default(), Vec::new());
        let mut layers: Vec<Layer> = moves.steps.iter().map(|_| Layer::default()).collect();
        layers[0].nodes.push((0, 0, 1));
        // Where each node, in the order found, comes in the sweep.
        let mut rank = vec![0];
        for (number, step) in moves.steps.iter().enumerate() {
            let edges_before = graph.edges.len();
            let mut nodes = std::mem::take(&mut layers[number]).nodes;
            // Like frontiers lead to like frontiers, so in this order memory is read in runs.
            nodes.sort_unstable_by_key(|&(frontier, ..)| frontier);
            for (frontier, found, usages) in nodes {
                rank[found as usize] = graph.nodes.len() as u32;
                graph.nodes.push(Node { first_edge: graph.edges.len() as u32, ..Node::default() });
                reached.push(usages);
                let mut link = |by: u16, frontier: Window, usages: UsageSet| {
                    let ahead =
                        (step.stops & !frontier & !1 | !(Window::MAX >> 1)).trailing_zeros();
                    let next = number + ahead as usize;
                    let frontier = frontier >> ahead & moves.steps[next].relevant;
                    let Layer { by_frontier, nodes } = &mut layers[next];
                    let index = *by_frontier.entry(frontier).or_insert_with(|| {
                        nodes.push((frontier, rank.len() as u32, 0));
                        rank.push(0);
                        nodes.len() as u32 - 1
                    });
                    let (_, to, reaching) = &mut nodes[index as usize];
                    *reaching |= usages;
                    graph.edges.push(Edge { to: *to, by, blocks: 0 });
                };
                if !step.is_hit && number + 1 < moves.steps.len() {
                    link(NO_SHIP, frontier, usages);
                }
                for (by, ship) in step.moves.clone().zip(&moves.all[step.moves.clone()]) {
                    let usages = moves.digits[ship.digit].after(usages);
                    if ship.body & frontier == 0 && usages != 0 {
                        link(by as u16, frontier | ship.exclusion, usages);
                    }
                }
                if rank.len() > MOST_NODES || graph.edges.len() > MOST_EDGES {
                    return Err(TooCostly);
                }
            }
            spend(work, real(graph.edges.len() - edges_before) * EDGE_WORK)?;
            // Only a node at the last step ends a layout.
            if number + 2 == moves.steps.len() && layers[number + 1].nodes.is_empty() {
                return Ok(Self::default());
            }
        }
        graph.edges.iter_mut().for_each(|edge| edge.to = rank[edge.to as usize]);
        graph.prune(moves, reached);
        Ok(graph)
    }

    /// Narrows the usages that reach each node to those that go on to a whole fleet.
    fn prune(&mut self, moves: &Moves, mut usages: Vec<UsageSet>) {
        let last = self.nodes.len() - 1;
        usages[last] &= 1 << moves.whole;
        for node in (0..last).rev() {
            let (edges, mut live) = (self.edge_range(node), 0);
            for edge in &mut self.edges[edges] {
                let ship = moves.all.get(usize::from(edge.by));
                let digit = ship.map_or(Digit::NONE, |ship| moves.digits[ship.digit]);
                let passed = digit.after(usages[node]) & usages[edge.to as usize];
                edge.blocks = blocks_of(passed);
                self.blocks_passed += edge.blocks.count_ones() as usize;
                live |= passed >> digit.unit;
            }
            usages[node] = live;
        }
        for (node, usages) in self.nodes.iter_mut().zip(usages) {
            (node.first_block, node.blocks) = (self.blocks as u32, blocks_of(usages));
            self.blocks += node.blocks.count_ones() as usize;
        }
    }

    #[inline]
    pub(super) fn edges_from(&self, node: usize) -> &[Edge] {
        &self.edges[self.edge_range(node)]
    }

    #[inline]
    fn edge_range(&self, node: usize) -> Range<usize> {
        let end =
            self.nodes.get(node + 1).map_or(self.edges.len(), |next| next.first_edge as usize);
        self.nodes[node].first_edge as usize..end
    }
}

/// The blocks that have any of `usages`.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "it takes the set apart")]
fn blocks_of(usages: UsageSet) -> BlockSet {
    const LOW_SEVEN: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let of_half = |half: u64| {
        // The top bit of each byte says whether the byte has any, and a product gathers those.
        let tops = (((half & LOW_SEVEN) + LOW_SEVEN) | half) & !LOW_SEVEN;
        (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as BlockSet
    };
    of_half(usages as u64) | of_half((usages >> 64) as u64) << 8
}
