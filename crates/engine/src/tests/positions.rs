//! Rules and positions to test on.

use battleship_rules::{
    Announce, Boards, Cell, Chart, Dice, Fleet, Game, Outcome, Player, Preset, Rules, RulesDraft,
    Seed, ShipDraft, Target,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::inference::{Budget, CellWeights};
use crate::odds::BUDGET;
use crate::tools::any_rules::with_extras;
use crate::{Bot, Habits, Impossible, Level, Odds, Situation};

pub fn preset(name: &str) -> &'static Rules {
    Preset::named(name).unwrap().rules()
}

/// A preset with a `change`.
pub fn varied(name: &str, change: impl FnOnce(&mut RulesDraft)) -> Rules {
    let mut draft = RulesDraft::from(preset(name).clone());
    change(&mut draft);
    Rules::try_from(draft).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A board, and the size and count of each class.
pub fn draft(width: i64, height: i64, ships: &[(i64, i64)]) -> RulesDraft {
    let mut draft = RulesDraft::default();
    (draft.width, draft.height) = (width, height);
    let class = |(index, &(size, count))| ShipDraft::new(&format!("Ship{index}"), size, count);
    draft.ships = ships.iter().enumerate().map(class).collect();
    draft
}

pub fn small_rules() -> impl Strategy<Value = Rules> {
    let ships = prop::collection::vec((1..=4_i64, 1..=2_i64), 1..=4);
    let announce = prop::sample::select(vec![Announce::Sunk, Announce::Hit, Announce::None]);
    (2..=6_i64, 2..=5_i64, ships, prop::bool::weighted(0.6), announce).prop_filter_map(
        "the fleet must fit",
        |(width, height, ships, touching, announce)| {
            let mut draft = draft(width, height, &ships);
            (draft.touching, draft.announce) = (touching, announce);
            Rules::try_from(draft).ok()
        },
    )
}

/// Half of them have bent ships, islands or both.
pub fn small_rules_of_any_shape() -> impl Strategy<Value = Rules> {
    (small_rules(), any::<Option<u64>>()).prop_map(|(rules, seed)| match seed {
        Some(seed) => with_extras(&rules, &mut Seed::from(seed).dice()),
        None => rules,
    })
}

/// A random fleet after `shots` random shots, or fewer if it sinks.
pub fn random_position(rules: &Rules, shots: usize, dice: &mut Dice) -> (Fleet, Chart) {
    let fleet = Fleet::random(rules, dice);
    let mut target = Target::new(&fleet);
    for _ in 0..shots {
        if !target.chart().is_cleared() {
            let cell = target.chart().open().choose(dice).unwrap();
            target.fire(&[cell], |_, _| {}).unwrap();
        }
    }
    (fleet, target.chart().clone())
}

/// The chart that `level` leaves of `fleet`, firing whole volleys where the rules have them.
pub fn sink(level: Level, habits: &Habits, fleet: &Fleet, seed: u64) -> Chart {
    let rules = fleet.rules();
    let shots = rules.full_volley();
    let (mut bot, mut target) = (Bot::new(level, rules, seed.into(), habits), Target::new(fleet));
    while !target.chart().is_cleared() {
        target.fire(bot.aim(Situation::new(target.chart(), shots)), |_, _| {}).unwrap();
    }
    target.chart().clone()
}

/// A whole game between two levels. Every move must be legal, and none may repeat a shot.
pub fn play(rules: &Rules, levels: [Level; 2], seed: u64) -> Game {
    let seed = Seed::from(seed);
    let mut dice = seed.dice();
    let boards = if rules.boards() == Boards::Shared { 1 } else { 2 };
    let fleets: Vec<_> = levels[..boards].iter().map(|by| by.place(rules, &mut dice)).collect();
    let mut game = Game::new(["Ada", "Bo"].map(Player::new), &fleets).unwrap();
    let mut bots = [0, 1].map(|n| {
        let is_chosen = levels[1 - n] == Level::Expert;
        let habits = if is_chosen { Habits::default() } else { Habits::of_random_fleets() };
        Bot::new(levels[n], rules, seed.branch(n as u64), &habits)
    });
    while let Some(side) = game.to_move() {
        let chosen = bots[side.index()].play(game.view(side).into());
        let shots = game.play(side, &chosen).unwrap().shots;
        assert!(shots.iter().all(|shot| shot.outcome != Outcome::Repeat));
    }
    game
}

pub fn mean(values: impl Iterator<Item = usize>) -> f64 {
    let values: Vec<f64> = values.map(|value| u32::try_from(value).unwrap().into()).collect();
    values.iter().sum::<f64>() / f64::from(u32::try_from(values.len()).unwrap())
}

/// A number that almost any change in these shots changes.
pub fn signature(shots: impl Iterator<Item = Cell>) -> u32 {
    shots.fold(0, |sum, Cell { row, column }| {
        sum.wrapping_mul(1009).wrapping_add(26 * u32::from(row) + u32::from(column))
    })
}

/// The odds by the transfer matrix, even where another count would be quicker.
pub fn swept_odds(chart: &Chart) -> Result<Odds, Impossible> {
    Odds::within(chart, &CellWeights::Even, Budget { counting: 0.0, ..BUDGET })
}

/// The odds by sampling with this `share` of the usual work, even where they could be counted.
pub fn sampled_odds(chart: &Chart, share: f64) -> Result<Odds, Impossible> {
    let sampling = share * BUDGET.sampling;
    Odds::within(
        chart,
        &CellWeights::Even,
        Budget { counting: 0.0, sweeping: 0.0, sampling, ..BUDGET },
    )
}
