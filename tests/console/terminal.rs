//! The console on a real pseudo-terminal.

use crate::harness::terminal::Terminal;
use crate::harness::*;

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

fn has_red(terminal: &Terminal) -> bool {
    terminal.written().contains("\x1b[31m")
}

#[test]
fn two_people_never_see_each_others_ships() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::start(&scratch, "play --plain --opponent human --seed 1");
    let assert_no_secret = |terminal: &Terminal| {
        for secret in ["[C]", "0 9", "7 1"] {
            assert_never_says(&terminal.everything(), secret);
        }
    };
    terminal.answer("", "Player 1");
    terminal.answer("Ada\rBo\r", "Ada, press Enter");
    terminal.answer("\r", "Which ship?");
    assert_says(&terminal.answer("Carrier 0 9 H\r", "Which ship?"), &["[C]"]);
    terminal.answer("random\r", "Bo, press Enter");
    assert_no_secret(&terminal);
    terminal.answer("\r", "Which ship?");
    terminal.answer(&format!("{UP}{UP}\r"), "Which ship?");
    assert_no_secret(&terminal);
    terminal.answer("Carrier 7 1 V\r", "Which ship?");
    terminal.answer("random\r", "Ada, press Enter");
    terminal.answer("board\r", "Ada, press Enter");
    assert_no_secret(&terminal);

    assert_says(&terminal.answer("\r", "Ada, your shot"), &[" 9 [C][C][C][C][C]"]);
    assert_says(&terminal.answer("0 0\r", "Bo, press Enter"), &["Ada fires at 0 0: miss."]);
    assert_no_secret(&terminal);
    assert_never_says(&terminal.answer("\r", "Bo, your shot"), "[C][C]");
    assert_says(&terminal.end("\x03"), &["Goodbye."]);
    assert_no_secret(&terminal);

    let mut terminal = Terminal::start(&scratch, "resume --plain");
    terminal.answer("", "Bo, press Enter");
    assert_no_secret(&terminal);
    let end = terminal.answer("resign\r", "Review");
    assert_says(
        &end,
        &["Ada's fleet: Carrier from 0 9", "Bo's fleet: Carrier from 7 1", "Ada wins"],
    );
}

#[test]
fn lines_can_be_edited_and_a_turn_fits_the_screen() {
    let scratch = Scratch::new().with("config.txt", REFERENCE);
    let mut terminal = Terminal::start(&scratch, "play --plain --fleet random");
    terminal.answer("", "Your shot");
    let screen = terminal.answer(&format!(" 2{LEFT}{LEFT}3\r"), "Your shot");
    assert_says(&screen, &["You fire at 3 2: hit.", "Your shots", " 9 ["]);
    assert_says(&terminal.answer(&format!("{UP}\r"), "Your shot"), &["3 2 was already fired at."]);
    assert!(has_red(&terminal));
    assert_says(&terminal.end("\x04"), &["End of input.", "saved"]);
}

#[test]
fn without_colour_every_mark_has_its_own_glyph() {
    let scratch = Scratch::new().with("config.txt", REFERENCE);
    let mut terminal =
        Terminal::with_no_color(&scratch, "play --plain --fleet random --seed 1", "1");
    terminal.answer("", "Your shot");
    terminal.answer("2 2\r", "Your shot");
    assert_says(&terminal.answer("1 2\r", "Your shot"), &["[ ][O][X][ ]"]);
    assert!(!has_red(&terminal));
}

#[test]
fn a_game_is_saved_unasked_and_a_review_is_offered_at_its_end() {
    let scratch = Scratch::new().with("config.txt", REFERENCE);
    let mut terminal = Terminal::start(&scratch, "play --plain --fleet random");
    terminal.answer("", "Your shot");
    assert_says(&terminal.answer(&WINNING_SHOTS.replace('\n', "\r"), "Review"), &["you win"]);
    assert_says(&terminal.answer("y\r", "Enter for moment 1"), &["To do better"]);
    terminal.end("quit\r");
    assert_says(&scratch.ok("review", ""), &["you win in 14 shots"]);
}

#[test]
fn a_review_steps_through_its_moments_its_figures_and_each_shot() {
    let scratch = super::review::finished_game();
    let mut terminal = Terminal::start(&scratch, "review --plain");
    terminal.answer("", "Enter for moment 1");
    assert_says(&terminal.answer("\r", "Enter for the figures"), &["Follow a hit", "The shot: D2"]);
    assert_says(&terminal.answer("\r", "Enter for shot 1"), &["Accuracy"]);
    assert_says(
        &terminal.answer("\r", "Enter for shot 2"),
        &["2 ways to fit on B1", "Shot 1 at A1"],
    );
    assert_says(&terminal.answer("odds\r", "Enter for shot 2"), &[" 1 @25 *50  50  25"]);
    assert_says(&terminal.answer("mistake\r", "Enter for shot 3"), &["Shot 2 at D2"]);
    assert_says(&terminal.answer("5\r", "Enter for shot 3"), &["up to 4"]);
    terminal.answer("back\r", "Enter for shot 2");
    terminal.answer("4\r", "Enter to leave");
    terminal.end("\r");
}

#[test]
fn the_advisor_takes_results_one_by_one_and_undoes_a_slip() {
    let scratch = super::review::finished_game();
    let mut terminal = Terminal::start(&scratch, "advise --rules strip.toml");
    assert_says(&terminal.answer("", "Result"), &["4 layouts", "The best shot is"]);
    assert_says(&terminal.answer("b1 miss\r", "Result"), &["b1 miss", "best shot is B2, at 100%"]);
    assert_says(&terminal.answer("c2 miss\r", "Result"), &["\"C2 miss\" is impossible"]);
    assert_says(&terminal.answer("undo\r", "Result"), &["Taken back: B1 miss.", "4 layouts"]);
    terminal.end("quit\r");
}

#[test]
fn a_review_lets_each_mistake_be_tried_again() {
    let scratch = super::review::finished_game();
    let mut terminal = Terminal::start(&scratch, "review --plain");
    terminal.answer("", "Enter for moment 1");
    terminal.answer("1\r", "Enter for shot 2");
    assert_says(&terminal.answer("try\r", "A cell"), &["Shot 1", "went to A1"]);
    assert_says(&terminal.answer("d1\r", "Enter to go on"), &["Not D1.", "on D1 in only 1"]);
    assert_says(&terminal.answer("z9\r", "Enter to go on"), &["off the board"]);
    assert_says(&terminal.answer("c2\r", "Enter to go on"), &["Yes! C2"]);
    terminal.answer("\r", "Enter for shot 2");
    terminal.answer("2\r", "Enter for shot 3");
    assert_says(&terminal.answer("try\r", "A cell"), &["Shot 2", "went to D2"]);
    assert_says(&terminal.answer("a1\r", "A cell"), &["known already"]);
    assert_says(&terminal.answer("show\r", "Enter to go on"), &["D2 is not next to the hit"]);
    terminal.end("quit\r");
}
