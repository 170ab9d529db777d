//! Which address does what, and the checks and headers that all of them share.

mod extract;
mod games;
mod tools;

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use battleship_session::wire::catalog;

use crate::listener::Connection;
use crate::rejection::Rejection;
use crate::{App, page};

const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", CONTENT_POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-robots-tag", "noindex"),
    ("cache-control", "no-store"),
];

pub fn router(app: &Arc<App>) -> Router {
    let api = Router::new()
        .route("/catalog", get(async || Json(catalog::describe())))
        .route("/fleet", post(tools::complete_fleet))
        .route("/advice", post(tools::advise))
        .route("/games", post(games::create))
        .route("/games/{id}", get(games::invitation))
        .route("/games/{id}/qr.svg", get(games::qr_code))
        .route("/games/{id}/join", post(games::join))
        .route("/games/{id}/socket", get(games::connect))
        .route("/games/{id}/hint", post(games::hint))
        .route("/games/{id}/review", get(games::review))
        .route("/games/{id}/record", get(games::record))
        .layer(middleware::from_fn_with_state(Arc::clone(app), guard));
    Router::new()
        .route("/", get(page::index))
        .route("/advisor", get(page::index))
        .route("/g/{id}", get(page::index))
        .route("/assets/{*path}", get(page::asset))
        .route("/healthz", get(async || "ok\n"))
        .nest("/api", api)
        .fallback(page::not_found)
        .layer(middleware::map_response(add_headers))
        .with_state(Arc::clone(app))
}

async fn guard(
    State(app): State<Arc<App>>,
    Extension(connection): Extension<Connection>,
    mut request: Request,
    next: Next,
) -> Result<Response, Rejection> {
    app.site.check_origin(request.headers())?;
    let client = app.site.client(connection.peer, request.headers());
    app.clients.allow_request(client)?;
    request.extensions_mut().insert(client);
    Ok(next.run(request).await)
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        let header = response.headers_mut().entry(HeaderName::from_static(name));
        header.or_insert(HeaderValue::from_static(value));
    }
    response
}
