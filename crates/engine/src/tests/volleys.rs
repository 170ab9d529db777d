//! Volleys against an exhaustive search, which plays each out with the referee's own targets.

use std::collections::HashMap;

use battleship_rules::{
    Announce, Boards, Cell, CellSet, Chart, Fleet, Outcome, Rules, Seed, Target,
};

use super::positions::{draft, preset, varied};
use crate::tools::optimum::all_fleets;
use crate::{Bot, Evaluation, Grade, Habits, Level, Odds, Situation};

/// Worths are summed over the fleets that fit a position, so they are whole numbers: the points
/// gained on a shared board, and otherwise less the shots or the turns that the opponent gets.
#[derive(Default)]
struct Oracle {
    known: HashMap<(Vec<usize>, Vec<Cell>), i32>,
}

/// Each fleet that fits, with its number.
type Position = Vec<(usize, Target)>;

impl Oracle {
    fn best(&mut self, position: &Position, shots: usize) -> i32 {
        let open: Vec<Cell> = position[0].1.chart().open().iter().collect();
        let key = (position.iter().map(|it| it.0).collect(), open);
        if !self.known.contains_key(&key) {
            let worths = volleys(&key.1, shots).into_iter().map(|it| self.of(position, &it));
            let best = worths.max().unwrap();
            self.known.insert(key.clone(), best);
        }
        self.known[&key]
    }

    fn of(&mut self, position: &Position, volley: &[Cell]) -> i32 {
        let rules = position[0].1.chart().rules();
        let is_shared = rules.boards() == Boards::Shared;
        let (mut worth, mut by_results) = (0, HashMap::<_, Position>::new());
        for (number, before) in position {
            let (mut after, mut results) = (before.clone(), Vec::new());
            after.fire_and_show(volley, |_, told, wreck| results.push((told, wreck))).unwrap();
            let [was, left] =
                [before, &after].map(|it| i32::try_from(it.board().afloat()).unwrap());
            let goes_again = rules.again_on_hit() && results.iter().any(|it| it.0.is_hit());
            worth += match () {
                () if is_shared => was - left,
                () if goes_again => 0,
                () if rules.salvo() => -left,
                () => -left.min(1),
            };
            if left > 0 {
                by_results.entry((results, goes_again)).or_default().push((*number, after));
            }
        }
        for ((_, goes_again), next) in by_results {
            let later = self.best(&next, volley.len());
            worth += if is_shared && !goes_again { -later } else { later };
        }
        worth
    }
}

/// Each choice of so many of the `open` cells, or all of them.
fn volleys(open: &[Cell], shots: usize) -> Vec<Vec<Cell>> {
    match open.split_last() {
        _ if shots == 0 => vec![Vec::new()],
        Some((&last, rest)) if open.len() > shots => {
            let with = volleys(rest, shots - 1).into_iter().map(|it| [it, vec![last]].concat());
            with.chain(volleys(rest, shots)).collect()
        }
        _ => vec![open.to_vec()],
    }
}

/// The fleets that fit, once random shots at one of them have left so many cells `open`.
fn late_position(fleets: &[Fleet], open: usize, seed: u64) -> Option<Position> {
    let mut dice = Seed::from(seed).dice();
    let mut truth = Target::new(&Fleet::random(fleets[0].rules(), &mut dice));
    let mut position: Position = fleets.iter().map(Target::new).enumerate().collect();
    while truth.chart().open().len() > open && !truth.chart().is_cleared() {
        let shot = [truth.chart().open().choose(&mut dice)?];
        truth.fire(&shot, |_, _| {}).unwrap();
        position
            .retain_mut(|(_, it)| it.fire(&shot, |_, _| {}).is_ok() && it.chart() == truth.chart());
    }
    (!truth.chart().is_cleared()).then_some(position)
}

/// Small rules with each kind of volley.
fn small_rules() -> Vec<Rules> {
    let kinds = [(true, Boards::Own), (false, Boards::Own), (false, Boards::Shared)];
    let mut all = Vec::new();
    for (salvo, boards) in kinds {
        for variant in 0..6 {
            let ships = [&[(3, 1), (2, 1)][..], &[(2, 2)], &[(2, 1), (1, 2)]][variant % 3];
            let mut draft = draft(4, 4, ships);
            (draft.salvo, draft.boards) = (salvo, boards);
            draft.volley = (!salvo).then_some([2, 3][variant % 2]);
            match variant {
                1 => draft.show_wrecks = true,
                2 => draft.touching = boards == Boards::Shared,
                3 => draft.announce = Announce::Hit,
                4 => draft.again_on_hit = boards == Boards::Shared,
                5 if !salvo && boards == Boards::Own => draft.announce = Announce::None,
                _ => {}
            }
            all.push(Rules::try_from(draft).unwrap());
        }
    }
    all
}

fn expert(situation: Situation<'_>, habits: &Habits) -> Vec<Cell> {
    let rules = situation.chart().rules();
    Bot::new(Level::Expert, rules, Seed::from(1), habits).aim(situation).to_vec()
}

