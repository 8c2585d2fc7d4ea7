//! Looks for a real input on which a function, or one of its invariants, goes wrong.

use itertools::iproduct;

use crate::lab::cases::{Shape, shrink};
use crate::lab::catalogue::problem::Problem;
use crate::lab::code::{Cause, Datum, Function, Interpreter, Program, Stop};
use crate::lab::format::{Case, Scale};
use crate::lab::proof::Witness;

/// The interpreter's steps for one run: this many, and more for each element.
pub const STEPS: u64 = 100_000;
const STEPS_PER_ELEMENT: u64 = 500;

/// Invariants are slow to work out, so a thorough trial gives them this many steps in all.
const STEPS_FOR_INVARIANTS: u64 = 10_000_000;

/// Up to this n, the naive solution is the judge, and a failing input is shrunk.
const SHORT: usize = 100;

/// A longer input is tried at this n, and at any up to `LONGEST` that z3 suggests.
const LONG: usize = 10_000;
const LONGEST: usize = 200_000;

pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub function: &'a Function,
}

pub struct Finding {
    pub case: Case,
    /// The shape that the case has, if it is too long to print.
    pub shape: Option<&'static Shape>,
    pub line: usize,
    pub fault: Fault,
}

pub enum Fault {
    WrongAnswer(Datum),
    Stopped(Cause),
}

impl Trial<'_> {
    pub fn quick(&self) -> Option<Vec<Finding>> {
        self.wrong_code(self.problem.short_cases(0, 30))
    }

    pub fn thorough(&self) -> Option<Vec<Finding>> {
        let format = &self.problem.format;
        let longer =
            iproduct!([20, SHORT], self.problem.shapes()).map(|(n, shape)| shape.case(format, Scale::Statement, n, 0));
        (self.wrong_code(self.problem.short_cases(600, 300).chain(longer)))
            .or_else(|| self.false_invariant(self.problem.short_cases(150, 50)))
            .or_else(|| self.at_length(LONG))
    }

    /// Tries the input of z3's example, whose state may or may not be one that can arise.
    pub fn following(&self, witness: &Witness) -> Option<Vec<Finding>> {
        if witness.case.n() < witness.n {
            return self.at_length(witness.n.min(LONGEST));
        }
        let case =
            || Some(witness.case.clone()).filter(|case| case.keeps(&self.problem.format, Scale::Large)).into_iter();
        self.wrong_code(case()).or_else(|| self.false_invariant(case()))
    }

    /// The fault, and before it any invariant that the same run has already made false.
    fn wrong_code(&self, mut cases: impl Iterator<Item = Case>) -> Option<Vec<Finding>> {
        let fails = |case: &Case| self.fault(case).is_some();
        let case = shrink(&self.problem.format, cases.find(fails)?, fails);
        Some(self.invariant_fault(&case, &mut { STEPS }).into_iter().chain(self.fault(&case)).collect())
    }

    fn false_invariant(&self, cases: impl Iterator<Item = Case>) -> Option<Vec<Finding>> {
        let mut steps_left = STEPS_FOR_INVARIANTS;
        let mut tried = cases.map_while(|case| (steps_left > 0).then(|| self.invariant_fault(&case, &mut steps_left)));
        let fault = |case: &Case| self.invariant_fault(case, &mut { STEPS });
        let case = shrink(&self.problem.format, tried.find_map(|found| found)?.case, |case| fault(case).is_some());
        Some(fault(&case).into_iter().collect())
    }

    fn at_length(&self, n: usize) -> Option<Vec<Finding>> {
        let tried = |shape: &'static Shape| {
            Some(Finding { shape: Some(shape), ..self.fault(&shape.case(&self.problem.format, Scale::Large, n, 0))? })
        };
        Some(vec![self.problem.shapes().find_map(tried)?])
    }

    fn fault(&self, case: &Case) -> Option<Finding> {
        let mut interpreter = Interpreter::new(self.program, self.function);
        interpreter.steps_left = STEPS + STEPS_PER_ELEMENT * case.n() as u64;
        let judge = if case.n() <= SHORT { &self.problem.naive } else { &self.problem.fast };
        let fault = match interpreter.run(self.problem.arguments(case)) {
            Ok(returned) if returned.answers() == self.problem.answers(judge.compiled, case) => return None,
            Ok(returned) => Fault::WrongAnswer(returned),
            Err(Stop { cause, .. }) => Fault::Stopped(cause),
        };
        Some(Finding { case: case.clone(), shape: None, line: interpreter.line, fault })
    }

    /// An invariant that takes too long to work out, as one about every height may, is given the benefit of the doubt.
    fn invariant_fault(&self, case: &Case, steps_left: &mut u64) -> Option<Finding> {
        let mut interpreter = Interpreter::new(self.program, self.function);
        (interpreter.steps_left, interpreter.checks_invariants) = (STEPS, true);
        let result = interpreter.run(self.problem.arguments(case));
        *steps_left = steps_left.saturating_sub(STEPS - interpreter.steps_left);
        let Err(Stop { line, cause: cause @ Cause::FalseInvariant { .. } }) = result else { return None };
        Some(Finding { case: case.clone(), shape: None, line, fault: Fault::Stopped(cause) })
    }
}

impl Finding {
    pub fn obligation(&self) -> &'static str {
        match self.fault {
            Fault::Stopped(Cause::FalseInvariant { during: Some(during), .. }) => during.name(),
            Fault::Stopped(Cause::FalseInvariant { during: None, .. }) | Fault::WrongAnswer(_) => "conclusion",
            Fault::Stopped(Cause::Panic(_)) => "safety",
            Fault::Stopped(Cause::OutOfSteps) => "cost",
        }
    }
}
