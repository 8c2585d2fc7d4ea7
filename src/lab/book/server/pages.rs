//! The book's files. A path is a key into memory and never reaches the disk.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};

use crate::lab::book::Site;

pub async fn page(State(site): State<Arc<Site>>, uri: Uri) -> Response {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    file(&site, name).unwrap_or_else(|| {
        let apology = file(&site, "404.html").unwrap_or_default();
        (StatusCode::NOT_FOUND, apology).into_response()
    })
}

fn file(site: &Site, name: &str) -> Option<Response> {
    let contents = site.files.get(name)?;
    let content_type = match name.rsplit('.').next() {
        Some("html") => return Some(Html(marked_live(contents)).into_response()),
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain; charset=utf-8",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    };
    Some(([(CONTENT_TYPE, content_type)], contents.clone()).into_response())
}

/// The mark tells the widgets that there is a server to ask. A static copy has none.
fn marked_live(page: &[u8]) -> String {
    String::from_utf8_lossy(page).replacen("<html ", "<html data-live ", 1)
}
