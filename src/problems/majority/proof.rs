//! The pairs of cancelled votes are never stored, so the invariant says what they imply about each person's count.

use crate::lab::proof::{Lemma, Proof, Total};

pub const PROOF: Proof = Proof {
    totals: &[VOTES],
    definitions: WINS,
    statement: STATEMENT,
    lemmas: &[SHARED],
    survey: SURVEY,
    invariant: INVARIANT,
    ..Proof::EMPTY
};

// ANCHOR: statement
/// `(votes k x)` is how many of the first k votes are for person x.
const VOTES: Total = Total { name: "votes", argument: Some("x"), term: "(ite (= (a i) x) 1 0)" };

const WINS: &str = "(define-fun wins ((person Int)) Bool (> (* 2 (votes n person)) n))";

const STATEMENT: &str = "
    (ite found
      (wins answer)
      (forall ((person Int)) (not (wins person))))";
// ANCHOR_END: statement

// ANCHOR: invariant
const SURVEY: &str = "
    (and
      (<= 0 lead k) (= support 0)
      ; There are (k − lead) / 2 pairs, and nobody has two votes in one pair.
      ; The candidate has lead votes more.
      (forall ((person Int))
        (<= (* 2 (votes k person))
            (+ (- k lead) (ite (= person candidate) (* 2 lead) 0)))))";

const INVARIANT: &str = "
    (and
      ; Nobody but the candidate can win,
      (forall ((person Int)) (=> (wins person) (= person candidate)))
      ; and support of the first k votes are for the candidate.
      (= support (votes k candidate)) (<= 0 support k))";
// ANCHOR_END: invariant

/// This is why there cannot be two winners.
const SHARED: Lemma = Lemma {
    name: "shared",
    about: "two people have at most k of the first k votes between them",
    claim: "(forall ((one Int) (other Int)) (=> (distinct one other) (<= (+ (votes k one) (votes k other)) k)))",
};
