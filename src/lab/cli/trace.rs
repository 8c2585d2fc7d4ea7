//! `linear-lab trace`

use std::io;

use anyhow::Result;

use super::Outcome;
use super::source::Source;
use crate::lab::format::Scale;

/// Show the fast solution's state after each step
#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo 5 1 3 4 2 5 | linear-lab trace prizes")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
}

pub fn run(Arguments { source }: &Arguments) -> Result<Outcome> {
    source.problem.write_trace(&source.read(Scale::Statement)?, io::stdout().lock())?;
    Ok(Outcome::Success)
}
