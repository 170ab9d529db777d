//! The full-screen game.
//!
//! [`app::App`] is the whole game as a value, made of [`screen::Screen`]s that change on input and
//! draw from their state. Only `terminal` touches the terminal, threads or the clock.

mod app;
mod canvas;
mod context;
mod cursor;
mod debounce;
mod input;
mod keyboard;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod typing;
mod widgets;
mod work;

use std::env;
use std::io::{self, Write};

use battleship_session::table::Table;

use self::app::App;
use self::context::Context;
use self::screen::Screen;
use self::screens::{Battle, Menu, Prelude, ReviewScreen, StatsScreen};
use self::theme::Depth;
use crate::local::Sitting;
use crate::local::archive::Archive;
use crate::local::launch::Launch;

/// Opens the menu.
pub fn menu() -> anyhow::Result<()> {
    run(vec![Box::new(Menu::default())])
}

/// Begins a game.
pub fn play(launch: Launch) -> anyhow::Result<()> {
    run(vec![Box::new(Menu::default()), Prelude::open(launch)?])
}

/// Goes on with a game, or shows how it ended.
pub fn resume(sitting: Sitting) -> anyhow::Result<()> {
    run(vec![Box::new(Menu::default()), Box::new(Battle::new(sitting))])
}

/// Steps through a finished game.
pub fn review(table: Table) -> anyhow::Result<()> {
    run(vec![Box::new(ReviewScreen::new(table))])
}

/// Shows what the archive adds up to.
pub fn stats() -> anyhow::Result<()> {
    run(vec![Box::new(StatsScreen::default())])
}

fn run(screens: Vec<Box<dyn Screen>>) -> anyhow::Result<()> {
    let depth = Depth::detect(|name| env::var(name).ok());
    let mut app = App::new(screens, Context::new(Archive::open()), depth);
    terminal::run(&mut app)?;
    for line in app.context.farewell.iter().chain(&app.context.to_share) {
        // The terminal may have gone, and then there is nobody to tell.
        let _ = writeln!(io::stdout(), "{line}");
    }
    Ok(())
}
