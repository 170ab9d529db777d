//! Runs the app on the real terminal, and gives the terminal back however the run ends.
//!
//! Keys, signals and finished work all arrive on one channel, so an idle game sleeps in `recv`.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::{iter, thread};

use anyhow::{Context, bail};
use battleship_text::msg;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::{Frame, Terminal};

use super::app::{App, Request};
use super::work::Work;
use crate::local::signals::{self, Scope, SignalEvent};

/// Whether the terminal is ours. The panic hook, which is global, has to know.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Never dropped: that panics if the terminal has gone, and does no more than [`give_back`].
type Screen = ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>;

/// What the loop waits for.
enum Wakeup {
    Event(Event),
    WorkDone,
    WorkPanicked,
    Signal(SignalEvent),
    TerminalGone,
}

/// Runs `app` until it ends.
pub fn run(app: &mut App) -> anyhow::Result<()> {
    let earlier_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        give_back();
        earlier_hook(panic);
    }));
    let outcome = show(app);
    give_back();
    outcome
}

fn show(app: &mut App) -> anyhow::Result<()> {
    let (sender, wakeups) = mpsc::channel();
    let on_signal = sender.clone();
    signals::watch(move |event| drop(on_signal.send(Wakeup::Signal(event))))
        .context(msg!("terminal-signals-unwatched"))?;
    #[cfg(unix)]
    watch_for_hang_up(sender.clone());
    take().context(msg!("terminal-no-full-screen"))?;
    super::keyboard::listen()?;
    read_events(sender.clone());
    let mut screen = blank_screen()?;
    loop {
        for work in app.take_work() {
            start(work, sender.clone());
        }
        if is_taken() && screen.draw(|frame| draw(app, frame)).is_err() {
            return Ok(());
        }
        for wakeup in iter::once(wakeups.recv()?).chain(wakeups.try_iter()) {
            let request = match wakeup {
                Wakeup::Event(event) => app.handle(event),
                Wakeup::WorkDone => app.refresh(),
                Wakeup::WorkPanicked => bail!(msg!("terminal-engine-failed")),
                Wakeup::Signal(SignalEvent::End(_)) | Wakeup::TerminalGone => Some(Request::Quit),
                Wakeup::Signal(SignalEvent::Suspend) => {
                    suspend(Scope::Process);
                    None
                }
                Wakeup::Signal(SignalEvent::Resume) => {
                    // After a stop that could not be caught, the shell has changed modes under us.
                    give_back();
                    take()?;
                    Some(Request::Repaint)
                }
            };
            match request {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Suspend) => suspend(Scope::Job),
                Some(Request::Repaint) if is_taken() => screen = blank_screen()?,
                Some(Request::Repaint) | None => {}
            }
        }
    }
}

fn draw(app: &mut App, frame: &mut Frame<'_>) {
    app.draw(frame);
    if cfg!(windows) {
        super::glyphs::simplify(frame.buffer_mut());
    }
}

fn is_taken() -> bool {
    TAKEN.load(Ordering::SeqCst)
}

fn blank_screen() -> io::Result<Screen> {
    execute!(io::stdout(), terminal::Clear(terminal::ClearType::All))?;
    let output = BufWriter::with_capacity(1 << 16, io::stdout());
    Terminal::new(CrosstermBackend::new(output)).map(ManuallyDrop::new)
}

fn take() -> io::Result<()> {
    TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
    // Without it a paste arrives as keys, which is no reason to refuse to play.
    let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    Ok(())
}

/// Each step is tried even if the one before failed, since nothing better can be done.
fn give_back() {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    signals::even_in_background(|| {
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let _ = execute!(io::stdout(), event::DisableMouseCapture);
        // Cleared first, since a terminal may have no second screen, or keep it in its scrollback.
        let _ = execute!(
            io::stdout(),
            terminal::Clear(terminal::ClearType::All),
            terminal::LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    });
}

/// The terminal is taken again only on [`SignalEvent::Resume`], since we may wake in the background.
fn suspend(scope: Scope) {
    if signals::can_suspend() {
        give_back();
        signals::stop(scope);
    }
}

fn read_events(sender: Sender<Wakeup>) {
    thread::spawn(move || {
        while let Ok(events) = super::keyboard::read() {
            if events.into_iter().try_for_each(|event| sender.send(Wakeup::Event(event))).is_err() {
                return;
            }
        }
        let _ = sender.send(Wakeup::TerminalGone);
    });
}

fn start(work: Work, sender: Sender<Wakeup>) {
    thread::spawn(move || {
        thread::sleep(work.delay);
        let outcome = panic::catch_unwind(AssertUnwindSafe(work.run));
        let _ = sender.send(outcome.map_or(Wakeup::WorkPanicked, |()| Wakeup::WorkDone));
    });
}

/// SIGHUP does not reach every process, and crossterm reads a dead terminal for ever.
#[cfg(unix)]
fn watch_for_hang_up(sender: Sender<Wakeup>) {
    use rustix::event::{PollFd, PollFlags, poll};

    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        if rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
            && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
        {
            let _ = sender.send(Wakeup::TerminalGone);
        }
    });
}
