//! Islands, ships that are not straight, and points.

use battleship_rules::Notation;

use crate::harness::*;

fn cove() -> Scratch {
    Scratch::new().with("cove.toml", COVE).with("fleet.txt", COVE_FLEET)
}

#[test]
fn each_way_that_a_ship_can_lie_is_drawn_beside_the_board_under_its_name() {
    let out = cove().ok("play --rules cove.toml", "tee a1 h\nhook\ng1\ndown\nm0\n");
    assert_says(
        &out,
        &[
            "Tee (@ is its start cell)",
            "H       V     R180    R270",
            "@ # #     @     @     @",
            r" 3 [ ][ ]/^\[ ][ ][ ][ ]",
            "Placed: Tee (on A1, B1, C1, B2).",
            "Orientation (H, V, R180, R270, M0, M90, M180, M270):",
            "The Hook is not straight.",
            "Placed: Hook (on G1, G2, F3, G3).",
        ],
    );
}

#[test]
fn with_no_boards_shapes_and_islands_are_told_in_words() {
    let out = cove().ok("play --rules cove.toml --fleet random --no-boards", "C3\nshots\n");
    assert_says(
        &out,
        &["The Tee is shaped like A1, B1, C1, B2", "C3 is an island", "Islands: C3, F5."],
    );
    assert_never_says(&out, "#");
}

#[test]
fn what_check_prints_reads_back_in_every_notation() {
    let scratch = cove();
    let expected = scratch.ok("check fleet.txt --rules cove.toml --json", "");
    scratch.write("fleet.json", &expected);
    for notation in Notation::ALL {
        let options = format!("--rules cove.toml --coords {}", notation.name());
        let printed = scratch.ok(&format!("check fleet.json {options}"), "");
        assert_has(&printed, "and lies the way called M0");
        scratch.write("printed.txt", printed);
        assert_eq!(scratch.ok(&format!("check printed.txt {options} --json"), ""), expected);
    }
}

#[test]
fn a_sinking_scores_the_ships_points() {
    let ships = "[{ name = 'Raft', size = 1 }, { name = 'Tug', size = 2, points = 5 }]";
    let scratch = Scratch::new()
        .with("rules.toml", format!("boards = 'shared'\nships = {ships}"))
        .with("fleet.txt", "Raft A1\nTug C1 H");
    let out =
        scratch.ok("play --rules rules.toml --config fleet.txt", "Ada\nBo\nships\nC1\nD1\nA1\n");
    assert_says(
        &out,
        &["Points for a sinking: Raft 1, Tug 5.", "Tug (size 2, 5 points)", "Scores: Ada 0, Bo 5."],
    );
    assert_eq!(last_line(&out), "Game over: Bo wins, 5 to 1.");
}
