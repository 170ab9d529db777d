//! Rooms on the disk, in one SQLite database.

mod schema;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::HashSet;
use std::fs::{DirBuilder, File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, bail};
use battleship_rules::{Cell, Side};
use battleship_session::room::Room;
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;

use self::writer::Writer;
use crate::limits::{Client, Limits};
use crate::rejection::Rejection;
use crate::secret::GameId;

/// A method that returns `Ok` has reached the disk.
#[derive(Clone, Debug)]
pub struct Store {
    writer: Writer,
    limits: Limits,
    /// Two servers on one store would each referee their own copy of a game.
    _lock: Arc<File>,
}

impl Store {
    pub fn open(folder: &Path, limits: Limits) -> anyhow::Result<Self> {
        let lock =
            claim(folder).with_context(|| format!("cannot keep games in {}", folder.display()))?;
        let path = folder.join("games.sqlite");
        let database = connect(&path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Self { writer: Writer::start(database)?, limits, _lock: Arc::new(lock) })
    }

    pub async fn close(&self) {
        self.writer.close().await;
    }

    /// Stores a new room, if `client` and the server may have one more.
    pub async fn create(&self, id: &GameId, client: Client, room: &Room) -> Result<(), Rejection> {
        let row = (id.as_str().to_owned(), client.to_string(), expiry(room), to_json(room)?);
        let limits = self.limits;
        let create = move |database: &Connection| {
            let allowed = check_limits(database, &row.1, limits)?;
            if allowed.is_ok() {
                let sql = "INSERT INTO games VALUES (?, ?, FALSE, ?, ?)";
                database.prepare_cached(sql)?.execute(row)?;
            }
            Ok(allowed)
        };
        self.writer.run(create).await?
    }

    /// Stores a room whole. A rematch counts toward the limits as a new game does.
    pub async fn save(&self, id: &GameId, room: &Room) -> Result<(), Rejection> {
        let (id, finished, limits) = (id.as_str().to_owned(), room.is_finished(), self.limits);
        let (expires, json) = (expiry(room), to_json(room)?);
        let save = move |database: &Connection| {
            let (client, was_finished): (String, bool) = database
                .prepare_cached("SELECT client, finished FROM games WHERE id = ?")?
                .query_one([&id], |row| row.try_into())?;
            if was_finished
                && !finished
                && let Err(rejection) = check_limits(database, &client, limits)?
            {
                return Ok(Err(rejection));
            }
            database
                .prepare_cached(
                    "UPDATE games SET finished = ?, expires = ?, room = ? WHERE id = ?",
                )?
                .execute(params![finished, expires, json, id])?;
            database.prepare_cached("DELETE FROM turns WHERE game = ?")?.execute([&id])?;
            Ok(Ok(()))
        };
        self.writer.run(save).await?
    }

    /// Stores one more turn of `room`, which is far less to write than all of it.
    pub async fn append(
        &self,
        id: &GameId,
        room: &Room,
        after: usize,
        volley: &[Cell],
    ) -> Result<(), Rejection> {
        let after = u32::try_from(after).map_err(Rejection::internal)?;
        let row = (id.as_str().to_owned(), after, to_json(volley)?, expiry(room));
        // A commit that was reported as failed may still have left its row.
        let sql = "INSERT OR REPLACE INTO turns VALUES (?, ?, ?, ?)";
        self.writer.run(move |database| database.prepare_cached(sql)?.execute(row).map(drop)).await
    }

