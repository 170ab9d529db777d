//! Rooms on the disk, in one SQLite database.

mod file;
mod schema;
mod space;
#[cfg(test)]
mod tests;
mod uptime;
mod writer;

use std::fmt;
use std::fs::File;
use std::net::{IpAddr, Ipv4Addr};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use anyhow::Context;
use battleship_rules::Side;
use battleship_session::api::VERSION;
use battleship_session::room::{Change, Played, Retention, Room, Time};
use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, params};

use self::space::Space;
pub use self::uptime::HEARTBEAT;
use self::uptime::Uptime;
use self::writer::Writer;
use crate::clients::Client;
use crate::limits::Limits;
use crate::log;
use crate::random::GameId;
use crate::rejection::Rejection;

/// How long after a restart clocks stand still, while players reconnect.
const GRACE: Duration = Duration::from_secs(10);

/// Says whether someone has a game open, or is opening it.
pub type IsOpen = Arc<dyn Fn(&GameId) -> bool + Send + Sync>;

/// A method that returns `Ok` has reached the disk.
#[derive(Clone)]
pub struct Store {
    writer: Writer,
    limits: Limits,
    uptime: Arc<Uptime>,
    is_open: IsOpen,
    /// Two servers on one store would each referee their own copy of a game.
    _lock: Arc<File>,
}

/// A room, and the client that it counts toward.
#[derive(Debug)]
pub struct StoredGame {
    pub room: Room,
    pub client: Client,
}

/// Names one side's review of one game.
#[derive(Debug, PartialEq, Eq)]
pub struct ReviewKey {
    pub game: GameId,
    pub side: Side,
    pub round: u32,
}

impl Store {
    /// Also gives the number of its games.
    pub fn open(folder: &Path, limits: Limits, is_open: IsOpen) -> anyhow::Result<(Self, u32)> {
        let lock = file::claim(folder)
            .with_context(|| format!("cannot keep games in {}", folder.display()))?;
        let path = folder.join("games.sqlite");
        let opened = file::connect(&path).and_then(|database| {
            let sql = "SELECT (SELECT count(*) FROM games), milliseconds FROM uptime";
            Ok((database.query_one(sql, [], |row| row.try_into())?, database))
        });
        let ((games, time), database) =
            opened.with_context(|| format!("cannot open {}", path.display()))?;
        let grace = if games == 0 { Duration::ZERO } else { GRACE };
        let uptime = Arc::new(Uptime::new(from_milliseconds(time), Instant::now() + grace));
        let writer = Writer::start(database, Arc::clone(&uptime))?;
        Ok((Self { writer, limits, uptime, is_open, _lock: Arc::new(lock) }, games))
    }

    pub async fn close(&self) {
        // The writer has logged any failure, which only gives players a little time back.
        let _ = self.heartbeat().await;
        self.writer.close().await;
    }

    pub fn time(&self) -> Time {
        let (uptime, now) = (&self.uptime, Instant::now());
        let claim_after = self.limits.claim_after;
        Time { now: uptime.at(now), standstill: uptime.standstill(now), claim_after }
    }

    /// Stores the time, and lets it run on. Call it once in each [`HEARTBEAT`].
    pub async fn heartbeat(&self) -> Result<(), Rejection> {
        let sql = "UPDATE uptime SET milliseconds = ?, writes = writes + 1";
        self.execute(sql, [milliseconds(self.time().now)]).await?;
        self.uptime.wind(Instant::now());
        Ok(())
    }

    #[cfg(test)]
    pub fn skip(&self, time: Duration) {
        self.uptime.skip(time);
    }

