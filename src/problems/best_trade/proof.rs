//! The invariant is the statement, and one more fact that makes the step possible.

use crate::lab::proof::Proof;

pub const PROOF: Proof = Proof { definitions: WORDS, statement: STATEMENT, invariant: INVARIANT, ..Proof::EMPTY };

// ANCHOR: statement
const WORDS: &str = "
    (define-fun trade ((buy Int) (sell Int) (k Int)) Bool
      (and (<= 1 buy) (< buy sell) (<= sell k)))

    (define-fun greatest-profit ((k Int) (profit Int)) Bool (and
      ; Doing nothing makes this profit, or some trade in the first k days does,
      (or (= profit 0)
          (exists ((buy Int) (sell Int))
            (and (trade buy sell k) (= (- (a sell) (a buy)) profit))))
      ; and neither doing nothing nor any trade makes more.
      (<= 0 profit)
      (forall ((buy Int) (sell Int))
        (=> (trade buy sell k) (<= (- (a sell) (a buy)) profit)))))";

const STATEMENT: &str = "(greatest-profit n answer)";
// ANCHOR_END: statement

// ANCHOR: invariant
const INVARIANT: &str = "
    (and
      ; One of the first k prices is cheapest, and none is lower.
      (exists ((i Int)) (and (<= 1 i k) (= (a i) cheapest)))
      (forall ((i Int)) (=> (<= 1 i k) (>= (a i) cheapest)))
      ; Best is the answer for the first k days.
      (greatest-profit k best))";
// ANCHOR_END: invariant
