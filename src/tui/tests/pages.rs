//! The screens around a game: history, review, practice, stats and the advisor.

use super::*;
use crate::tui::screens::ReviewScreen;

#[test]
fn every_preset_is_listed_whole() {
    for screen in ["New game", "Advisor"] {
        let mut rig = Rig::menu();
        rig.click_on(screen).never_says("…").says("10x10 board");
        for preset in Preset::all() {
            rig.says(&format!("{}  ", preset.name())).says(preset.summary());
        }
    }
}

#[test]
fn history_reviews_a_finished_game_and_resumes_an_unfinished_one() {
    let mut rig = Rig::play(duel());
    rig.sink_the_reference().keys("^R").fire("2 2").keys("^O⎋").click_on("History");
    rig.says("won").says("unfinished").says("hints");
    rig.keys("↓⏎").says("To do better").keys("⎋↑⏎").says("You fire at 2 2: hit.");
    let mut rig = rig.restart(None);
    rig.click_on("History").keys("⏎").fire("3 2");
    assert_eq!(rig.row(0, 2, 5), "··XX·");
}

#[test]
fn history_names_the_winner_and_lists_a_damaged_record() {
    let mut rig = founding::shared();
    rig.keys("resign⏎rematch⏎⎋");
    let damaged = Archive::at(rig.home.path()).latest_unfinished().unwrap();
    let mut rig = rig.restart(None);
    std::fs::write(&damaged, "{").unwrap();
    let file = damaged.file_name().unwrap().to_str().unwrap();
    rig.click_on("History").says("Bo won").says(file).says("damaged");
    rig.keys("⏎").tells("the record is damaged");
}

#[test]
fn a_damaged_record_is_refused_with_the_cause_and_left_untouched() {
    let rig = Rig::play(duel());
    let path = Archive::at(rig.home.path()).latest_unfinished().unwrap();
    std::fs::write(&path, "{").unwrap();
    let mut rig = rig.restart(None);
    rig.resize(200, 40)
        .says("cannot be read")
        .keys("⏎")
        .says("The game cannot go on")
        .says("damaged");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "{");
}

#[test]
fn review_steps_through_the_shots_and_grades_them() {
    let mut rig = Rig::play(duel());
    rig.fire("2 2").fire("9 0").keys("resign⏎review⏎").says("Shot 2: Follow a hit");
    rig.keys("→")
        .says("The hit that matters")
        .keys("→")
        .says("1 mistake.")
        .says("Chance of winning");
    rig.keys("→").says("Your shot 1 of 2").never_says("Better");
    rig.keys("n").says("Your shot 2 of 2").says("The shot: 9 0").says("Better").says("afloat");
    rig.never_says("Chance of a ship").keys("o").says("Chance of a ship");
    assert!(rig.row(0, 2, 3).ends_with('X'));
    assert!(rig.keys("f").row(0, 6, 10).ends_with("PCCCCC"));
    rig.keys("←")
        .says("shot 1 of 2")
        .keys("⇥")
        .says("Computer's shots")
        .keys("⎋")
        .says("Game over");
}

#[test]
fn a_mistake_can_be_tried_again_until_a_good_cell_is_found() {
    let mut rig = Rig::play(duel());
    rig.fire("2 2").fire("9 0").fire("9 9").keys("resign⏎review⏎t").says("went to 9 9");
    assert_eq!(rig.row(0, 2, 5), "··X··", "no odds give the answer away");
    rig.keys("2 2⏎").tells("known already").never_says("Better");
    rig.keys("0 9⏎").says("Not 0 9.").tells("0 9 is not next").says("Better: 2 3");
    rig.keys("11 0⏎").says("off the board").click(3, 2).says("Yes! 3 2");
    rig.keys("⏎").says("That was the last one").keys("⏎").says("Your shots");
    rig.keys("nt").says("went to 9 0").keys("show⏎").tells("9 0 is not next");
    rig.keys("⎋sp").says("A ship is hit. Where do you fire?");
}

#[test]
fn a_lesson_is_done_from_the_menu_and_stays_done() {
    let mut rig = Rig::menu();
    rig.click_on("Practice").says("no rating yet").never_says("Done").keys("⏎");
    rig.says("Step 1 of 4").says("The best cells").keys("⏎").says("Step 1 of 4");
    rig.keys("show⏎⏎show⏎⏎show⏎⏎").says("Step 4 of 4").keys("show⏎⏎").says("Lesson done!");
    rig.keys("⏎").says("Done");
    rig.restart(None).click_on("Practice").says("Done");
}

