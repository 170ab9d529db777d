use battleship_formats::FromText;
use battleship_rules::{Fleet, Preset, Rules, RulesDraft, RulesError, ShipDraft};
use proptest::test_runner::{Config, RngSeed};

pub const REFERENCE: &str = "Carrier 5 6 H\nBattleship 3 3 H\nSubmarine 2 2 H\nPatrolBoat 4 5 V\n";

pub fn preset(name: &str) -> &'static Rules {
    Preset::named(name).unwrap().rules()
}

pub fn fleet(rules: &Rules, text: &str) -> Fleet {
    Fleet::from_text(rules, text).unwrap_or_else(|error| panic!("{error}\nin:\n{text}"))
}

/// Ships are `(name, size, count)`.
pub fn house(
    (width, height): (i64, i64),
    touching: bool,
    ships: &[(&str, i64, i64)],
) -> Result<Rules, RulesError> {
    let mut draft = RulesDraft::default();
    (draft.width, draft.height, draft.touching) = (width, height, touching);
    draft.ships =
        ships.iter().map(|&(name, size, count)| ShipDraft::new(name, size, count)).collect();
    Rules::try_from(draft)
}

/// The same cases on every run.
pub fn seeded() -> Config {
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
