//! Finds positions in which one idea is clearly the best.
//!
//! A level plays a game until the board looks right, which costs little. The engine then checks
//! that few cells are good, and that a tempting one is wrong because of the habit in question.

use std::ops::{Range, RangeInclusive};

use battleship_engine::{Bot, Evaluation, Habits, Level, Situation};
use battleship_rules::{
    Boards, Cell, CellSet, Chart, Dice, Fleet, Placement, Preset, Seed, Target,
};

use super::Difficulty;
use super::shot::{ShotQuestion, beside_wounds};
use crate::review::Habit;

/// Wrong cells that are looked at: those beside a hit or else the likeliest, and then some at random.
const SUSPECTS: (usize, usize) = (4, 4);

/// Every recipe needs far fewer, so this only keeps a fault from becoming a hang.
const MOST_SEEDS: usize = 3000;

/// How to reach a position for one habit.
struct Recipe {
    preset: &'static str,
    shooter: Level,
    /// The search starts after so many shots.
    opening: Range<usize>,
    /// Whether it starts with a hit where two ships touch, which a level seldom makes.
    needs_two_ships: bool,
    looks_right: fn(&Chart) -> bool,
    /// Whether every cell that follows the hits up must be good, and not only the best.
    is_forgiving: bool,
    /// How many cells may be good.
    good: RangeInclusive<usize>,
}

/// The first drill from `seed` on, which is moved on to that drill's own.
pub(super) fn find(habit: Habit, difficulty: Difficulty, seed: &mut u32) -> Option<ShotQuestion> {
    let recipe = Recipe::of(habit, difficulty);
    // Where a line is closed at both ends, what is left to get wrong is following its hits up.
    let fault = if recipe.needs_two_ships { Habit::LeftWounded } else { habit };
    for _ in 0..MOST_SEEDS {
        let mut dice =
            Seed::from(u64::from(*seed)).branch(habit as u64).branch(difficulty as u64).dice();
        let chart = recipe.play(&mut dice);
        if let Some(drill) = chart.and_then(|chart| recipe.check(chart, fault, &mut dice)) {
            return Some(drill);
        }
        *seed = seed.wrapping_add(1);
    }
    None
}

impl Recipe {
    fn of(habit: Habit, difficulty: Difficulty) -> Self {
        let recipe = |preset, shooter, opening, most_good: [usize; 3], looks_right| Self {
            preset,
            shooter,
            opening,
            needs_two_ships: difficulty == Difficulty::Hard
                && matches!(habit, Habit::LeftWounded | Habit::WrongSide | Habit::FollowedUpBadly),
            is_forgiving: difficulty == Difficulty::Easy
                || (habit, difficulty) == (Habit::FollowedUpBadly, Difficulty::Medium),
            looks_right,
            good: difficulty.pick([2, 1, 1])..=difficulty.pick(most_good),
        };
        let classic = |shooter, opening, most_good, looks| {
            recipe("classic", shooter, opening, most_good, looks)
        };
        let pick = |looks: [fn(&Chart) -> bool; 3]| difficulty.pick(looks);
        let stage = |starts: [usize; 3]| difficulty.pick(starts)..difficulty.pick(starts) + 8;
        match habit {
            Habit::LeftWounded | Habit::WrongSide => classic(
                Level::Normal,
                25..40,
                [4, 2, 4],
                pick([
                    |it| has_one_wound(it) && !has_just_sunk(it),
                    |it| has_one_wound(it) && beside_wounds(it).len() > 2 && !has_just_sunk(it),
                    |it| has_one_wound(it) && has_just_sunk(it),
                ]),
            ),
            Habit::FollowedUpBadly => classic(
                Level::Normal,
                28..40,
                [4, 4, 6],
                pick([
                    |it| has_open_ends(it, 2) && it.ships_left() == 1,
                    |it| has_open_ends(it, 1) && has_just_missed(it) && it.ships_left() == 1,
                    |it| has_open_ends(it, 0),
                ]),
            ),
            Habit::OffPattern => {
                let shooter =
                    if difficulty == Difficulty::Easy { Level::Normal } else { Level::Hard };
                classic(
                    shooter,
                    0..30,
                    [26, 20, 18],
                    pick([
                        |it| is_hunting(it) && afloat(it) == [2],
                        |it| is_hunting(it) && afloat(it) == [2],
                        |it| is_hunting(it) && afloat(it) == [3],
                    ]),
                )
            }
            Habit::Cramped | Habit::ClearedLittle | Habit::MisusedWeapons => {
                classic(Level::Easy, stage([10, 24, 40]), [36, 20, 12], |it| {
                    is_hunting(it) && it.ships_left() > 1
                })
            }
            Habit::CouldNotHit => classic(Level::Easy, stage([35, 40, 45]), [14, 9, 5], |it| {
                is_hunting(it) && afloat(it).iter().all(|&size| size > 2)
            }),
            Habit::Overlapping => {
                recipe("salvo", Level::Normal, stage([0, 14, 28]), [60, 36, 20], is_hunting)
            }
            Habit::MissedSinkings => {
                recipe("shared", Level::Easy, stage([5, 20, 35]), [4, 3, 2], |it| !is_hunting(it))
            }
            Habit::HandedOverSinkings => {
                recipe("shared", Level::Easy, stage([20, 40, 55]), [100; 3], |it| !is_hunting(it))
            }
        }
    }

