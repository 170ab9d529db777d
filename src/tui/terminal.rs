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
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::{cursor, execute, terminal};

use super::app::{App, Request};
use super::work::Work;

/// Whether the terminal is ours. The panic hook, which is global, has to know.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Never dropped: that panics if the terminal has gone, and does no more than [`give_back`].
type Screen = ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>;

enum Message {
    Event(Event),
    WorkDone,
    WorkPanicked,
    /// A signal asked the program to end, or the terminal has gone.
    Stop,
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
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    unix::watch(&sender).context("signals cannot be watched")?;
    take().context("the terminal cannot show the full screen; try --plain")?;
    super::keyboard::listen()?;
    read_events(sender.clone());
    let mut screen = blank_screen()?;
    loop {
        for work in app.take_work() {
            start(work, sender.clone());
        }
        if TAKEN.load(Ordering::SeqCst) && screen.draw(|frame| app.draw(frame)).is_err() {
            return Ok(());
        }
        for message in iter::once(messages.recv()?).chain(messages.try_iter()) {
            let request = match message {
                Message::Event(event) => app.handle(event),
                Message::WorkDone => app.refresh(),
                Message::WorkPanicked => bail!("the engine failed"),
                Message::Stop => Some(Request::Quit),
            };
            match request {
                None => continue,
                Some(Request::Quit) => return Ok(()),
                Some(Request::Suspend) => suspend()?,
                Some(Request::Repaint) => {}
            }
            screen = blank_screen()?;
        }
    }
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
    if TAKEN.swap(false, Ordering::SeqCst) {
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
    }
}

fn suspend() -> io::Result<()> {
    give_back();
    #[cfg(unix)]
    signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
    take()
}

fn read_events(sender: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(events) = super::keyboard::read() {
            if events.into_iter().try_for_each(|event| sender.send(Message::Event(event))).is_err()
            {
                return;
            }
        }
        let _ = sender.send(Message::Stop);
    });
}

fn start(work: Work, sender: Sender<Message>) {
    thread::spawn(move || {
        thread::sleep(work.delay);
        let outcome = panic::catch_unwind(AssertUnwindSafe(work.run));
        let _ = sender.send(outcome.map_or(Message::WorkPanicked, |()| Message::WorkDone));
    });
}

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::retry_on_intr;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use super::Message;

    /// Sends [`Message::Stop`] on a signal to end, or when the terminal goes away.
    pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let on_signal = sender.clone();
        thread::spawn(move || signals.forever().try_for_each(|_| on_signal.send(Message::Stop)));

        // SIGHUP does not reach every process, and crossterm reads a dead terminal for ever.
        let on_hang_up = sender.clone();
        thread::spawn(move || {
            let stdin = io::stdin();
            let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
            if retry_on_intr(|| poll(&mut watched, None)).is_ok()
                && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
            {
                let _ = on_hang_up.send(Message::Stop);
            }
        });
        Ok(())
    }
}
