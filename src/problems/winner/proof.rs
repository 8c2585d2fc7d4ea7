//! The leader beats every other team so far.

use crate::lab::proof::Proof;

pub const PROOF: Proof = Proof { definitions: BEATS, statement: STATEMENT, invariant: INVARIANT, ..Proof::EMPTY };

// ANCHOR: statement
const BEATS: &str = "
    (define-fun beats ((team Int) (rival Int)) Bool
      (or (> (solved team) (solved rival))
          (and (= (solved team) (solved rival)) (< (penalty team) (penalty rival)))))";

const STATEMENT: &str = "
    (and
      (<= 1 answer n)
      (forall ((rival Int))
        (=> (and (<= 1 rival n) (distinct rival answer)) (beats answer rival))))";
// ANCHOR_END: statement

// ANCHOR: invariant
const INVARIANT: &str = "
    (and
      ; The leader is one of the first k teams, and the stored result is its own.
      (<= 1 leader k)
      (= best_solved (solved leader))
      (= best_penalty (penalty leader))
      ; It beats each of the others.
      (forall ((rival Int))
        (=> (and (<= 1 rival k) (distinct rival leader)) (beats leader rival))))";
// ANCHOR_END: invariant
