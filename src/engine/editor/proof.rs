//! What the editor says of an attempt to prove a pupil's Python.

use anyhow::Result;
use serde::Serialize;

use super::{Event, LONGEST_TEXT};
use crate::engine::catalogue::{Problem, ScriptReport, ScriptResult, Task, prove_script};
use crate::engine::code::{LARGEST_SOURCE, Program, Refusal, Refusals};
use crate::engine::format::Scale;
use crate::engine::guessing::{Lesson, Stage};
use crate::engine::proof::Solver;

const _: () = assert!(LONGEST_TEXT <= LARGEST_SOURCE, "the editor must refuse what is too large for the prover");

/// What a proof needs of the host.
pub trait Prover {
    /// The error is a [`Refusal`] or [`Refusals`] if the script is the cause of it.
    fn translate(&self, problem: &Problem, source: &str) -> Result<Program>;

    /// The error says how to get one.
    fn solver(&self) -> Result<Box<dyn Solver>>;
}

#[derive(Serialize)]
pub struct Proof {
    ending: Ending,
    headline: &'static str,
    paragraphs: Vec<String>,
    /// The line that the paragraphs name.
    line: Option<usize>,
    loops: Vec<Loop>,
    refusals: Vec<RefusedLine>,
    /// An input on which it is wrong, if that fits the editor's box.
    counterexample: Option<Counterexample>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Proved,
    NotShownLinear,
    Wrong,
    NotProved,
    OutsideTheSubset,
}

#[derive(Serialize)]
struct Loop {
    line: usize,
    heading: String,
    points: Vec<String>,
    legend: Option<String>,
}

#[derive(Serialize)]
struct RefusedLine {
    line: usize,
    reason: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Counterexample {
    input: String,
    can_be_stepped: bool,
}

/// Only the course's problems have a statement that the prover can read.
pub fn can_be_proved(task: Task, language: &str) -> bool {
    matches!(task, Task::Course(_)) && language == "py"
}

impl Proof {
    pub fn attempt(problem: &Problem, source: &str, prover: &dyn Prover, tell: &dyn Fn(Event)) -> Result<Self> {
        let program = match prover.translate(problem, source) {
            Ok(program) => program,
            Err(error) => return refusals_in(error).map(Self::of_refusals),
        };
        let progress = |stage: Stage| tell(Event::Progress { doing: stage.to_string().to_lowercase(), share: None });
        Ok(Self::of_report(&prove_script(problem, &program, &*prover.solver()?, &progress)))
    }

    fn of_report(report: &ScriptReport) -> Self {
        let format = &report.problem.format;
        let (ending, line, case) = match &report.result {
            ScriptResult::Proved => (Ending::Proved, None, None),
            ScriptResult::NotShownLinear(line) => (Ending::NotShownLinear, Some(*line), None),
            ScriptResult::Wrong { case, line, .. } => (Ending::Wrong, *line, Some(case)),
            ScriptResult::NotProved(gap) => (Ending::NotProved, Some(gap.line), None),
        };
        let counterexample = case
            .map(|case| Counterexample { input: case.text(format), can_be_stepped: case.keeps(format, Scale::Widget) });
        Self {
            ending,
            headline: report.headline(),
            paragraphs: report.paragraphs(),
            line,
            loops: report.loops.iter().map(Loop::of).collect(),
            refusals: Vec::new(),
            counterexample: counterexample.filter(|it| it.input.len() <= LONGEST_TEXT),
        }
    }

    fn of_refusals(refusals: Vec<Refusal>) -> Self {
        let meaning = "The prover reads only a part of Python. That is a limit of the prover, and says nothing \
                       against your program. To get a proof, write each line below in another way, and check again.";
        Self {
            ending: Ending::OutsideTheSubset,
            headline: "outside the Python that the prover reads",
            paragraphs: vec![meaning.to_owned()],
            line: None,
            loops: Vec::new(),
            refusals: refusals.into_iter().map(|Refusal { line, reason }| RefusedLine { line, reason }).collect(),
            counterexample: None,
        }
    }
}

impl Loop {
    fn of(lesson: &Lesson) -> Self {
        Self { line: lesson.line, heading: lesson.heading(), points: lesson.points(), legend: lesson.legend() }
    }
}

/// Any other error is passed on.
fn refusals_in(error: anyhow::Error) -> Result<Vec<Refusal>> {
    error.downcast().map(|Refusals(all)| all).or_else(|error| error.downcast().map(|only: Refusal| vec![only]))
}
