//! The settings.

use battleship_rules::Notation;

use super::*;

/// At the menu of a new run, after `name` was chosen in the last.
fn after_choosing(name: &str) -> Rig {
    let mut rig = Rig::menu();
    rig.click_on("Settings").click_on("Coordinates").click_on(name).keys("⏎");
    rig.restart(None)
}

#[test]
fn cyrillic_is_typed_edited_and_pointed_at() {
    let mut rig = after_choosing("cyrillic").restart(Some(by_hand(duel())));
    rig.keys("Carrier б7 H⏎").says("А  Б  В  Г  Д  Е  Ж  З  И  К");
    assert_eq!(rig.row(0, 6, 10), "·CCCCC····");
    rig.keys("random⏎жд3←⌫").says("row number): ж3");
    let caret = rig.terminal.get_cursor_position().unwrap();
    assert_eq!(rig.buffer()[caret].symbol(), "3");
    rig.keys("⌫г⏎").says("You fire at Г3: hit.");
    assert_eq!(rig.row(0, 2, 10), "···X······");
    rig.fire("B3").tells("\"B\" is a Latin letter");
    rig.point(9, 0).says("a click fires at К1");
}

#[test]
fn the_setting_changes_no_record_and_no_fleet_file() {
    let home = after_choosing("row-letters");
    let file = home.home.path().join("fleet.txt");
    std::fs::write(&file, "Carrier B1 H\nBattleship A3 H\nSubmarine A5 H\nPatrolBoat A7 H")
        .unwrap();
    let mut rig = home.restart(Some(Options { config: Some(file), ..preset("duel") }));
    rig.fire("A6").says("You fire at A6: hit.");
    assert_eq!(rig.shots(), ["5 0"]);
    rig.keys("resign⏎rematch⏎").fire("A6").says("You fire at A6: hit.");
}

#[test]
fn a_game_and_its_review_follow_a_change() {
    let mut rig = Rig::play(duel());
    rig.fire("4 2").keys("⎋").click_on("Settings").keys("⏎").click_on("row-letters").keys("⏎");
    rig.says("Row letter, then").keys("⎋").click_on("Continue").says("You fire at C5: hit.");
    rig.fire("C5").says("C5 was already fired at").keys("resign⏎");
    let mut rig = rig.restart(None);
    rig.click_on("History").keys("⏎→→").says("The shot: C5");
    rig.keys("⎋⎋").click_on("Settings").keys("⏎⇱⏎⎋");
    rig.click_on("History").keys("⏎→→").says("The shot: 4 2");
}

#[test]
fn a_rematch_offers_the_last_fleet_in_the_chosen_notation() {
    let mut rig = after_choosing("row-letters").restart(Some(by_hand(duel())));
    rig.keys("Carrier G2 H⏎random⏎resign⏎rematch⏎last⏎");
    assert_eq!(&rig.row(1, 6, 6)["·".len()..], "CCCCC");
}

#[test]
fn each_list_of_presets_leads_to_the_setting() {
    let mut rig = Rig::menu();
    rig.click_on("New game").keys("↓←").says("f first").says("c cells").says("q quit");
    rig.says("cells like 6 1").keys("c↓↓↓⏎").says("cells like Б7");
    rig.keys("⎋").click_on("Advisor").says("cells like Б7").keys("c↑⏎").says("cells like G2");
    rig.keys("⏎G2 miss⏎");
    assert!(rig.row(0, 6, 10).chars().nth(1) == Some('O'), "{}", rig.text());
}

#[test]
fn learning_is_switched_in_the_settings_too() {
    let mut rig = Rig::menu();
    rig.click_on("Settings").says("On: expert").keys("↓⏎").says("Off: expert");
    assert!(!Archive::at(rig.home.path()).learning());
    rig.click_on("Expert learns").says("On: expert");
}

#[test]
fn each_setting_leaves_the_other_as_it_was() {
    let rig = after_choosing("cyrillic");
    let archive = Archive::at(rig.home.path());
    assert!(archive.learning());
    archive.set_learning(false).unwrap();
    assert_eq!(archive.coords(), Some(Notation::Cyrillic));
    archive.set_coords(None).unwrap();
    let stored = std::fs::read_to_string(rig.home.path().join("settings.json")).unwrap();
    assert_eq!(stored, "{\"learning\":false}\n");
}
