//! Looks for a real input on which a function, or one of its invariants, goes wrong.

use itertools::{Itertools, iproduct};

use crate::engine::cases::{Shape, shrink};
use crate::engine::catalogue::problem::Problem;
use crate::engine::code::{Cause, Datum, Function, Interpreter, Program, Refusal, Stop};
use crate::engine::format::{Case, Scale};
use crate::engine::proof::Subject;

/// The interpreter's steps for each element of an input.
const STEPS_PER_ELEMENT: u64 = 500;

/// How many more steps a run may take, and how many such steps end a search. A table or a loop of a fixed size takes
/// them however short the input is.
pub const PATIENCE: u64 = 20_000_000;
const LITTLE_PATIENCE: u64 = 100_000;

/// Invariants are slow to work out. One run gives them this many steps, and a search gives them those of a hundred runs.
const STEPS_FOR_INVARIANTS: u64 = 100_000;

/// Up to this n, the naive solution is the judge, and a failing input is shrunk.
const SHORT: usize = 100;

/// A longer input is tried at this n, and at any that z3 suggests.
const LONG: usize = 10_000;

/// At one length, shapes are tried until they have had this many elements.
const MOST_ELEMENTS: usize = 3_000_000;

/// Code that may be quadratic is never given a longer input than this.
const LONGEST_IF_SLOW: usize = 200_000;

pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub function: &'a Function,
    pub scale: Scale,
    /// Whether z3 has failed to show that it is linear. Only then does a long run count against it.
    pub may_be_slow: bool,
}

pub struct Finding {
    pub case: Case,
    /// The shape that the case has, if a command can make it.
    pub shape: Option<&'static Shape>,
    pub line: usize,
    pub fault: Fault,
}

pub enum Fault {
    WrongAnswer(Datum),
    Stopped(Cause),
}

/// The steps that a run took, and what it showed.
type Run = (u64, Option<Finding>);

impl<'a> Trial<'a> {
    pub fn of(problem: &'a Problem, &Subject { program, function, scale, .. }: &Subject<'a>) -> Self {
        Self { problem, program, function, scale, may_be_slow: false }
    }

    pub fn quick(&self) -> Option<Vec<Finding>> {
        self.wrong_code(self.problem.short_cases(0, 30), LITTLE_PATIENCE)
    }

    pub fn thorough(&self) -> Option<Vec<Finding>> {
        let format = &self.problem.format;
        let longer =
            iproduct!([20, SHORT], self.problem.shapes()).map(|(n, shape)| shape.case(format, Scale::Statement, n, 0));
        (self.wrong_code(self.problem.short_cases(600, 300).chain(longer), PATIENCE))
            .or_else(|| self.false_invariant(self.problem.short_cases(150, 50)))
            .or_else(|| self.at_length(LONG))
    }

    /// The first line, if any, at which a run of a script goes beyond what its tree can say.
    pub fn followed_throughout(&self) -> Result<(), Refusal> {
        let format = &self.problem.format;
        let longer =
            self.problem.shapes().take(3).map(|shape| shape.case(format, self.scale, format.longest().min(300), 0));
        let mut steps_left = PATIENCE;
        for case in self.problem.short_cases(0, 5).chain(longer) {
            let mut interpreter = Interpreter::new(self.program, self.function);
            interpreter.steps_left = steps_left.min(PATIENCE / 10);
            steps_left -= interpreter.steps_left;
            if let Err(Stop { line, cause: Cause::Beyond(reason) }) = interpreter.run(self.problem.arguments(&case)) {
                return Err(Refusal { line, reason: reason.to_owned() });
            }
            steps_left += interpreter.steps_left;
        }
        Ok(())
    }

    /// Tries some inputs that z3 has come up with.
    pub fn on(&self, cases: impl Iterator<Item = Case>) -> Option<Vec<Finding>> {
        self.wrong_code(cases.filter(|case| case.keeps(&self.problem.format, self.scale)), PATIENCE)
    }

    /// A number in the code may be the size of a table, or a length that it treats specially.
    pub fn at_its_own_lengths(&self) -> Option<Vec<Finding>> {
        let longest = self.problem.format.longest();
        let lengths = self.function.constants().into_iter().filter_map(|number| usize::try_from(number).ok());
        let lengths = lengths.filter(|n| (9..longest).contains(n)).sorted().dedup().take(3);
        lengths.flat_map(|n| [n, n + 1]).find_map(|n| self.in_shapes(n, 1))
    }

    pub fn at_length(&self, n: usize) -> Option<Vec<Finding>> {
        self.in_shapes(n, MOST_ELEMENTS.div_ceil(n))
    }

