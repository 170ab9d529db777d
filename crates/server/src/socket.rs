//! One client's connection to a game: moves come in, and snapshots go out.

use std::sync::Arc;
use std::time::Duration;

use battleship_session::Refusal;
use battleship_session::api::{
    ClientMessage, Cursor, MAX_MESSAGE, ServerMessage, Snapshot, WatchSnapshot, make_move,
};
use battleship_session::room::{StageNumber, Token};
use battleship_text::msg;
use futures_util::{SinkExt, StreamExt};
use hyper::Request;
use hyper::body::{Bytes, Incoming};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::handshake::server::create_response_with_body;
use tungstenite::protocol::frame::coding::CloseCode;
use tungstenite::protocol::{self, CloseFrame, WebSocketConfig};

use crate::Server;
use crate::clients::{Client, Connection, ConnectionPermit, Throttle};
use crate::game::Presence;
use crate::log::Warning;
use crate::random::GameId;
use crate::rejection::Rejection;
use crate::response::Response;

/// How long a client gets to say hello.
const HELLO_TIME: Duration = Duration::from_secs(10);
/// How long a player who has gone still counts as present, so that a reload does not show.
const LINGER: Duration = Duration::from_secs(3);
/// The least time between two looks at a game's clock, which may be standing still.
const SOONEST_ALARM: Duration = Duration::from_millis(200);
const MESSAGES_A_SECOND: u32 = 10;

/// Who a socket was opened for.
pub enum Role {
    Player(GameId),
    /// With the name under which a game is watched.
    Onlooker(String),
}

/// Why a connection ends.
enum Closing {
    Gone,
    /// The client has said goodbye, and is owed an answer.
    Asked,
    Stopping,
    Refused(Rejection),
}

impl<R: Into<Rejection>> From<R> for Closing {
    fn from(rejection: R) -> Self {
        Self::Refused(rejection.into())
    }
}

/// What a client has sent.
enum Heard {
    Message(Bytes),
    /// The answer to a ping that followed a state at this stage, which has therefore arrived.
    Receipt(StageNumber),
}

struct Socket {
    stream: WebSocketStream<TokioIo<Upgraded>>,
    server: Arc<Server>,
    client: Client,
    throttle: Throttle,
    /// Whether the last ping has been answered, which shows that the client reads.
    has_answered: bool,
    /// A player's. It is checked at each move and each state, since it may be withdrawn.
    token: Option<Token>,
    cursor: Cursor,
    /// Whether the game is out of its player's sight.
    is_hidden: bool,
    /// The stage of the last state sent, if its clock waits for this player to see it.
    unseen_stage: Option<StageNumber>,
    /// When the game's clock is next to be looked at.
    alarm: Option<Instant>,
}

/// Answers the handshake, and serves the socket from then on.
pub fn accept(
    server: Arc<Server>,
    connection: Connection,
    client: Client,
    request: Request<Incoming>,
    role: Role,
) -> Result<Response, Rejection> {
    let Ok(response) = create_response_with_body(&request, Default::default) else {
        Warning::NoWebSockets.log_once();
        return Err(Rejection::NoWebSocket);
    };
    let permit = server.addresses.is_behind_proxy().then(|| server.clients.admit_client(client));
    let upgrade = hyper::upgrade::on(request);
    tokio::spawn(async move {
        let Ok(upgraded) = upgrade.await else { return };
        // Boxed, so that the task keeps room for one socket only.
        let mut socket = Box::pin(Socket::new(upgraded, server, client)).await;
        let presence = socket.serve(role, permit.transpose()).await;
        drop((socket, connection));
        tokio::time::sleep(LINGER).await;
        drop(presence);
    });
    Ok(response)
}

impl Socket {
    async fn new(upgraded: Upgraded, server: Arc<Server>, client: Client) -> Box<Self> {
        // The usual buffers would be most of a game's memory.
        let config = WebSocketConfig::default()
            .read_buffer_size(512)
            .write_buffer_size(0)
            .max_frame_size(Some(MAX_MESSAGE))
            .max_message_size(Some(MAX_MESSAGE));
        let (io, role) = (TokioIo::new(upgraded), protocol::Role::Server);
        Box::new(Self {
            stream: WebSocketStream::from_raw_socket(io, role, Some(config)).await,
            server,
            client,
            throttle: Throttle::default(),
            has_answered: true,
            token: None,
            cursor: Cursor::default(),
            is_hidden: false,
            unseen_stage: None,
            alarm: None,
        })
    }

