//! `linear-lab prove`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::json;

use super::{Outcome, names};
use crate::engine::catalogue::{Candidate, Problem, ProofReport, lessons, prove_script};
use crate::engine::code::LARGEST_SOURCE;
use crate::engine::course;
use crate::engine::format::text::{decode, printable, wrap};
use crate::engine::guessing::Stage;
use crate::lab::judge::Language;
use crate::lab::parallel;
use crate::lab::python::Python;
use crate::lab::z3::Z3;

/// Have z3 check that the fast solutions, or your own, are right for every input
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  linear-lab prove\n  linear-lab prove prizes my.py\n  linear-lab prove prizes my.rs\n  \
    linear-lab prove prizes --mistake drops-duplicates\n  linear-lab prove prizes --query step | z3 -in"
)]
pub struct Arguments {
    /// Without it, every problem is proved
    #[arg(value_parser = names::problem())]
    problem: Option<&'static Problem>,

    /// Your Python script, or Rust with your own `fast`; it is read, and never compiled or run as a program
    #[arg(conflicts_with = "mistake")]
    file: Option<PathBuf>,

    /// Use only the `invariant!` lines of your Rust, and do not look for any that are missing
    #[arg(long, requires = "file")]
    as_written: bool,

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
    parallel::with_room_to_prove(|| prove(arguments))
}

fn prove(arguments: &Arguments) -> Result<Outcome> {
    let named = arguments.problem.zip(arguments.mistake.as_ref());
    let mistake = named.map(|(problem, name)| names::mistake(problem, name)).transpose()?;
    let file_name = arguments.file.as_ref().map(|path| printable(&path.to_string_lossy()));
    let in_the_file = || file_name.clone().unwrap_or_default();
    let own = arguments.problem.zip(arguments.file.as_ref());
    if let Some((problem, path)) = own.filter(|(_, path)| Language::of(path) == Some(Language::Python)) {
        ensure!(!arguments.as_written && arguments.query.is_none(), "--as-written and --query are only for Rust");
        return prove_python(problem, path, &in_the_file(), arguments.json);
    }
    let own = own.map(|(problem, path)| anyhow::Ok(problem.program("").with(&decode(&read(path)?))?));
    let own = own.transpose().with_context(in_the_file)?;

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
    let may_be_completed = own.is_some() && !arguments.as_written;
    let found =
        may_be_completed.then(|| with_progress(|progress| candidates[0].completed(&solver, progress))).flatten();
    let completed = found.as_ref().and_then(|found| Candidate::new(chosen[0], &found.program, "fast").ok());
    let (reports, loops) =
        match completed.as_ref().map(|it| it.prove(&solver)).filter(ProofReport::proved).zip(found.as_ref()) {
            Some((report, found)) => (vec![report], &found.loops[..]),
            None => (candidates.par_iter().map(|candidate| candidate.prove(&solver)).collect(), &[][..]),
        };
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
        false => reports.iter().map(as_text).chain(lessons(loops)).join("\n"),
    };
    let outcome = if reports.iter().all(ProofReport::proved) { Outcome::Success } else { Outcome::Failure };
    outcome.after(io::stdout().write_all(text.as_bytes()))
}

fn prove_python(problem: &Problem, path: &Path, name: &str, as_json: bool) -> Result<Outcome> {
    let program = read(path).and_then(|bytes| Python::on_path()?.translate(problem, bytes)).context(name.to_owned())?;
    let solver = Z3::on_path()?;
    let report = with_progress(|progress| prove_script(problem, &program, &solver, progress));
    let record = json!([{ "problem": problem.name, "proved": report.proved(), "result": report.headline() }]);
    let text =
        if as_json { format!("{record:#}\n") } else { format!("{} as {name} solves it: {report}", problem.name) };
    let outcome = if report.proved() { Outcome::Success } else { Outcome::Failure };
    outcome.after(io::stdout().write_all(text.as_bytes()))
}

fn with_progress<T>(work: impl FnOnce(&dyn Fn(Stage)) -> T) -> T {
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    let result = work(&|stage| spinner.set_message(stage.to_string()));
    spinner.finish_and_clear();
    result
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_SOURCE as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= LARGEST_SOURCE, "it is larger than {} KiB, which is the limit", LARGEST_SOURCE >> 10);
    Ok(bytes)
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
