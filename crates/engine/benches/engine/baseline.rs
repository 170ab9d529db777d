//! The baseline, B: exact `classic` odds by the best published method.
//!
//! It loops over three ships and counts the last pair with popcounts: all pairs, less those that
//! overlap. Only the looped ships get their odds, so it takes two passes.

use multiversion::multiversion;

const SIDE: u32 = 10;
/// From one cell of a ship to its next, across and down.
const STEPS: [u32; 2] = [1, SIDE];

/// How many layouts avoid `misses`, and how many of those use each cell. Bits are in reading order.
pub fn count(misses: u128) -> (u64, Vec<u64>) {
    let mut by_cell = vec![0; 100];
    let first = pass::<3, 2>(misses, [5, 4, 3]);
    let [.., destroyer] = pass::<3, 3>(misses, [5, 4, 2]);
    // The two ships of three have the same odds.
    for &(ship, layouts) in first.iter().flatten().chain(&first[2]).chain(&destroyer) {
        (0..100).filter(|cell| ship >> cell & 1 == 1).for_each(|cell| by_cell[cell] += layouts);
    }
    (destroyer.iter().map(|&(_, layouts)| layouts).sum(), by_cell)
}

/// Each placement of the `looped` ships, with its layouts. The pair have sizes `A` and `B`.
#[multiversion(targets("x86_64+popcnt+bmi1"))]
fn pass<const A: u32, const B: u32>(misses: u128, looped: [u32; 3]) -> [Vec<(u128, u64)>; 3] {
    let [mut outer, mut middle, mut inner] = looped.map(|size| placements(size, misses));
    let (on_board_a, on_board_b) = (starts_on_board(A), starts_on_board(B));
    for (first, first_layouts) in &mut outer {
        for (second, second_layouts) in middle.iter_mut().filter(|(ship, _)| ship & *first == 0) {
            let (taken, mut sum) = (misses | *first | *second, 0);
            for (third, third_layouts) in inner.iter_mut().filter(|(ship, _)| ship & taken == 0) {
                let free = !(taken | *third);
                let pairs =
                    pairs::<A, B>(starts::<A>(free, on_board_a), starts::<B>(free, on_board_b));
                *third_layouts += pairs;
                sum += pairs;
            }
            *second_layouts += sum;
            *first_layouts += sum;
        }
    }
    [outer, middle, inner]
}

#[expect(clippy::inline_always, reason = "it must be compiled with its caller's popcount")]
#[inline(always)]
fn pairs<const A: u32, const B: u32>(a: [u128; 2], b: [u128; 2]) -> u64 {
    let mut pairs =
        (a[0].count_ones() + a[1].count_ones()) * (b[0].count_ones() + b[1].count_ones());
    // `meet(i, j)` counts the pairs in which the cell `i` bits into one is `j` bits into the other.
    let meet = |a: u128, i: u32, b: u128, j: u32| (a << i & b << j).count_ones();
    for way in 0..2 {
        let (along, across) = (STEPS[way], STEPS[1 - way]);
        for i in 0..A {
            pairs -= meet(a[way], i * along, b[way], 0);
            for j in 0..B {
                pairs -= meet(a[way], i * along, b[1 - way], j * across);
            }
        }
        for j in 1..B {
            pairs -= meet(a[way], 0, b[way], j * along);
        }
    }
    pairs.into()
}

#[inline]
fn starts<const SIZE: u32>(free: u128, on_board: [u128; 2]) -> [u128; 2] {
    [0, 1].map(|way| (0..SIZE).fold(on_board[way], |starts, n| starts & free >> (n * STEPS[way])))
}

fn starts_on_board(size: u32) -> [u128; 2] {
    let fits = |at: u32| at + size <= SIDE;
    let set =
        |wanted: &dyn Fn(u32) -> bool| (0..100).filter(|&c| wanted(c)).map(|c| 1_u128 << c).sum();
    [set(&|cell| fits(cell % SIDE)), set(&|cell| fits(cell / SIDE))]
}

fn placements(size: u32, misses: u128) -> Vec<(u128, u64)> {
    let ships = starts_on_board(size).into_iter().zip(STEPS).flat_map(|(starts, step)| {
        let ship = move |start| (0..size).map(|n| 1_u128 << (start + n * step)).sum::<u128>();
        (0..100).filter(move |start| starts >> start & 1 == 1).map(ship)
    });
    ships.filter(|ship| ship & misses == 0).map(|ship| (ship, 0)).collect()
}
