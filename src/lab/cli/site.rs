//! `cargo site`

use std::path::PathBuf;

use anyhow::Result;

use super::Outcome;
use super::book::write_copy;
use crate::lab::book::{Parts, Site};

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
    write_copy(folder, || Site::render()?.standing_alone(&parts))?;
    Ok(Outcome::Success)
}
