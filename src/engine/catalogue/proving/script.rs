//! Proves a pupil's Python script, which has no invariants, and says how that went.

use std::fmt;

use itertools::Itertools;

use super::report::{PROSE, on_one_line};
use super::trial::{Fault, Finding, Trial};
use super::{Candidate, lessons};
use crate::engine::catalogue::problem::Problem;
use crate::engine::code::{Cause, Datum, Program, Refusal};
use crate::engine::format::Case;
use crate::engine::format::notation::pretty;
use crate::engine::format::text::{clip, wrap};
use crate::engine::guessing::{Lesson, Stage};
use crate::engine::proof::Solver;
use crate::engine::python::SCRIPT;

pub struct ScriptReport<'a> {
    pub problem: &'a Problem,
    pub result: ScriptResult,
    /// Empty unless the answer is proved right.
    pub loops: Vec<Lesson>,
}

pub enum ScriptResult {
    Proved,
    /// It is proved right, but the cost of this line is not shown.
    NotShownLinear(usize),
    Wrong {
        case: Case,
        /// As a report shows it.
        input: String,
        /// Unless it ran to its end.
        line: Option<usize>,
        what_happens: String,
    },
    NotProved(Refusal),
}

/// `program` is what [`crate::engine::python::translate`] has made of the script.
pub fn prove_script<'a>(
    problem: &'a Problem,
    program: &Program,
    solver: &dyn Solver,
    progress: &dyn Fn(Stage),
) -> ScriptReport<'a> {
    let function = program.function(SCRIPT).expect("the script has been added");
    let subject = Candidate::subject(problem, program, function);
    let trial = Trial::of(problem, &subject);
    let report = |result, loops| ScriptReport { problem, result, loops };
    progress(Stage::Running);
    if let Some(findings) = trial.quick() {
        return report(wrong(problem, findings), Vec::new());
    }
    let attempt = trial.followed_throughout().and_then(|()| {
        let found = super::search(problem, &subject, solver, progress)?;
        if let Some(gap) = found.gap {
            return Err(gap);
        }
        progress(Stage::Proving);
        let proof = Candidate::new(problem, &found.program, SCRIPT)?.proof;
        match proof.unproved(solver, false) {
            Some(line) => Err(Refusal { line: line.max(1), reason: "z3 gave up on a claim about it".into() }),
            None => Ok((found.unpaid.or_else(|| proof.unproved(solver, true)), found.loops)),
        }
    });
    match attempt {
        Ok((None, loops)) => report(ScriptResult::Proved, loops),
        Ok((Some(line), loops)) => report(ScriptResult::NotShownLinear(line), loops),
        Err(gap) => {
            progress(Stage::Running);
            let findings =
                trial.thorough().or_else(|| trial.on(subject.suspects(solver))).or_else(|| trial.at_its_own_lengths());
            report(findings.map_or(ScriptResult::NotProved(gap), |findings| wrong(problem, findings)), Vec::new())
        }
    }
}

fn wrong(problem: &Problem, mut findings: Vec<Finding>) -> ScriptResult {
    let Finding { case, shape, line, fault } = findings.pop().expect("something was found");
    let input = match shape {
        Some(shape) => format!("`linear-lab generate {} --n {} --shape {}`", problem.name, case.n(), shape.name),
        None => on_one_line(problem, &case),
    };
    let (line, what_happens) = match fault {
        Fault::WrongAnswer(returned) => {
            let printed = match &returned {
                Datum::List(numbers, _) => numbers.iter().map(i128::to_string).collect(),
                Datum::Number(number) if i64::try_from(*number).is_err() => {
                    vec![number.to_string()]
                }
                _ => vec![problem.spell(&case, returned.answers()[0])],
            };
            let expected = problem.expected(&case);
            let expected = expected.split_whitespace().collect_vec();
            let same = printed.iter().zip(&expected).take_while(|(one, other)| one == other).count();
            let skipped = if same > 10 { same } else { 0 };
            let [printed, expected] = [printed[skipped..].join(" "), expected[skipped..].join(" ")]
                .map(|text| if text.is_empty() { "nothing".to_owned() } else { clip(&text, 120) });
            let after = if skipped > 0 { format!("after {skipped} right numbers, ") } else { String::new() };
            (None, format!("{after}it prints {printed}, but the answer is {expected}"))
        }
        Fault::Stopped(Cause::Panic(reason)) => (Some(line), reason),
        Fault::Stopped(_) => unreachable!("a script has no invariants, and a long run is not held against it"),
    };
    ScriptResult::Wrong { case, input, line, what_happens }
}

impl ScriptReport<'_> {
    pub fn proved(&self) -> bool {
        matches!(self.result, ScriptResult::Proved)
    }

    pub fn headline(&self) -> &'static str {
        match self.result {
            ScriptResult::Proved => "proved",
            ScriptResult::NotShownLinear(_) => "right, but not shown to be linear",
            ScriptResult::Wrong { .. } => "wrong",
            ScriptResult::NotProved(_) => "not proved",
        }
    }

    /// What that means, and what it rests on.
    pub fn paragraphs(&self) -> Vec<String> {
        let inputs =
            format!("On every input within the limits, up to n = {},", pretty(self.problem.format.longest() as i64));
        let trusted = "This trusts z3 and our reading of Python, and takes a calculation or a use of a dictionary to \
                       be one step. \"How the machine proof works\", in the book, has the whole list.";
        match &self.result {
            ScriptResult::Proved => {
                vec![
                    format!("{inputs} it prints the right answer, raises no error, and takes O(n) steps."),
                    trusted.into(),
                ]
            }
            ScriptResult::NotShownLinear(line) => vec![
                format!(
                    "{inputs} it raises no error, and if it ends, it has printed the right answer. But the steps of \
                     line {line} were not shown to be O(n) in all. A slice, `max`, `sum`, `in` and `pop(0)` each cost \
                     their list's length."
                ),
                trusted.into(),
            ],
            ScriptResult::Wrong { input, line, what_happens, .. } => {
                let place = line.map(|line| format!("line {line} goes wrong: ")).unwrap_or_default();
                vec![format!("On the input {input}, {place}{what_happens}.")]
            }
            ScriptResult::NotProved(Refusal { line, reason }) => vec![
                format!("The prover stopped at line {line}: {reason}."),
                "That is a limit of the prover. No input that it tried makes the program fail.".to_owned(),
            ],
        }
    }
}

/// Everything after the name of what was proved.
impl fmt::Display for ScriptReport<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut paragraphs = self.paragraphs().iter().map(|text| wrap(text, PROSE) + "\n").collect_vec();
        paragraphs.splice(1..1, lessons(&self.loops));
        write!(formatter, "{}\n\n{}", self.headline(), paragraphs.join("\n"))
    }
}
