//! Making, joining and looking back at games.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use battleship_rules::Preset;
use battleship_session::Refusal;
use battleship_session::room::{Room, Token};
use battleship_session::wire::{
    HintShown, Invitation, JoinBody, LearnedGameBody, MAX_MESSAGE, NewGameBody, RecordBody, Ticket,
};
use qrcode::QrCode;
use qrcode::render::svg;

use super::extract::{Body, ChairHolder, Coords, Document};
use crate::limits::Client;
use crate::listener::Connection;
use crate::rejection::Rejection;
use crate::secret::{GameId, random_token};
use crate::{ServerState, socket};

pub async fn create(
    State(server): State<Arc<ServerState>>,
    Extension(client): Extension<Client>,
    Body(game): Body<NewGameBody>,
) -> Result<Json<Ticket>, Rejection> {
    let token = random_token()?;
    let room = if Preset::named(&game.rules).is_some() {
        game.room(&token)?
    } else {
        furnish(&server, &token, move |token| game.room(token)).await?
    };
    open(&server, client, &room, token).await
}

pub async fn create_learned(
    State(server): State<Arc<ServerState>>,
    Extension(client): Extension<Client>,
    Document(game): Document<LearnedGameBody>,
) -> Result<Json<Ticket>, Rejection> {
    let token = random_token()?;
    let room = furnish(&server, &token, move |token| game.room(token)).await?;
    open(&server, client, &room, token).await
}

pub async fn resume(
    State(server): State<Arc<ServerState>>,
    Extension(client): Extension<Client>,
    Document(record): Document<RecordBody>,
) -> Result<Json<Ticket>, Rejection> {
    let token = random_token()?;
    let room = furnish(&server, &token, move |token| record.room(token)).await?;
    open(&server, client, &room, token).await
}

/// Makes a room off the threads that serve sockets, since checking its rules may be slow.
async fn furnish(
    server: &ServerState,
    token: &Token,
    make: impl FnOnce(&Token) -> Result<Room, Refusal> + Send + 'static,
) -> Result<Room, Rejection> {
    let token = token.clone();
    server.engine.documents.request(move || make(&token)).await
}

async fn open(
    server: &ServerState,
    client: Client,
    room: &Room,
    token: Token,
) -> Result<Json<Ticket>, Rejection> {
    let id = server.lobby.create(client, room).await?;
    Ok(Json(Ticket { id: id.as_str().into(), token }))
}

/// Looking takes no seat.
pub async fn invitation(
    State(server): State<Arc<ServerState>>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
) -> Result<Json<Invitation>, Rejection> {
    let room = server.lobby.find(&id).await?.room();
    Ok(Json(Invitation::to(&room, link(&server, &headers, &id), server.site.is_local_only())?))
}

pub async fn qr_code(
    State(server): State<Arc<ServerState>>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Rejection> {
    server.lobby.find(&id).await?;
    let code =
        QrCode::new(link(&server, &headers, &id)).map_err(|_| Refusal::TooLarge(MAX_MESSAGE))?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}

pub async fn join(
    State(server): State<Arc<ServerState>>,
    Path(id): Path<GameId>,
    Body(JoinBody { name, key }): Body<JoinBody>,
) -> Result<Json<Ticket>, Rejection> {
    let token = random_token()?;
    let ticket = Ticket { id: id.as_str().into(), token: token.clone() };
    server
        .lobby
        .find(&id)
        .await?
        .change(move |room| room.join(&name, key.as_ref(), &token))
        .await?;
    Ok(Json(ticket))
}

pub async fn connect(
    State(server): State<Arc<ServerState>>,
    Path(id): Path<GameId>,
    Extension(client): Extension<Client>,
    Extension(connection): Extension<Connection>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Rejection> {
    let pass =
        server.site.is_behind_proxy().then(|| server.clients.admit_client(client)).transpose()?;
    Ok(socket::configure(upgrade).on_upgrade(|socket| async {
        let _counted = (connection, pass);
        socket::serve(socket, server, id).await;
    }))
}

pub async fn hint(
    ChairHolder { venue, chair }: ChairHolder,
    Coords(coords): Coords,
) -> Result<Json<HintShown>, Rejection> {
    venue.hint(chair, coords).await.map(Json)
}

pub async fn review(
    ChairHolder { venue, chair }: ChairHolder,
    Coords(coords): Coords,
) -> Result<impl IntoResponse, Rejection> {
    Ok(([(CONTENT_TYPE, "application/json")], venue.review(chair, coords).await?))
}

pub async fn record(
    ChairHolder { venue, .. }: ChairHolder,
) -> Result<impl IntoResponse, Rejection> {
    Ok(([(CONTENT_TYPE, "application/json")], venue.room().finished_table()?.to_json()))
}

fn link(server: &ServerState, headers: &HeaderMap, id: &GameId) -> String {
    format!("{}/g/{}", server.site.origin_for_links(headers), id.as_str())
}
