//! `linear-lab race`

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Outcome, names};
use crate::lab::catalogue::Problem;
use crate::lab::format::notation::pretty;
use crate::lab::race::Race;

/// Count and time naive against fast as n doubles
#[derive(clap::Args)]
#[command(after_help = "Example:\n  linear-lab race prizes --svg race.svg")]
pub struct Arguments {
    #[arg(value_parser = names::problem())]
    problem: &'static Problem,

    /// Also draw a chart into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(&Arguments { problem, ref svg, json }: &Arguments) -> Result<Outcome> {
    if cfg!(debug_assertions) {
        anstream::eprintln!(
            "warning: this build is not optimised, so its times mislead. Use `cargo run --release -- race`."
        );
    }
    let style = ProgressStyle::with_template("{bar:30} {msg}")?;
    let progress = ProgressBar::new(Race::sizes(problem).count() as u64).with_style(style);
    let race = Race::run(problem, |n| {
        progress.set_message(format!("n = {}", pretty(n as i64)));
        progress.inc(1);
    });
    progress.finish_and_clear();

    let text = if json { serde_json::to_string_pretty(&race)? + "\n" } else { race.to_string() };
    // Each result is delivered even if the other cannot be.
    let printed = io::stdout().write_all(text.as_bytes());
    if let Some(path) = svg {
        fs::write(path, race.chart(problem)?).with_context(|| format!("cannot write {}", path.display()))?;
    }
    printed?;
    Ok(Outcome::Success)
}
