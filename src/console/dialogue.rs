//! Lines out and lines in, on a terminal or through pipes.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use anyhow::anyhow;
use battleship_session::text::{read_line, sentence};
use ratatui::crossterm::cursor::MoveTo;
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::local::input;

/// Why a dialogue ends early.
#[derive(Debug)]
pub enum Halt {
    Quit,
    EndOfInput,
    Failed(anyhow::Error),
}

/// A part of a dialogue, which may be its last.
pub type Step<T = ()> = Result<T, Halt>;

impl From<anyhow::Error> for Halt {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(error)
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

/// Room on a screen, in characters.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

#[derive(Debug)]
pub struct Dialogue {
    /// Drops colour where it is not wanted.
    out: anstream::Stdout,
    /// Only on a terminal.
    editor: Option<DefaultEditor>,
    /// Whether the screen may hold a secret.
    is_private: bool,
    is_on_alternate_screen: bool,
}

impl Dialogue {
    pub fn open() -> io::Result<Self> {
        let editor = super::is_interactive().then(new_editor).transpose()?;
        let out = anstream::stdout();
        Ok(Self { out, editor, is_private: false, is_on_alternate_screen: false })
    }

    pub fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    /// The terminal's size. Piped output is always laid out for 80x24.
    pub fn size(&self) -> Size {
        let known = self.is_interactive().then(terminal::size).and_then(Result::ok);
        let (columns, rows) = known.filter(|&(columns, _)| columns > 0).unwrap_or((80, 24));
        Size { columns: columns.into(), rows: rows.into() }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// The next line, trimmed. One that is too long is refused and asked again.
    pub fn ask(&mut self, prompt: &str) -> Step<String> {
        loop {
            let line = if let Some(editor) = &mut self.editor {
                read_edited(editor, prompt)
            } else {
                // Nobody's Enter is echoed, so the prompt ends its own line.
                self.say(prompt)?;
                read_piped()
            };
            // Typed and piped lines meet the same limit, and are decoded alike.
            match read_line(&mut line?.as_slice()) {
                Ok(Some(line)) => return Ok(line.trim().to_owned()),
                Ok(None) => return Err(Halt::EndOfInput),
                Err(refusal) => self.say(sentence(refusal))?,
            }
        }
    }

    /// Whether [`Dialogue::wipe`] can work.
    pub fn can_wipe(&self) -> bool {
        self.is_interactive() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    /// Leaves nothing of what was shown or typed: on the screen, above it, or in the editor.
    ///
    /// The alternate screen has no scrollback on any terminal, so it is used unless what will be
    /// shown `needs` more rows than it has.
    pub fn wipe(&mut self, needs: impl FnOnce(usize) -> usize) -> io::Result<()> {
        let Size { columns, rows } = self.size();
        if !self.is_private && needs(columns) <= rows {
            execute!(io::stdout(), EnterAlternateScreen)?;
            self.is_on_alternate_screen = true;
        }
        self.is_private = true;
        // An editor restores signal handlers when dropped, so the old one goes first.
        self.editor = None;
        self.editor = Some(new_editor()?);
        clear()
    }

    /// Wipes the last secrets, and goes back to the ordinary screen. Says whether there were any.
    pub fn end_privacy(&mut self) -> io::Result<bool> {
        let was_private = std::mem::take(&mut self.is_private);
        if was_private {
            clear()?;
        }
        if std::mem::take(&mut self.is_on_alternate_screen) {
            execute!(io::stdout(), LeaveAlternateScreen)?;
        }
        Ok(was_private)
    }

    /// Says why the dialogue ends and how `things` stand, unless it ends in a failure.
    pub fn part(&mut self, halt: Halt, things: &str) -> anyhow::Result<()> {
        let why = match halt {
            Halt::Quit => "Goodbye.",
            Halt::EndOfInput => "End of input.",
            Halt::Failed(error) => return Err(error),
        };
        self.end_privacy()?;
        Ok(self.say(format!("{why} {things}").trim_end())?)
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        // If the terminal has gone, there is nothing to wipe.
        let _ = self.end_privacy();
    }
}

/// A line with its end, or nothing at the end of input.
fn read_piped() -> Step<Vec<u8>> {
    let mut line = Vec::new();
    io::stdin().lock().take(input::MAX_FILE).read_until(b'\n', &mut line)?;
    if line.len() as u64 == input::MAX_FILE {
        // It may never end, so there is no next line to go on with.
        return Err(anyhow!("a line is too long to read: the limit is 64 KiB").into());
    }
    Ok(line)
}

fn read_edited(editor: &mut DefaultEditor, prompt: &str) -> Step<Vec<u8>> {
    loop {
        match editor.readline(&format!("{prompt} ")) {
            Ok(line) => return Ok((line + "\n").into_bytes()),
            Err(ReadlineError::Eof) => return Err(Halt::EndOfInput),
            Err(ReadlineError::Interrupted) => return Err(Halt::Quit),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                writeln!(io::stdout(), "That is not UTF-8 text. Type it again.")?;
            }
            Err(error) => return Err(anyhow!(error).context("the terminal cannot be read").into()),
        }
    }
}

fn clear() -> io::Result<()> {
    execute!(io::stdout(), MoveTo(0, 0), Clear(ClearType::All), Clear(ClearType::Purge))
}

fn new_editor() -> io::Result<DefaultEditor> {
    // Without bracketed paste, each pasted line answers one prompt.
    let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
    DefaultEditor::with_config(config).map_err(io::Error::other)
}
