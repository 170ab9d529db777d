//! The prompt: typed text is text, and goes where it was meant to.

use super::*;

fn alt(key: Key) -> Event {
    Event::Key(KeyEvent::new(key, KeyModifiers::ALT))
}

#[test]
fn every_column_can_be_typed_in_either_case() {
    let mut rig = Rig::play(game(&armada()));
    let cells: Vec<_> = ('A'..='Z').flat_map(|x| [format!("{x}5"), format!("{x}7")]).collect();
    for [upper, lower] in cells.as_chunks().0 {
        rig.keys(&format!("{upper}⏎{}⏎", lower.to_lowercase()));
    }
    assert_eq!(rig.shots(), cells);
}

#[test]
fn a_typed_cell_wins_over_the_cursor_and_the_mouse() {
    let mut rig = Rig::play(preset("classic"));
    rig.keys("→→ h").point(0, 0).keys("↓5⏎");
    rig.point(1, 1).keys("⏎").says("No cell was given");
    rig.keys("→x⌫⏎").says("No cell was given");
    assert_eq!(rig.shots(), ["H5"]);
}

#[test]
fn the_line_can_be_edited() {
    let mut rig = Rig::play(preset("classic"));
    rig.keys("b22^H⏎ junk^Uc3⏎x y ^W^Wd4⏎5⇱e⇲⏎f66←←^D⏎z9⎋g7^J⏎^J");
    assert_eq!(rig.shots(), ["B2", "C3", "D4", "E5", "F6", "G7"]);
    assert!(!rig.has_quit);
}

#[test]
fn alt_keys_do_nothing() {
    let mut rig = Rig::play(duel());
    let before = rig.text();
    for key in [Key::Left, Key::Char('b'), Key::Char('q'), Key::Enter, Key::Backspace] {
        assert_eq!(rig.send(alt(key)).text(), before);
    }
    let alt_backspace = KeyEvent::new(Key::Char('h'), KeyModifiers::ALT | KeyModifiers::CONTROL);
    assert_eq!(rig.send(Event::Key(alt_backspace)).text() == before, cfg!(unix));
}

#[test]
fn a_pasted_game_runs_from_its_ships_to_its_verdict() {
    let ships = std::fs::read_to_string(reference()).unwrap();
    let script = format!("{}\r\n0 0\r{}\nrem", ships.trim(), REFERENCE.join("\n"));
    let mut rig = Rig::play(by_hand(duel()));
    rig.send(Event::Paste(script)).says("Game over: you win in 15 shots.").says("quit: rem");
}

#[test]
fn a_line_past_the_limit_is_refused_whole() {
    let mut rig = Rig::play(duel());
    rig.fire(&format!("2 2{}3", " ".repeat(1 << 16))).says("the limit is 64 KiB");
    assert_eq!(rig.fire("3 2").never_says("limit").shots(), ["3 2"]);
}

#[test]
fn the_consoles_commands_work() {
    let mut rig = Rig::play(by_hand(duel()));
    rig.keys("help⏎").says("takes back the last step").keys("hint⏎").says("Firing has not begun.");
    rig.keys("Carrier 0 0 V⏎move Carrier 5 6 H⏎").says("Moved: Carrier from 5 6 to 9 6.");
    rig.keys("undo⏎ships⏎").says("Placed: Carrier from 0 0 to 0 4.").keys("random⏎");
    rig.keys("2 2⏎shots⏎").says("Hits: 2 2.").keys("board⏎").says("always drawn");
    rig.keys("hint⏎").says("best shot").keys("3 2⏎").never_says("best shot");
    assert_eq!(rig.table().hints(Side::First), 1);
    assert!(rig.keys("resign⏎").says("by resignation").keys("QUIT⏎").has_quit);
}

#[test]
fn a_shot_typed_after_hint_waits_for_it() {
    let mut rig = Rig::play(duel());
    rig.is_stalled = true;
    rig.keys("hint⏎2 2⏎").is_stalled = false;
    assert_eq!(rig.keys("→").shots(), ["2 2"]);
    assert_eq!(rig.table().hints(Side::First), 1);
}

#[test]
fn typing_at_the_help_goes_to_the_prompt_behind() {
    let mut rig = Rig::play(game(&armada()));
    assert_eq!(rig.keys("❓").says("On a board").keys("q5⏎").shots(), ["Q5"]);
    assert!(!rig.has_quit);
}

#[test]
fn a_shot_typed_ahead_is_never_fired_for_the_rival() {
    let mut rig = Rig::play(two_people(preset("classic")));
    rig.keys("Ada⏎Bo⏎⏎a1⏎a2⏎").says("Your turn is over").keys("⏎a3⏎").says("Hand over to");
    assert_eq!(rig.shots(), ["A1"]);
}
