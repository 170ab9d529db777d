//! The real binary on a pseudo-terminal, with a terminal emulator to read its screen.

use std::io::{Read, Write};
use std::num::NonZero;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{Color, MouseProtocolMode};

use super::{PATIENCE, Scratch};

const SCROLLBACK: usize = 1000;

pub struct Terminal {
    emulator: vt100::Parser,
    /// Every byte that the program wrote.
    written: Vec<u8>,
    output: Receiver<Vec<u8>>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
    /// The terminal's settings before the program ran.
    settings: String,
}

impl Terminal {
    pub fn start(scratch: &Scratch, line: &str) -> Self {
        Self::of(&scratch.command(line))
    }

    pub fn with_no_color(scratch: &Scratch, line: &str, no_color: &str) -> Self {
        Self::of(scratch.command(line).env("NO_COLOR", no_color))
    }

    pub fn of(program: &Command) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = settings(&*pair.master);
        let mut command = CommandBuilder::new(program.get_program());
        command.args(program.get_args());
        command.cwd(program.get_current_dir().unwrap());
        for (name, value) in program.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            }
        }
        command.env("TERM", "xterm-256color");
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let emulator = vt100::Parser::new(side(24), side(80), SCROLLBACK);
        let keyboard = pair.master.take_writer().unwrap();
        Self { emulator, written: Vec::new(), output, keyboard, child, pty: pair.master, settings }
    }

    fn take(&mut self, bytes: &[u8]) {
        self.emulator.process(bytes);
        self.written.extend(bytes);
    }

    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    /// The screen, and all that scrolling up would show.
    pub fn everything(&self) -> String {
        let mut screen = self.emulator.screen().clone();
        let pages = (0..=SCROLLBACK).step_by(20).map(|rows| {
            screen.set_scrollback(rows);
            screen.contents()
        });
        pages.collect()
    }

    pub fn text(&self) -> String {
        self.emulator.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// Waits until the screen shows `words`.
    #[track_caller]
    pub fn expect(&mut self, words: &str) {
        while !self.text().contains(words) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.take(&bytes),
                Err(cause) => panic!("{cause}: no {words:?} on:\n{}", self.text()),
            }
        }
    }

    #[track_caller]
    pub fn send(&mut self, keys: &str, then: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.expect(then);
    }

    /// Types `keys` in the console, and gives the screen once a fresh line starts with `prompt`.
    #[track_caller]
    pub fn answer(&mut self, keys: &str, prompt: &str) -> String {
        let before = self.written.len();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.wait_until(prompt, |terminal| {
            let fresh = String::from_utf8_lossy(&terminal.written[before..]);
            let screen = terminal.emulator.screen().contents();
            fresh.rsplit('\n').next().unwrap().contains(prompt)
                && (!keys.contains('\r') || fresh.contains('\n'))
                && screen.lines().last().is_some_and(|line| line.starts_with(prompt))
        });
        self.emulator.screen().contents()
    }

    #[track_caller]
    pub fn click(&mut self, words: &str, then: &str) {
        self.expect(words);
        let text = self.text();
        let find =
            |(line, y): (&str, u16)| Some((line.split_once(words)?.0.chars().count() + 1, y));
        let (x, y) = text.lines().zip(1..).find_map(find).unwrap();
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"), then);
    }

    #[track_caller]
    pub fn resize(&mut self, cols: u16, rows: u16, then: &str) {
        self.emulator.screen_mut().set_size(side(rows), side(cols));
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self.expect(then);
    }

    pub fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.child.process_id().unwrap().cast_signed()).unwrap();
        kill_process(pid, signal).unwrap();
    }

    /// Waits for the program to end, and gives its exit status.
    #[track_caller]
    pub fn wait(&mut self) -> u32 {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.take(&bytes),
                Err(RecvTimeoutError::Timeout) => panic!("still running:\n{}", self.text()),
                Err(RecvTimeoutError::Disconnected) => {
                    return self.child.wait().unwrap().exit_code();
                }
            }
        }
    }

    /// Types `keys`, checks that the program ends well and gives the terminal back, and gives
    /// what it left there.
    #[track_caller]
    pub fn end(&mut self, keys: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        assert_eq!(self.wait(), 0);
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(settings(&*self.pty), self.settings);
        self.text().trim().into()
    }

    /// Waits for something that may come about with nothing shown.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self) {
            assert!(Instant::now() < deadline, "never {what}: {:?}\n{}", self.modes(), self.text());
            match self.output.recv_timeout(Duration::from_millis(10)) {
                Ok(bytes) => self.take(&bytes),
                Err(cause) => assert_eq!(cause, RecvTimeoutError::Timeout, "never {what}"),
            }
        }
    }

    /// The names of the modes that are on, of those that a program must turn off as it leaves.
    pub fn modes(&self) -> Vec<&'static str> {
        let screen = self.emulator.screen();
        let modes = [
            ("raw", settings(&*self.pty) != self.settings),
            ("alternate screen", screen.alternate_screen()),
            ("mouse", screen.mouse_protocol_mode() != MouseProtocolMode::None),
            ("bracketed paste", screen.bracketed_paste()),
            ("hidden cursor", screen.hide_cursor()),
        ];
        modes.into_iter().filter_map(|(name, is_on)| is_on.then_some(name)).collect()
    }

    pub fn has_colour(&self) -> bool {
        let cells =
            (0..24).flat_map(|y| (0..80).filter_map(move |x| self.emulator.screen().cell(y, x)));
        cells
            .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
            .any(|colour| colour != Color::Default)
    }

    /// How many lines have scrolled off the top.
    pub fn scrollback(&mut self) -> usize {
        self.emulator.screen_mut().set_scrollback(usize::MAX);
        self.emulator.screen().scrollback()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn settings(pty: &dyn MasterPty) -> String {
    let it = pty.get_termios().unwrap();
    // macOS sets this flag by itself when a terminal stops being raw.
    let local = it.local_flags.bits() & !nix::libc::PENDIN;
    format!("{:?}", (it.input_flags, it.output_flags, it.control_flags, local, it.control_chars))
}

fn side(length: u16) -> NonZero<u16> {
    NonZero::new(length).unwrap()
}
