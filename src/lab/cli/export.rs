//! `linear-lab export`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::{Outcome, names};
use crate::lab::catalogue::Problem;
use crate::lab::classroom::export::export;
use crate::lab::judge::process::finish_before_interrupt;

/// Write a problem as a package for a judge, in the Kattis/ICPC format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  linear-lab export prizes contest")]
pub struct Arguments {
    #[arg(value_parser = names::problem())]
    problem: &'static Problem,

    /// The package becomes FOLDER/NAME, where NAME is the problem's without hyphens
    folder: PathBuf,
}

pub fn run(Arguments { problem, folder }: &Arguments) -> Result<Outcome> {
    let package = finish_before_interrupt(|| export(problem, folder))?;
    writeln!(io::stdout(), "{}", package.display())?;
    Ok(Outcome::Success)
}
