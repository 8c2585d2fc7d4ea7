//! The proof follows one arbitrary poster, which is sound only if it cannot choose that poster.

use super::{PROBLEM, proof::PROOF};
use crate::lab::proof::{Expectation, Proof, Solver, Subject, Verdict, check};

#[test]
#[ignore = "needs z3"]
fn the_proof_may_assume_nothing_about_its_arbitrary_poster() {
    let start_holds_with = |invariant| {
        let subject = Subject { proof: &Proof { invariant, ..PROOF }, ..PROBLEM.subject().unwrap() };
        let start = PROBLEM.fast.obligations(&subject).into_iter().find(|obligation| obligation.name == "start");
        matches!(check(&Solver::on_path().unwrap(), &subject, &start.unwrap(), Expectation::Wrong), Verdict::Proved)
    };
    assert!(start_holds_with("(=> (fits left width height) (>= left 1))"));
    assert!(!start_holds_with("(=> (fits left width height) (= left 1))"));
}
