//! The page's files, carried in the binary.

use axum::{
    extract::{Path, State},
    http::{
        StatusCode,
        header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    },
    response::{Html, IntoResponse},
};

use super::served;
use crate::world::Shared;

/// Whatever a message links to, the page loads nothing from elsewhere.
const POLICY: &str = "default-src 'self'";

macro_rules! carried {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = carried![
    "api.js",
    "command-line.js",
    "components.js",
    "composer.js",
    "controls.css",
    "dom.js",
    "embed.js",
    "form.js",
    "layout.css",
    "main.js",
    "markdown.js",
    "message.css",
    "message.js",
    "navigation.css",
    "navigation.js",
    "pane.js",
    "people.css",
    "people.js",
    "suggestions.js",
    "time.js",
    "timeline.js",
];

pub(super) async fn index(State(shared): State<Shared>) -> Result<impl IntoResponse, StatusCode> {
    served(&mut shared.lock())?;
    Ok(([(CONTENT_SECURITY_POLICY, POLICY)], Html(include_str!("../../page/index.html"))))
}

pub(super) async fn file(Path(name): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    let (_, text) = FILES.iter().find(|(known, _)| *known == name).ok_or(StatusCode::NOT_FOUND)?;
    let kind = if name.ends_with(".css") { "text/css" } else { "text/javascript" };
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-cache")], *text))
}
