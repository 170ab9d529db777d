//! Making, joining and looking back at games.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use battleship_engine::Level;
use battleship_session::Refusal;
use battleship_session::room::{Chair, Room, Token};
use battleship_session::wire::{MAX_MESSAGE, advice, catalog};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Body, Seated};
use crate::limits::Client;
use crate::listener::Connection;
use crate::rejection::Rejection;
use crate::secret::{GameId, random_token};
use crate::{App, socket};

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
) -> Result<Json<Value>, Rejection> {
    let token = random_token()?;
    let room = Room::new(catalog::preset(&game.rules)?, game.level, &game.name, &token);
    let id = app.lobby.create(client, &room).await?;
    Ok(Json(json!({ "id": id, "token": token })))
}

/// What anyone with the link may know. Looking takes no seat.
pub async fn invitation(
    State(app): State<Arc<App>>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
) -> Result<Json<Value>, Rejection> {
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
) -> Result<impl IntoResponse, Rejection> {
    app.lobby.find(&id).await?;
    let code =
        QrCode::new(link(&app, &headers, &id)).map_err(|_| Refusal::TooLarge(MAX_MESSAGE))?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}

pub async fn join(
    State(app): State<Arc<App>>,
    Path(id): Path<GameId>,
    Body(Joiner { name, key }): Body<Joiner>,
) -> Result<Json<Value>, Rejection> {
    let token = random_token()?;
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
) -> Result<Response, Rejection> {
    let pass = app.site.is_behind_proxy().then(|| app.clients.admit_client(client)).transpose()?;
    Ok(socket::configure(upgrade).on_upgrade(|socket| async {
        let _counted = (connection, pass);
        socket::serve(socket, app, id).await;
    }))
}

pub async fn hint(
    State(app): State<Arc<App>>,
    Seated { venue, chair }: Seated,
) -> Result<Json<advice::Hint>, Rejection> {
    let room = venue.room();
    let (request, round) = (room.ask_hint(chair)?, room.round());
    let hint = app.engine.odds.request(|| Ok(request.run())).await?.map_err(Rejection::internal)?;
    let shown = advice::Hint::from(&hint);
    venue.change(move |room| room.count_hint(round, &hint)).await?;
    Ok(Json(shown))
}

pub async fn review(Seated { venue, chair }: Seated) -> Result<impl IntoResponse, Rejection> {
    Ok(([(CONTENT_TYPE, "application/json")], venue.review(chair).await?))
}

pub async fn record(Seated { venue, .. }: Seated) -> Result<impl IntoResponse, Rejection> {
    Ok(([(CONTENT_TYPE, "application/json")], venue.room().finished_table()?.to_json()))
}

fn link(app: &App, headers: &HeaderMap, id: &GameId) -> String {
    format!("{}/g/{}", app.site.origin_for_links(headers), id.as_str())
}
