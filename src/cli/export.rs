use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use battleship_text::{msg, shown};

use crate::local::archive::{self, Archive};

/// Write all your games to one file, for `import` or for a browser
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A new file [default: standard output]
    file: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let export = Archive::open().export();
        let (text, mut notes) = (export.lines.concat(), io::stderr());
        if let Some(path) = &self.file {
            let file = &shown(path);
            ensure!(!path.exists(), msg!("terminal-export-exists", file));
            write_privately(path, &text).with_context(|| file.clone())?;
            let count = export.games;
            writeln!(io::stdout(), "{}", msg!("terminal-export-done", count, file))?;
        } else {
            io::stdout().write_all(text.as_bytes())?;
        }
        for path in &export.damaged {
            writeln!(notes, "{}", msg!("terminal-export-left-out", file = path.as_path()))?;
        }
        if export.seats > 0 {
            writeln!(notes, "{}", msg!("export-seats", count = export.seats))?;
        }
        Ok(())
    }
}

/// Whoever can read a seat can play for its owner. Half a file is not left behind.
fn write_privately(path: &Path, text: &str) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create_new(true).open(path)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| archive::sync(&file));
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
