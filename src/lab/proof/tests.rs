//! The engine must refuse what is not a proof. Each test spoils one thing in a small true one.

use std::cell::Cell;
use std::time::Duration;

use super::*;
use crate::lab::format::{Format, Output};
use crate::lab::scan::{Input, Scan, Value, state};

const FORMAT: Format = Format::numbers(1..=10, 0, 9);

const PROOF: Proof = Proof {
    totals: &[Total { name: "prefix", argument: None, term: "(a i)" }],
    statement: "(= answer (prefix n))",
    invariant: "(and (= sum (prefix k)) (<= 0 sum (* 9 k)))",
    ..Proof::EMPTY
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    Overflows,
    ReadsPastTheEnd,
    Panics,
    HidesALoop,
    NeverStopsAdjusting,
    FailsOnlyWhenLarge,
}

thread_local! {
    static FAULT: Cell<Fault> = const { Cell::new(Fault::None) };
}

/// Adds up the input, with the current fault.
struct Sum<T> {
    sum: T,
}

state!(Sum { sum });

impl<T: Value> Scan<T> for Sum<T> {
    type Answer = T;

    fn start(_: &impl Input<T>) -> Self {
        Self { sum: 0.into() }
    }

    fn must_adjust(&self, _: &impl Input<T>, _: T) -> bool {
        FAULT.get() == Fault::NeverStopsAdjusting
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        self.sum += a.at(k);
        match FAULT.get() {
            Fault::Overflows => self.sum = self.sum + i64::MAX - i64::MAX,
            Fault::ReadsPastTheEnd => _ = a.at(k + 1),
            Fault::Panics => assert!(a.at(k) != 7),
            Fault::HidesALoop => _ = std::iter::successors(Some(k), |&left| (left > 0).then(|| left - 1)).count(),
            Fault::FailsOnlyWhenLarge if k == 9_999_999 => self.sum = 0.into(),
            _ => (),
        }
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.sum
    }
}

/// The names of the obligations that do not hold.
fn failures(fault: Fault, format: &Format, proof: &Proof) -> Vec<&'static str> {
    FAULT.set(fault);
    let (solver, subject) = (Solver::on_path().unwrap(), Subject { format, output: Output::Number, proof });
    let fails =
        |obligation: &&Obligation| !matches!(check(&solver, &subject, obligation, Expectation::Wrong), Verdict::Proved);
    obligations(&subject, &Behaviour::of::<Sum<Symbol>>(format))
        .iter()
        .filter(fails)
        .map(|obligation| obligation.name)
        .collect()
}

#[test]
#[ignore = "needs z3"]
fn the_unspoilt_proof_holds() {
    assert_eq!(failures(Fault::None, &FORMAT, &PROOF), [""; 0]);
}

#[test]
#[ignore = "needs z3"]
fn code_that_could_crash_is_not_proved() {
    for fault in [Fault::Overflows, Fault::ReadsPastTheEnd, Fault::Panics, Fault::HidesALoop] {
        assert_eq!(failures(fault, &FORMAT, &PROOF), ["safety"], "{fault:?}");
    }
}

#[test]
#[ignore = "needs z3"]
fn a_loop_must_be_declared_and_must_end() {
    assert_eq!(failures(Fault::NeverStopsAdjusting, &FORMAT, &PROOF), ["step"]);
    let inner_loop = Some(InnerLoop { invariant: "true", turns_left: "0" });
    assert_eq!(failures(Fault::NeverStopsAdjusting, &FORMAT, &Proof { inner_loop, ..PROOF }), ["cost"]);
}

#[test]
#[ignore = "needs z3"]
fn a_fault_that_no_short_input_shows_is_not_proved() {
    let counting = Proof { totals: &[], statement: "(= answer n)", invariant: "(= sum k)", ..PROOF };
    let ones = Format::numbers(1..=10, 1, 1);
    assert_eq!(failures(Fault::None, &ones, &counting), [""; 0]);
    assert_eq!(failures(Fault::FailsOnlyWhenLarge, &ones, &counting), ["step"]);
}

#[test]
#[ignore = "needs z3"]
fn contradictory_assumptions_are_not_a_proof() {
    assert_eq!(failures(Fault::None, &Format::numbers(1..=10, 9, 0), &PROOF), ["consistent"]);
}

#[test]
#[ignore = "needs z3"]
fn a_statement_that_allows_anything_is_not_a_proof() {
    assert_eq!(failures(Fault::None, &FORMAT, &Proof { statement: "(>= answer 0)", ..PROOF }), ["unique"]);
}

#[test]
#[ignore = "needs z3"]
fn a_false_lemma_is_not_taken_on_trust() {
    let lemmas = &[Lemma { name: "small", about: "", claim: "(<= (prefix k) 9)" }];
    assert_eq!(failures(Fault::None, &FORMAT, &Proof { lemmas, ..PROOF }), ["small"]);
}

#[test]
#[ignore = "needs z3"]
fn a_misspelt_proof_or_a_smuggled_axiom_fails_everywhere() {
    for definitions in ["(define-fun twice ((x Int)) Int (+ x y))", "(assert (<= n 3))"] {
        assert_eq!(failures(Fault::None, &FORMAT, &Proof { definitions, ..PROOF }).len(), 6, "{definitions}");
    }
}

#[test]
#[cfg(unix)]
fn a_solver_that_hangs_is_stopped() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("z3");
    std::fs::write(&program, "#!/bin/sh\necho unsat\nexec sleep 600\n").unwrap();
    std::fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
    let reply = Solver { program, time_limit: Duration::from_millis(100) }.ask("(check-sat)");
    assert_eq!(reply, solver::Reply::Trouble("z3 gave no answer within 100ms".to_owned()));
}
