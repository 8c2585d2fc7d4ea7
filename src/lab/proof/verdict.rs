//! Turns the solver's replies into a verdict on an obligation.

use std::slice;

use rayon::prelude::*;

use super::query::Query;
use super::solver::Reply;
use super::{Obligation, Solver, Subject, Witness};
use crate::lab::format::Format;

/// About a third of a second, in z3's own units of work, which do not depend on the machine.
const GLANCE: u32 = 2_000_000;

const LONGEST_EXAMPLE: usize = 7;

#[derive(Debug)]
pub enum Verdict {
    Proved,
    /// The solver found a case that breaks the obligation. The case is missing if the solver would not show it.
    Refuted(Option<Box<Witness>>),
    /// Neither, for this reason.
    Unproved(String),
}

/// Which verdict is likelier. This decides only what is tried first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expectation {
    Right,
    Wrong,
}

pub fn check(solver: &Solver, subject: &Subject, obligation: &Obligation, expectation: Expectation) -> Verdict {
    if has_axioms(subject) {
        return Verdict::Unproved("a proof may define terms, but may not assert anything".to_owned());
    }
    let format = subject.format;
    let mut queries: Vec<&Query> = obligation.queries.iter().collect();
    if expectation == Expectation::Wrong {
        // Even in a wrong solution most paths are right. One glance each spares them the search for an example.
        let in_doubt = |query: &&Query| query.goal.is_none() || glance(solver, query, &[]) != Reply::Unsat;
        queries = queries.into_par_iter().filter(in_doubt).collect();
    }
    if expectation == Expectation::Wrong
        && let Some(refutation) = small_refutation(solver, format, &queries)
    {
        return refutation;
    }
    let failure = queries.par_iter().find_map_first(|query| match decide(solver, format, query) {
        Verdict::Proved => None,
        failure => Some(failure),
    });
    match (failure, expectation) {
        (None, _) => Verdict::Proved,
        (Some(failure), Expectation::Right) => small_refutation(solver, format, &queries).unwrap_or(failure),
        (Some(failure), Expectation::Wrong) => failure,
    }
}

/// An axiom could quietly rule out the very inputs on which a solution is wrong.
fn has_axioms(subject: &Subject) -> bool {
    subject.proof.definitions.lines().any(|line| line.split(';').next().is_some_and(|code| code.contains("assert")))
}

/// Asks with little patience, for when there are other things to try.
fn glance(solver: &Solver, query: &Query, narrowing: &[String]) -> Reply {
    solver.ask(&format!("(set-option :rlimit {GLANCE})\n{}", query.script(narrowing)))
}

fn decide(solver: &Solver, format: &Format, query: &Query) -> Verdict {
    if query.goal.is_none() {
        return match solver.ask(&query.script(&[])) {
            Reply::Sat(rest) if rest.is_empty() => Verdict::Proved,
            Reply::Sat(rest) => Verdict::Unproved(format!("z3 printed {rest:?} after `sat`")),
            Reply::Unsat => Verdict::Unproved("the assumptions are contradictory, and would prove anything".to_owned()),
            Reply::Trouble(reason) => Verdict::Unproved(reason),
        };
    }
    match solver.ask(&query.script(&[])) {
        Reply::Unsat => Verdict::Proved,
        Reply::Sat(_) if query.hides_products => Verdict::Unproved("it does not follow from the lemmas".to_owned()),
        Reply::Sat(_) => refuted(solver, format, query, &[]),
        Reply::Trouble(reason) => Verdict::Unproved(reason),
    }
}

fn refuted(solver: &Solver, format: &Format, query: &Query, narrowing: &[String]) -> Verdict {
    Verdict::Refuted(Witness::find(solver, format, query, narrowing).map(Box::new))
}

/// Looks for a case that breaks one of the queries: the shortest there is, in single digits if they will do.
fn small_refutation(solver: &Solver, format: &Format, queries: &[&Query]) -> Option<Verdict> {
    let breaks = |query: &Query, narrowing: &[String]| matches!(glance(solver, query, narrowing), Reply::Sat(_));
    let (query, n) = (*format.n.start()..=LONGEST_EXAMPLE).map(|n| format!("(= n {n})")).find_map(|n| {
        let broken = queries.par_iter().find_first(|query| query.goal.is_some() && breaks(query, slice::from_ref(&n)));
        Some((broken?, n))
    })?;
    let plain: Vec<String> = single_digits(format).chain([n.clone()]).collect();
    Some(refuted(solver, format, query, if breaks(query, &plain) { &plain } else { slice::from_ref(&n) }))
}

fn single_digits(format: &Format) -> impl Iterator<Item = String> {
    let parameters = format.parameters.iter().map(|limit| format!("(<= (- 9) {} 9)", limit.name));
    let columns = format.columns().iter();
    let elements = columns.map(|limit| format!("(forall ((i Int)) (=> (<= 1 i n) (<= (- 9) ({} i) 9)))", limit.name));
    parameters.chain(elements)
}
