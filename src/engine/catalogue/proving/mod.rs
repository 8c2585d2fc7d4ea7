//! Proves a function against a problem's statement, or finds out what is the matter with it.

mod report;
mod script;
mod search;
mod trial;

use std::iter::zip;

use itertools::Itertools;

pub use self::report::{ProofReport, lessons};
pub use self::script::{ScriptReport, ScriptResult, prove_script};
use self::search::search;
use self::trial::{Finding, Trial};
use super::problem::Problem;
use super::solution::Solution;
use crate::engine::code::{Function, Program, Refusal};
use crate::engine::format::{Case, Scale};
use crate::engine::guessing::{Found, Stage};
use crate::engine::proof::{Proof, Solver, Subject, Verdict, Witness};
use crate::engine::python::SCRIPT;

/// A function to be proved: the problem's own `fast`, one of its mistakes, or a reader's.
pub struct Candidate<'a> {
    problem: &'a Problem,
    subject: Subject<'a>,
    pub proof: Proof<'a>,
}

impl<'a> Candidate<'a> {
    /// `program` is the problem's specification, with a file added that defines `name`.
    pub fn new(problem: &'a Problem, program: &'a Program, name: &str) -> Result<Self, Refusal> {
        let specification = problem.program("");
        let function = program.functions[specification.functions.len()..].iter().find(|function| function.name == name);
        let function = function.ok_or_else(|| Refusal { line: 1, reason: format!("there is no function `{name}`") })?;
        let subject = Self::subject(problem, program, function);
        Ok(Self { problem, proof: Proof::of(&subject)?, subject })
    }

    /// A script is written for a judge, so it need not cope with more than the statement allows.
    fn subject(problem: &'a Problem, program: &'a Program, function: &'a Function) -> Subject<'a> {
        let scale = if function.name == SCRIPT { Scale::Statement } else { Scale::Large };
        let (format, specification, lemmas) = (&problem.format, problem.program(""), problem.lemmas);
        Subject { format, scale, specification, lemmas, program, function }
    }

    /// The function with further invariants, if those that it has are not enough, and enough can be found.
    pub fn completed(&self, solver: &dyn Solver, progress: &dyn Fn(Stage)) -> Option<Found> {
        let trial = Trial::of(self.problem, &self.subject);
        let is_worth_it = trial.quick().is_none()
            && !self.proof.doubts(solver).is_empty()
            && trial.false_invariant(self.problem.short_cases(0, 30)).is_none();
        is_worth_it
            .then(|| search(self.problem, &self.subject, solver, progress).ok())?
            .filter(|it| it.gap.is_none() && it.unpaid.is_none())
    }

    /// The problem's own `fast`, or one of its mistakes.
    pub fn built_in(problem: &'a Problem, solution: &Solution) -> Result<Self, Refusal> {
        Self::new(problem, problem.program(solution.source), solution.name)
    }

    /// Running the function is quicker than z3 at showing that it is wrong, and gives a real input. So z3 is asked
    /// only if a few runs go well, and is believed about a weak invariant only if many more do.
    pub fn prove(&self, solver: &dyn Solver) -> ProofReport<'_> {
        let mut trial = Trial::of(self.problem, &self.subject);
        let report = |findings: Vec<Finding>, verdicts| ProofReport {
            problem: self.problem,
            obligations: &self.proof.obligations,
            findings,
            verdicts,
        };
        if let Some(findings) = trial.quick() {
            return report(findings, Vec::new());
        }
        let doubts = self.proof.doubts(solver);
        trial.may_be_slow = doubts.iter().any(|&index| self.proof.obligations[index].name == "cost");
        if !doubts.is_empty()
            && solver.works()
            && let Some(findings) = trial.thorough()
        {
            return report(findings, Vec::new());
        }
        let check = |(index, obligation)| match doubts.contains(&index) {
            true => self.proof.check(obligation, solver),
            false => Verdict::Holds,
        };
        let verdicts = solver.workers().map(self.proof.obligations.iter().enumerate(), check);
        let confirmed = self.confirm(&trial, &verdicts, solver);
        confirmed.map_or_else(|| report(Vec::new(), verdicts), |findings| report(findings, Vec::new()))
    }

    /// Tries to turn what z3 could not prove into a real input that fails.
    fn confirm(&self, trial: &Trial, verdicts: &[Verdict], solver: &dyn Solver) -> Option<Vec<Finding>> {
        if verdicts.iter().all(|verdict| matches!(verdict, Verdict::Holds)) {
            return None;
        }
        let broken = zip(&self.proof.obligations, verdicts).filter_map(|(obligation, verdict)| match verdict {
            Verdict::Breaks(witness) => Some((obligation.name, &**witness)),
            _ => None,
        });
        let (names, witnesses): (Vec<&str>, Vec<&Witness>) = broken.unzip();
        let whole = witnesses.iter().filter(|witness| witness.case.n() == witness.n).map(|witness| &witness.case);
        let (short, long): (Vec<Case>, Vec<Case>) = whole.cloned().partition(|case| case.n() <= Witness::SHORT);
        // A sum or a count may overflow only on a long input, though z3 gives it a huge value on a short one.
        let overflows_at = names.contains(&"safety").then(|| self.problem.format.longest());
        let lengths = witnesses.iter().map(|witness| witness.n).filter(|&n| n > Witness::SHORT).chain(overflows_at);
        (trial.on(short.iter().cloned().chain(self.subject.suspects(solver))))
            .or_else(|| lengths.sorted().dedup().find_map(|n| trial.at_length(n)))
            .or_else(|| trial.on(long.iter().cloned()))
            .or_else(|| trial.false_invariant(short.into_iter().chain(long)))
    }
}
