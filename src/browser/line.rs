//! The engine's line to JavaScript: a message of JSON goes out, and a reply comes back. `engine.js` is its other end.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::engine::editor::Event;

#[derive(Serialize)]
#[serde(tag = "kind", content = "content", rename_all = "lowercase")]
pub enum Message<'a> {
    Errand,
    Answer(Value),
    Refusal(String),
    Event(Event),
    Compile(Script<'a>),
    Run(Trial<'a>),
}

#[derive(Serialize)]
pub struct Script<'a> {
    pub name: &'a str,
    pub source: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trial<'a> {
    pub script: Script<'a>,
    pub input: &'a str,
    pub input_files: &'a [String],
    /// As on a judge, however slow the browser is.
    pub seconds: f64,
    pub most_written: u64,
    pub most_memory: u64,
}

#[link(wasm_import_module = "line")]
unsafe extern "C" {
    /// Returns the length of the reply.
    fn send(message: *const u8, length: usize) -> usize;
    fn receive(reply: *mut u8);
}

pub fn ask<Reply: DeserializeOwned>(message: &Message) -> Result<Reply> {
    let mut reply = vec![0; post(message)];
    // SAFETY: the other end writes as many bytes as it has just announced.
    unsafe { receive(reply.as_mut_ptr()) };
    Ok(serde_json::from_slice(&reply)?)
}

pub fn tell(message: &Message) {
    post(message);
}

fn post(message: &Message) -> usize {
    let text = serde_json::to_vec(message).expect("its keys are strings");
    // SAFETY: the other end only reads these bytes, and does so before it returns.
    unsafe { send(text.as_ptr(), text.len()) }
}
