use std::collections::HashSet;
use std::sync::Mutex;

use battleship_engine::Level;
use battleship_rules::{Preset, Seed};
use battleship_session::room::{Action, Chair, Token};
use tempfile::TempDir;

use super::*;

/// A store, and the games that it is told are open.
struct Bench {
    store: Store,
    open: Arc<Mutex<HashSet<GameId>>>,
    _folder: TempDir,
}

impl Bench {
    fn with(limits: Limits) -> Self {
        let (folder, open) = (TempDir::new().unwrap(), Arc::<Mutex<HashSet<_>>>::default());
        let watched = Arc::clone(&open);
        let is_open = Arc::new(move |id: &GameId| watched.lock().unwrap().contains(id));
        Self {
            store: Store::open(folder.path(), limits, is_open).unwrap().0,
            open,
            _folder: folder,
        }
    }

    async fn create(&self, client: u8, room: Room) -> Result<GameId, Rejection> {
        let client = IpAddr::from([192, 0, 2, client]).into();
        self.store.create(&StoredGame { room, client }, None).await
    }

    async fn save(&self, id: &GameId, room: &Room, change: Change) -> Result<(), Rejection> {
        self.store.save(id, room, change, self.store.time().now).await
    }

    async fn has(&self, id: &GameId) -> bool {
        !matches!(self.store.load(id).await, Err(Rejection::NoSuchGame))
    }

    async fn sweep_after(&self, hours: u64) {
        self.store.skip(Duration::from_hours(hours));
        self.store.sweep().await.unwrap();
    }
}

fn waiting() -> Room {
    Room::new(
        Preset::named("shared").unwrap().into(),
        Some(Level::Easy),
        "Ada",
        &Token::from("token"),
    )
}

fn started() -> Room {
    let mut room = waiting();
    room.start(room.deal(Seed::from(1), SystemTime::now()).unwrap());
    room
}

fn resigned() -> Room {
    let mut room = started();
    room.act(Chair::Host, 0, Action::Resign).unwrap();
    room
}

fn first_turn() -> Change {
    Change::Turn { after: 0, volley: vec![Cell::new(1, 2)] }
}

#[tokio::test]
async fn only_unfinished_games_count_toward_the_limits() {
    let bench = Bench::with(Limits { client_games: 1, unfinished_games: 2, ..Limits::default() });
    let first = bench.create(1, waiting()).await.unwrap();
    assert!(matches!(bench.create(1, waiting()).await, Err(Rejection::ClientGames(1))));
    bench.create(2, waiting()).await.unwrap();
    assert!(matches!(bench.create(3, waiting()).await, Err(Rejection::AllGames(2))));

    bench.save(&first, &resigned(), Change::Whole).await.unwrap();
    bench.create(1, waiting()).await.unwrap();
    let rematch = bench.save(&first, &waiting(), Change::NextRound { record: String::new() }).await;
    assert!(matches!(rematch, Err(Rejection::ClientGames(1))));
}

#[tokio::test]
async fn at_its_limit_a_client_replaces_its_own_stalest_game_that_is_not_open() {
    let bench = Bench::with(Limits { client_games: 4, ..Limits::default() });
    let mut games = Vec::new();
    for client in [2, 1, 1, 1, 1] {
        games.push(bench.create(client, started()).await.unwrap());
        bench.store.skip(Duration::from_mins(20));
    }
    bench.open.lock().unwrap().insert(games[1].clone());
    bench.save(&games[2], &started(), first_turn()).await.unwrap();

    let kept = async || futures_util::future::join_all(games.iter().map(|id| bench.has(id))).await;
    bench.create(1, waiting()).await.unwrap();
    assert_eq!(kept().await, [true, true, true, false, true]);
    bench.create(1, waiting()).await.unwrap();
    assert!(matches!(bench.create(1, waiting()).await, Err(Rejection::ClientGames(4))));
    assert_eq!(kept().await, [true, true, true, false, false]);
}

#[tokio::test]
async fn abandoned_games_expire_unless_they_are_open() {
    let bench = Bench::with(Limits::default());
    let unbegun = bench.create(1, waiting()).await.unwrap();
    let begun = bench.create(1, started()).await.unwrap();
    let open = bench.create(1, waiting()).await.unwrap();
    bench.open.lock().unwrap().insert(open.clone());

    bench.sweep_after(25).await;
    assert!(!bench.has(&unbegun).await && bench.has(&begun).await && bench.has(&open).await);
    bench.sweep_after(6 * 24).await;
    assert!(!bench.has(&begun).await);
}

#[tokio::test]
async fn a_turn_keeps_a_game_from_expiring() {
    let bench = Bench::with(Limits::default());
    let id = bench.create(1, started()).await.unwrap();
    bench.sweep_after(6 * 24).await;
    bench.save(&id, &started(), first_turn()).await.unwrap();

    bench.sweep_after(6 * 24).await;
    let room = bench.store.load(&id).await.unwrap().room;
    assert_eq!(room.table().unwrap().view(Side::First).log()[0].cell, Cell::new(1, 2));
}

#[tokio::test]
async fn finished_games_beyond_the_limit_are_deleted_from_whoever_has_most() {
    let bench = Bench::with(Limits { finished_games: 2, ..Limits::default() });
    let mut games = Vec::new();
    for client in [1, 2, 2, 2] {
        let id = bench.create(client, waiting()).await.unwrap();
        bench.save(&id, &resigned(), Change::Whole).await.unwrap();
        bench.store.skip(Duration::from_mins(1));
        games.push(id);
    }
    bench.sweep_after(0).await;
    let kept = futures_util::future::join_all(games.iter().map(|id| bench.has(id))).await;
    assert_eq!(kept, [true, false, false, true]);
}

#[test]
fn a_sync_reaches_past_the_drives_cache() {
    let folder = TempDir::new().unwrap();
    let database = file::connect(&folder.path().join("games.sqlite")).unwrap();
    let setting = |name| database.pragma_query_value(None, name, |row| row.get::<_, u8>(0));
    assert_eq!([setting("fullfsync"), setting("synchronous")], [Ok(1), Ok(2)]);
}
