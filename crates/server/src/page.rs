//! Serves the page's files.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse, Response};

use crate::ServerState;

/// The files that a browser is given.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub index: &'static str,
    /// Each file's path below `/assets/`, and its text.
    pub assets: &'static [(&'static str, &'static str)],
}

/// The same for every address, so opening a link tells nothing and changes nothing.
pub async fn index(State(server): State<Arc<ServerState>>) -> Html<&'static str> {
    Html(server.page.index)
}

pub async fn not_found(State(server): State<Arc<ServerState>>) -> Response {
    (StatusCode::NOT_FOUND, Html(server.page.index)).into_response()
}

pub async fn asset(State(server): State<Arc<ServerState>>, Path(path): Path<String>) -> Response {
    let Some(&(_, text)) = server.page.assets.iter().find(|(name, _)| *name == path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(CONTENT_TYPE, kind)], text).into_response()
}
