use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use battleship_text::msg;

use crate::local::archive::{Archive, Import};

/// Take in games from `export`, from a browser's Download all, or from single records
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files to read, which are left as they are
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let Import { added, known, has_practice, joinable, empty, faults } =
            Archive::open().import(&self.files);
        let finished = added.values().filter(|&&is_finished| is_finished).count();
        let unfinished = added.len() - finished;
        let counts = [
            (finished > 0).then(|| msg!("import-added", count = finished)),
            (unfinished > 0).then(|| msg!("terminal-import-unfinished", count = unfinished)),
            (known > 0).then(|| msg!("import-known", count = known)),
            has_practice.then(|| msg!("import-practice")),
        ];
        let seats = joinable.iter().map(|link| msg!("terminal-import-seat", link));
        let empty = empty.iter().map(|file| msg!("import-empty", file));
        for news in counts.into_iter().flatten().chain(seats).chain(empty) {
            writeln!(io::stdout(), "{news}")?;
        }
        let faults: Vec<_> = faults.iter().map(ToString::to_string).collect();
        ensure!(faults.is_empty(), faults.join("\n"));
        Ok(())
    }
}
