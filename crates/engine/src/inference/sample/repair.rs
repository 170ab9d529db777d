//! Finds one layout where draws find none, by the breakout method of local search.
//!
//! Ships are dropped anywhere, and each in turn moves to where it does the least harm. A cell that
//! stays at fault, under two ships or as a hit under none, counts for more in every round.

use battleship_rules::Dice;

use super::importance::PlacedShip;
use crate::inference::evidence::Evidence;
use crate::inference::work::spend;
use crate::number::real;

/// The work of pricing one cell of one place.
const CELL_WORK: f64 = 4.0;
/// Penalties are halved after this many rounds, so that old faults do not rule the search.
const HALF_LIFE: usize = 50;

/// A ship at one place, with the cells that it keeps from others.
type Choice = (PlacedShip, Vec<usize>);

pub(super) fn find_layout(
    evidence: &Evidence<'_>,
    work: &mut f64,
    dice: &mut Dice,
) -> Option<Vec<PlacedShip>> {
    let lattice = evidence.lattice;
    let offsets = lattice.footprints(evidence.apart);
    let of_class = |class| {
        let choice = |(place, placement, _)| {
            let (kind, side, start) = lattice.split(lattice.position(placement));
            (PlacedShip { class, place }, offsets[kind][side].iter().map(|it| start + it).collect())
        };
        evidence.places(class).map(choice).collect()
    };
    let choices: Vec<Vec<Choice>> = (0..evidence.classes.len()).map(of_class).collect();
    let mut cells = vec![Square { ships: 0, is_hit: false, penalty: 1 }; lattice.plane];
    evidence.hits.iter().for_each(|hit| cells[lattice.index(hit.cell)].is_hit = true);

    let mut layout: Vec<&Choice> = Vec::new();
    for (choices, count) in choices.iter().zip(evidence.fleet()) {
        for _ in 0..count {
            layout.push(choices.get(dice.below(choices.len()))?);
        }
    }
    layout.iter().flat_map(|(_, footprint)| footprint).for_each(|&at| cells[at].ships += 1);
    for round in 1.. {
        dice.shuffle(&mut layout);
        for ship in &mut layout {
            let choices = &choices[ship.0.class];
            spend(work, CELL_WORK * real(choices.len() * ship.1.len() + cells.len())).ok()?;
            ship.1.iter().for_each(|&at| cells[at].ships -= 1);
            let prices: Vec<i32> = cells.iter().map(Square::price).collect();
            // The first of equals wins, so the search begins anywhere.
            let (before, after) = choices.split_at(dice.below(choices.len()));
            let price = |(_, cells): &&Choice| cells.iter().map(|&at| prices[at]).sum::<i32>();
            *ship = after.iter().chain(before).min_by_key(price)?;
            ship.1.iter().for_each(|&at| cells[at].ships += 1);
        }
        if !cells.iter().any(Square::is_at_fault) {
            break;
        }
        for cell in &mut cells {
            cell.penalty += i32::from(cell.is_at_fault());
            if round % HALF_LIFE == 0 {
                cell.penalty -= cell.penalty / 2;
            }
        }
    }
    Some(layout.into_iter().map(|&(ship, _)| ship).collect())
}

#[derive(Clone)]
struct Square {
    ships: u8,
    is_hit: bool,
    penalty: i32,
}

impl Square {
    fn is_at_fault(&self) -> bool {
        self.ships > 1 || (self.is_hit && self.ships == 0)
    }

    /// The harm of laying one more ship here.
    fn price(&self) -> i32 {
        if self.ships > 0 { self.penalty } else { -self.penalty * i32::from(self.is_hit) }
    }
}