    fn in_shapes(&self, n: usize, shapes: usize) -> Option<Vec<Finding>> {
        let n = if self.may_be_slow { n.min(LONGEST_IF_SLOW) } else { n };
        let n = n.min(*self.problem.format.lengths(self.scale).end());
        let mut search = self.search(PATIENCE);
        let tried = |shape: &'static Shape| {
            Some(Finding { shape: Some(shape), ..search(&shape.case(&self.problem.format, self.scale, n, 0))? })
        };
        Some(vec![self.problem.shapes().take(shapes).find_map(tried)?])
    }

    /// The fault, and before it any invariant that the same run has already made false.
    fn wrong_code(&self, mut cases: impl Iterator<Item = Case>, patience: u64) -> Option<Vec<Finding>> {
        let mut search = self.search(patience);
        let mut found = cases.find_map(|case| search(&case))?;
        if found.case.n() <= SHORT && !found.is_slow() {
            let mut search = self.search(patience);
            let fails = |case: &Case| search(case).is_some_and(|finding| !finding.is_slow());
            found = self.run(&shrink(&self.problem.format, found.case, fails), patience).1?;
        }
        let code_steps = if found.is_slow() { 0 } else { self.run(&found.case, patience).0 };
        Some(self.run_with_invariants(&found.case, code_steps).1.into_iter().chain([found]).collect())
    }

    pub fn false_invariant(&self, cases: impl Iterator<Item = Case>) -> Option<Vec<Finding>> {
        let search =
            || within(100 * STEPS_FOR_INVARIANTS, |case| self.run_with_invariants(case, self.run(case, PATIENCE).0));
        let (mut first, mut second) = (search(), search());
        let mut cases = cases.filter(|case| case.keeps(&self.problem.format, self.scale));
        let mut found = cases.find_map(|case| first(&case))?;
        if found.case.n() <= SHORT {
            found = search()(&shrink(&self.problem.format, found.case, |case| second(case).is_some()))?;
        }
        // A proof of the cost rests on the invariants, so it says nothing of this input.
        let (_, endless) = Self { may_be_slow: true, ..*self }.run(&found.case, PATIENCE);
        Some([found].into_iter().chain(endless).collect())
    }

    fn search(&self, patience: u64) -> impl FnMut(&Case) -> Option<Finding> {
        within(patience, move |case| {
            let (steps, finding) = self.run(case, patience);
            (steps.saturating_sub(STEPS_PER_ELEMENT * case.n() as u64), finding)
        })
    }

    fn run(&self, case: &Case, patience: u64) -> Run {
        let mut interpreter = Interpreter::new(self.program, self.function);
        let steps = patience + STEPS_PER_ELEMENT * case.n() as u64;
        interpreter.steps_left = steps;
        let judge = if case.n() <= SHORT { &self.problem.naive } else { &self.problem.fast };
        let fault = match interpreter.run(self.problem.arguments(case)) {
            Ok(returned) if returned.answers() == self.problem.answers(judge.compiled, case) => None,
            Ok(returned) => Some(Fault::WrongAnswer(returned)),
            Err(Stop { cause: Cause::OutOfSteps, .. }) if !self.may_be_slow => None,
            Err(Stop { cause: Cause::Beyond(_), .. }) => None,
            Err(Stop { cause, .. }) => Some(Fault::Stopped(cause)),
        };
        let finding = fault.map(|fault| Finding { case: case.clone(), shape: None, line: interpreter.line, fault });
        (steps - interpreter.steps_left, finding)
    }

    /// An invariant that takes too long to work out, as one about every height may, is given the benefit of the doubt.
    fn run_with_invariants(&self, case: &Case, code_steps: u64) -> Run {
        let mut interpreter = Interpreter::new(self.program, self.function);
        let steps = code_steps + STEPS_FOR_INVARIANTS;
        (interpreter.steps_left, interpreter.checks_invariants) = (steps, true);
        let finding = match interpreter.run(self.problem.arguments(case)) {
            Err(Stop { line, cause: cause @ Cause::FalseInvariant { .. } }) => {
                Some(Finding { case: case.clone(), shape: None, line, fault: Fault::Stopped(cause) })
            }
            _ => None,
        };
        (steps - interpreter.steps_left, finding)
    }
}

/// Runs each case that it is given, until the steps are used up. After that it finds nothing.
fn within(mut steps_left: u64, run: impl Fn(&Case) -> Run) -> impl FnMut(&Case) -> Option<Finding> {
    move |case| {
        let (steps, finding) = (steps_left > 0).then(|| run(case))?;
        steps_left = steps_left.saturating_sub(steps);
        finding
    }
}

impl Finding {
    fn is_slow(&self) -> bool {
        matches!(self.fault, Fault::Stopped(Cause::OutOfSteps))
    }

    pub fn obligation(&self) -> &'static str {
        match self.fault {
            Fault::Stopped(Cause::FalseInvariant { during: Some(during), .. }) => during.name(),
            Fault::Stopped(Cause::FalseInvariant { during: None, .. }) | Fault::WrongAnswer(_) => "conclusion",
            Fault::Stopped(Cause::Panic(_) | Cause::Beyond(_)) => "safety",
            Fault::Stopped(Cause::OutOfSteps) => "cost",
        }
    }
}
