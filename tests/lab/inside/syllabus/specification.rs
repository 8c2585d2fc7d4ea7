//! The statement and the invariants, run on small inputs. This needs no z3.

use crate::engine::cases::exhaustive;
use crate::engine::catalogue::{Problem, Solution};
use crate::engine::code::{Datum, Interpreter};
use crate::engine::format::Case;

/// Up to a hundred inputs of each length and kind, spread over all that there are.
fn small_cases(problem: &Problem) -> impl Iterator<Item = Case> {
    let spread = |cases: Vec<Case>| {
        let gap = cases.len().div_ceil(100);
        cases.into_iter().step_by(gap)
    };
    let (format, lengths) = (&problem.format, problem.format.shortest()..=4);
    let listed = lengths.flat_map(|n| exhaustive::small_inputs(format, n).map(Iterator::collect));
    listed.flat_map(spread).chain([problem.sample_case()])
}

pub fn the_invariants_hold_on_small_inputs(problem: &Problem) {
    assert!(problem.fast.source.contains("invariant!("));
    for case in small_cases(problem) {
        let mut interpreter = problem.interpreter(&problem.fast);
        interpreter.checks_invariants = true;
        if let Err(stop) = interpreter.run(problem.arguments(&case)) {
            panic!("line {} of fast.rs: {:?}, on\n{}", stop.line, stop.cause, case.text(&problem.format));
        }
    }
}

pub fn the_statement_accepts_right_answers_and_no_others(problem: &Problem) {
    let specification = problem.program("");
    let mut rejected = 0;
    for case in small_cases(problem) {
        let mut judge = |solution: &Solution| {
            let mut arguments = problem.arguments(&case);
            arguments.push(problem.interpreter(solution).run(arguments.clone()).unwrap());
            let verdict = Interpreter::new(specification, specification.function("statement").unwrap()).run(arguments);
            let is_accepted = verdict.is_ok_and(|verdict| verdict == Datum::Bool(true));
            rejected += usize::from(!is_accepted);
            assert_eq!(
                is_accepted,
                problem.is_right(solution.compiled, &case),
                "{} on\n{}",
                solution.name,
                case.text(&problem.format)
            );
        };
        judge(&problem.naive);
        let mistakes = problem.mistakes.iter().map(|mistake| &mistake.solution);
        mistakes.filter(|wrong| !problem.is_right(wrong.compiled, &case)).for_each(judge);
    }
    assert!(rejected > 0);
}
