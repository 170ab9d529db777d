//! The rules of `duel` and `shared`, as they reach the screen.

use super::*;

/// `shared` for Ada and Bo, with ships at 0 0, 0 2, 0 4, 2 0 to 2 1, 4 0 to 4 1 and 6 0 to 6 2.
pub fn shared() -> Rig {
    let home = TempDir::new().unwrap();
    let path = home.path().join("layout.txt");
    let layout = "SmallBattleship 0 0 H\nSmallBattleship 2 0 H\nSmallBattleship 4 0 H\n\
                  MediumBattleship 0 2 H\nMediumBattleship 0 4 H\nLargeBattleship 0 6 H";
    std::fs::write(&path, layout).unwrap();
    let options = Options { config: Some(path), ..preset("shared") };
    let mut rig = Rig::new(home, Some(options), Depth::None);
    rig.says("Player 1, your name:").keys("Ada⏎Bo⏎");
    rig
}

#[test]
fn duel_asks_no_name_and_says_where_the_computers_fleet_came_from() {
    let mut rig = Rig::play(by_hand(preset("duel")));
    rig.says("place your fleet").tells("the computer placed its own fleet.");
    Rig::play(duel()).resize(200, 50).says("The computer's fleet was read from");
}

#[test]
fn duel_lets_the_player_pick_each_ship_and_starts_only_when_all_are_placed() {
    let mut rig = Rig::play(by_hand(duel()));
    rig.click_on("Patrol Boat").keys(" ").click(4, 5).says("✓ Patrol Boat").says("▸ Carrier");
    rig.keys("⇥ ").says("▸ Battleship").click(3, 3).click(5, 6).says("place your fleet");
    rig.click(2, 2).keys("⏎").says("Your shot").says("x y: the column, then the row");
    assert_eq!(
        [2, 3, 5, 6].map(|row| rig.row(1, row, 10)),
        ["··SSS·····", "···BBBB···", "····P·····", "····PCCCCC"]
    );
}

#[test]
fn duel_takes_ships_on_one_line_or_an_answer_at_a_time_and_then_begins() {
    let mut rig = Rig::play(by_hand(duel()));
    rig.says(" 6 [ ][ ][ ][ ][ ][ ][ ][ ][ ][ ]").says("Which ship?");
    rig.keys("Carrier 5 6 H⏎").says(" 6 [ ][ ][ ][ ][ ][C][C][C][C][C]");
    rig.keys("patrol boat⏎").says("Start cell of the Patrol Boat (x y: the column, then the row):");
    rig.keys("4 5⏎").says("Orientation").keys("v⏎").says("✓ Patrol Boat");
    rig.keys("SUBMARINE 2,2,h⏎").says("Which ship?").keys("b 3 3 H⏎").says("Your shot");
    assert_eq!(
        [2, 3, 5, 6].map(|row| rig.row(1, row, 10)),
        ["··SSS·····", "···BBBB···", "····P·····", "····PCCCCC"]
    );
}

#[test]
fn both_games_have_their_own_marks_in_colour_or_not_and_at_any_size() {
    for depth in [Depth::None, Depth::True] {
        let options = Options { fleet: OwnFleet::File(reference()), ..duel() };
        let mut rig = Rig::new(TempDir::new().unwrap(), Some(options), depth);
        rig.keys("2 2⏎3 2⏎4 2⏎6 2⏎").says(" 2 [ ][ ][X][X][X][ ][O][ ][ ][ ]").says("[C][C]");
        rig.resize(120, 40).says(" 2 [ ] [ ] [X] [X] [X] [ ] [O] [ ]");
        rig.resize(180, 50).says("[X]   [ ]   [O]");

        let mut rig = Rig::new(TempDir::new().unwrap(), Some(preset("shared")), depth);
        rig.keys("⏎⏎3 4⏎3 3⏎").says(" 3  -  -  -  o  x  -  -  -  -  -");
        rig.resize(120, 40).says("-     o     x     -");
    }
}

#[test]
fn enter_twice_or_a_double_click_costs_the_second_player_no_turn() {
    let mut rig = shared();
    rig.keys("→⏎⏎").says("Bo, your shot").says("No cell was given");
    rig.click(7, 7).click(7, 7).says("Ada, your shot").says("That repeats a shot");
    assert_eq!(rig.shots(), ["4 5", "7 7"]);
    rig.click(7, 7).tells("Ada fires at 7 7: already fired at");
}

#[test]
fn in_duel_a_hit_earns_another_shot_and_only_a_sinking_names_the_ship() {
    let mut rig = Rig::play(duel());
    rig.fire("4 5").says("You fire at 4 5: hit.").never_says("Computer fires");
    rig.fire("4 6").says("You fire at 4 6: hit, and the Patrol Boat is");
    rig.says("Computer's fleet · 3 afloat").fire("0 0").says("Computer fires at");
    Rig::play(duel()).sink_the_reference().says("Game over: you win in 14 shots.");
}

#[test]
fn shared_alternates_and_scores_only_sinkings() {
    let mut rig = shared();
    rig.says("Ada, your shot").says("x y: the row, then the column");
    rig.fire("2 0").tells("Ada fires at 2 0: hit.").says("Bo, your shot").tells("Ada 0 1 1");
    rig.fire("2 1").tells("Bo fires at 2 1: hit, and the Medium Battleship is sunk.");
    rig.tells("Bo 1 1 1").says("Ships · 5 afloat");
    assert_eq!(rig.row(0, 2, 3), "xx-");
}

#[test]
fn in_shared_a_repeat_loses_the_turn_and_a_typo_does_not() {
    let mut rig = shared();
    rig.fire("9 9").fire("9 9").tells("Bo fires at 9 9: already fired at, so the turn is lost.");
    rig.fire("10 0").says("off the board").says("Ada, your shot");
}

#[test]
fn shared_can_end_in_a_draw_and_a_rematch_keeps_the_names_and_swaps_the_first_shot() {
    let mut rig = shared();
    for cell in ["0 0", "0 2", "0 4", "9 9", "2 0", "2 1", "4 0", "4 1", "6 0", "6 1", "6 2"] {
        rig.fire(cell);
    }
    rig.says("Game over: draw, 3 to 3.")
        .keys("rematch⏎")
        .says("Bo, your shot")
        .says("Bo against Ada");
}

#[test]
fn either_seat_of_shared_can_be_a_computer() {
    let mut rig = Rig::menu();
    rig.keys("⏎↓").says("▸ a second person").click_on("easy").says("You fire first.");
    rig.keys("f").says("The computer fires first.").keys("⏎").says("Computer fires at");
}
