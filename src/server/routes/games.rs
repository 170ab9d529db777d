//! Making, joining and looking back at games.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use battleship_engine::Level;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Body, Seated};
use crate::server::limits::Client;
use crate::server::listener::Connection;
use crate::server::refusal::Refusal;
use crate::server::room::{Chair, Room};
use crate::server::secret::{GameId, Token};
use crate::server::{App, advice, catalog, socket};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    rules: String,
    /// With none, a friend is awaited.
    level: Option<Level>,
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Joiner {
    name: String,
    key: Option<Token>,
}

pub async fn create(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Body(game): Body<NewGame>,
) -> Result<Json<Value>, Refusal> {
    let token = Token::random()?;
    let room = Room::new(catalog::preset(&game.rules)?, game.level, &game.name, &token);
    let id = app.lobby.create(client, &room).await?;
    Ok(Json(json!({ "id": id, "token": token })))
}

/// What anyone with the link may know. Looking takes no seat.
pub async fn invitation(
    State(app): State<Arc<App>>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
) -> Result<Json<Value>, Refusal> {
    let room = app.lobby.find(&id).await?.room();
    room.check_free_chair()?;
    Ok(Json(json!({
        "rules": room.preset().name(),
        "host": room.occupant(Chair::Host).map(|host| host.seat.name()),
        "link": link(&app, &headers, &id),
        "localOnly": app.site.is_local_only(),
    })))
}

pub async fn qr_code(
    State(app): State<Arc<App>>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refusal> {
    app.lobby.find(&id).await?;
    let code = QrCode::new(link(&app, &headers, &id)).map_err(|_| Refusal::TooLarge)?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}

pub async fn join(
    State(app): State<Arc<App>>,
    Path(id): Path<GameId>,
    Body(Joiner { name, key }): Body<Joiner>,
) -> Result<Json<Value>, Refusal> {
    let token = Token::random()?;
    let seat = json!({ "id": id, "token": token });
    app.lobby.find(&id).await?.change(move |room| room.join(&name, key.as_ref(), &token)).await?;
    Ok(Json(seat))
}

pub async fn connect(
    State(app): State<Arc<App>>,
    Path(id): Path<GameId>,
    Extension(client): Extension<Client>,
    Extension(connection): Extension<Connection>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let pass = app.site.is_behind_proxy().then(|| app.clients.admit_client(client)).transpose()?;
    Ok(socket::configure(upgrade).on_upgrade(|socket| async {
        let _counted = (connection, pass);
        socket::serve(socket, app, id).await;
    }))
}

pub async fn hint(
    State(app): State<Arc<App>>,
    Seated { venue, chair }: Seated,
) -> Result<Json<advice::Hint>, Refusal> {
    let room = venue.room();
    room.table_for_hint(chair)?;
    let work = move || advice::hint(room.table_for_hint(chair)?.view(room.side_of(chair)));
    let hint = app.engine.odds.request(work).await?;
    venue.change(move |room| room.note_hint(chair)).await?;
    Ok(Json(hint))
}

pub async fn review(Seated { venue, chair }: Seated) -> Result<impl IntoResponse, Refusal> {
    Ok(([(CONTENT_TYPE, "application/json")], venue.review(chair).await?))
}

pub async fn record(Seated { venue, .. }: Seated) -> Result<impl IntoResponse, Refusal> {
    Ok(([(CONTENT_TYPE, "application/json")], venue.room().finished_table()?.to_json()))
}

fn link(app: &App, headers: &HeaderMap, id: &GameId) -> String {
    format!("{}/g/{}", app.site.origin_for_links(headers), id.as_str())
}