#[test]
fn late_volleys_are_the_best_there_are_and_the_review_faults_all_others() {
    let (mut positions, mut faulted) = (0, 0);
    for rules in small_rules() {
        let (fleets, shots) = (all_fleets(&rules), rules.full_volley());
        for position in (0..8).filter_map(|seed| late_position(&fleets, 8, seed)) {
            let (chart, mut oracle) = (position[0].1.chart(), Oracle::default());
            let (situation, best) = (Situation::new(chart, shots), oracle.best(&position, shots));
            let mut evaluation = Evaluation::of(situation).unwrap();
            for volley in
                [expert(situation, &Habits::of_random_fleets()), evaluation.best().to_vec()]
            {
                assert_eq!(oracle.of(&position, &volley), best, "{volley:?} on {chart:?}");
            }
            for volley in volleys(&chart.open().iter().collect::<Vec<_>>(), shots) {
                let judged = evaluation.judge(&volley);
                let is_faulted = judged.iter().any(|shot| shot.cost > 0.0);
                let has_water = volley.iter().any(|&cell| evaluation.odds().at(cell) == 0.0);
                let loss = f64::from(best - oracle.of(&position, &volley));
                if loss > 0.03 * f64::from(u32::try_from(position.len()).unwrap()) {
                    assert!(is_faulted, "{volley:?} on {chart:?}");
                    faulted += 1;
                } else if loss == 0.0 && (!has_water || rules.boards() == Boards::Shared) {
                    assert!(!is_faulted, "{volley:?} on {chart:?}: {judged:?}");
                }
                let mut better = judged.iter().filter_map(|shot| shot.better);
                assert!(better.all(|cell| chart.open().contains(cell) && !volley.contains(&cell)));
            }
            positions += 1;
        }
    }
    assert!(positions > 100 && faulted > 2000, "{positions} and {faulted}");
}

/// Each position of a game that `normal` plays, since it leaves all kinds.
fn positions_of_a_game(rules: &Rules, seed: u64) -> Vec<Chart> {
    let mut target = Target::new(&Fleet::random(rules, &mut Seed::from(seed).dice()));
    let (mut bot, mut charts) =
        (Bot::new(Level::Normal, rules, seed.into(), &Habits::of_random_fleets()), Vec::new());
    while !target.chart().is_cleared() {
        charts.push(target.chart().clone());
        target.fire(bot.aim(Situation::new(target.chart(), 2)), |_, _| {}).unwrap();
    }
    charts
}

#[test]
fn no_volley_has_water_in_it_while_a_ship_may_lie_on_another_cell() {
    let fixed = |name, shots| varied(name, |draft| draft.volley = Some(shots));
    let mut sure_wins = 0;
    for (rules, shots) in [
        (preset("salvo").clone(), 3),
        (preset("salvo").clone(), 5),
        (fixed("classic", 8), 8),
        (fixed("sea-battle-8", 4), 4),
        (fixed("shared", 5), 5),
    ] {
        for chart in (0..3).flat_map(|seed| positions_of_a_game(&rules, seed).split_off(10)) {
            let (situation, odds) = (Situation::new(&chart, shots), Odds::of(&chart).unwrap());
            let possible: CellSet = chart.open().iter().filter(|&it| odds.at(it) > 0.0).collect();
            // There, a miss may be the best way to leave a ship alone.
            if rules.boards() == Boards::Shared && possible.len() > shots {
                continue;
            }
            let mut evaluation = Evaluation::of(situation).unwrap();
            let mut hard =
                Bot::new(Level::Hard, &rules, Seed::from(1), &Habits::of_random_fleets());
            let best = evaluation.best().to_vec();
            for volley in [&best, &expert(situation, &Habits::of_person()), hard.aim(situation)] {
                let may_hit = volley.iter().filter(|&&cell| possible.contains(cell)).count();
                assert_eq!(may_hit, shots.min(possible.len()), "{volley:?} on {chart:?}");
            }
            if let Some(water) = (*chart.open() - possible).iter().find(|it| !best.contains(it)) {
                let judged = evaluation.judge(&[&[water], &best[1..]].concat());
                // In points, it costs only as much as the cell that is left out might have sunk.
                let least =
                    if rules.boards() == Boards::Shared { Grade::Mistake } else { Grade::Blunder };
                assert!(judged[0].grade >= Some(least), "{best:?} on {chart:?}");
            }
            sure_wins += usize::from(possible.len() <= shots);
        }
    }
    assert!(sure_wins >= 10, "{sure_wins}");
}

#[test]
fn a_shared_volley_sinks_a_ship_that_has_one_place_left_though_it_has_no_hit() {
    let mut draft = draft(9, 9, &[(3, 1), (1, 3)]);
    (draft.boards, draft.volley) = (Boards::Shared, Some(3));
    let rules = Rules::try_from(draft).unwrap();
    // Every third diagonal is water, but for the end of the last row.
    let place = [6, 7, 8].map(|column| Cell::new(column, 8));
    let mut chart = Chart::new(&rules);
    let is_water = |cell: &Cell| (cell.row + cell.column) % 3 == 1 && !place.contains(cell);
    for cell in rules.grid().cells().filter(is_water).chain([Cell::new(8, 7)]) {
        chart.record(cell, Outcome::Miss).unwrap();
    }
    let situation = Situation::new(&chart, 3);
    let mut evaluation = Evaluation::of(situation).unwrap();
    assert!(evaluation.odds().layouts() > Some(1000));
    assert_eq!(expert(situation, &Habits::of_random_fleets()), place);
    assert_eq!(evaluation.best(), place);
    let elsewhere = evaluation.judge(&[0, 2, 3].map(|column| Cell::new(column, 0)));
    assert!(elsewhere.iter().any(|shot| shot.grade == Some(Grade::Blunder)));
}
