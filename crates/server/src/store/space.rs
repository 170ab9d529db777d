//! Which games are deleted to make way for others. None that is open ever is.

use std::time::{Duration, SystemTime};

use rusqlite::{Connection, Params, params};

use super::{IsOpen, seconds};
use crate::limits::Limits;
use crate::rejection::Rejection;
use crate::secret::GameId;

/// How long a game must have lain untouched before a newer one of its client's may replace it.
const IDLE: Duration = Duration::from_mins(15);

/// Sees to it that `client` may have one more unfinished game, or says why not.
pub fn make_for(
    database: &Connection,
    client: &str,
    (limits, now): (Limits, SystemTime),
    is_open: &IsOpen,
) -> rusqlite::Result<Result<(), Rejection>> {
    const OWN: &str = "SELECT count(*) FROM games WHERE finished = 0 AND client = ?";
    const ALL: &str = "SELECT count(*) FROM games WHERE finished = 0";
    const STALEST: &str = "
        SELECT id FROM (
            SELECT id, coalesce((SELECT max(at) / 1000 FROM turns WHERE game = id), touched) AS last
            FROM games WHERE finished = 0 AND client = ?)
        WHERE last <= ? ORDER BY last";
    let own: u32 = database.prepare_cached(OWN)?.query_one([client], |row| row.get(0))?;
    if own >= limits.client_games {
        let idle = params![client, seconds(now - IDLE)];
        let deleted = delete(database, STALEST, idle, is_open, 1)?;
        return Ok((deleted > 0).then_some(()).ok_or(Rejection::ClientGames(limits.client_games)));
    }
    let all: u32 = database.prepare_cached(ALL)?.query_one([], |row| row.get(0))?;
    let most = limits.unfinished_games;
    Ok((all < most).then_some(()).ok_or(Rejection::AllGames(most)))
}

/// Deletes the games that had expired by `now`. Of finished games beyond the limit, it deletes the
/// oldest of whichever clients have the most.
pub fn sweep(
    database: &Connection,
    (limits, now): (Limits, SystemTime),
    is_open: &IsOpen,
) -> rusqlite::Result<()> {
    const DUE: &str = "
        SELECT id FROM games WHERE expires <= ?1
            AND NOT EXISTS (SELECT * FROM turns WHERE game = id AND turns.expires > ?1)
        UNION SELECT * FROM (
            SELECT id FROM games WHERE finished = 1
            ORDER BY row_number() OVER (PARTITION BY client ORDER BY expires DESC), expires DESC
            LIMIT -1 OFFSET ?2)";
    delete(database, DUE, (seconds(now), limits.finished_games), is_open, usize::MAX).map(drop)
}

/// Deletes at `most` so many of the games that `query` lists, and says how many.
fn delete(
    database: &Connection,
    query: &str,
    values: impl Params,
    is_open: &IsOpen,
    most: usize,
) -> rusqlite::Result<usize> {
    let listed: Vec<GameId> = database
        .prepare_cached(query)?
        .query_map(values, |row| row.get::<_, String>(0).map(GameId::from))?
        .collect::<Result<_, _>>()?;
    let mut delete = database.prepare_cached("DELETE FROM games WHERE id = ?")?;
    listed.iter().filter(|id| !is_open(id)).take(most).map(|id| delete.execute([id.as_str()])).sum()
}
