//! The files that `bench` and `arena` both write.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use battleship_arena::contest::Journal;
use battleship_arena::{Records, Report};
use battleship_text::shown;

use super::system::unwritable;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Results")]
pub struct Outputs {
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
    /// Also write a gradebook: any roster's own columns, with each bot's rank, figures and faults
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Also write a page to hand out, and beside it a folder with a page for each entry of a roster
    #[arg(long, value_name = "FILE")]
    pub(super) html: Option<PathBuf>,
    /// Save each game in this folder, for `review`
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
}

impl Outputs {
    pub fn records(&self, journal: Option<&Journal>) -> anyhow::Result<Option<Records>> {
        let is_resumed = journal.is_some_and(Journal::is_begun);
        self.records.as_deref().map(|folder| Records::open(folder, is_resumed)).transpose()
    }

    /// Tries each file, even after one has failed.
    pub fn save<'a>(&self, report: impl FnOnce() -> Report<'a>) -> anyhow::Result<()> {
        if self.csv.is_none() && self.html.is_none() {
            return Ok(());
        }
        let report = report();
        let csv = self.csv.iter().try_for_each(|path| write(path, report.to_csv()?));
        let html = self.html.iter().try_for_each(|path| {
            write(path, report.to_html())?;
            let pages = report.own_pages();
            let Some(folder) = pages_folder(path).filter(|_| !pages.is_empty()) else {
                return Ok(());
            };
            pages.iter().try_for_each(|(name, text)| write(&folder.join(name), text))?;
            Ok(writeln!(io::stderr(), "Each entry's own page is in {}.", shown(&folder))?)
        });
        csv.and(html)
    }
}

/// `results-pages` for `results.html`. A device or a pipe has none.
pub(super) fn pages_folder(html: &Path) -> Option<PathBuf> {
    let mut name = html.file_stem().filter(|_| html.is_file())?.to_owned();
    name.push("-pages");
    Some(html.with_file_name(name))
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    fs::write(path, contents).with_context(|| unwritable(path))
}
