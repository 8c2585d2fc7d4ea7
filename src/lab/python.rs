//! Has this computer's Python parse a script, for the engine to translate.

use std::io::{Seek, Write};
use std::process::Command;

use anyhow::{Result, ensure};

use super::judge::{Language, Toolchain};
use crate::engine::catalogue::Problem;
use crate::engine::code::Program;
use crate::engine::format::text::decode;
use crate::engine::python::{PARSER, Syntax, request, translate};

pub struct Python(Toolchain);

impl Python {
    pub fn on_path() -> Result<Self> {
        Toolchain::find(Language::Python).map(Self)
    }

    /// The problem's specification, with the script added. Only the bytes of its file can honour a `coding:` line.
    pub fn translate(&self, problem: &Problem, source: impl AsRef<[u8]>) -> Result<Program> {
        let mut input = tempfile::tempfile()?;
        input.write_all(request(source.as_ref()).as_bytes())?;
        input.rewind()?;
        // With `-I`, a pupil's own `json.py` in the current folder is not imported.
        let output = Command::new(&self.0.tool).args(["-I", "-W", "ignore", "-c", PARSER]).stdin(input).output()?;
        ensure!(output.status.success(), "Python could not read it ({}): {}", output.status, decode(&output.stderr));
        let syntax = Syntax::from_reply(&decode(&output.stdout))?;
        Ok(translate(&syntax, &problem.format, problem.output, problem.program(""))?)
    }
}
