//! The console on a real pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::*;

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

struct Terminal {
    screen: vt100::Parser,
    /// Every byte that the program wrote.
    written: Vec<u8>,
    output: Receiver<Vec<u8>>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    _pty: Box<dyn MasterPty + Send>,
}

impl Terminal {
    fn open(desk: &Desk, args: &str, no_color: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(args.split(' '));
        command.cwd(desk.path());
        command.env_clear();
        command.env("BATTLESHIP_HOME", desk.home());
        command.env("TERM", "xterm");
        command.env("NO_COLOR", no_color);
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let [rows, columns] = [24, 80].map(|size| NonZero::new(size).unwrap());
        let (screen, keys) =
            (vt100::Parser::new(rows, columns, 1000), pty.master.take_writer().unwrap());
        Self { screen, written: Vec::new(), output, keys, child, _pty: pty.master }
    }

    fn take(&mut self, bytes: &[u8]) {
        self.screen.process(bytes);
        self.written.extend(bytes);
    }

    /// Types `keys`, and gives the screen once a fresh line starts with `prompt`.
    #[track_caller]
    fn send(&mut self, keys: &str, prompt: &str) -> String {
        let before = self.written.len();
        self.keys.write_all(keys.as_bytes()).unwrap();
        loop {
            let text = self.screen.screen().contents();
            let fresh = String::from_utf8_lossy(&self.written[before..]);
            let is_fresh = fresh.rsplit('\n').next().unwrap().contains(prompt)
                && (!keys.contains('\r') || fresh.contains('\n'));
            if is_fresh && text.lines().last().is_some_and(|line| line.starts_with(prompt)) {
                return text;
            }
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {prompt:?} on:\n{text}");
            };
            self.take(&bytes);
        }
    }

    /// Types `keys`, and gives the screen once the program has ended well.
    #[track_caller]
    fn end(&mut self, keys: &str) -> String {
        self.keys.write_all(keys.as_bytes()).unwrap();
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.take(&bytes),
                Err(end) => break assert_eq!(end, mpsc::RecvTimeoutError::Disconnected),
            }
        }
        assert!(self.child.wait().unwrap().success());
        self.screen.screen().contents()
    }

    /// The screen, and all that scrolling up would show.
    fn everything(&self) -> String {
        let mut screen = self.screen.screen().clone();
        let pages = (0..=1000).step_by(20).map(|rows| {
            screen.set_scrollback(rows);
            screen.contents()
        });
        pages.collect()
    }

    fn has_colour(&self) -> bool {
        String::from_utf8_lossy(&self.written).contains("\x1b[31m")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn two_people_never_see_each_others_ships() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "play --plain --opponent human --seed 1", "");
    let assert_no_secret = |terminal: &Terminal| {
        for secret in ["[C]", "0 9", "7 1"] {
            assert_never_says(&terminal.everything(), secret);
        }
    };
    terminal.send("", "Player 1");
    terminal.send("Ada\rBo\r", "Ada, press Enter");
    terminal.send("\r", "Which ship?");
    assert_says(&terminal.send("Carrier 0 9 H\r", "Which ship?"), &["[C]"]);
    terminal.send("random\r", "Bo, press Enter");
    assert_no_secret(&terminal);
    terminal.send("\r", "Which ship?");
    terminal.send(&format!("{UP}{UP}\r"), "Which ship?");
    assert_no_secret(&terminal);
    terminal.send("Carrier 7 1 V\r", "Which ship?");
    terminal.send("random\r", "Ada, press Enter");
    terminal.send("board\r", "Ada, press Enter");
    assert_no_secret(&terminal);

    assert_says(&terminal.send("\r", "Ada, your shot"), &[" 9 [C][C][C][C][C]"]);
    assert_says(&terminal.send("0 0\r", "Bo, press Enter"), &["Ada fires at 0 0: miss."]);
    assert_no_secret(&terminal);
    assert_never_says(&terminal.send("\r", "Bo, your shot"), "[C][C]");
    assert_says(&terminal.end("\x03"), &["Goodbye."]);
    assert_no_secret(&terminal);
    assert!(!terminal.screen.screen().alternate_screen());

    let mut terminal = Terminal::open(&desk, "resume --plain", "");
    terminal.send("", "Bo, press Enter");
    assert_no_secret(&terminal);
    let end = terminal.send("resign\r", "Review");
    assert_says(
        &end,
        &["Ada's fleet: Carrier from 0 9", "Bo's fleet: Carrier from 7 1", "Ada wins"],
    );
}

