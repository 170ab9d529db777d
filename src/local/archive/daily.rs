//! The daily games, each in a record named by its day.

use std::path::PathBuf;
use std::time::SystemTime;

use battleship_session::profile::{Calendar, DayResult};
use battleship_session::table::Table;
use jiff::civil::Date;

use super::index::List;
use super::record_file::RecordFile;
use super::recorder::Recorder;
use super::{Archive, disk, load};
use crate::local;

impl Archive {
    /// The game of `day`, begun now unless it has a record. So each day has one try.
    ///
    /// # Errors
    /// If its record is damaged, newer, or being played.
    pub fn open_daily(&self, day: Date) -> anyhow::Result<(Table, Recorder)> {
        let path = self.daily_record(day);
        if path.exists() {
            return self.open_to_resume(&path);
        }
        let table = Table::daily(day, local::today(), SystemTime::now());
        Ok((table, Recorder::of(RecordFile::fresh(self, path))))
    }

    /// How each day went. A daily game may have been finished in a file of its own.
    #[must_use]
    pub fn calendar(&self) -> Calendar {
        let mut records = disk::json_files(&self.daily_folder());
        records.extend(self.index().read(&List::Elsewhere));
        records.iter().filter_map(|path| DayResult::of(&load(path).ok()?)).collect()
    }

    pub(super) fn daily_record(&self, day: Date) -> PathBuf {
        self.daily_folder().join(format!("{day}.json"))
    }

    fn daily_folder(&self) -> PathBuf {
        self.games().join("daily")
    }
}
