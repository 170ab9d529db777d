use std::path::PathBuf;

use battleship_rules::Notation;

use super::coords::Coords;
use crate::console::{self, Console};
use crate::local::game::{LocalGame, Opponent, Options, OwnFleet, Saving};
use crate::local::input;
use crate::transport::Transport;
use crate::tui;

/// Play one game
#[derive(Debug, clap::Parser)]
pub struct Args {
    /// A preset, or a rules file
    #[arg(long, value_name = "NAME|FILE", default_value = Options::DEFAULT_RULES)]
    rules: String,
    /// easy, normal, hard, expert, matched (to your rating), random, human or "cmd:PROGRAM ARGS" [default: normal, or human on a shared board]
    #[arg(long, value_name = "WHO")]
    opponent: Option<Opponent>,
    /// Take the second seat, so that the computer fires first
    #[arg(long)]
    second: bool,
    /// The computer's fleet, or the shared one [default: config.txt in a duel, if it is there]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Your own fleet, instead of placing it by hand
    #[arg(long, value_name = "FILE|random")]
    fleet: Option<PathBuf>,
    #[command(flatten)]
    cells: Coords,
    /// The same seed and input give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the game here after each move [default: in the data folder, unless piped]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    look: Look,
}

/// The choice of front end, for each command that has two.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Look {
    /// Go line by line, as when input or output is not a terminal
    #[arg(long)]
    plain: bool,
    /// Draw boards only when asked, as suits a screen reader; implies --plain
    #[arg(long)]
    no_boards: bool,
}

impl Look {
    pub fn is_full_screen(self) -> bool {
        !self.plain && !self.no_boards && console::is_interactive()
    }

    pub fn console(self, notation: Notation) -> anyhow::Result<Console> {
        Console::open(!self.no_boards, notation)
    }

    /// Plays a game from where it stands.
    pub fn play(self, game: Box<dyn Transport>, coords: Option<Notation>) -> anyhow::Result<()> {
        if self.is_full_screen() {
            tui::play(game, coords)
        } else {
            self.console(coords.unwrap_or(game.game().rules().notation()))?.play(game)
        }
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (look, coords) = (self.look, self.cells.coords);
        look.play(Box::new(LocalGame::new(self.options()?)?), coords)
    }

    fn options(self) -> anyhow::Result<Options> {
        let usual = Options::new(input::load_rules(&self.rules)?);
        let unasked = if console::is_interactive() { Saving::Archive } else { Saving::Nowhere };
        Ok(Options {
            opponent: self.opponent.unwrap_or(usual.opponent),
            second: self.second,
            config: self.config,
            fleet: self.fleet.map_or(OwnFleet::ByHand, OwnFleet::from),
            coords: self.cells.coords,
            seed: self.seed,
            saving: self.save.map_or(unasked, Saving::File),
            ..usual
        })
    }
}

pub fn run_without_command(look: Look) -> anyhow::Result<()> {
    let args = Args { look, ..clap::Parser::parse_from(["play"]) };
    if look.is_full_screen() { tui::menu() } else { args.run() }
}
