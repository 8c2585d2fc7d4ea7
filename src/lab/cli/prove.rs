//! `linear-lab prove`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::json;

use super::{Outcome, names};
use crate::engine::catalogue::{Candidate, Problem, ProofReport};
use crate::engine::code::{LARGEST_SOURCE, Program};
use crate::engine::course;
use crate::engine::format::text::{decode, printable, wrap};
use crate::lab::z3::Z3;

/// Room for the deepest code that is not refused, even in a debug build. Only the part that is used takes memory.
const STACK: usize = 512 << 20;

/// Have z3 check that the fast solutions, or your own, are right for every input
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  linear-lab prove\n  linear-lab prove prizes my.rs\n  \
    linear-lab prove prizes --mistake drops-duplicates\n  linear-lab prove prizes --query step | z3 -in")]
pub struct Arguments {
    /// Without it, every problem is proved
    #[arg(value_parser = names::problem())]
    problem: Option<&'static Problem>,

    /// Rust with your own `fast` and its `invariant!` lines; it is read, and never compiled or run as a program
    #[arg(conflicts_with = "mistake")]
    file: Option<PathBuf>,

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
    rayon::ThreadPoolBuilder::new().stack_size(STACK).build()?.install(|| prove(arguments))
}

fn prove(arguments: &Arguments) -> Result<Outcome> {
    let named = arguments.problem.zip(arguments.mistake.as_ref());
    let mistake = named.map(|(problem, name)| names::mistake(problem, name)).transpose()?;
    let file_name = arguments.file.as_ref().map(|path| printable(&path.to_string_lossy()));
    let in_the_file = || file_name.clone().unwrap_or_default();
    let own = arguments.problem.zip(arguments.file.as_ref());
    let own = own.map(|(problem, path)| read(problem, path)).transpose().with_context(in_the_file)?;

    let chosen = arguments.problem.map_or_else(|| course::problems().collect(), |problem| vec![problem]);
    let candidates = chosen.iter().map(|problem| match &own {
        Some(program) => Candidate::new(problem, program, "fast").with_context(in_the_file),
        None => Candidate::built_in(problem, mistake.map_or(&problem.fast, |mistake| &mistake.solution))
            .context(problem.name),
    });
    let candidates: Vec<Candidate> = candidates.try_collect()?;
    if let Some((problem, obligation)) = arguments.problem.zip(arguments.query.as_ref()) {
        io::stdout().write_all(queries(problem, &candidates[0], obligation)?.as_bytes())?;
        return Ok(Outcome::Success);
    }

    let solver = Z3::on_path()?;
    let reports: Vec<ProofReport> = candidates.par_iter().map(|candidate| candidate.prove(&solver)).collect();
    let as_text = |report: &ProofReport| {
        let (variant, last_word) = match (mistake, &file_name) {
            (Some(mistake), _) => {
                (format!(" with the mistake {}, in mistakes.rs", mistake.name), Some(mistake.explanation.to_owned()))
            }
            (_, Some(name)) => (format!(" as {name} solves it"), report.diagnosis().map(|(_, advice)| advice)),
            _ => (String::new(), None),
        };
        format!(
            "{}{variant}: {report}{}",
            report.problem.name,
            last_word.map(|text| wrap(&text, ProofReport::WIDTH) + "\n").unwrap_or_default()
        )
    };
    let text = match arguments.json {
        true => format!("{:#}\n", reports.iter().map(as_json).collect::<serde_json::Value>()),
        false => reports.iter().map(as_text).join("\n"),
    };
    let outcome = if reports.iter().all(ProofReport::proved) { Outcome::Success } else { Outcome::Failure };
    outcome.after(io::stdout().write_all(text.as_bytes()))
}

fn read(problem: &Problem, path: &Path) -> Result<Program> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_SOURCE as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= LARGEST_SOURCE, "it is larger than {} KiB, which is the limit", LARGEST_SOURCE >> 10);
    Ok(problem.program("").with(&decode(&bytes))?)
}

fn as_json(report: &ProofReport) -> serde_json::Value {
    json!({ "problem": report.problem.name, "proved": report.proved(), "obligations": report.obligations.len() })
}

fn queries(problem: &Problem, candidate: &Candidate, name: &str) -> Result<String> {
    let proof = &candidate.proof;
    // A mistake may lack a loop that the fast solution has, and then there is nothing to ask about it.
    let fast = Candidate::built_in(problem, &problem.fast).context(problem.name)?;
    let known =
        fast.proof.obligations.iter().chain(&proof.obligations).unique_by(|obligation| obligation.name).collect_vec();
    names::choose(problem.name, "obligation", name, known.into_iter(), |obligation| obligation.name)?;
    let named = proof.obligations.iter().filter(|obligation| obligation.name == name);
    Ok(named.flat_map(|obligation| proof.scripts(obligation)).join("\n(reset)\n\n"))
}
