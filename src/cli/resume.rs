use std::path::PathBuf;

use anyhow::Context;

use super::play::Look;
use crate::archive::Archive;

/// Go on with a saved game
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game's record, which is written back to [default: the latest unfinished game]
    file: Option<PathBuf>,
    #[command(flatten)]
    look: Look,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let archive = Archive::open();
        let path = (self.file.or_else(|| archive.latest_unfinished())).context(
            "there is no unfinished game to go on with; start one with `battleship play`",
        )?;
        let table = archive.open_to_resume(&path)?;
        self.look.console()?.resume(table)
    }
}
