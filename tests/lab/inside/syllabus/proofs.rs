//! The machine proofs hold for the fast solutions, and break for the mistakes.

use crate::engine::catalogue::{Candidate, Problem};
use crate::lab::z3::Z3;

pub fn z3_proves_fast_right_for_every_n(problem: &Problem) {
    let fast = Candidate::built_in(problem, &problem.fast).unwrap();
    let report = fast.prove(&Z3::on_path().unwrap());
    assert!(report.proved(), "{report}");
}

/// The interpreter finds each mistake before z3 is asked, so z3 is also asked by itself.
pub fn every_mistake_is_refuted_and_z3_proves_none(problem: &Problem) {
    let solver = Z3::on_path().unwrap();
    for mistake in problem.mistakes {
        let wrong = Candidate::built_in(problem, &mistake.solution).unwrap();
        assert_eq!(wrong.prove(&solver).diagnosis().unwrap().0, "the code is wrong", "{}", mistake.name);
        assert!(!wrong.proof.doubts(&solver).is_empty(), "{}", mistake.name);
    }
}
