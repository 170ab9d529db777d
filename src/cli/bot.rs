use std::io;

use battleship_arena::protocol;
use battleship_engine::Level;

use crate::local::system_seed;

/// Run a built-in player that speaks the bot protocol on standard input and output
#[derive(Debug, clap::Args)]
pub struct Args {
    /// random, easy, normal, hard or expert
    level: Level,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        protocol::serve(self.level, system_seed()?, io::stdin().lock(), io::stdout().lock())
    }
}
