//! Searches for the one fleet that costs `expert` most in a first game.
//!
//! A hunt goes the same way wherever a ship lies, until that ship is hit. So a ship that dodges
//! every shot shows in one hunt how late each of its places would have been found. The search moves
//! one ship at a time to its best place by that measure, from several ways of hiding. The fleets
//! that it ends with race in whole games of `expert`, and the winner is measured on fresh seeds.

use battleship_rules::{Dice, Fleet, FleetDraft, Placement, Rules, Seed, Ship, Target};

use super::luck::Estimate;
use super::shots;
use super::ways::{FIRST_GAME, Way};
use crate::number::real;
use crate::opponent::Equilibrium;
use crate::order::{sort_by_rank, sort_by_score};
use crate::tools::quick_hunter::QuickHunter;
use crate::{Habits, Level};

/// The ships that are moved in turn, counted from the smallest, and their shares of the hunts. The
/// smallest is the likeliest to be found last.
const MOVES: [(usize, u64); 7] = [(0, 3), (1, 1), (2, 1), (3, 1), (4, 1), (1, 1), (0, 3)];
/// The share of the hunts that the winner is measured with.
const FOR_THE_WINNER: u64 = 20;

pub fn run(rules: &Rules, hunts: u64) {
    let (equilibrium, mut dice) = (Equilibrium::of(rules), Seed::from(FIRST_GAME).dice());
    let own = Level::Expert.place(rules, &mut dice);
    let starts = [Way::Apart, Way::Rim, Way::Middle, Way::Heap, Way::Half];
    let mut field = Vec::new();
    for mut fleet in starts.map(|way| way.deal(rules, &mut dice)).into_iter().chain([own]) {
        let mut ships: Vec<usize> = (0..fleet.ships().len()).collect();
        sort_by_rank(&mut ships, |&ship| fleet.ships()[ship].size().into());
        for (rank, share) in MOVES {
            let ship = ships[rank % ships.len()];
            fleet = best_place(&equilibrium, &fleet, ship, share * hunts, &mut dice);
            if rank == 0 {
                field.push((fleet.clone(), 0.0));
            }
        }
    }
    // Each round drops the easier half, and plays twice as many games.
    let (mut games, mut seeds) = (2 * hunts, FIRST_GAME..);
    let mut needs = |fleet: &Fleet, games: u64| {
        let hunt = |(_, seed)| shots(Level::Expert, fleet, &Habits::of_person(), seed).0;
        Estimate::of((0..games).zip(&mut seeds).map(hunt))
    };
    while field.len() > 1 {
        for (fleet, score) in &mut field {
            *score = *score / 2.0 + needs(fleet, games).mean;
        }
        sort_by_score(&mut field, |&(_, score)| score);
        field.truncate(field.len() / 2);
        games *= 2;
    }
    let winner = &field[0].0;
    println!("{}", needs(winner, FOR_THE_WINNER * hunts));
    for at in winner.ships().iter().map(|ship| ship.placement()) {
        let (start, way) = (at.start(), at.orientation());
        println!("a ship of {} at {},{} {way:?}", at.size(), start.column, start.row);
    }
}

/// `fleet` with one `ship` where so many `hunts` would have ended latest.
fn best_place(
    equilibrium: &Equilibrium,
    fleet: &Fleet,
    ship: usize,
    hunts: u64,
    dice: &mut Dice,
) -> Fleet {
    let places = fleet.rules().placements(fleet.ships()[ship].placement().shape());
    let choices: Vec<_> = places.filter_map(|at| Some((at, moved(fleet, ship, at)?))).collect();
    let mut sums = vec![0.0; choices.len()];
    for _ in 0..hunts {
        for (sum, misses) in sums.iter_mut().zip(dodge(equilibrium, &choices, dice)) {
            *sum += misses;
        }
    }
    let best = (0..sums.len()).max_by(|&a, &b| sums[a].total_cmp(&sums[b]));
    choices[best.expect("it may stay where it is")].1.clone()
}

fn moved(fleet: &Fleet, ship: usize, to: Placement) -> Option<Fleet> {
    let mut draft = FleetDraft::new(fleet.rules());
    for (index, other) in fleet.ships().iter().enumerate() {
        let at = if index == ship { to } else { other.placement() };
        draft.place_at(other.class(), at).ok()?;
    }
    draft.finish().ok()
}

/// For each of the `choices` for one ship, about the misses that one hunt would have made.
fn dodge(equilibrium: &Equilibrium, choices: &[(Placement, Fleet)], dice: &mut Dice) -> Vec<f64> {
    let (dodger, fleet) = &choices[0];
    let (rules, cells) = (fleet.rules(), |ship: &Ship| usize::from(ship.size()));
    let others = fleet.ships().iter().map(cells).sum::<usize>() - usize::from(dodger.size());
    let (mut hunter, mut target) = (QuickHunter::new(equilibrium, rules, dice), Target::new(fleet));
    // For each choice, the misses before it is found and after.
    let mut found = vec![None; choices.len()];
    let (mut current, mut others_sunk) = (0, 0);
    loop {
        let chart = target.chart().clone();
        let misses = chart.history().len() - chart.hits().len();
        if chart.hits().len() < others {
            others_sunk = misses;
        }
        let shot = hunter.aim(&chart, dice)[0];
        for ((at, _), found) in choices.iter().zip(&mut found).filter(|it| it.0.0.covers(shot)) {
            // About half of the water beside a hit is tried.
            let is_water =
                |&cell: &_| at.size() > 1 && chart.open().contains(cell) && !at.covers(cell);
            let water = rules.grid().neighbours(shot).filter(is_water).count();
            found.get_or_insert((misses, real(water) / 2.0));
        }
        if found[current].is_some() {
            let Some(next) = found.iter().position(Option::is_none) else { break };
            (current, target) = (next, Target::new(&choices[next].1));
            for &(cell, _) in chart.history() {
                target.fire(&[cell], |_, _| {}).expect("it was a legal shot");
            }
        }
        target.fire(&[shot], |_, _| {}).expect("a legal shot");
    }
    let in_all = |(before, after): (usize, f64)| real(before.max(others_sunk)) + after;
    found.into_iter().flatten().map(in_all).collect()
}