#[test]
fn lines_can_be_edited_and_a_turn_fits_the_screen() {
    let desk = Desk::new().with("config.txt", REFERENCE);
    let mut terminal = Terminal::open(&desk, "play --plain --fleet random", "");
    terminal.send("", "Your shot");
    let screen = terminal.send(&format!(" 2{LEFT}{LEFT}3\r"), "Your shot");
    assert_says(&screen, &["You fire at 3 2: hit.", "Your shots", " 9 ["]);
    assert_says(&terminal.send(&format!("{UP}\r"), "Your shot"), &["3 2 was already fired at."]);
    assert!(terminal.has_colour());
    assert_says(&terminal.end("\x04"), &["End of input.", "saved"]);
}

#[test]
fn without_colour_every_mark_has_its_own_glyph() {
    let desk = Desk::new().with("config.txt", REFERENCE);
    let mut terminal = Terminal::open(&desk, "play --plain --fleet random --seed 1", "1");
    terminal.send("", "Your shot");
    terminal.send("2 2\r", "Your shot");
    assert_says(&terminal.send("1 2\r", "Your shot"), &["[ ][O][X][ ]"]);
    assert!(!terminal.has_colour());
}

#[test]
fn a_game_is_saved_unasked_and_a_review_is_offered_at_its_end() {
    let desk = Desk::new().with("config.txt", REFERENCE);
    let mut terminal = Terminal::open(&desk, "play --plain --fleet random", "");
    terminal.send("", "Your shot");
    assert_says(&terminal.send(&WINNING_SHOTS.replace('\n', "\r"), "Review"), &["you win"]);
    assert_says(&terminal.send("y\r", "Enter for shot 1 of 14"), &["Accuracy"]);
    terminal.end("quit\r");
    assert_says(&desk.ok("review", ""), &["you win in 14 shots"]);
}

#[test]
fn a_review_steps_through_the_odds_at_each_shot() {
    let desk = crate::review::finished_game();
    let mut terminal = Terminal::open(&desk, "review --plain", "");
    terminal.send("", "Enter for shot 1");
    assert_says(
        &terminal.send("\r", "Enter for shot 2"),
        &[" 1 @25 *50  50  25", "Shot 1 at A1, hit"],
    );
    assert_says(&terminal.send("remark\r", "Enter for shot 3"), &[" 2   0   0   0  @0", "Shot 2"]);
    assert_says(&terminal.send("5\r", "Enter for shot 3"), &["up to 4"]);
    terminal.send("back\r", "Enter for shot 2");
    terminal.send("4\r", "Enter to leave");
    terminal.end("\r");
}

#[test]
fn the_advisor_takes_results_one_by_one_and_undoes_a_slip() {
    let desk = crate::review::finished_game();
    let mut terminal = Terminal::open(&desk, "advise --rules strip.toml", "");
    assert_says(&terminal.send("", "Result"), &["4 layouts", "The best shot is"]);
    assert_says(&terminal.send("b1 miss\r", "Result"), &["b1 miss", "best shot is B2, at 100%"]);
    assert_says(&terminal.send("c2 miss\r", "Result"), &["\"C2 miss\" is impossible"]);
    assert_says(&terminal.send("undo\r", "Result"), &["Taken back: B1 miss.", "4 layouts"]);
    terminal.end("quit\r");
}

#[test]
fn a_review_lets_each_mistake_be_tried_again() {
    let desk = crate::review::finished_game();
    let mut terminal = Terminal::open(&desk, "review --plain", "");
    terminal.send("", "Enter for shot 1");
    assert_says(&terminal.send("try\r", "A better cell"), &["Second try 1 of 2", "was at A1"]);
    assert_says(&terminal.send("d1\r", "A better cell"), &["You try D1. An inaccuracy"]);
    assert_says(&terminal.send("z9\r", "A better cell"), &["off the board"]);
    assert_says(&terminal.send("c2\r", "A better cell"), &["no better shot", "Second try 2 of 2"]);
    assert_says(&terminal.send("show\r", "Enter for shot 1"), &["The best shot is B1."]);
    terminal.end("quit\r");
}
