//! Where `solve` and `trace` get their input.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::engine::catalogue::Task;
use crate::engine::format::text::printable;
use crate::engine::format::{self, Case, Format, InputError, LARGEST_INPUT, Scale};

#[derive(clap::Args)]
pub struct Source {
    /// The input; without it, or with `-`, standard input is read
    file: Option<PathBuf>,
}

impl Source {
    pub fn read(&self, format: &Format, scale: Scale) -> Result<Case> {
        if let Some(path) = self.file.as_deref().filter(|&path| path != Path::new("-")) {
            let name = || printable(&path.to_string_lossy());
            return read_file(path, format, scale).with_context(name);
        }
        if io::stdin().is_terminal() {
            let end_of_input = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            anstream::eprintln!("Type the input, then press {end_of_input} on a new line.");
        }
        format::read(io::stdin().lock(), format, scale).context("standard input")
    }
}

fn read_file(path: &Path, format: &Format, scale: Scale) -> Result<Case, InputError> {
    let file = File::open(path).map_err(InputError::Unreadable)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > LARGEST_INPUT) {
        return Err(InputError::TooLarge);
    }
    format::read(file, format, scale)
}

pub fn scale(task: Task, large: bool) -> Result<Scale> {
    if let Task::Course(_) = task {
        return Ok(if large { Scale::Large } else { Scale::Statement });
    }
    ensure!(!large, "--large is only for the problems of the course, whose answers are proved to fit at that size");
    Ok(Scale::Sole)
}