    /// Stores a new room, if `client` and the server may have one more. `origin` is the address
    /// on this machine that it was made at, if it was.
    pub async fn create(
        &self,
        game: &StoredGame,
        origin: Option<String>,
    ) -> Result<GameId, Rejection> {
        const SQL: &str = "
            INSERT INTO games (id, watch, client, origin, retention, touched, room)
            VALUES (?, ?, ?, ?, ?, ?, ?)";
        let (id, watch, json) = (GameId::random()?, GameId::random()?, game.room.to_json());
        let (now, client) = (self.time().now, game.client.to_string());
        let (retention, space) = (space::stored(game.room.retention()), self.space(now));
        let create = move |database: &Connection| {
            let allowed = space.admit(database, &client, true)?;
            if allowed.is_ok() {
                let row =
                    (id.as_str(), watch.as_str(), client, origin, retention, seconds(now), json);
                database.prepare_cached(SQL)?.execute(row)?;
            }
            Ok(allowed.map(|()| id))
        };
        self.writer.run(create).await?
    }

    /// Stores the `change` that made `room` what it is, at the time `now`.
    pub async fn save(
        &self,
        id: &GameId,
        room: &Room,
        change: Change,
        now: SystemTime,
    ) -> Result<(), Rejection> {
        match change {
            Change::Nothing => Ok(()),
            Change::Turn { after, played } => self.save_turn(id, after, &played, now).await,
            Change::Whole => self.save_whole(id, room, None, now).await,
            Change::NextRound { record } => self.save_whole(id, room, Some(record), now).await,
        }
    }

    /// One more turn is far less to write than the whole room.
    async fn save_turn(
        &self,
        id: &GameId,
        after: usize,
        played: &Played,
        now: SystemTime,
    ) -> Result<(), Rejection> {
        let after = u32::try_from(after).map_err(Rejection::internal)?;
        let volley = serde_json::to_string(played).map_err(Rejection::internal)?;
        let id = id.as_str().to_owned();
        let save = move |database: &Connection| {
            // On a shared board no fleet is placed, so this is the game's first move.
            if after == 0 {
                let sql = "UPDATE games SET retention = ? WHERE id = ?";
                database.prepare_cached(sql)?.execute((space::stored(Retention::Wanted), &id))?;
            }
            let sql = "INSERT OR REPLACE INTO turns VALUES (?, ?, ?, ?)";
            database.prepare_cached(sql)?.execute((id, after, volley, milliseconds(now))).map(drop)
        };
        self.writer.run(save).await
    }

    /// A rematch comes with the record of the game before, and needs space as a new game does.
    async fn save_whole(
        &self,
        id: &GameId,
        room: &Room,
        record: Option<String>,
        now: SystemTime,
    ) -> Result<(), Rejection> {
        const UPDATE: &str = "UPDATE games SET retention = ?, touched = ?, room = ? WHERE id = ?";
        let (id, round, json) = (id.as_str().to_owned(), room.round(), room.to_json());
        let (retention, space) = (space::stored(room.retention()), self.space(now));
        let save = move |database: &Connection| {
            let run = |sql, values: &[&dyn rusqlite::ToSql]| {
                database.prepare_cached(sql)?.execute(values)
            };
            if let Some(record) = record {
                let sql = "SELECT client FROM games WHERE id = ?";
                let client: String = database.query_one(sql, [&id], |row| row.get(0))?;
                if let Err(refused) = space.admit(database, &client, false)? {
                    return Ok(Err(refused));
                }
                let sql = "INSERT OR REPLACE INTO earlier_rounds VALUES (?, ? - 1, ?)";
                run(sql, params![id, round, record])?;
            }
            run(UPDATE, params![retention, seconds(now), json, id])?;
            run("DELETE FROM turns WHERE game = ?", params![id])?;
            Ok(Ok(()))
        };
        self.writer.run(save).await?
    }

    pub async fn load(&self, id: &GameId) -> Result<StoredGame, Rejection> {
        let key = id.as_str().to_owned();
        let read = move |database: &Connection| {
            let game: Option<(String, String)> = database
                .prepare_cached("SELECT room, client FROM games WHERE id = ?")?
                .query_one([&key], |row| row.try_into())
                .optional()?;
            let turns: Vec<(String, Option<i64>)> = database
                .prepare_cached("SELECT volley, at FROM turns WHERE game = ? ORDER BY after")?
                .query_map([&key], |row| row.try_into())?
                .collect::<Result<_, _>>()?;
            Ok(game.zip(Some(turns)))
        };
        let ((room, client), turns) = self.writer.run(read).await?.ok_or(Rejection::NoSuchGame)?;
        // Checking house rules may take a search.
        let restored = tokio::task::spawn_blocking(move || restore(&room, &turns)).await;
        let room = restored.map_err(Rejection::internal)?.map_err(|cause| {
            log::error(format_args!("a stored game is damaged: {cause:#}"));
            Rejection::Damaged
        })?;
        let address = client.parse().unwrap_or(IpAddr::from(Ipv4Addr::UNSPECIFIED));
        Ok(StoredGame { room, client: address.into() })
    }

