//! Gives the book a host of its own in the browser, in place of the server.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use super::{Parts, Site, setup};
use crate::engine::course;
use crate::engine::editor::Work;
use crate::lab::judge::Language;
use crate::lab::parallel;

const PAGE: &[&str] = &[
    "engine.js",
    "page/parcels.js",
    "page/swap.js",
    "page/work.js",
    "page/workers.js",
    "page/jobs.js",
    "page/notes.js",
    "page/host.js",
];
const SHELF: &[&str] = &["page/swap.js", "page/shelf.js"];
const WORKER: &[&str] = &["engine.js", "worker/files.js", "worker/python.js", "worker/judge.js", "worker/main.js"];
const PYODIDE: [&str; 5] =
    ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

impl Site {
    pub fn standing_alone(mut self, parts: &Parts) -> Result<Self> {
        let joined = |names: &[&str]| {
            let texts = names.iter().map(|name| read(&parts.sources.join(name)));
            texts.collect::<Result<Vec<_>>>().map(|texts| texts.join(&b'\n'))
        };
        // Its links lead to the root of the web host, which may be somebody else's.
        self.files.remove("404.html");
        self.files.insert("host.js".into(), joined(PAGE)?);
        self.files.insert("site/shelf.js".into(), joined(SHELF)?);
        for name in ["shelf.html", "licences/pyodide.txt", "licences/python.txt"] {
            self.files.insert(format!("site/{name}"), joined(&[name])?);
        }
        self.files.insert("site/licences/linear-lab.txt".into(), include_bytes!("../../../LICENSE").into());

        let mut parcels = vec![
            ("first-sight.json", first_sight()?),
            ("engine.wasm", read(&parts.engine)?),
            ("worker.mjs", joined(WORKER)?),
            ("runner.py", joined(&["worker/runner.py"])?),
        ];
        for name in PYODIDE {
            parcels.push((name, read(&parts.of_pyodide(name))?));
        }
        for (name, script) in parallel::cores().map(parcels.iter(), |(name, bytes)| (name, parcel(name, bytes))) {
            self.files.insert(format!("site/{}.js", name.replace('.', "-")), script?.into());
        }
        Ok(self)
    }
}

/// What a page shows before the pupil has done anything, so that it need not load the engine.
fn first_sight() -> Result<Vec<u8>> {
    let (setup, work) =
        (setup::describe(course::tasks().map(|task| task.name()), &[Language::Python])?, Work::default());
    Ok(json!({ "setup": setup, "work": work, "overview": work.overview() }).to_string().into())
}

/// A page that was opened from a file may load nothing but scripts, so each file travels inside one.
fn parcel(name: &str, bytes: &[u8]) -> Result<String> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(bytes)?;
    Ok(format!("deliver({name:?}, \"{}\");\n", BASE64_STANDARD.encode(packed.finish()?)))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
