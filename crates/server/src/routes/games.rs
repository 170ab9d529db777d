//! Making, joining and looking back at games.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use battleship_session::Refusal;
use battleship_session::wire::{HintShown, Invitation, JoinBody, MAX_MESSAGE, NewGameBody, Ticket};
use qrcode::QrCode;
use qrcode::render::svg;

use super::extract::{Body, Seated};
use crate::limits::Client;
use crate::listener::Connection;
use crate::rejection::Rejection;
use crate::secret::{GameId, random_token};
use crate::{App, socket};

pub async fn create(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Body(game): Body<NewGameBody>,
) -> Result<Json<Ticket>, Rejection> {
    let token = random_token()?;
    let id = app.lobby.create(client, &game.room(&token)?).await?;
    Ok(Json(Ticket { id: id.as_str().into(), token }))
}

/// Looking takes no seat.
pub async fn invitation(
    State(app): State<Arc<App>>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
) -> Result<Json<Invitation>, Rejection> {
    let room = app.lobby.find(&id).await?.room();
    Ok(Json(Invitation::to(&room, link(&app, &headers, &id), app.site.is_local_only())?))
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
    Body(JoinBody { name, key }): Body<JoinBody>,
) -> Result<Json<Ticket>, Rejection> {
    let token = random_token()?;
    let ticket = Ticket { id: id.as_str().into(), token: token.clone() };
    app.lobby.find(&id).await?.change(move |room| room.join(&name, key.as_ref(), &token)).await?;
    Ok(Json(ticket))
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

pub async fn hint(Seated { venue, chair }: Seated) -> Result<Json<HintShown>, Rejection> {
    venue.hint(chair).await.map(Json)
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
