//! Questions from inside a sandbox to a folder's programs outside it, as lines of JSON.
//!
//! So the folder never has to be shown to the sandbox, and a whole class shares one set of answers.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::sync::Mutex;

use anyhow::{Context, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::catalogue::{Folder, Task};
use crate::engine::judge::{Oracle, Question, Reference, Reply};
use crate::engine::workers::lock;

const HUNG_UP: &str = "the problem's programs gave no reply";

struct Line(Mutex<BufReader<File>>);

impl Oracle for Line {
    fn reply(&self, question: &Question) -> Reply {
        let line = &mut *lock(&self.0);
        send(line, question)?;
        receive::<Result<_, String>>(line)?.context(HUNG_UP)?.map_err(|error| anyhow!(error))
    }
}

/// The reference that another process serves. That end speaks first, and describes its problem.
pub fn open(line: File) -> anyhow::Result<Reference> {
    let mut line = BufReader::new(line);
    let (name, description, contents) = receive(&mut line)?.context(HUNG_UP)?;
    let folder = Box::leak(Box::new(Folder::described(name, description)?));
    Ok(Reference::of_folder(folder, contents, Line(Mutex::new(line))))
}

/// Replies to the process at the far end, until it hangs up.
pub fn serve(line: File, reference: &Reference) -> anyhow::Result<()> {
    let Task::Folder(folder) = reference.task else { return Ok(()) };
    let mut line = BufReader::new(line);
    send(&mut line, &(&folder.name, &folder.description, &reference.contents))?;
    while let Some(question) = receive(&mut line)? {
        send(&mut line, &reference.ask(question).map_err(|error| format!("{error:#}")))?;
    }
    Ok(())
}

fn send(line: &mut BufReader<File>, message: &impl Serialize) -> anyhow::Result<()> {
    Ok(line.get_mut().write_all((serde_json::to_string(message)? + "\n").as_bytes())?)
}

fn receive<T: DeserializeOwned>(line: &mut BufReader<File>) -> anyhow::Result<Option<T>> {
    line.lines().next().map(|message| Ok(serde_json::from_str(&message?)?)).transpose()
}
