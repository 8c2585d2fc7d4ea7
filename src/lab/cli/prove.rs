//! `linear-lab prove`

use std::io::{self, Write};

use anyhow::{Context, Result};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::json;

use super::{Outcome, names};
use crate::lab::catalogue::{Mistake, Problem, ProofReport};
use crate::lab::proof::Solver;
use crate::problems;

/// Have z3 check that the fast solutions are right for every input
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  linear-lab prove\n  linear-lab prove prizes --mistake drops-duplicates\n  \
    linear-lab prove prizes --query step | z3 -in")]
pub struct Arguments {
    /// Without it, every problem is proved
    #[arg(value_parser = names::problem())]
    problem: Option<&'static Problem>,

    /// Try the proof on a catalogued wrong solution, and see where it breaks
    #[arg(long, value_name = "NAME", requires = "problem")]
    mistake: Option<String>,

    /// Print what z3 would be asked for one obligation, and prove nothing
    #[arg(long, value_name = "OBLIGATION", requires = "problem", conflicts_with = "json")]
    query: Option<String>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let named = arguments.problem.zip(arguments.mistake.as_ref());
    let mistake = named.map(|(problem, name)| names::mistake(problem, name)).transpose()?;
    if let Some((problem, obligation)) = arguments.problem.zip(arguments.query.as_ref()) {
        io::stdout().write_all(queries(problem, mistake, obligation)?.as_bytes())?;
        return Ok(Outcome::Success);
    }

    let solver = Solver::on_path()?;
    let chosen = arguments.problem.as_ref().map_or(problems::ALL, std::slice::from_ref);
    let reports: Vec<ProofReport> = chosen.par_iter().map(|problem| problem.prove(mistake, &solver)).collect();
    let text = match arguments.json {
        true => format!("{:#}\n", reports.iter().map(as_json).collect::<serde_json::Value>()),
        false => reports.iter().join("\n"),
    };
    let outcome = if reports.iter().all(ProofReport::proved) { Outcome::Success } else { Outcome::Failure };
    outcome.after(io::stdout().write_all(text.as_bytes()))
}

fn as_json(report: &ProofReport) -> serde_json::Value {
    json!({ "problem": report.problem.name, "proved": report.proved(), "obligations": report.verdicts.len() })
}

fn queries(problem: &Problem, mistake: Option<&Mistake>, name: &str) -> Result<String> {
    let subject = problem.subject().with_context(|| format!("{} has no machine proof", problem.name))?;
    let obligations = mistake.map_or(&problem.fast, Mistake::algorithm).obligations(&subject);
    let obligation = names::choose(problem, "obligation", name, obligations.iter(), |obligation| obligation.name)?;
    Ok(obligation.queries.iter().map(|query| query.script(&[])).join("\n(reset)\n\n"))
}
