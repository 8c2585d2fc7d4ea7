//! `linear-lab race`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use super::destination::{Destination, Kind};
use super::{Outcome, names};
use crate::lab::catalogue::Problem;
use crate::lab::format::notation::pretty;
use crate::lab::race::Race;

const CHART: Kind = Kind { extensions: &["svg"], opening: "<svg " };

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
    let svg = svg.as_deref().map(|path| Destination::claim(path, &CHART, None)).transpose()?;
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
    if let Some(svg) = svg {
        let chart = race.chart(problem)?;
        svg.save(|file| file.write_all(chart.as_bytes()))?;
    }
    printed?;
    Ok(Outcome::Success)
}
