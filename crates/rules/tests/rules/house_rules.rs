use battleship_rules::{
    Cell, Fleet, FleetDraft, FleetError, Orientation, Player, Rules, RulesDraft, Seed, ShipDraft,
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
fn a_fault_has_its_line_and_its_cause() {
    for (before, after, line, cause) in [
        ("\nwidht = 8\n", "", 2, "unknown key `widht`"),
        ("width = 27\n", "", 1, "use 2 to 26"),
        ("width = 9\nheight = 1\n", "", 2, "height is 1"),
        ("width = 'ten'\n", "", 1, "whole number"),
        ("touching = 'no'\n", "", 1, "true or false"),
        ("announce = 'all'\n", "", 1, "unknown value `all`"),
        ("boards = 'shared'\nsalvo = true\n", "", 2, "shared board"),
        ("salvo = true\nannounce = 'none'\n", "", 2, "salvo's size"),
        ("announce = 'none'\nboards = 'shared'\n", "", 1, "scores"),
        ("", "colour = 'red'", 4, "unknown key `colour`"),
        ("", "count = 0", 4, "1 or more"),
        ("", "count = 41", 4, "more than 40"),
        ("", "symbol = 'X'", 4, "cannot draw"),
        ("", "[[ships]]\nname = 'Ark'\nsize = 11", 6, "use 1 to 10"),
        ("", "[[ships]]\nname = 'Ark'", 4, "missing key `size`"),
        ("", "[[ships]]\nname = 'raft'\nsize = 3", 5, "two sizes"),
        ("", "[[ships]]\nname = 'A:B'\nsize = 3", 5, "remove it"),
        ("", "[[ships]]\nname = \"A\\u001b[2J\"\nsize = 3", 5, "control character"),
    ] {
        let error = Rules::from_toml(&format!("{before}{RAFT}{after}")).unwrap_err();
        let message = error.to_string();
        assert!(message.contains(cause) && !message.contains('\u{1b}'), "{message}");
        assert_eq!(error.line(), Some(line), "{message}");
    }
    assert!(Rules::from_toml("").unwrap_err().to_string().contains("no ships"));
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
        assert!(error.to_string().contains("too crowded"), "{board:?}: {error}");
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
