//! Where `solve` and `trace` get their input.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::names;
use crate::lab::catalogue::Problem;
use crate::lab::format::text::printable;
use crate::lab::format::{self, Case, Scale};

#[derive(clap::Args)]
pub struct Source {
    #[arg(value_parser = names::problem())]
    pub problem: &'static Problem,

    /// The input; without it, or with `-`, standard input is read
    file: Option<PathBuf>,
}

impl Source {
    pub fn read(&self, scale: Scale) -> Result<Case> {
        let format = &self.problem.format;
        if let Some(path) = self.file.as_deref().filter(|&path| path != Path::new("-")) {
            let name = || printable(&path.to_string_lossy());
            return format::read_file(path, format, scale).with_context(name);
        }
        if io::stdin().is_terminal() {
            let end_of_input = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            anstream::eprintln!("Type the input, then press {end_of_input} on a new line.");
        }
        format::read(io::stdin().lock(), format, scale).context("standard input")
    }
}

pub fn scale(large: bool) -> Scale {
    if large { Scale::Large } else { Scale::Statement }
}
