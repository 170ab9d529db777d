//! Double presses, a passing mouse and a typo in a paste. A stalled rig's timers never run out.

use super::*;

#[test]
fn a_double_click_on_the_hand_over_fires_nothing() {
    let mut rig = Rig::play(two_people(preset("classic")));
    rig.keys("Ada⏎Bo⏎").is_stalled = true;
    let press = MouseEventKind::Down(MouseButton::Left);
    rig.mouse(press, (15, 10)).mouse(press, (15, 10)).says("Ada, your shot");
    assert!(rig.shots().is_empty());
    assert_eq!(rig.mouse(press, (15, 10)).shots(), ["D8"]);
}

#[test]
fn a_double_click_puts_a_ship_down_and_leaves_it() {
    let mut rig = Rig::play(by_hand(duel()));
    rig.is_stalled = true;
    rig.click(0, 0).click(0, 0).click(0, 5).says("✓ Carrier").says("✓ Battleship");
}

#[test]
fn enter_twice_does_not_show_the_rivals_ships() {
    let mut rig = Rig::play(two_people(preset("classic")));
    rig.keys("Ada⏎Bo⏎⏎a1⏎").is_stalled = true;
    rig.keys("⏎⏎⏎").says("Hand over to").is_stalled = false;
    rig.keys("→⏎").says("Bo, your shot");
}

#[test]
fn a_passing_mouse_places_no_ship() {
    let mut rig = Rig::play(by_hand(duel()));
    rig.keys("Carrier⏎5 6⏎").point(1, 1).says("Orientation").keys("⏎h⏎").says("from 5 6 to 9 6");
    rig.point(2, 2).says("A click puts").keys("⏎").never_says("✓ Battleship");
}

#[test]
fn a_click_drops_a_half_typed_line() {
    let mut rig = Rig::play(duel());
    assert_eq!(rig.keys("0 0").click(8, 8).keys("⏎").shots(), ["8 8"]);
}

#[test]
fn pasted_lines_stop_at_a_refusal_until_it_is_mended_skipped_or_dropped() {
    for (keys, shots) in [("2 3⏎", "1 1,2 3,2 2,4 4"), ("⏎", "1 1,2 2,4 4"), ("⎋", "1 1")] {
        let mut rig = founding::shared();
        rig.fire("1 1\n2 x\n2 2\n4 4").says("is not a cell").says("2 lines waiting").point(0, 0);
        assert_eq!(rig.keys(keys).never_says("waiting").shots().join(","), shots);
    }
}

#[test]
fn each_of_two_people_keeps_their_own_wish_for_hints() {
    let mut rig = founding::shared();
    rig.keys("^O9 9⏎").never_says("best shot").keys("9 8⏎").says("best shot");
    assert_eq!(Side::BOTH.map(|side| rig.table().hints(side)), [2, 0]);
}
