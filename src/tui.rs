//! The full-screen game.
//!
//! [`app::App`] is the whole game as a value, made of [`screen::Screen`]s that change on input and
//! draw from their state. Only `terminal` touches the terminal, threads or the clock.

mod app;
mod canvas;
mod context;
mod cursor;
mod debounce;
mod glyphs;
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

use battleship_rules::Notation;
use battleship_session::coach::Course;
use battleship_session::table::Table;

use self::app::App;
use self::context::Context;
use self::screen::Screen;
use self::screens::{ExerciseScreen, GameScreen, Menu, PracticeScreen, ReviewScreen, StatsScreen};
use self::theme::Depth;
use crate::local::archive::Archive;
use crate::transport::Transport;

/// Opens the menu.
pub fn menu() -> anyhow::Result<()> {
    run(context(None), vec![Box::new(Menu::default())])
}

/// Plays a game from where it stands.
pub fn play(game: Box<dyn Transport>, coords: Option<Notation>) -> anyhow::Result<()> {
    run(context(coords), vec![Box::new(Menu::default()), Box::new(GameScreen::new(game))])
}

/// Steps through a finished game.
pub fn review(table: Table, coords: Option<Notation>) -> anyhow::Result<()> {
    run(context(coords), vec![Box::new(ReviewScreen::new(table))])
}

/// Goes through `course`, or else offers all that there is, with positions from `seed`.
pub fn practice(course: Option<Course>, seed: u32, coords: Option<Notation>) -> anyhow::Result<()> {
    let context = context(coords);
    let screen: Box<dyn Screen> = match course {
        Some(course) => Box::new(ExerciseScreen::new(course, context.coords)),
        None => Box::new(PracticeScreen::new(seed)),
    };
    run(context, vec![screen])
}

/// Shows what the archive adds up to.
pub fn stats() -> anyhow::Result<()> {
    run(context(None), vec![Box::new(StatsScreen::default())])
}

/// `coords` from the command line stand in for the setting, for this run.
fn context(coords: Option<Notation>) -> Context {
    let mut context = Context::new(Archive::open());
    context.coords = coords.or(context.coords);
    context
}

fn run(context: Context, screens: Vec<Box<dyn Screen>>) -> anyhow::Result<()> {
    let depth = Depth::detect(|name| env::var(name).ok());
    let mut app = App::new(screens, context, depth);
    terminal::run(&mut app)?;
    let farewell = app.leave();
    for line in farewell.iter().flatten().chain(&app.context.to_share) {
        // The terminal may have gone, and then there is nobody to tell.
        let _ = writeln!(io::stdout(), "{line}");
    }
    if farewell.is_ok() && !app.context.to_share.is_empty() {
        drop(app);
        crate::local::window::keep_open();
    }
    farewell.map(drop)
}
