//! Reads the terminal's events, and mends the one kind that crossterm misreads.

use std::io;
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyEvent};

use super::input::Key;

/// How soon the rest of a key's sequence follows its start. No finger is as quick.
const AT_ONCE: Duration = Duration::from_millis(5);

/// Starts to listen, so that no change of size from now on is missed.
pub fn listen() -> io::Result<()> {
    event::poll(Duration::ZERO).map(drop)
}

/// Waits for the next events.
///
/// Some terminals send Alt and an arrow as an Escape before the arrow's own sequence, which
/// crossterm reads as Escape and then the letters `[D`. Those are dropped, as every Alt key is.
pub fn read() -> io::Result<Vec<Event>> {
    let first = event::read()?;
    if key_of(&first) != Some(Key::Esc) || !event::poll(AT_ONCE)? {
        return Ok(vec![first]);
    }
    let second = event::read()?;
    if !matches!(key_of(&second), Some(Key::Char('[' | 'O'))) {
        return Ok(vec![first, second]);
    }
    let is_parameter = |event: Event| matches!(key_of(&event), Some(Key::Char('0'..='9' | ';')));
    while event::poll(AT_ONCE)? && is_parameter(event::read()?) {}
    Ok(Vec::new())
}

fn key_of(event: &Event) -> Option<Key> {
    event.as_key_press_event().map(|KeyEvent { code, .. }| code)
}
