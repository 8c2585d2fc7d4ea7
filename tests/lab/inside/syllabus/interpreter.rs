//! Traces, counts, proofs and exported programs all come from the tree, so it must mean what rustc took it to mean.

use super::property::random_cases;
use crate::engine::catalogue::Problem;

pub fn the_interpreter_agrees_with_the_compiled_functions(problem: &Problem) {
    // Short inputs take every path of such short functions, and the interpreter is slow in a test build.
    let cases = Vec::from_iter(random_cases(problem).filter(|case| case.n() <= 12));
    let mistakes = problem.mistakes.iter().map(|mistake| &mistake.solution);
    for solution in [&problem.naive, &problem.fast].into_iter().chain(mistakes) {
        for case in &cases {
            let returned = problem.interpreter(solution).run(problem.arguments(case)).unwrap();
            assert_eq!(returned.answers(), problem.answers(solution.compiled, case), "{} on {case:?}", solution.name);
        }
    }
}
