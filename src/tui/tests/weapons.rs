//! Picking, aiming and firing weapons.

use super::*;

fn ready() -> Rig {
    let mut rig = Rig::play(cove(""));
    rig.says("In 1 turn: Bomb Torpedo").keys("⇥").says("The Bomb is not ready").fire("D2");
    rig.says("Ready: Bomb Torpedo").says("Press Tab to pick one");
    rig
}

#[test]
fn a_blast_is_shown_before_it_is_fired() {
    let mut rig = ready();
    rig.keys("⇥←").says("Enter fires the Bomb at C2");
    assert_eq!([0, 1, 2].map(|row| rig.row(0, row, 5)), ["·+++·", "·++O·", "·+^+·"]);
    assert_eq!(rig.shots(), ["D2"]);
    rig.keys("⏎").tells("You fire the Bomb at C2: B1 hit,").says("In 1 turn: Torpedo");
    assert_eq!([0, 1, 2].map(|row| rig.row(0, row, 5)), ["·XXO·", "·XOO·", "·O^O·"]);
}

#[test]
fn a_torpedo_runs_through_the_cursor_from_each_edge_in_turn() {
    let mut rig = ready();
    rig.keys("⇥⇥↓").says("the Torpedo from A3 to the right");
    assert_eq!(rig.row(0, 2, 7), "++^····");
    for way in ["down from D1", "from G3 to the left", "up from D6"] {
        rig.keys(" ").says(way);
    }
    rig.click(1, 1).says("You fire the Torpedo up from B6: B6 hit.");
}

#[test]
fn a_weapon_that_is_put_back_leaves_an_ordinary_shot() {
    for keys in ["⇥⎋", "⇥⇥⇥"] {
        let mut rig = ready();
        rig.keys(keys).never_says("Aim the").keys("←⏎");
        assert_eq!(rig.shots(), ["D2", "C2"]);
    }
}

#[test]
fn a_weapon_is_picked_by_its_name_and_aimed_by_typing() {
    ready().fire("bomb").says("Aim the Bomb").fire("A6").tells("You fire the Bomb at A6");
    ready().fire("torpedo g1 down").says("You fire the Torpedo down from G1: G1 hit.");
    let mut rig = Rig::play(two_people(cove("boards = 'shared'")));
    rig.keys("Ada⏎Bo⏎d2⏎d4⏎").click_on("Torpedo").says("Aim the Torpedo");
    rig.click(3, 5).says("Ada fires the Torpedo from A6");
    rig.keys("⇥⇥").says("Aim the Torpedo");
}

#[test]
fn a_hint_points_at_all_that_its_weapon_would_reach() {
    let rules = Rules::from_toml(include_str!("../../../tests/rules/pond.toml")).unwrap();
    let mut rig = Rig::play(game(&rules));
    rig.keys("^O").says("The best move is to fire the Bomb at B2.");
    assert_eq!(rig.text().matches('»').count(), 9, "{}", rig.text());
}

#[test]
fn a_review_names_the_weapon_and_has_a_key_to_the_marks() {
    let mut rig = ready();
    rig.fire("bomb a6").fire("resign").keys("^O⇲").says("The Bomb at A6: sunk Boat.");
    rig.says("[O] miss").says(r"/^\ island");
}
