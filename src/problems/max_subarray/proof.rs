//! A run's sum is the difference of two running totals.

use crate::lab::proof::{Lemma, Proof, Total};

pub const PROOF: Proof = Proof {
    totals: &[TOTAL],
    definitions: WORDS,
    statement: STATEMENT,
    lemmas: &[BOUNDED],
    invariant: INVARIANT,
    ..Proof::EMPTY
};

// ANCHOR: statement
const TOTAL: Total = Total { name: "total", argument: None, term: "(a i)" };

const WORDS: &str = "
    ; A run starts after square i and ends at square j.
    (define-fun run ((i Int) (j Int) (k Int)) Bool (and (<= 0 i) (< i j) (<= j k)))
    (define-fun score ((i Int) (j Int)) Int (- (total j) (total i)))

    ; Some run in the first k squares scores this much, and none scores more.
    (define-fun greatest-score ((k Int) (points Int)) Bool (and
      (exists ((i Int) (j Int)) (and (run i j k) (= (score i j) points)))
      (forall ((i Int) (j Int)) (=> (run i j k) (<= (score i j) points)))))";

const STATEMENT: &str = "(greatest-score n answer)";
// ANCHOR_END: statement

// ANCHOR: invariant
const INVARIANT: &str = "
    (and
      ; Some run that ends at square k scores ending_here, and none scores more.
      (exists ((i Int)) (and (run i k k) (= (score i k) ending_here)))
      (forall ((i Int)) (=> (run i k k) (<= (score i k) ending_here)))
      ; Best is the answer for the first k squares.
      (greatest-score k best))";
// ANCHOR_END: invariant

/// This is what keeps the sums within 64 bits.
const BOUNDED: Lemma = Lemma {
    name: "bounded",
    about: "k squares add up to at most k · 10⁹, either way",
    claim: "(<= (* k (- 1000000000)) (total k) (* k 1000000000))",
};
