//! A copy of a copy is a copy. That is all that the head start needs, and z3 sees it unaided.

use crate::lab::proof::{InnerLoop, Proof};

pub const PROOF: Proof = Proof {
    definitions: WORDS,
    statement: STATEMENT,
    invariant: INVARIANT,
    inner_loop: Some(InnerLoop { invariant: ADJUSTING, turns_left: TURNS_LEFT }),
    ..Proof::EMPTY
};

// ANCHOR: statement
const WORDS: &str = "
    ; The word has this many letters from `from` on, and they repeat its beginning.
    (define-fun agree ((from Int) (length Int)) Bool (and
      (<= 0 length) (<= (+ from length) (+ n 1))
      (forall ((i Int)) (=> (and (<= from i) (< i (+ from length)))
        (= (a i) (a (+ (- i from) 1)))))))

    ; After that many letters, the word ends or the next two differ.
    (define-fun stuck ((from Int) (length Int)) Bool
      (or (> (+ from length) n) (distinct (a (+ from length)) (a (+ length 1)))))

    (define-fun ready-for
      ((k Int) (z (Array Int Int)) (left Int) (stop Int) (known Int)) Bool (and
      ; 1. The answers before position k are right.
      (forall ((i Int)) (=> (< 0 i k)
        (and (agree i (select z i)) (stuck i (select z i)))))
      ; 2. The match is that of an earlier position, not the first, once there is one.
      (ite (= k 2) (= left stop 2)
        (and (< 1 left k) (= stop (+ left (select z left)))))
      ; 3. The known letters agree,
      (agree k known)
      ; 4. and if they end inside the match, then no more do.
      (=> (< (+ k known) stop) (stuck k known))))";

const STATEMENT: &str = "
    (and (agree k answer)
      (forall ((length Int)) (=> (agree k length) (<= length answer))))";
// ANCHOR_END: statement

// ANCHOR: invariant
const INVARIANT: &str = "
    (and (= z.first 1) (= z.last k) (ready-for (+ k 1) z left stop known))";

const ADJUSTING: &str = "
    (and (= z.first 1) (= z.last (- k 1)) (ready-for k z left stop known))";

// Each turn uses up one of the letters that no match has reached yet.
const TURNS_LEFT: &str = "(- (+ n 1) (ite (> stop (+ k 1 known)) stop (+ k 1 known)))";
// ANCHOR_END: invariant
