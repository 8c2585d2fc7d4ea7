//! `POST /api/editor/…`: what the editor asks for, apart from runs.

use std::sync::{Arc, LazyLock};

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use serde_json::{Value, json};

use super::body::{self, Refusal, aside};
use crate::engine::editor::LONGEST_TEXT;
use crate::lab::book::Drafts;
use crate::lab::book::setup::describe;
use crate::lab::judge::{Language, Toolchain};
use crate::lab::parallel;

/// A request holds a few texts, and JSON may make each longer.
pub const LARGEST_REQUEST: usize = 16 * LONGEST_TEXT;

/// Finding some takes most of a second.
pub static INSTALLED: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let workers = parallel::cores().with_count(Language::ALL.len());
    let toolchains = workers.map(Language::ALL.into_iter(), Toolchain::find);
    toolchains.into_iter().flatten().map(|toolchain| toolchain.language).collect()
});

pub async fn setup(body: Body) -> Result<Json<Value>, Refusal> {
    let request = body::read(body, "request", LARGEST_REQUEST).await?;
    aside(move || Ok(Json(describe(serde_json::from_slice::<Vec<&str>>(&request)?, &INSTALLED)?))).await
}

pub async fn work(State(drafts): State<Arc<Drafts>>) -> Result<Json<Value>, Refusal> {
    aside(move || Ok(Json(json!(drafts.read()?)))).await
}

pub async fn change(State(drafts): State<Arc<Drafts>>, body: Body) -> Result<Json<Value>, Refusal> {
    let request = body::read(body, "program", LARGEST_REQUEST).await?;
    aside(move || Ok(Json(json!(drafts.change(serde_json::from_slice(&request)?)?)))).await
}

pub async fn overview(State(drafts): State<Arc<Drafts>>) -> Result<Json<Value>, Refusal> {
    aside(move || Ok(Json(json!(drafts.read()?.overview())))).await
}

pub async fn zip(State(drafts): State<Arc<Drafts>>) -> Result<Vec<u8>, Refusal> {
    aside(move || drafts.read()?.zip()).await
}
