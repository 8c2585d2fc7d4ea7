//! The stack is a chain of answers: each tower on it lies on its own nearest lower tower.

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
    ; No tower between i and k is lower than tower k.
    (define-fun none-lower ((i Int) (k Int)) Bool
      (forall ((j Int)) (=> (< i j k) (>= (a j) (a k)))))

    ; The answer for k is i: a lower tower on its left, or 0, with no lower one between.
    (define-fun nearest-lower ((k Int) (i Int)) Bool
      (and (<= 0 i) (< i k) (or (= i 0) (< (a i) (a k))) (none-lower i k)))

    ; The tower at a place in the stack. Under the bottom is 0.
    (define-fun at ((stack (Array Int Int)) (place Int)) Int
      (ite (< place 1) 0 (select stack place)))

    ; The stack holds some of the first k towers, and each lies on its answer.
    (define-fun chain ((stack (Array Int Int)) (size Int) (k Int)) Bool (and
      (<= 0 size k)
      (forall ((place Int)) (=> (<= 1 place size)
        (and (<= (at stack place) k)
             (nearest-lower (at stack place) (at stack (- place 1))))))))";

const STATEMENT: &str = "(nearest-lower k answer)";
// ANCHOR_END: statement

// ANCHOR: invariant
const INVARIANT: &str = "
    (and (= stack.first 1) (chain stack stack.last k)
      ; Tower k is on top, and `nearest` is what lies under it.
      (= (at stack stack.last) k)
      (= nearest (at stack (- stack.last 1))))";

const ADJUSTING: &str = "
    (and (= stack.first 1) (chain stack stack.last (- k 1))
      (none-lower (at stack stack.last) k))";

// Only the towers on the stack, and those still to come, can be popped.
const TURNS_LEFT: &str = "(+ stack.last (- n k))";
// ANCHOR_END: invariant