    fn play(&self, dice: &mut Dice) -> Option<Chart> {
        let rules = Preset::named(self.preset)?.rules();
        let fleet = Fleet::random(rules, dice);
        let mut lucky =
            if self.needs_two_ships { Some(contacts(&fleet).choose(dice)?) } else { None };
        let mut target = Target::new(&fleet);
        let seed = Seed::from(dice.below(1 << 30) as u64);
        let mut bot = Bot::new(self.shooter, rules, seed, &Habits::of_random_fleets());
        let opening = self.opening.start + dice.below(self.opening.len());
        while target.chart().history().len() < opening || !(self.looks_right)(target.chart()) {
            let chart = target.chart();
            let lucky = lucky.take_if(|_| chart.history().len() >= opening && is_hunting(chart));
            let cell = lucky.or_else(|| bot.aim(Situation::new(chart, 1)).first().copied())?;
            target.fire(&[cell], |_, _| {}).ok()?;
            if target.chart().is_cleared() {
                return None;
            }
        }
        Some(target.chart().clone())
    }

    fn check(&self, chart: Chart, habit: Habit, dice: &mut Dice) -> Option<ShotQuestion> {
        let situation = Situation::new(&chart, chart.rules().full_volley());
        let mut evaluation = Evaluation::quick(situation).ok()?;
        let mut drill = ShotQuestion { volley: evaluation.best().to_vec(), place: 0, chart };
        let good = drill.good_cells(&drill.judge(&mut evaluation, *drill.volley.first()?));
        let follow_ups = follow_ups(&drill.chart);
        let is_plain = drill.chart.rules().boards() == Boards::Shared
            || follow_ups.is_empty()
            || follow_ups.contains(drill.volley[0])
                && (!self.is_forgiving || (follow_ups - good).is_empty());
        if !is_plain || !self.good.contains(&good.len()) {
            return None;
        }
        let (mut wrong, mut suspects) = (drill.choices() - good, Vec::new());
        let near = beside_wounds(&drill.chart);
        for number in 0..SUSPECTS.0 + SUSPECTS.1 {
            let chance = |&cell: &Cell| evaluation.odds().at(cell) + f64::from(near.contains(cell));
            let likeliest = wrong.iter().max_by(|a, b| chance(a).total_cmp(&chance(b)));
            let suspect = if number < SUSPECTS.0 { likeliest } else { wrong.choose(dice) };
            suspects.extend(suspect.inspect(|&cell| wrong.remove(cell)));
        }
        let is_of_the_habit = |&cell: &Cell| {
            let judgement = drill.judge(&mut evaluation, cell);
            judgement.grade.and(judgement.reason).and_then(Habit::of).map(Habit::topic)
                == Some(habit.topic())
        };
        drill.volley[0] = suspects.into_iter().find(is_of_the_habit)?;
        Some(drill)
    }
}

/// The cells of each ship that are beside another.
fn contacts(fleet: &Fleet) -> CellSet {
    let (grid, ships) =
        (fleet.rules().grid(), || fleet.ships().iter().map(|ship| ship.placement()));
    let taken: CellSet = ships().flat_map(Placement::cells).collect();
    let around = |ship: Placement| {
        ship.cells().flat_map(|it| grid.neighbours(it)).filter(move |&it| !ship.covers(it))
    };
    ships().flat_map(around).collect::<CellSet>() & taken
}

fn afloat(chart: &Chart) -> Vec<u8> {
    let classes = chart.rules().classes().iter();
    classes.flat_map(|class| vec![class.size(); chart.afloat(class).into()]).collect()
}

/// The hits that are on no sunk ship. It is 0 while the hunt is for a new one.
fn loose_hits(chart: &Chart) -> usize {
    let all: usize = chart.rules().ships().map(|class| usize::from(class.size())).sum();
    chart.hits().len() + afloat(chart).into_iter().map(usize::from).sum::<usize>() - all
}

fn is_hunting(chart: &Chart) -> bool {
    loose_hits(chart) == 0 && chart.wounds().is_empty()
}

/// The hits on ships afloat, if it is plain which those are.
fn wounds(chart: &Chart) -> Option<CellSet> {
    Some(chart.wounds()).filter(|wounds| wounds.len() == loose_hits(chart))
}

fn has_one_wound(chart: &Chart) -> bool {
    wounds(chart).is_some_and(|wounds| wounds.len() == 1)
}

/// If the wounds are one line of two or more.
fn open_ends(chart: &Chart) -> Option<CellSet> {
    let wounds: Vec<_> = wounds(chart).filter(|wounds| wounds.len() > 1)?.iter().collect();
    let (line, grid) = (Placement::over(&wounds)?, chart.rules().grid());
    let (right, down) = if line.start().row == line.end().row { (1, 0) } else { (0, 1) };
    let ends = [grid.step(line.start(), -right, -down), grid.step(line.end(), right, down)];
    Some(ends.into_iter().flatten().collect::<CellSet>() & *chart.open())
}

fn has_open_ends(chart: &Chart, count: usize) -> bool {
    open_ends(chart).is_some_and(|ends| ends.len() == count)
}

/// Where the lessons say to fire after a hit.
fn follow_ups(chart: &Chart) -> CellSet {
    open_ends(chart).filter(|ends| !ends.is_empty()).unwrap_or_else(|| beside_wounds(chart))
}

fn has_just_missed(chart: &Chart) -> bool {
    chart.history().last().is_some_and(|shot| !shot.1.is_hit())
}

fn has_just_sunk(chart: &Chart) -> bool {
    chart.history().last().is_some_and(|shot| shot.1.class().is_some())
}