    /// Serves a client until it leaves, is refused, or the server stops. A page cannot read why a
    /// socket failed to open, so a refused `permit` is told here.
    async fn serve(
        &mut self,
        role: Role,
        permit: Result<Option<ConnectionPermit>, Rejection>,
    ) -> Option<Presence> {
        let mut stopping = self.server.stopping.subscribe();
        let mut presence = None;
        let run = async {
            let _counted = permit?;
            // Boxed, so that the connection does not hold the memory of its greeting for good.
            let greeted = timeout(HELLO_TIME, Box::pin(self.greet(role))).await;
            self.run(presence.insert(greeted.map_err(|_| Closing::Gone)??)).await
        };
        let end = tokio::select! {
            Err(end) = run => end,
            _ = stopping.wait_for(|&stopping| stopping) => Closing::Stopping,
        };
        let _ = self.close(end).await;
        presence
    }

    async fn run(&mut self, presence: &mut Presence) -> Result<(), Closing> {
        presence.state.mark_changed();
        let beat = self.server.limits.beat;
        let mut next_beat = Instant::now() + beat;
        loop {
            // Changes come first, so that each move is answered before the next is read.
            tokio::select! {
                biased;
                _ = presence.state.changed() => self.show(presence).await?,
                () = sleep_until(self.alarm.map_or(next_beat, |alarm| alarm.min(next_beat))) => {
                    if Instant::now() >= next_beat {
                        next_beat = Instant::now() + beat;
                        self.beat().await?;
                    } else {
                        // If that cannot be stored, the store has logged it.
                        self.alarm = Some(Instant::now() + SOONEST_ALARM);
                        let _ = presence.game.keep_time().await;
                    }
                }
                heard = self.receive() => match heard? {
                    Heard::Message(bytes) => self.answer(presence, &bytes).await?,
                    Heard::Receipt(_) if self.is_hidden => {}
                    // If that cannot be stored, the next beat asks again.
                    Heard::Receipt(stage) => drop(presence.see(stage).await),
                },
            }
        }
    }

    async fn greet(&mut self, role: Role) -> Result<Presence, Closing> {
        let Heard::Message(hello) = self.receive().await? else { return Err(Closing::Gone) };
        let ClientMessage::Hello { token, cursor, hidden, .. } = ClientMessage::parse(&hello)?
        else {
            return Err(Refusal::WrongToken.into());
        };
        (self.cursor, self.is_hidden) = (cursor.unwrap_or_default(), hidden);
        let Server { games, store, .. } = &*self.server;
        let (game, slot) = match role {
            Role::Player(id) => {
                let game = games.find(&id).await?;
                let slot = game.room().slot_of(&token)?;
                self.token = Some(token);
                (game, Some(slot))
            }
            Role::Onlooker(name) => (games.find(&store.watched_as(name).await?).await?, None),
        };
        Ok(game.enter(slot))
    }

    async fn show(&mut self, presence: &mut Presence) -> Result<(), Closing> {
        let state = presence.state.borrow_and_update().clone();
        let (room, present, time) = (&state.room, state.present(), self.server.store.time());
        self.alarm = room.alarm(time).map(|left| Instant::now() + left.max(SOONEST_ALARM));
        let message = if let Some(token) = &self.token {
            let mut snapshot = Snapshot::of(room, present, room.slot_of(token)?, &mut self.cursor)?;
            snapshot.deadline = room.deadline(time).map(Into::into);
            ServerMessage::State(snapshot.into()).to_json()
        } else {
            let snapshot = WatchSnapshot::of(room, present, time, &mut self.cursor);
            ServerMessage::Watch(snapshot.into()).to_json()
        };
        self.unseen_stage = presence.unseen_stage(room);
        drop(state);
        self.send(message).await?;
        self.ask_for_receipt().await
    }