#[test]
fn a_slow_review_shows_its_progress_and_can_be_left() {
    let mut rig = Rig::play(duel());
    rig.fire("2 2").keys("resign⏎").is_stalled = true;
    rig.keys("review⏎").says("0% done").keys("t→⎋").is_stalled = false;
    rig.keys("→").says("Game over");
}

#[test]
fn the_daily_game_is_one_try_and_ends_in_a_review_and_a_streak() {
    let mut rig = Rig::menu();
    rig.click_on("Daily").fire("A1").keys("⎋").click_on("Daily").says("You fire at A1");
    let fleet = battleship_session::daily::fleet(crate::local::today());
    for cell in fleet.ships().iter().flat_map(|ship| ship.placement().cells()) {
        if cell != Cell::new(0, 0) {
            rig.click(cell.column, cell.row);
        }
    }
    rig.says("Game over").never_says("rematch").keys("⏎").says("Streak: 1 day.");
    assert!(rig.keys("⎋⎋").app.context.to_share[0].starts_with("Battleship daily"));
}

#[test]
fn a_review_of_an_unfinished_game_reveals_nothing() {
    let mut rig = Rig::play(duel());
    let screen = Box::new(ReviewScreen::new(rig.fire("2 2").table()));
    rig.app = App::new(vec![screen], Context::new(Archive::at(rig.home.path())), Depth::None);
    rig.keys("f⇥→").says("The game is not over").never_says("[C]");
    assert!(rig.keys("⎋").has_quit);
}

#[test]
fn stats_has_the_switch_for_learning() {
    let mut rig = Rig::menu();
    let archive = Archive::at(rig.home.path());
    rig.click_on("Stats").says("No finished games").says("Expert learns");
    rig.keys(" ").says("Expert does not learn");
    assert!(!archive.learning());
    rig.click_on("Expert does not learn");
    assert!(archive.learning());
}

#[test]
fn the_advisor_follows_a_game_and_takes_back_a_slip() {
    let mut rig = Rig::menu();
    rig.click_on("Advisor").says("▸ classic").keys("⏎").says("The best shot is E5, at 21%.");
    rig.keys("m⏎").says("E5 miss").never_says("What came of E5?");
    rig.keys("undo⏎").says("What came of E5?");
    rig.click(0, 0).keys("hit⏎").click(1, 0).click_on("sunk undo").click_on("▸ Carrier");
    rig.says("! ").says("1 shot").keys("s⏎↓↓↓↓⏎").says("B1 sunk Destroyer");
    assert_eq!(rig.row(0, 0, 2), "XX");
    rig.keys("h5 miss⏎").says("H5 miss").keys("h 6 miss⏎").says("H6 miss");
    rig.keys("expert⏎").tells("expert would fire at");
    rig.keys("⎋n⏎").says("4 shots").keys("⎋y⏎").says("New game");
}

#[test]
fn the_advisor_takes_a_board_as_it_stands_and_any_mark_can_be_changed() {
    let mut rig = Rig::menu();
    rig.click_on("Advisor").keys("⏎").click_on("any order").click(0, 0);
    rig.says("What is marked at A1?").keys("sunk 2⏎").says("No odds yet").says("Change A1 to:");
    rig.keys("→h⏎").says("Exact odds").says("Change B1 to:");
    assert_eq!(rig.row(0, 0, 2), "XX");
    rig.keys("↓m⏎h⏎").says("B2 hit").says("3 shots").click_on("clear").says("2 shots");
    rig.click_on("in order").says("What came of").never_says("What came of B2?");
}

#[test]
fn the_advisor_loses_nothing_that_is_told_while_it_is_busy() {
    let mut rig = Rig::menu();
    rig.click_on("Advisor").keys("⏎").is_stalled = true;
    rig.click(0, 0).keys("m⏎→m⏎→m⏎→").says("Working").is_stalled = false;
    assert_eq!(rig.keys("↓").says("What came of D2?").row(0, 0, 3), "OOO");
}

#[test]
fn the_menu_keeps_its_choice_unless_a_game_was_left() {
    let mut rig = Rig::menu();
    rig.click_on("Stats").keys("⎋").says("▸ Stats");
    rig.click_on("New game").keys("⏎random⏎⎋").says("▸ Continue");
}

#[test]
fn a_game_against_a_program_is_not_resumed_without_it() {
    let rig = Rig::play(duel());
    let path = Archive::at(rig.home.path()).latest_unfinished().unwrap();
    let mut record: serde_json::Value =
        serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    record["seats"][1] = serde_json::json!({ "name": "Robot", "role": "program" });
    std::fs::write(&path, record.to_string()).unwrap();
    rig.restart(None)
        .resize(200, 40)
        .keys("⏎")
        .says("The game cannot go on")
        .says("Robot is a program");
}
