//! `linear-lab race`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use super::check::with_progress;
use super::destination::{Destination, Kind};
use super::{Outcome, names};
use crate::engine::catalogue::{Problem, Task};
use crate::engine::format::notation::pretty;
use crate::lab::race::{self, Duel, Race, Standings};

const CHART: Kind = Kind { is_ours: race::is_a_chart, may_be_edited: false };

/// Count and time naive against fast as n doubles, and your own programs with them
///
/// Programs run with your own rights, so race only those that you trust.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  linear-lab race prizes\n  linear-lab race prizes anna.py boris.cpp --svg race.svg"
)]
pub struct Arguments {
    /// A name from `linear-lab list`, or a folder with a problem.toml
    #[arg(value_parser = names::task())]
    problem: Task,

    /// Source files in Python, C++, C, Pascal, Java, C# or Rust
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,

    /// Also draw a chart into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(&Arguments { problem, ref sources, ref svg, json }: &Arguments) -> Result<Outcome> {
    let svg = svg.as_deref().map(|path| Destination::claim(path, CHART, None)).transpose()?;
    let starters = race::lineup(problem, sources)?;
    if cfg!(debug_assertions) && !matches!(problem, Task::Folder(_)) {
        anstream::eprintln!(
            "warning: this build is not optimised, so its times mislead. Use `cargo run --release -- race`."
        );
    }
    let duel = if let Task::Course(problem) = problem { Some(duel(problem)?) } else { None };
    let standings = match starters.len() {
        0 => Standings::default(),
        programs => with_progress("{spinner} {bar:30} {msg}", |progress| {
            progress.set_length(programs as u64);
            race::time_programs(problem, &starters, |name| {
                progress.set_message(name.to_owned());
                progress.inc(1);
            })
        })?,
    };
    let race = Race { problem: problem.name(), duel, standings };

    let text = if json { serde_json::to_string_pretty(&race)? + "\n" } else { race.to_string() };
    // Each result is delivered even if the other cannot be.
    let printed = io::stdout().write_all(text.as_bytes());
    if let Some(svg) = svg {
        let chart = race.chart(problem)?;
        svg.save(|file| file.write_all(chart.as_bytes()))?;
    }
    if race.standings.has_a_fault() { Outcome::Failure } else { Outcome::Success }.after(printed)
}

fn duel(problem: &Problem) -> Result<Duel> {
    let style = ProgressStyle::with_template("{bar:30} {msg}")?;
    let progress = ProgressBar::new(Duel::sizes(problem).count() as u64).with_style(style);
    let duel = Duel::run(problem, |n| {
        progress.set_message(format!("n = {}", pretty(n as i64)));
        progress.inc(1);
    });
    progress.finish_and_clear();
    Ok(duel)
}
