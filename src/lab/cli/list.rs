//! `linear-lab list`

use std::io::{self, Write};

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use super::Outcome;
use crate::lab::catalogue::Problem;
use crate::problems::registry;

/// List the problems, with their shapes and mistakes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  linear-lab list")]
pub struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let problems = registry::ALL.iter().copied();
    let text = match arguments.json {
        true => format!("{:#}\n", problems.map(as_json).collect::<serde_json::Value>()),
        false => problems.map(as_text).join("\n"),
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(Outcome::Success)
}

fn as_text(problem: &Problem) -> String {
    let shapes = problem.shapes().map(|shape| shape.name).join(", ");
    let mistakes = problem.mistakes.iter().map(|mistake| mistake.name).join(", ");
    format!("{}: {}\n  shapes:   {shapes}\n  mistakes: {mistakes}\n", problem.name, problem.idea)
}

fn as_json(problem: &Problem) -> serde_json::Value {
    let entry = |name, about| json!({ "name": name, "about": about });
    json!({
        "name": problem.name,
        "title": problem.title,
        "idea": problem.idea,
        "shapes": problem.shapes().map(|shape| entry(shape.name, shape.about)).collect_vec(),
        "mistakes": problem.mistakes.iter().map(|mistake| entry(mistake.name, mistake.explanation)).collect_vec(),
    })
}
