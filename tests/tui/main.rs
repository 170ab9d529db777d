//! The full-screen game on a real pseudo-terminal. Its screens are tested in `src/tui/tests`.
#![cfg(unix)]

mod founding;
mod join;
mod one_record;
mod session;
mod signals;

use std::fs;

use rustix::process::Signal;
use tempfile::TempDir;

use self::session::Session;

const REFERENCE: &str = include_str!("../fleets/reference.txt");
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";
const CTRL_C: &str = "\x03";

/// `text` as a terminal sends a paste.
fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// A folder with the reference fleet as its `config.txt`.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("config.txt"), REFERENCE).unwrap();
    folder
}

#[test]
fn a_whole_duel_by_the_cursor_from_the_menu_to_the_review() {
    let folder = folder();
    let mut session = Session::start(&folder, "");
    session.expect("New game");
    session.send("\r", "a second person");
    session.send("\r", "config.txt");
    session.send(&format!("{DOWN}{RIGHT} "), "Carrier at 1 1 V");
    session.send("\r\x12", "The fleet is placed");
    session.send("\r", "Your shot");
    session.send(&format!("{RIGHT}\r"), "You fire at 5 4: miss.");
    session.expect("Computer fires at");
    session.expect("Your shot");
    session.send(&format!("\x1b[D{DOWN}\r"), "You fire at 4 5: hit.");
    session.click("^O hints", "The best shot");
    let along = format!("{RIGHT}\r").repeat(5);
    session.send(&format!("{DOWN}\r{along}"), "Computer's fleet · 2 afloat");
    session.send("2 2\r3 2\r4 2\r3 3\r4 3\r5 3\r6 3\r", "Game over: you win in 15 shots.");
    session.send("review\r", "15 shots: ");
    assert_eq!(session.end("q"), "Game over: you win in 15 shots.");
}

#[test]
fn a_whole_shared_game_by_mouse_keys_and_paste() {
    let folder = folder();
    let mut session = Session::start(&folder, "play --rules shared --seed 1");
    session.expect("Player 1, your name:");
    session.send("Ada\r\x1b[200~Bo q\x1b[201~\r", "Ada against Bo q");
    session.send(RIGHT, "Enter fires at 4 5");
    session.click("enter fire", "Ada fires at 4 5");
    let sweep: Vec<_> = (0..100).map(|cell| format!("{} {}\r", cell / 10, cell % 10)).collect();
    session.send(&sweep.concat(), "Game over");
    session.expect("0 afloat");
    assert!(session.end("quit\r").starts_with("Game over"));
}

#[test]
fn a_bad_config_is_an_error_and_never_a_fallback() {
    let folder = folder();
    fs::write(folder.path().join("config.txt"), REFERENCE.replace("5 6 H", "6 6 H")).unwrap();
    let mut session = Session::start(&folder, "");
    session.expect("New game");
    session.send("\r\r", "The game cannot begin");
    session.expect("config.txt");
    session.expect("runs off the board");
    session.send("\r", "a second person");
    assert_eq!(session.end("q"), "");

    let mut session = Session::start(&folder, "play");
    assert_eq!(session.wait(), 1);
    assert!(session.text().contains("runs off the board"));
}

#[test]
fn however_it_ends_the_terminal_is_restored_and_the_game_goes_on() {
    let folder = folder();
    let mut session = Session::start(&folder, "play --fleet random");
    session.expect("Your shot");
    let by_signal = [Signal::TERM, Signal::HUP, Signal::INT].map(|signal| ("", Some(signal)));
    let endings = [("\x03", None), ("\x04", None)].into_iter().chain(by_signal);
    for ((keys, signal), cell) in endings.zip(["5 6", "6 6", "7 6", "8 6", "3 3"]) {
        let announced = format!("You fire at {cell}: hit.");
        session.send(&format!("{cell}\r"), &announced);
        if let Some(signal) = signal {
            session.signal(signal);
        }
        assert!(session.end(keys).starts_with("The game is saved,"));
        session = Session::start(&folder, "resume");
        session.expect(&announced);
    }
    session.send("4 3\r", "You fire at 4 3: hit.");
    session.signal(Signal::KILL);
    session.wait();
    let mut session = Session::start(&folder, "");
    session.expect("Continue");
    session.send("\r", "You fire at 4 3: hit.");
}

#[test]
fn two_people_leave_no_ship_in_the_scrollback() {
    let folder = folder();
    let mut session = Session::start(&folder, "play --opponent human --fleet random");
    session.expect("Player 1, your name:");
    session.send(&pasted("Ada\rBo\r\r"), "Ada, your shot");
    assert_eq!(session.end(CTRL_C), "The game is saved, and `battleship resume` goes on with it.");
    assert_eq!(session.scrollback(), 0);
}

#[test]
fn it_survives_resizing() {
    let folder = folder();
    let mut session = Session::start(&folder, "play --fleet random");
    session.expect("Your shot");
    session.resize(40, 10, "Too small: 40x10");
    session.resize(120, 40, "0   1   2   3");
    session.send("2 2\r", "You fire at 2 2: hit.");
}

#[test]
fn option_and_an_arrow_leaves_no_battle_and_either_backspace_works() {
    let folder = folder();
    let mut session = Session::start(&folder, "play --fleet random");
    session.expect("Your shot");
    session.send("\x1bb\x1b[1;3D\x1b\x1b[D2 277\x08\x7f\r", "You fire at 2 2: hit.");
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end() {
    let folder = folder();
    let mut session = Session::start(&folder, "play --fleet random");
    session.expect("Your shot");
    session.send(&format!("{}\x152 2\r", "x".repeat(3000)), "You fire at 2 2: hit.");
}

#[test]
fn no_color_is_honoured() {
    let folder = folder();
    for (no_color, has_colour) in [("", true), ("1", false)] {
        let mut session = Session::with_no_color(&folder, "play --fleet random", no_color);
        session.expect("Your shot");
        assert_eq!(session.has_colour(), has_colour);
    }
}

#[test]
fn stats_and_review_open_full_screen() {
    let folder = folder();
    let mut session = Session::start(&folder, "play --fleet random");
    session.expect("Your shot");
    session.send("2 2\rresign\r", "Game over");
    session.end(CTRL_C);
    for (command, words) in [("stats", "Shots a game"), ("review", "1 shot, with about")] {
        let mut session = Session::start(&folder, command);
        session.expect(words);
        assert_eq!(session.end("q"), "");
    }
}

/// The terminal is not the program's controlling one, so no SIGHUP comes to end it.
#[test]
fn it_ends_when_the_terminal_goes_away() {
    use std::io::{BufRead, BufReader};
    use std::process::Command;

    use rustix::fs::{Mode, OFlags};

    let folder = folder();
    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal =
        || rustix::fs::open(pty.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
    let mut child = Command::new(session::BINARY)
        .env("BATTLESHIP_HOME", folder.path())
        .stdin(terminal())
        .stdout(terminal())
        .stderr(terminal())
        .spawn()
        .unwrap();
    drop(pty.slave);
    // The `q` of the bottom line, or of the message in a window that is too small.
    let mut shown = Vec::new();
    BufReader::new(pty.master.try_clone_reader().unwrap()).read_until(b'q', &mut shown).unwrap();
    assert!(shown.ends_with(b"q"));
    drop(pty.master);

    let deadline = std::time::Instant::now() + session::PATIENCE;
    while child.try_wait().unwrap().is_none() && std::time::Instant::now() < deadline {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let _ = child.kill();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}
