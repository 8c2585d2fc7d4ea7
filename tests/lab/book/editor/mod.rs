//! The book's editor, without a browser.

mod languages;
mod proofs;
#[cfg(target_os = "linux")]
mod server;
mod steps;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Map, Value, json};

/// The last event of each kind, from a job as the server starts it.
fn job(action: &str, task: &str, language: &str, source: &str, input: &str) -> Value {
    let request = json!({"action": action, "task": task, "language": language, "source": source, "input": input});
    last_events(start(&mut Command::new(env!("CARGO_BIN_EXE_linear-lab")), &request))
}

fn start(lab: &mut Command, request: &Value) -> Child {
    let mut job = lab.arg("editor-job").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(job.stdin.as_mut().unwrap(), "{request}").unwrap();
    job
}

fn last_events(mut job: Child) -> Value {
    let events = BufReader::new(job.stdout.take().unwrap()).lines();
    let events = events.flat_map(|line| serde_json::from_str::<Map<_, _>>(&line.unwrap()).unwrap()).collect();
    job.wait().unwrap();
    Value::Object(events)
}

fn listing(name: &str) -> String {
    std::fs::read_to_string(super::repository().join("book/listings").join(name)).unwrap()
}

/// The limit is only so that a failure does not hang.
#[cfg(target_os = "linux")]
fn eventually<T>(what: &str, look: impl Fn() -> Option<T>) -> T {
    let wait = || std::thread::sleep(std::time::Duration::from_millis(20));
    (0..3000).find_map(|_| look().or_else(|| (wait(), None).1)).unwrap_or_else(|| panic!("never: {what}"))
}
