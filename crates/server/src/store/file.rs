//! Opens the database, for this server alone.

use std::fs::{DirBuilder, File, TryLockError};
use std::path::Path;

use anyhow::{bail, ensure};
use rusqlite::Connection;

use super::schema;

/// Makes `folder`, for its owner's eyes only since it holds hidden fleets, and locks it.
pub fn claim(folder: &Path) -> anyhow::Result<File> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let lock = File::create(folder.join("games.lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => bail!("another server is using it (--data picks another)"),
        Err(TryLockError::Error(cause)) => Err(cause.into()),
    }
}

pub fn connect(path: &Path) -> anyhow::Result<Connection> {
    // SQLite would take it for a new database, and delete any log of moves beside it.
    ensure!(
        !path.metadata().is_ok_and(|file| file.len() == 0),
        "it is empty, so its games are gone; put a backup in its place, or delete it to start afresh"
    );
    // The folder may be one that others can read. SQLite gives its side files the same mode.
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)?;
    let mut database = Connection::open(path)?;
    // On macOS, a plain sync leaves the data in the drive's cache.
    database.pragma_update(None, "fullfsync", true)?;
    schema::migrate(&mut database, schema::MIGRATIONS)?;
    database.pragma_update(None, "journal_mode", "WAL")?;
    database.pragma_update(None, "synchronous", "FULL")?;
    // Each checkpoint holds up every move, and 10,000 games fill the usual 1,000 pages in 0.1 s.
    database.pragma_update(None, "wal_autocheckpoint", 16_000)?;
    database.pragma_update(None, "foreign_keys", true)?;
    Ok(database)
}
