use battleship_rules::{
    Cell, Fleet, Game, Notation, Orientation, Outcome, Player, Preset, Rules, RulesDraft,
    RulesError, RulesProblem, ShipDraft, ShipPosition,
};
use proptest::test_runner::{Config, RngSeed};

pub const REFERENCE: &str = "Carrier 5 6 H\nBattleship 3 3 H\nSubmarine 2 2 H\nPatrolBoat 4 5 V\n";

pub fn preset(name: &str) -> &'static Rules {
    Preset::named(name).unwrap().rules()
}

/// Each line is like `Raft 1 1 H` or `Raft B2`.
pub fn fleet(rules: &Rules, text: &str) -> Fleet {
    let position = |line: &str| {
        let (name, place) = line.split_once(' ').unwrap();
        let cell = place.trim_end_matches(['H', 'V']);
        let parse = |notation: Notation| notation.parse(cell, rules.grid());
        let start = parse(Notation::Xy).or_else(|_| parse(Notation::Letters)).unwrap();
        let orientation =
            Orientation::parse(&place[cell.len()..]).unwrap_or(Orientation::Horizontal);
        ShipPosition { name: name.into(), start, orientation }
    };
    Fleet::from_positions(rules, &text.lines().map(position).collect::<Vec<_>>()).unwrap()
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

/// The line at which a rules file is refused, and why.
pub fn refusal(text: &str) -> (usize, RulesProblem) {
    let error = Rules::from_toml(text).unwrap_err();
    (error.line().unwrap(), error.problem().clone())
}

pub fn game(fleets: &[Fleet]) -> Game {
    Game::new([Player::new("Ada"), Player::new("Bo")], fleets).unwrap()
}

/// A game in which both sides hide the same fleet.
pub fn mirrored(rules: &Rules, text: &str) -> Game {
    game(&[fleet(rules, text), fleet(rules, text)])
}

/// One shot by whoever is to move.
pub fn shoot(game: &mut Game, column: u8, row: u8) -> Outcome {
    game.fire(game.to_move().unwrap(), &[Cell::new(column, row)]).unwrap().shots[0].outcome
}

pub fn sunk(rules: &Rules, name: &str) -> Outcome {
    Outcome::Sunk(Some(rules.class_named(name).unwrap().id()))
}

/// The same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
