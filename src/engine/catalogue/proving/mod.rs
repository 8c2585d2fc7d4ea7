//! Proves a function against a problem's statement, or finds out what is the matter with it.

mod report;
mod trial;

use std::iter::zip;

use itertools::Itertools;

pub use self::report::ProofReport;
use self::trial::{Finding, Trial};
use super::problem::Problem;
use super::solution::Solution;
use crate::engine::code::{Program, Refusal};
use crate::engine::format::Case;
use crate::engine::proof::{Proof, Solver, Subject, Verdict, Witness};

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
        let subject = Subject { format: &problem.format, specification, lemmas: problem.lemmas, program, function };
        Ok(Self { problem, proof: Proof::of(&subject)?, subject })
    }

    /// The problem's own `fast`, or one of its mistakes.
    pub fn built_in(problem: &'a Problem, solution: &Solution) -> Result<Self, Refusal> {
        Self::new(problem, problem.program(solution.source), solution.name)
    }

    /// Running the function is quicker than z3 at showing that it is wrong, and gives a real input. So z3 is asked
    /// only if a few runs go well, and is believed about a weak invariant only if many more do.
    pub fn prove(&self, solver: &dyn Solver) -> ProofReport<'_> {
        let Subject { program, function, .. } = self.subject;
        let mut trial = Trial { problem: self.problem, program, function, may_be_slow: false };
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