    /// An open socket does not show that its player is there: they may have quit, or lost the
    /// network. So a clock starts only once a ping that follows the state is answered.
    async fn ask_for_receipt(&mut self) -> Result<(), Closing> {
        if self.unseen_stage.is_some() && !self.is_hidden { self.ping().await } else { Ok(()) }
    }

    async fn ping(&mut self) -> Result<(), Closing> {
        let stage = self.unseen_stage.iter().flat_map(|stage| stage.to_be_bytes());
        self.send_frame(Message::Ping(stage.collect())).await
    }

    async fn answer(&mut self, presence: &mut Presence, bytes: &[u8]) -> Result<(), Closing> {
        let made = match ClientMessage::parse(bytes) {
            Ok(ClientMessage::Move(made)) => made,
            Ok(ClientMessage::Hidden(is_hidden)) => {
                self.is_hidden = is_hidden;
                return self.ask_for_receipt().await;
            }
            Ok(ClientMessage::Hello { .. }) => {
                let refusal = Refusal::NotAllowed(msg!("socket-hello-twice"));
                return self.send(Rejection::from(refusal).to_json()).await;
            }
            Err(refusal) => return self.send(Rejection::from(refusal).to_json()).await,
        };
        let (number, token) = (made.number, self.token.clone());
        let storing = async {
            self.server.clients.allow_request(self.client)?;
            let token = token.ok_or_else(|| Refusal::NotAllowed(msg!("socket-only-watching")))?;
            presence.game.change(make_move(made, token)).await
        };
        let outcome = match storing.await {
            // The move stays unanswered, so that a client with the new token sends it again.
            Err(Rejection::Refused(Refusal::WithdrawnToken)) => Err(Refusal::WithdrawnToken)?,
            outcome => outcome.map_err(|rejection| rejection.to_json()),
        };
        if let Some(number) = number {
            self.send(ServerMessage::Answering { number }.to_json()).await?;
        }
        match outcome {
            Ok(()) => self.show(presence).await,
            Err(refused) => self.send(refused).await,
        }
    }

    async fn receive(&mut self) -> Result<Heard, Closing> {
        loop {
            let message = match self.stream.next().await {
                Some(Ok(message)) => message,
                Some(Err(tungstenite::Error::Capacity(_))) => Err(Refusal::TooLarge(MAX_MESSAGE))?,
                _ => return Err(Closing::Gone),
            };
            self.throttle.allow(Instant::now().into_std(), MESSAGES_A_SECOND)?;
            match message {
                Message::Text(_) | Message::Binary(_) => {
                    return Ok(Heard::Message(message.into_data()));
                }
                Message::Close(_) => return Err(Closing::Asked),
                Message::Pong(echo) => {
                    self.has_answered = true;
                    let is_echoed = |stage: &StageNumber| *echo == stage.to_be_bytes();
                    if let Some(stage) = self.unseen_stage.filter(is_echoed) {
                        return Ok(Heard::Receipt(stage));
                    }
                }
                Message::Ping(_) | Message::Frame(_) => {}
            }
        }
    }

    async fn beat(&mut self) -> Result<(), Closing> {
        if !std::mem::take(&mut self.has_answered) {
            return Err(Closing::Gone);
        }
        // A browser answers a ping by itself, but only a message tells the page that we are here.
        self.ping().await?;
        self.send(ServerMessage::Beat.to_json()).await
    }

    async fn close(&mut self, end: Closing) -> Result<(), Closing> {
        let code = match end {
            Closing::Gone => return Ok(()),
            // The answer was queued when the goodbye was read.
            Closing::Asked => return self.stream.flush().await.map_err(|_| Closing::Gone),
            Closing::Stopping => CloseCode::Restart,
            Closing::Refused(rejection) => {
                self.send(rejection.to_json()).await?;
                CloseCode::Policy
            }
        };
        self.send_frame(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await
    }

    async fn send(&mut self, json: String) -> Result<(), Closing> {
        self.send_frame(Message::text(json)).await
    }

    /// The listener ends a write that the client does not take.
    async fn send_frame(&mut self, frame: Message) -> Result<(), Closing> {
        self.stream.send(frame).await.map_err(|_| Closing::Gone)
    }
}
