//! What a dialogue has done to the terminal, kept where a signal can undo it and do it again.

#[cfg(unix)]
mod job_control;

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use ratatui::crossterm::cursor::MoveTo;
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

/// Standard output, shared with the thread that obeys signals.
#[derive(Clone, Default)]
pub struct Terminal {
    state: Arc<Mutex<State>>,
    resumed: Arc<Condvar>,
}

#[derive(Default)]
struct State {
    private: Option<PrivateScreen>,
    is_suspended: bool,
    #[cfg(unix)]
    editing: job_control::Editing,
}

/// A screen that may hold a secret.
struct PrivateScreen {
    is_alternate: bool,
    /// What has been on it since it was last wiped.
    text: String,
}

/// Shows nothing: the text may hold a fleet.
impl std::fmt::Debug for Terminal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Terminal(..)")
    }
}

impl Terminal {
    /// Writes `text`, without its colour where that is not wanted.
    pub fn write(&self, text: &str) -> io::Result<()> {
        let mut state = self.once_ours();
        state.note_shown(text);
        anstream::stdout().write_all(text.as_bytes())
    }

    /// Takes note of `text` that the line editor wrote.
    pub fn note_shown(&self, text: &str) {
        self.once_ours().note_shown(text);
    }

    /// Gives a blank private screen. The first call chooses whether it is the alternate one.
    pub fn wipe(&self, is_alternate: bool) -> io::Result<()> {
        let mut state = self.once_ours();
        if let Some(screen) = &mut state.private {
            screen.text.clear();
            return clear();
        }
        state.private.insert(PrivateScreen { is_alternate, text: String::new() }).enter()
    }

    /// Wipes the last secrets, and goes back to the ordinary screen. Says whether there were any.
    pub fn end_privacy(&self) -> io::Result<bool> {
        self.once_ours().private.take().map_or(Ok(false), |screen| screen.leave().map(|()| true))
    }

    /// Waits out any suspension. No signal is obeyed while the state is held.
    fn once_ours(&self) -> MutexGuard<'_, State> {
        let resumed = self.resumed.wait_while(self.lock(), |state| state.is_suspended);
        resumed.unwrap_or_else(PoisonError::into_inner)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, clippy::unused_self, reason = "only Unix has job control")]
impl Terminal {
    pub fn attach(&self, _: &mut rustyline::DefaultEditor) -> io::Result<()> {
        Ok(())
    }

    pub fn while_editing<T>(&self, edit: impl FnOnce() -> T) -> T {
        edit()
    }
}

impl State {
    fn note_shown(&mut self, text: &str) {
        if let Some(screen) = &mut self.private {
            screen.text.push_str(text);
        }
    }
}

impl PrivateScreen {
    fn enter(&self) -> io::Result<()> {
        if self.is_alternate {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        clear()?;
        anstream::stdout().write_all(self.text.as_bytes())
    }

    fn leave(&self) -> io::Result<()> {
        clear()?;
        if self.is_alternate {
            execute!(io::stdout(), LeaveAlternateScreen)?;
        }
        Ok(())
    }
}

fn clear() -> io::Result<()> {
    execute!(io::stdout(), MoveTo(0, 0), Clear(ClearType::All), Clear(ClearType::Purge))
}
