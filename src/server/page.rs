//! The page's files, which are inside the binary.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse, Response};

macro_rules! embed {
    ($($path:literal,)*) => {
        [$(($path, include_str!(concat!("../../web/", $path)))),*]
    };
}

const INDEX: &str = include_str!("../../web/index.html");
const ASSETS: &[(&str, &str)] = &embed![
    "css/base.css",
    "css/board.css",
    "css/screens.css",
    "icon.svg",
    "js/api.js",
    "js/board.js",
    "js/chart.js",
    "js/connection.js",
    "js/dom.js",
    "js/draft.js",
    "js/drag.js",
    "js/geometry.js",
    "js/main.js",
    "js/memory.js",
    "js/screens/advisor.js",
    "js/screens/battle.js",
    "js/screens/company.js",
    "js/screens/ending.js",
    "js/screens/home.js",
    "js/screens/join.js",
    "js/screens/name-field.js",
    "js/screens/placing.js",
    "js/screens/review.js",
    "js/screens/room.js",
    "js/screens/waiting.js",
    "js/seal.js",
    "js/sha256.js",
    "js/shell.js",
    "js/ships.js",
    "js/words.js",
];

/// The same for every address, so opening a link tells nothing and changes nothing.
pub async fn index() -> Html<&'static str> {
    Html(INDEX)
}

pub async fn not_found() -> Response {
    (StatusCode::NOT_FOUND, Html(INDEX)).into_response()
}

pub async fn asset(Path(path): Path<String>) -> Response {
    let Some(&(_, text)) = ASSETS.iter().find(|(name, _)| *name == path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(CONTENT_TYPE, kind)], text).into_response()
}
