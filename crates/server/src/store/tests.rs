use std::collections::HashSet;
use std::sync::Mutex;

use battleship_engine::Level;
use battleship_rules::{Cell, Preset, Seed};
use battleship_session::room::{Action, Slot, Token};
use tempfile::TempDir;

use super::*;

/// A store, and the games that it is told are open.
struct Fixture {
    store: Store,
    open: Arc<Mutex<HashSet<GameId>>>,
    _folder: TempDir,
}

impl Fixture {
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

    /// Which of `games` are still stored.
    async fn kept(&self, games: &[GameId]) -> Vec<bool> {
        let has = async |id| !matches!(self.store.load(id).await, Err(Rejection::NoSuchGame));
        futures_util::future::join_all(games.iter().map(has)).await
    }

    async fn create_all(&self, rooms: impl IntoIterator<Item = Room>) -> Vec<GameId> {
        let mut games = Vec::new();
        for room in rooms {
            games.push(self.create(1, room).await.unwrap());
        }
        games
    }

    async fn sweep_after(&self, days: u64) {
        self.store.skip(Duration::from_hours(24 * days));
        self.store.sweep().await.unwrap();
    }

    /// Makes wanted games until one is refused, and says how many.
    async fn fill(&self, client: u8) -> usize {
        for made in 0..1000 {
            if let Err(refused) = self.create(client, resigned()).await {
                assert!(matches!(refused, Rejection::StoreFull), "{refused:?}");
                return made;
            }
        }
        panic!("the store has no bound");
    }
}

fn invite() -> Room {
    Room::new(Preset::named("duel").unwrap().into(), None, "Ada", &Token::from("token"))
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
    room.complete(room.task().unwrap().run(Seed::from(1), SystemTime::now())).unwrap();
    room
}

fn resigned() -> Room {
    let mut room = started();
    room.act(Slot::Host, 0, Action::Resign).unwrap();
    room
}

fn collected() -> Room {
    let mut room = resigned();
    room.collect(Slot::Host, 0).unwrap();
    room
}

fn first_turn() -> Change {
    Change::Turn { after: 0, played: Played::Volley(vec![Cell::new(1, 2)]) }
}

fn rematch() -> Change {
    Change::NextRound { record: String::new() }
}

#[tokio::test]
async fn by_default_no_game_expires() {
    let fixture = Fixture::with(Limits::default());
    let games = fixture.create_all([invite(), waiting(), started(), resigned(), collected()]).await;
    fixture.sweep_after(3650).await;
    fixture.create(1, waiting()).await.unwrap();
    assert_eq!(fixture.kept(&games).await, [true; 5]);
}

#[tokio::test]
async fn a_full_store_drops_what_holds_no_move_then_what_was_collected_and_then_refuses() {
    let fixture = Fixture::with(Limits { games: Some(6), ..Limits::default() });
    let rooms = [resigned(), started(), collected(), invite(), waiting(), waiting()];
    let games = fixture.create_all(rooms).await;
    fixture.save(&games[1], &started(), first_turn()).await.unwrap();
    fixture.open.lock().unwrap().insert(games[5].clone());
    fixture.sweep_after(30).await;
    for kept in [
        [true, true, true, true, false, true],
        [true, true, true, false, false, true],
        [true, true, false, false, false, true],
    ] {
        fixture.create(2, waiting()).await.unwrap();
        assert_eq!(fixture.kept(&games).await, kept);
    }
    assert!(matches!(fixture.create(2, waiting()).await, Err(Rejection::StoreFull)));
    fixture.save(&games[0], &waiting(), rematch()).await.expect("a rematch is not one game more");
}

#[tokio::test]
async fn even_a_full_store_keeps_an_invite_for_thirty_days() {
    let fixture = Fixture::with(Limits { games: Some(1), ..Limits::default() });
    fixture.create(1, invite()).await.unwrap();
    fixture.sweep_after(29).await;
    assert!(matches!(fixture.create(1, invite()).await, Err(Rejection::StoreFull)));
    fixture.sweep_after(1).await;
    fixture.create(1, invite()).await.unwrap();
}

#[tokio::test]
async fn the_store_is_bounded_by_size_and_one_client_cannot_take_the_last_of_it() {
    let fixture = Fixture::with(Limits { megabytes: 1, ..Limits::default() });
    let first = fixture.create(1, started()).await.unwrap();
    let key = ReviewKey { game: first.clone(), side: Side::First, round: 0 };
    fixture.store.keep_review(&key, " ".repeat(500_000)).await.unwrap();
    let spare = fixture.create_all(vec![collected(); 50]).await;
    fixture.save(&first, &resigned(), Change::Whole).await.unwrap();
    fixture.sweep_after(1).await;

    let (most, rest) = (fixture.fill(1).await, fixture.fill(2).await);
    assert!(most > 150 && (10..most / 4).contains(&rest), "{most} and {rest}");
    assert_eq!(fixture.kept(&spare).await, [false; 50]);
    assert_eq!(fixture.store.review(&key).await.unwrap(), None);
    assert!(matches!(fixture.save(&first, &waiting(), rematch()).await, Err(Rejection::StoreFull)));
    fixture.save(&first, &resigned(), Change::Whole).await.expect("a move is still stored");
}

#[tokio::test]
async fn a_clients_new_games_and_rematches_are_counted_over_an_hour() {
    let fixture = Fixture::with(Limits { client_games: 2, ..Limits::default() });
    let first = fixture.create(1, resigned()).await.unwrap();
    fixture.save(&first, &waiting(), rematch()).await.unwrap();
    fixture.store.skip(Duration::from_mins(55));
    fixture.sweep_after(0).await;
    assert!(matches!(fixture.create(1, waiting()).await, Err(Rejection::ClientGames(2))));
    let refused = fixture.save(&first, &waiting(), rematch()).await;
    assert!(matches!(refused, Err(Rejection::ClientGames(2))));
    fixture.create(2, waiting()).await.unwrap();

    fixture.store.skip(Duration::from_mins(5));
    fixture.create(1, waiting()).await.unwrap();
    assert_eq!(fixture.kept(&[first]).await, [true]);
}

#[tokio::test]
async fn a_hosts_expiry_spares_a_game_that_is_open_or_moved_in_or_whose_clock_runs() {
    let expire_after = Some(Duration::from_hours(7 * 24));
    let fixture = Fixture::with(Limits { expire_after, ..Limits::default() });
    let mut timed = invite();
    timed.set_clock((14 * 86_400).try_into().unwrap()).unwrap();
    let games = fixture.create_all([invite(), resigned(), started(), timed, waiting()]).await;
    fixture.open.lock().unwrap().insert(games[4].clone());
    fixture.sweep_after(6).await;
    assert_eq!(fixture.kept(&games).await, [true; 5]);
    fixture.save(&games[2], &started(), first_turn()).await.unwrap();
    fixture.sweep_after(6).await;
    assert_eq!(fixture.kept(&games).await, [false, false, true, true, true]);
    fixture.sweep_after(9).await;
    assert_eq!(fixture.kept(&games).await, [false, false, false, false, true]);
}

#[test]
fn a_sync_reaches_past_the_drives_cache() {
    let folder = TempDir::new().unwrap();
    let database = file::connect(&folder.path().join("games.sqlite")).unwrap();
    let setting = |name| database.pragma_query_value(None, name, |row| row.get::<_, u8>(0));
    assert_eq!([setting("fullfsync"), setting("synchronous")], [Ok(1), Ok(2)]);
}
