//! A record of each game, named after its players.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, ensure};
use battleship_session::table::Table;
use battleship_text::shown;

/// The least number of digits in a game's number.
const DIGITS: usize = 6;

/// A folder that takes a record of each game.
#[derive(Debug)]
pub struct Records {
    folder: PathBuf,
    /// A file with no name, in which records wait until [`Records::release`].
    held: Option<Mutex<File>>,
}

impl Records {
    /// Makes `folder` if need be, and refuses one whose records would be overwritten, unless they
    /// are those of the run that `is_resumed`.
    pub fn open(folder: &Path, is_resumed: bool) -> anyhow::Result<Self> {
        let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let entries = entries.with_context(|| unusable(folder))?;
        let is_record = |entry: fs::DirEntry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            let number = name.strip_suffix(".json").and_then(|stem| stem.rsplit('-').next());
            number.is_some_and(|it| it.len() >= DIGITS && it.parse::<u64>().is_ok())
        };
        ensure!(
            is_resumed || !entries.flatten().any(is_record),
            "{} holds the records of an earlier run; name another folder",
            shown(folder)
        );
        Ok(Self { folder: folder.to_owned(), held: None })
    }

    /// Keeps the records out of sight, where they show fleets that a program has still to sink.
    pub fn held_back(self) -> anyhow::Result<Self> {
        let file = tempfile::tempfile_in(&self.folder).with_context(|| unusable(&self.folder))?;
        Ok(Self { held: Some(Mutex::new(file)), ..self })
    }

    /// `players` must be fit for the name of a file.
    pub(crate) fn save(&self, players: &str, number: u64, table: &Table) -> anyhow::Result<()> {
        let (name, record) = (format!("{players}-{number:0DIGITS$}.json"), table.to_json());
        let Some(held) = &self.held else { return self.write(&name, &record) };
        let mut file = held.lock().unwrap_or_else(PoisonError::into_inner);
        let written = file.write_all(format!("{name}\t{record}").as_bytes());
        written.with_context(|| unusable(&self.folder))
    }

    /// Writes those that were held back.
    pub(crate) fn release(&self) -> anyhow::Result<()> {
        let Some(held) = &self.held else { return Ok(()) };
        let mut file = held.lock().unwrap_or_else(PoisonError::into_inner);
        file.rewind()?;
        BufReader::new(&*file).lines().try_for_each(|line| {
            let line = line? + "\n";
            line.split_once('\t').map_or(Ok(()), |(name, record)| self.write(name, record))
        })
    }

    fn write(&self, name: &str, record: &str) -> anyhow::Result<()> {
        let path = self.folder.join(name);
        // Half a record would pass for a damaged game, and keep the folder from being used again.
        let written = fs::write(&path, record).inspect_err(|_| drop(fs::remove_file(&path)));
        written.with_context(|| format!("cannot write {}", shown(&path)))
    }
}

fn unusable(folder: &Path) -> String {
    format!("cannot keep records in {}", shown(folder))
}
