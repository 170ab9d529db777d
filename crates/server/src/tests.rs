//! A server inside the test, whose time and patience the test can set.

use std::net::Ipv4Addr;

use battleship_session::api::{NewGameBody, VERSION};
use battleship_session::room::{Room, Slot};
use battleship_text::Message;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_tungstenite::{WebSocketStream, client_async};

use super::*;
use crate::random::GameId;
use crate::store::StoredGame;

type Socket = WebSocketStream<TcpStream>;

struct Running {
    server: Arc<Server>,
    address: SocketAddr,
    _folder: TempDir,
}

impl Running {
    fn with(limits: Limits) -> Self {
        let listener = listener::bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
        let (address, folder) = (listener.local_addr().unwrap(), TempDir::new().unwrap());
        let page = Page { index: "", service_worker: "", fixed: &[], assets: &[] };
        let page = Bundle::new(page, Hosting::ServerAlone);
        let options =
            Options { listen: address, data: folder.path().into(), proxy: None, page, limits };
        let (server, _) = Server::open(options, address).unwrap();
        let accepting = Arc::clone(&server);
        tokio::spawn(async move { listener::accept(listener, &accepting).await });
        Self { server, address, _folder: folder }
    }

    async fn game(&self, clock: Option<u32>) -> GameId {
        let clock = clock.map(|seconds| seconds.try_into().unwrap());
        let body = NewGameBody { rules: "shared".into(), clock, ..NewGameBody::default() };
        let mut room: Room = body.room(&"ada".into()).unwrap();
        room.join("Bo", &"bo".into()).unwrap();
        let game = StoredGame { room, client: self.address.ip().into() };
        self.server.store.create(&game, None).await.unwrap()
    }

    async fn sit(&self, id: &GameId, token: &str) -> Socket {
        let url = format!("ws://{}/api/games/{}/socket", self.address, id.as_str());
        let stream = TcpStream::connect(self.address).await.unwrap();
        let (mut socket, _) = client_async(url, stream).await.unwrap();
        send(&mut socket, json!({ "hello": token, "version": VERSION })).await;
        let is_running = |state: &Value| state["deadline"]["lossInMs"].is_number();
        until(&mut socket, |state| {
            state["game"].is_object() && (state["clock"].is_null() || is_running(state))
        })
        .await;
        socket
    }
}

async fn send(socket: &mut Socket, message: Value) {
    socket.send(message.to_string().into()).await.unwrap();
}

async fn until(socket: &mut Socket, is_there: impl Fn(&Value) -> bool) -> Value {
    loop {
        let message = socket.next().await.unwrap().unwrap();
        match serde_json::from_slice(&message.into_data()) {
            Ok(message) if is_there(&message) => return message,
            _ => {}
        }
    }
}

fn first_shot() -> Value {
    json!({ "move": { "round": 0, "action": { "fire": { "after": 0, "volley": [[0, 0]] } } } })
}

#[tokio::test]
async fn a_clock_ends_the_game_with_nobody_moving() {
    let running = Running::with(Limits::default());
    let id = running.game(Some(2 * 86_400)).await;
    let mut ada = running.sit(&id, "ada").await;
    running.server.store.skip(Duration::from_hours(48).saturating_sub(Duration::from_millis(300)));
    // Her socket sets its alarm again at each change, and this is the last.
    let _bo = running.sit(&id, "bo").await;
    let state = until(&mut ada, |state| state["game"]["end"].is_object()).await;
    let verdict: Message = serde_json::from_value(state["game"]["end"]["message"].clone()).unwrap();
    assert_eq!(verdict.to_string(), "Game over: Bo wins on time, 0 to 0.");
}

#[tokio::test]
async fn a_shot_that_comes_after_its_time_is_refused() {
    let running = Running::with(Limits::default());
    let id = running.game(Some(3600)).await;
    let mut ada = running.sit(&id, "ada").await;
    running.server.store.skip(Duration::from_hours(1));
    send(&mut ada, first_shot()).await;
    let refusal = until(&mut ada, |message| message["type"] == "refused").await;
    assert_eq!(refusal["reason"]["id"], "move-game-over");
    let room = running.server.store.load(&id).await.unwrap().room;
    assert_eq!(room.table().unwrap().verdict().unwrap().winner(), Some(room.side_of(Slot::Guest)));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_that_waits_behind_the_withdrawal_of_its_token_is_not_made() {
    let running = Running::with(Limits::default());
    let id = running.game(None).await;
    let mut ada = running.sit(&id, "ada").await;
    let game = running.server.games.find(&id).await.unwrap();
    let (begin, has_begun) = tokio::sync::oneshot::channel();
    let withdrawing = game.change(Box::new(|room| {
        begin.send(()).unwrap();
        tokio::task::block_in_place(|| std::thread::sleep(Duration::from_millis(200)));
        room.replace_token(&"ada".into(), &"a".repeat(64).as_str().into())
    }));
    let firing = async {
        has_begun.await.unwrap();
        send(&mut ada, first_shot()).await;
        until(&mut ada, |message| message["type"] == "refused").await
    };
    let (withdrawn, refusal) = tokio::join!(withdrawing, firing);
    withdrawn.unwrap();
    assert_eq!(refusal["withdrawn"], true);
    assert_eq!(game.room().table().unwrap().to_move(), Some(game.room().side_of(Slot::Host)));
}

#[tokio::test]
async fn a_socket_that_talks_and_never_reads_is_dropped() {
    let running = Running::with(Limits { beat: Duration::from_millis(100), ..Limits::default() });
    let mut ada = running.sit(&running.game(None).await, "ada").await;
    // Too few for the limit on messages to be what ends it.
    for _ in 0..150 {
        if ada.send(first_shot().to_string().into()).await.is_err() {
            return;
        }
        tokio::time::sleep(Duration::from_millis(70)).await;
    }
    panic!("the socket is still open");
}

#[tokio::test]
async fn a_client_that_asks_for_pages_and_never_reads_is_dropped() {
    let running = Running::with(Limits { beat: Duration::from_millis(50), ..Limits::default() });
    let mut stream = TcpStream::connect(running.address).await.unwrap();
    let requests = "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(100);
    let flood = async { while stream.write_all(requests.as_bytes()).await.is_ok() {} };
    tokio::time::timeout(Duration::from_mins(2), flood).await.expect("it was held");
}
