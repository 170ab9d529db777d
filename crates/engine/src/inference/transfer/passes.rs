//! The forward-backward algorithm over a [`Graph`].
//!
//! Forward, a node gets the weight of the ways to reach it with each usage. Backward, that is
//! replaced by the weight of the ways to finish from it. As in [`crate::lanes`], every processor
//! does the same operations in the same order.

use multiversion::multiversion;

use super::graph::{BLOCK, Edge, Graph, Node};
use super::moves::Moves;
use super::usage::{Digit, MOST_USAGES};
use crate::lanes::Aligned;
use crate::number::bits;

/// 40 MB of blocks.
const LARGE: usize = 625_000;

type Block = [f64; BLOCK];
/// For each usage, 1 if placing some ship can lead to it.
type Mask = [Block; MOST_USAGES / BLOCK];
/// A number for each usage, after as many zeros, so that placing a ship is an offset.
type Unpacked = [Block; 2 * MOST_USAGES / BLOCK];

/// The weight of all layouts, and for each move of those that make it.
#[multiversion(targets("x86_64+avx512f+popcnt+bmi1", "x86_64+avx2+popcnt+bmi1"))]
pub(super) fn forward_backward(graph: &Graph, moves: &Moves) -> (f64, Vec<f64>) {
    if graph.blocks == 0 {
        return (0.0, Vec::new());
    }
    let digits: Vec<(usize, Mask)> =
        moves.digits.iter().chain([&Digit::NONE]).map(|&digit| (digit.unit, mask(digit))).collect();
    let transition = |edge: &Edge| {
        let ship = moves.all.get(usize::from(edge.by));
        let (unit, mask) = &digits[ship.map_or(digits.len() - 1, |ship| ship.digit)];
        (ship.map_or(1.0, |ship| ship.weight), MOST_USAGES - unit, mask)
    };
    // An allocator hands a large size back to the system, but would hoard those below it.
    let room = if graph.blocks > LARGE / 4 { graph.blocks.max(LARGE) } else { graph.blocks };
    // A block fills one cache line, since the passes wait mostly on memory.
    let mut counts = Aligned::zeros(room * BLOCK);
    let counts = counts.as_chunks_mut::<BLOCK>().0;
    let [mut reaching, mut finishing]: [Unpacked; 2] = [[[0.0; BLOCK]; _]; 2];
    let live = || graph.nodes.iter().enumerate().filter(|(_, node)| node.blocks != 0);

    counts[0][0] = 1.0;
    for (index, node) in live() {
        unpack(node, counts, &mut reaching);
        for edge in graph.edges_from(index) {
            let ((weight, offset, mask), to) = (transition(edge), graph.nodes[edge.to as usize]);
            for block in bits(edge.blocks.into()) {
                let from = &reaching.as_flattened()[offset + block * BLOCK..][..BLOCK];
                let sum = &mut counts[locate(&to, block)];
                *sum = std::array::from_fn(|n| sum[n] + weight * mask[block][n] * from[n]);
            }
        }
    }

    let end = &mut counts[graph.blocks - 1];
    let total = end[moves.whole % BLOCK];
    *end = std::array::from_fn(|n| f64::from(n == moves.whole % BLOCK));
    let mut by_move = vec![[0.0; BLOCK]; moves.all.len() + 1];
    for (index, node) in live().rev().skip(1) {
        unpack(node, counts, &mut reaching);
        finishing[MOST_USAGES / BLOCK..].fill([0.0; BLOCK]);
        for edge in graph.edges_from(index) {
            let ((weight, offset, mask), to) = (transition(edge), graph.nodes[edge.to as usize]);
            let slot = usize::from(edge.by).min(moves.all.len());
            let mut through = by_move[slot];
            for block in bits(edge.blocks.into()) {
                let (after, at) = (&counts[locate(&to, block)], offset + block * BLOCK);
                let after: Block = std::array::from_fn(|n| weight * mask[block][n] * after[n]);
                let before = &reaching.as_flattened()[at..][..BLOCK];
                through = std::array::from_fn(|n| through[n] + before[n] * after[n]);
                let sum = &mut finishing.as_flattened_mut()[at..][..BLOCK];
                let new: Block = std::array::from_fn(|n| sum[n] + after[n]);
                sum.copy_from_slice(&new);
            }
            by_move[slot] = through;
        }
        for (stored, block) in (node.first_block as usize..).zip(bits(node.blocks.into())) {
            counts[stored] = finishing[MOST_USAGES / BLOCK + block];
        }
    }
    (total, by_move.iter().map(|lanes| lanes.iter().sum()).collect())
}

fn mask(digit: Digit) -> Mask {
    let usages = digit.after(!0);
    std::array::from_fn(|block| {
        std::array::from_fn(|lane| f64::from(usages >> (block * BLOCK + lane) & 1 == 1))
    })
}

#[inline]
fn unpack(node: &Node, counts: &[Block], unpacked: &mut Unpacked) {
    let usages = &mut unpacked[MOST_USAGES / BLOCK..];
    usages.fill([0.0; BLOCK]);
    for (stored, block) in (node.first_block as usize..).zip(bits(node.blocks.into())) {
        usages[block] = counts[stored];
    }
}

/// Where one of a node's blocks is among all blocks.
#[inline]
fn locate(node: &Node, block: usize) -> usize {
    node.first_block as usize + (node.blocks & ((1 << block) - 1)).count_ones() as usize
}
