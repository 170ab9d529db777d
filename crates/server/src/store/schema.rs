//! The tables, and how a database from an older release is brought up to date.

use anyhow::bail;
use rusqlite::Connection;

/// A database of version N has had the first N of these. Append only.
pub const MIGRATIONS: &[&str] = &[TABLES, NEW_KINDS_OF_ROOM];

/// A room may have house rules or two people on one device, which an older release would misread.
const NEW_KINDS_OF_ROOM: &str = "";

const TABLES: &str = "
    CREATE TABLE games (
        id       TEXT PRIMARY KEY,
        client   TEXT NOT NULL,
        finished INTEGER NOT NULL,
        expires  INTEGER NOT NULL,
        room     TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_client ON games (finished, client);
    CREATE INDEX games_by_expiry ON games (expires, finished, id);

    -- The turns fired since a game's room was last written whole.
    CREATE TABLE turns (
        game    TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        after   INTEGER NOT NULL,
        volley  TEXT NOT NULL,
        expires INTEGER NOT NULL,
        PRIMARY KEY (game, after)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE reviews (
        game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        side   INTEGER NOT NULL,
        round  INTEGER NOT NULL,
        review TEXT NOT NULL,
        PRIMARY KEY (game, side)
    ) STRICT;
";

/// Applies the `migrations` that the database lacks, all or none.
pub fn migrate(database: &mut Connection, migrations: &[&str]) -> anyhow::Result<()> {
    let transaction = database.transaction()?;
    let version: usize = transaction
        .pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))?
        .try_into()?;
    let Some(missing) = migrations.get(version..) else {
        let known = migrations.len();
        bail!(
            "its schema has version {version}, and this program reads up to {known}; use a newer battleship"
        );
    };
    for migration in missing {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "user_version", u32::try_from(migrations.len())?)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')";
    const SECOND: &str = "ALTER TABLE notes ADD COLUMN pages DEFAULT 3";

    #[test]
    fn only_missing_migrations_run_and_a_failed_run_leaves_nothing() {
        let mut database = Connection::open_in_memory().unwrap();
        migrate(&mut database, &[FIRST]).unwrap();
        migrate(&mut database, &[FIRST, SECOND, "not SQL"]).unwrap_err();
        migrate(&mut database, &[FIRST, SECOND]).unwrap();
        let note = database.query_one("SELECT text || pages FROM notes", [], |row| row.get(0));
        assert_eq!(note, Ok("kept3".to_owned()));
    }
}
