//! Placing ships that are not straight, among islands.

use super::*;

#[test]
fn space_goes_through_every_way_and_a_key_mirrors() {
    let mut rig = Rig::play(by_hand(cove("")));
    rig.says("Tee (@ is its start cell)").never_says("mirror").point(4, 1);
    for way in ["E1 V.", "E1 R180.", "E1 R270.", "D2 H."] {
        rig.keys(" ").says(&format!("puts the Tee at {way}"));
    }
    rig.keys("⇥").says("^F mirror").says("Hook at E1 H.").keys("^F").says("Hook at E1 M0.");
    assert_eq!([0, 1, 2].map(|row| rig.row(0, row, 7)), ["····■··", "····■··", "··^■■··"]);
    rig.mouse(MouseEventKind::Down(MouseButton::Right), (0, 0)).says(" M90.");
}

#[test]
fn a_ship_over_an_island_is_refused_and_the_island_stays_in_sight() {
    let mut rig = Rig::play(by_hand(cove("")));
    rig.click(2, 1).says("The Tee would lie on the island at C3.");
    assert_eq!([1, 2].map(|row| rig.row(0, row, 4)), ["·!!!", "··^·"]);
}

#[test]
fn a_ship_that_is_picked_up_by_any_cell_stays_where_it_lay() {
    for (column, row) in [(6, 0), (6, 1), (5, 2), (6, 2)] {
        let mut rig = Rig::play(by_hand(cove("")));
        rig.fire("hook g1 m0").click(column, row).says("puts the Hook at G1 M0.");
    }
}
