use battleship_rules::{
    Cell, Fleet, FleetDraft, FleetError, Orientation, Player, Rules, RulesDraft, RulesProblem,
    Seed, ShipDraft,
};

use crate::support::house;

const RAFT: &str = "[[ships]]\nname = 'Raft'\nsize = 2\n";

#[test]
fn only_ships_are_required() {
    let mut defaults = RulesDraft::default();
    defaults.ships.push(ShipDraft::new("Raft", 2, 1));
    let spelled_out = "width = 10\nheight = 10\nboards = 'own'\ntouching = true\nsalvo = false\n\
        again_on_hit = false\nrepeat_shot = 'retry'\nannounce = 'sunk'\ncoords = 'letters'\n";
    assert_eq!(Rules::from_toml(RAFT), Rules::from_toml(&format!("{spelled_out}{RAFT}")));
    assert_eq!(Rules::from_toml(RAFT).unwrap(), Rules::try_from(defaults).unwrap());
}

#[test]
fn a_fleet_that_cannot_fit_is_refused() {
    for (board, touching, size, count) in [
        ((3, 3), true, 2, 5),
        // There are cells enough for these, so only a search can tell.
        ((6, 6), true, 4, 9),
        ((10, 10), true, 4, 25),
        ((26, 26), true, 17, 39),
        ((10, 10), false, 1, 26),
        ((26, 26), false, 14, 25),
    ] {
        let error = house(board, touching, &[("Raft", size, count)]).unwrap_err();
        assert!(matches!(error.problem(), RulesProblem::Crowded { .. }), "{board:?}: {error}");
    }
}

#[test]
fn a_fleet_that_only_just_fits_is_dealt() {
    let mixed = [("Long", 5, 8), ("Middle", 4, 9), ("Short", 3, 8)];
    for (board, touching, ships) in [
        ((2, 2), true, &[("Raft", 1, 4)][..]),
        ((10, 8), true, &[("Raft", 2, 40)]),
        ((10, 10), true, &[("Raft", 5, 20)]),
        ((10, 10), true, &[("Raft", 4, 24)]),
        ((10, 10), true, &mixed),
        ((26, 26), true, &[("Raft", 26, 26)]),
        ((9, 9), false, &[("Raft", 1, 25)]),
        ((10, 10), false, &[("Raft", 1, 25)]),
        ((26, 26), false, &[("Raft", 26, 13)]),
        ((26, 26), false, &[("Raft", 14, 24)]),
    ] {
        let rules =
            house(board, touching, ships).unwrap_or_else(|error| panic!("{ships:?}: {error}"));
        let fleet = Fleet::random(&rules, &mut Seed::from(1).dice());
        assert_eq!(Fleet::from_positions(&rules, &fleet.positions()), Ok(fleet));
    }
}

#[test]
fn a_dead_end_is_seen_and_can_be_undone() {
    let rules = house((3, 3), false, &[("Raft", 3, 2)]).unwrap();
    let mut draft = FleetDraft::new(&rules);
    draft.place(rules.classes()[0].id(), Cell::new(0, 1), Orientation::Horizontal).unwrap();
    assert!(draft.is_dead_end());
    assert_eq!(draft.fill_at_random(&mut Seed::from(1).dice()), Err(FleetError::DeadEnd));
    draft.undo();
    assert!(!draft.is_dead_end());
}

#[test]
fn a_players_name_cannot_steer_a_terminal() {
    assert_eq!(Player::new(" A\u{1b}[2Jda\u{202e}\n").name(), "A[2Jda");
    assert_eq!(Player::new(&"é".repeat(99)).name().chars().count(), Player::MAX_NAME);
}

#[test]
fn only_whole_words_that_are_run_together_are_parted_for_people() {
    for (written, read) in [
        ("PatrolBoat", "Patrol Boat"),
        ("ТорпедныйКатер", "Торпедный Катер"),
        ("McHale", "McHale"),
        ("UBoat", "UBoat"),
        ("HMS Victory", "HMS Victory"),
        ("Long RowBoat", "Long RowBoat"),
    ] {
        let rules = Rules::from_toml(&format!("[[ships]]\nname = '{written}'\nsize = 2")).unwrap();
        assert_eq!(rules.classes()[0].name(), read);
        assert_eq!(serde_json::to_value(&rules).unwrap()["ships"][0]["name"], written);
    }
}
