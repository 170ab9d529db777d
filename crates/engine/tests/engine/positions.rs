//! Rules and positions to test on.

use battleship_rules::{
    Announce, Chart, Dice, Fleet, Preset, Rules, RulesDraft, ShipDraft, Target,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn preset(name: &str) -> &'static Rules {
    Preset::named(name).unwrap().rules()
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
