use std::net::IpAddr;
use std::time::Duration;

use battleship_engine::Level;
use battleship_rules::{Preset, Seed};
use battleship_session::room::{Action, Chair, Token};
use tempfile::TempDir;

use super::*;

fn store(limits: Limits) -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (Store::open(folder.path(), limits).unwrap(), folder)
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

async fn create(store: &Store, client: u8, room: &Room) -> Result<GameId, Rejection> {
    let id = GameId::random()?;
    store.create(&id, IpAddr::from([192, 0, 2, client]).into(), room).await?;
    Ok(id)
}

fn in_hours(hours: u64) -> SystemTime {
    SystemTime::now() + Duration::from_hours(hours)
}

#[tokio::test]
async fn only_unfinished_games_count_toward_the_limits() {
    let (store, _folder) =
        store(Limits { client_games: 1, unfinished_games: 2, ..Limits::default() });
    let first = create(&store, 1, &waiting()).await.unwrap();
    assert!(matches!(create(&store, 1, &waiting()).await, Err(Rejection::ClientGames(1))));
    create(&store, 2, &waiting()).await.unwrap();
    assert!(matches!(create(&store, 3, &waiting()).await, Err(Rejection::AllGames(2))));

    store.save(&first, &resigned()).await.unwrap();
    create(&store, 1, &waiting()).await.unwrap();
    let rematch = store.save(&first, &waiting()).await;
    assert!(matches!(rematch, Err(Rejection::ClientGames(1))));
}

#[tokio::test]
async fn abandoned_games_expire_unless_they_are_open() {
    let (store, _folder) = store(Limits::default());
    let unbegun = create(&store, 1, &waiting()).await.unwrap();
    let begun = create(&store, 1, &started()).await.unwrap();
    let open = create(&store, 1, &waiting()).await.unwrap();

    store.sweep(in_hours(25), [open.clone()].into()).await.unwrap();
    assert!(matches!(store.load(&unbegun).await, Err(Rejection::NoSuchGame)));
    assert!(store.load(&begun).await.is_ok() && store.load(&open).await.is_ok());

    store.sweep(in_hours(7 * 24 + 1), HashSet::new()).await.unwrap();
    assert!(matches!(store.load(&begun).await, Err(Rejection::NoSuchGame)));
}

#[tokio::test]
async fn a_turn_keeps_a_game_from_expiring() {
    let (store, _folder) = store(Limits::default());
    let id = create(&store, 1, &started()).await.unwrap();
    store
        .writer
        .run(|database| database.execute("UPDATE games SET expires = 0", []))
        .await
        .unwrap();
    store.append(&id, &started(), 0, &[Cell::new(1, 2)]).await.unwrap();

    store.sweep(in_hours(1), HashSet::new()).await.unwrap();
    let room = store.load(&id).await.unwrap();
    assert_eq!(room.table().unwrap().view(Side::First).log()[0].cell, Cell::new(1, 2));
}

#[tokio::test]
async fn finished_games_beyond_the_limit_are_deleted() {
    let (store, _folder) = store(Limits { finished_games: 2, ..Limits::default() });
    for _ in 0..3 {
        store.save(&create(&store, 1, &waiting()).await.unwrap(), &resigned()).await.unwrap();
    }
    store.sweep(in_hours(0), HashSet::new()).await.unwrap();
    let count = |database: &Connection| {
        database.query_one("SELECT count(*) FROM games", [], |row| row.get::<_, u32>(0))
    };
    assert_eq!(store.writer.run(count).await.unwrap(), 2);
}
