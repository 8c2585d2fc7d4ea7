//! `POST /api/{problem}`: an input in, and a [`Run`] out. It runs only our own code, so it needs no secret.

use axum::Json;
use axum::body::Body;
use axum::extract::Path;
use axum::http::StatusCode;

use super::body::{self, Refusal, aside};
use crate::engine::course;
use crate::engine::widgets::{LARGEST_INPUT, Run};

pub async fn run(Path(name): Path<String>, body: Body) -> Result<Json<Run>, Refusal> {
    let text = body::read(body, "input", LARGEST_INPUT).await?;
    let problem = course::find(&name).ok_or(Refusal(StatusCode::NOT_FOUND, "there is no such problem".to_owned()))?;
    aside(move || Run::of_text(problem, &text).map_err(anyhow::Error::msg)).await.map(Json)
}