    pub async fn load(&self, id: &GameId) -> Result<Room, Rejection> {
        let id = id.as_str().to_owned();
        let read = move |database: &Connection| {
            let room: Option<String> = database
                .prepare_cached("SELECT room FROM games WHERE id = ?")?
                .query_one([&id], |row| row.get(0))
                .optional()?;
            let turns: Vec<String> = database
                .prepare_cached("SELECT volley FROM turns WHERE game = ? ORDER BY after")?
                .query_map([&id], |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            Ok(room.zip(Some(turns)))
        };
        let (room, turns) = self.writer.run(read).await?.ok_or(Rejection::NoSuchGame)?;
        // Checking house rules may take a search.
        let restored = tokio::task::spawn_blocking(move || restore(&room, &turns)).await;
        restored
            .map_err(Rejection::internal)?
            .context("a stored game is damaged")
            .map_err(Rejection::internal)
    }

    pub async fn review(&self, key: &ReviewKey) -> Result<Option<String>, Rejection> {
        let key = key.to_row();
        let sql = "SELECT review FROM reviews WHERE game = ? AND side = ? AND round = ?";
        self.writer.run(|database| database.query_one(sql, key, |row| row.get(0)).optional()).await
    }

    pub async fn keep_review(&self, key: &ReviewKey, review: String) -> Result<(), Rejection> {
        let (id, side, round) = key.to_row();
        let sql = "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?)";
        let row = (id, side, round, review);
        self.writer.run(|database| database.execute(sql, row).map(drop)).await
    }

    /// Deletes the games that had expired by `now`, and finished ones beyond the limit, but none
    /// that is `open`.
    pub async fn sweep(&self, now: SystemTime, open: HashSet<GameId>) -> Result<(), Rejection> {
        const DUE: &str = "
            SELECT id FROM games WHERE expires <= ?1
                AND NOT EXISTS (SELECT * FROM turns WHERE game = id AND turns.expires > ?1)
            UNION SELECT * FROM
                (SELECT id FROM games WHERE finished ORDER BY expires DESC LIMIT -1 OFFSET ?2)";
        let bounds = (seconds(now), self.limits.finished_games);
        let sweep = move |database: &Connection| {
            let due: Vec<GameId> = database
                .prepare(DUE)?
                .query_map(bounds, |row| row.get::<_, String>(0).map(GameId::from))?
                .collect::<Result<_, _>>()?;
            let mut delete = database.prepare("DELETE FROM games WHERE id = ?")?;
            let mut abandoned = due.iter().filter(|id| !open.contains(id));
            abandoned.try_for_each(|id| delete.execute([id.as_str()]).map(drop))
        };
        self.writer.run(sweep).await
    }
}

/// Names one side's review of one game.
#[derive(Debug)]
pub struct ReviewKey {
    pub game: GameId,
    pub side: Side,
    pub round: u32,
}

impl ReviewKey {
    fn to_row(&self) -> (String, bool, u32) {
        (self.game.as_str().to_owned(), self.side == Side::Second, self.round)
    }
}

/// Makes `folder`, for its owner's eyes only since it holds hidden fleets, and locks it.
fn claim(folder: &Path) -> anyhow::Result<File> {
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

fn connect(path: &Path) -> anyhow::Result<Connection> {
    // The folder may be one that others can read. SQLite gives its side files the same mode.
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)?;
    let mut database = Connection::open(path)?;
    schema::migrate(&mut database, schema::MIGRATIONS)?;
    database.pragma_update(None, "journal_mode", "WAL")?;
    database.pragma_update(None, "synchronous", "FULL")?;
    database.pragma_update(None, "foreign_keys", true)?;
    Ok(database)
}

fn check_limits(
    database: &Connection,
    client: &str,
    limits: Limits,
) -> rusqlite::Result<Result<(), Rejection>> {
    let sql = "SELECT count(*), count(*) FILTER (WHERE client = ?) FROM games WHERE finished = 0";
    let (all, own): (u32, u32) =
        database.prepare_cached(sql)?.query_one([client], |row| row.try_into())?;
    Ok(if own >= limits.client_games {
        Err(Rejection::ClientGames(limits.client_games))
    } else if all >= limits.unfinished_games {
        Err(Rejection::AllGames(limits.unfinished_games))
    } else {
        Ok(())
    })
}

fn restore(room: &str, turns: &[String]) -> anyhow::Result<Room> {
    let mut room: Room = serde_json::from_str(room)?;
    for volley in turns {
        room.replay(&serde_json::from_str::<Vec<Cell>>(volley)?)?;
    }
    Ok(room)
}

fn to_json(value: &(impl Serialize + ?Sized)) -> Result<String, Rejection> {
    serde_json::to_string(value).map_err(Rejection::internal)
}

fn expiry(room: &Room) -> i64 {
    seconds(SystemTime::now() + room.lifetime())
}

fn seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs().cast_signed())
}
