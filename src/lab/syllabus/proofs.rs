//! The machine proofs hold for the fast solutions, and break for the mistakes.

use crate::lab::catalogue::Problem;
use crate::lab::proof::{Solver, Verdict};

pub fn z3_proves_fast_right_for_every_n(problem: &Problem) {
    let report = problem.prove(None, &Solver::on_path().unwrap());
    assert!(report.proved(), "{report}");
}

pub fn z3_refutes_every_mistake(problem: &Problem) {
    for mistake in problem.mistakes {
        let report = problem.prove(Some(mistake), &Solver::on_path().unwrap());
        assert!(report.verdicts.iter().any(|(_, verdict)| matches!(verdict, Verdict::Refuted(Some(_)))), "{report}");
    }
}