    /// The name under which a game is watched.
    pub async fn watch_id(&self, id: &GameId) -> Result<String, Rejection> {
        let found = self.find("SELECT watch FROM games WHERE id = ?", [id.as_str().to_owned()]);
        found.await?.ok_or(Rejection::NoSuchGame)
    }

    pub async fn watched_as(&self, watch: String) -> Result<GameId, Rejection> {
        let found = self.find::<String>("SELECT id FROM games WHERE watch = ?", [watch]);
        found.await?.map(|id| GameId::from(&*id)).ok_or(Rejection::NoSuchGame)
    }

    pub async fn origin(&self, id: &GameId) -> Result<Option<String>, Rejection> {
        let found = self.find("SELECT origin FROM games WHERE id = ?", [id.as_str().to_owned()]);
        found.await.map(Option::flatten)
    }

    /// The record of a game that a rematch has replaced.
    pub async fn earlier_record(&self, id: &GameId, round: u32) -> Result<String, Rejection> {
        let sql = "SELECT record FROM earlier_rounds WHERE game = ? AND round = ?";
        self.find(sql, (id.as_str().to_owned(), round)).await?.ok_or(Rejection::NoSuchGame)
    }

    pub async fn review(&self, key: &ReviewKey) -> Result<Option<String>, Rejection> {
        let sql = "
            SELECT review FROM reviews WHERE game = ? AND side = ? AND round = ? AND version = ?";
        self.find(sql, key.to_row()).await
    }

    pub async fn keep_review(&self, key: &ReviewKey, review: String) -> Result<(), Rejection> {
        let (id, side, round, version) = key.to_row();
        let sql = "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)";
        self.execute(sql, (id, side, round, review, version)).await
    }

    /// Deletes what has expired.
    pub async fn sweep(&self) -> Result<(), Rejection> {
        let space = self.space(self.time().now);
        self.writer.run(move |database| space.sweep(database)).await
    }

    fn space(&self, now: SystemTime) -> Space {
        Space { limits: self.limits, now, is_open: Arc::clone(&self.is_open) }
    }

    async fn execute(
        &self,
        sql: &'static str,
        values: impl Params + Send + 'static,
    ) -> Result<(), Rejection> {
        self.writer
            .run(move |database| database.prepare_cached(sql)?.execute(values).map(drop))
            .await
    }

    async fn find<T: FromSql + Send + 'static>(
        &self,
        sql: &'static str,
        key: impl Params + Send + 'static,
    ) -> Result<Option<T>, Rejection> {
        let find = move |database: &Connection| {
            database.prepare_cached(sql)?.query_one(key, |row| row.get(0)).optional()
        };
        self.writer.run(find).await
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Store(..)")
    }
}

impl ReviewKey {
    fn to_row(&self) -> (String, bool, u32, u32) {
        (self.game.as_str().to_owned(), self.side == Side::Second, self.round, VERSION)
    }
}

fn restore(room: &str, turns: &[(String, Option<i64>)]) -> anyhow::Result<Room> {
    let mut room = Room::from_json(room)?;
    for (volley, at) in turns {
        room.replay(serde_json::from_str(volley)?)?;
        if let Some(at) = *at {
            room.begin_turn(from_milliseconds(at));
        }
    }
    Ok(room)
}

fn seconds(time: SystemTime) -> i64 {
    milliseconds(time) / 1000
}

fn milliseconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis().try_into().unwrap_or(0))
}

fn from_milliseconds(count: i64) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(count.try_into().unwrap_or(0))
}
