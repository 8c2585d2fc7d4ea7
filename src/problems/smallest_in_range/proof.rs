//! The invariant has two halves, for "nothing yet" and for "something".

use crate::lab::proof::Proof;

pub const PROOF: Proof = Proof { definitions: WORDS, statement: STATEMENT, invariant: INVARIANT, ..Proof::EMPTY };

// ANCHOR: statement
const WORDS: &str = "
    (define-fun will-do ((i Int)) Bool (<= low (a i) high))

    ; None of the first k boxes will do.
    (define-fun none-of ((k Int)) Bool
      (forall ((i Int)) (=> (<= 1 i k) (not (will-do i)))))

    ; One of the first k boxes will do and has this size, and none that will do is smaller.
    (define-fun smallest-of ((k Int) (size Int)) Bool (and
      (exists ((i Int)) (and (<= 1 i k) (will-do i) (= (a i) size)))
      (forall ((i Int)) (=> (and (<= 1 i k) (will-do i)) (>= (a i) size)))))";

const STATEMENT: &str = "(or (smallest-of n answer) (and (none-of n) (= answer 0)))";
// ANCHOR_END: statement

// ANCHOR: invariant
const INVARIANT: &str = "(ite smallest.found (smallest-of k smallest) (none-of k))";
// ANCHOR_END: invariant
