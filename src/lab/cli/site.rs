//! `cargo site`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::Outcome;
use crate::lab::book::{Parts, Site};
use crate::lab::judge::process::finish_before_interrupt;

/// Write the book as a site whose widgets and editor need only a browser
#[derive(clap::Args)]
#[command(override_usage = "cargo site <DIR>")]
pub struct Arguments {
    /// The folder to write; other files there are left alone
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Arguments { folder }: &Arguments) -> Result<Outcome> {
    let parts = Parts::gather()?;
    finish_before_interrupt(|| Site::render()?.standing_alone(&parts)?.copy_to(folder))?;
    writeln!(io::stdout(), "{}", folder.join("index.html").display())?;
    Ok(Outcome::Success)
}
