//! `POST /api/{problem}`: an input in, and out either a [`Run`] or `{"error": message}`.

use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use serde_json::json;
use tokio::{task, time};

use crate::engine::course;
use crate::engine::widgets::Run;

const LARGEST_BODY: usize = 16 * 1024;

/// How long a client may take to send its body.
const PATIENCE: Duration = Duration::from_secs(10);

pub async fn run(Path(name): Path<String>, body: Body) -> Response {
    let text = match time::timeout(PATIENCE, read_up_to_limit(body)).await {
        Ok(Ok(text)) if text.len() <= LARGEST_BODY => text,
        Ok(Ok(_)) => {
            let message = format!("the input is larger than {} KiB, which is the book's limit", LARGEST_BODY / 1024);
            return error(StatusCode::PAYLOAD_TOO_LARGE, &message);
        }
        Ok(Err(_)) => return error(StatusCode::BAD_REQUEST, "the input was cut short"),
        Err(_) => return error(StatusCode::REQUEST_TIMEOUT, "the input took too long to arrive"),
    };
    let Some(problem) = course::find(&name) else {
        return error(StatusCode::NOT_FOUND, "there is no such problem");
    };
    match task::spawn_blocking(move || Run::of_text(problem, &text)).await {
        Ok(Ok(run)) => Json(run).into_response(),
        // Saying what is wrong with an input is an ordinary answer, which a browser should not log as a failure.
        Ok(Err(refusal)) => error(StatusCode::OK, &refusal),
        Err(_) => error(StatusCode::INTERNAL_SERVER_ERROR, "Linear Lab failed on this input; its terminal says why"),
    }
}

/// Stops keeping bytes once past the limit, but reads on: a browser that is cut off would not show the refusal.
async fn read_up_to_limit(mut body: Body) -> Result<Vec<u8>, axum::Error> {
    let mut text = Vec::new();
    while let Some(frame) = body.frame().await {
        let bytes = frame?.into_data().unwrap_or_default();
        text.extend(bytes.iter().take(LARGEST_BODY + 1 - text.len()));
    }
    Ok(text)
}

fn error(status: StatusCode, message: &str) -> Response {
    (status, Json(json!({ "error": message }))).into_response()
}
