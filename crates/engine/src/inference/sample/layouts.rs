//! Draws whole layouts, each as often as its weight says.
//!
//! An [importance](super::importance) draw favours layouts that leave little choice, and its weight
//! says by how much. So each draw gets a priority, its weight over a random fraction, and the
//! highest are kept. Once those all have a priority above any weight, that is rejection sampling,
//! with the heaviest draw as its bound. Where the work runs out first, [walks](super::metropolis)
//! go on from what was kept.

use std::collections::BTreeMap;

use battleship_rules::Dice;

use super::importance::{PlacedShip, Sampler};
use super::metropolis::Walker;
use super::neighbourhood::Neighbourhood;
use super::{MOST_WORDS, repair};
use crate::inference::LaidShip;
use crate::inference::evidence::Evidence;
use crate::inference::tally::Tally;
use crate::number::real;

/// The heaviest of fewer draws than this is no bound to trust.
const FEWEST_DRAWS: usize = 1000;
/// The work that each layout adds to what draws may take, and that a walk takes for it.
const WORK_PER_LAYOUT: f64 = 1e7;

/// Each may take as long as all the draws did.
const MOST_SEARCHES: usize = 1000;

/// So many layouts, unless `work` is too little to find any.
pub(crate) fn fair_layouts(
    evidence: &Evidence<'_>,
    count: usize,
    work: f64,
    dice: &mut Dice,
) -> Option<Vec<Vec<LaidShip>>> {
    if count == 0 {
        return Some(Vec::new());
    }
    let mut sampler = Sampler::<MOST_WORDS>::new(evidence);
    let (mut layouts, is_fair) = draw(&mut sampler, count, work, dice);
    if !is_fair {
        // Ships that are packed tight cannot walk at all, so each walk needs a start of its own.
        let search = || repair::find_layout(evidence, &mut (4.0 * work), dice);
        layouts.extend(
            std::iter::from_fn(search).take(count.min(MOST_SEARCHES).saturating_sub(layouts.len())),
        );
        layouts.first()?;
        layouts = walk(&mut sampler, layouts, count, dice);
    }
    dice.shuffle(&mut layouts);

    let places: Vec<Vec<_>> =
        (0..evidence.classes.len()).map(|class| evidence.places(class).collect()).collect();
    let laid = |PlacedShip { class, place }| {
        let &(_, placement, _) = places[class].iter().find(|&&(other, ..)| other == place)?;
        Some(LaidShip { class, placement })
    };
    layouts.into_iter().map(|ships| ships.into_iter().map(laid).collect()).collect()
}

/// Up to `count` draws of the highest priority, and whether they are as many and fair.
fn draw(
    sampler: &mut Sampler<'_, MOST_WORDS>,
    count: usize,
    work: f64,
    dice: &mut Dice,
) -> (Vec<Vec<PlacedShip>>, bool) {
    // Positive floats are in the order of their bits.
    let mut kept = BTreeMap::new();
    let (mut draws, mut heaviest, mut highest_dropped) = (0, 0.0_f64, 0.0_f64);
    let mut is_fair = false;
    while !is_fair && sampler.work() < work + real(kept.len()) * WORK_PER_LAYOUT {
        let Some(weight) = sampler.draw(dice) else { continue };
        (draws, heaviest) = (draws + 1, heaviest.max(weight));
        let priority = weight / (1.0 - dice.fraction());
        if priority > highest_dropped {
            kept.insert(priority.to_bits(), sampler.ships.clone());
        }
        if kept.len() > count
            && let Some((lowest, _)) = kept.pop_first()
        {
            highest_dropped = f64::from_bits(lowest);
        }
        is_fair = draws >= FEWEST_DRAWS && highest_dropped >= heaviest;
    }
    (kept.into_values().rev().collect(), is_fair)
}

/// Where walks from the `starts` have got to, taking turns until there are `count` layouts.
fn walk(
    sampler: &mut Sampler<'_, MOST_WORDS>,
    mut starts: Vec<Vec<PlacedShip>>,
    count: usize,
    dice: &mut Dice,
) -> Vec<Vec<PlacedShip>> {
    let (near, mut unused) = (Neighbourhood::new(sampler.evidence), Tally::new(sampler.evidence));
    let go_on = |nth: usize| {
        let (until, turn) = (sampler.work() + WORK_PER_LAYOUT, nth % starts.len());
        Walker::new(sampler, &near, &starts[turn]).walk(until, &mut unused, dice);
        starts[turn].clone_from(&sampler.ships);
        sampler.ships.clone()
    };
    (0..count).map(go_on).collect()
}
